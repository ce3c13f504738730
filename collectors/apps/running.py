"""Which apps are running, and model servers that only a process shows. No list of connections is taken."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from collectors.analysis.invocation import invocation
from collectors.analysis.process_identity import identify
from collectors.apps.index import app_index
from collectors.apps.install import AppInstall, AppRecord, InstallPaths, comparable, with_paths
from collectors.apps.records import as_record
from collectors.catalog.apps import App
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.processes import Process
from collectors.model import Found, Record

_MOUNT_NAME_LETTERS = 6


def observe(scope: Scope, found: Sequence[Found]) -> Iterator[Found]:
    own = with_paths(found)
    # Anyone may run a machine-wide app.
    processes = scope.processes.all() if scope.is_machine and own else scope.own_processes
    seen = [_AppProcess(scope, process) for process in processes]
    running = {id(record): [each.process for each in seen if each.runs(known)] for record, known in own}
    for each in found:
        family = running.get(id(each))
        yield _as_running(each, _main_process(family).pid) if family and isinstance(each, AppRecord) else each
    known = [known for _, known in (*own, *with_paths(scope.machine_records))]
    mine = {process.pid for process in scope.own_processes}
    yield from _only_running(
        scope, (each for each in seen if each.process.pid in mine and not any(map(each.runs, known)))
    )


class _AppProcess:
    """Holds a process, and works out once what it runs."""

    def __init__(self, scope: Scope, process: Process) -> None:
        self.process, self.identity = process, identify(scope.catalog, process)
        script = invocation(process.exe, process.argv).program
        self._paths = {comparable(scope, path) for path in (process.exe, script)}

    def runs(self, known: InstallPaths) -> bool:
        process = self.process
        is_product = bool(self.identity and self.identity.product == known.product)
        if process.in_container:
            # Its paths are not the host's: a container's /usr/bin/ollama is another install.
            return known.method == "flatpak" and self._is_flatpak(known, is_product)
        if any(map(known.holds, self._paths)):
            return True
        if known.method == "appimage" and "/.mount_" in process.exe:
            # The image is mounted at a folder that starts like its file's name.
            starts = (paths.base_name(image)[:_MOUNT_NAME_LETTERS] for image in known.programs)
            return any(f"/.mount_{start}" in process.exe for start in starts)
        # Where paths cannot be compared, the product has to do.
        return is_product and (known.is_launcher or not process.exe)

    def _is_flatpak(self, known: InstallPaths, is_product: bool) -> bool:
        if not self.process.exe.startswith("/app/"):
            return False
        # Electron overwrites its environment.
        stated = self.process.environment(["FLATPAK_ID"]).get("FLATPAK_ID")
        return stated == known.package_id if stated else is_product


def _main_process(processes: list[Process]) -> Process:
    """Returns the top of a family, and of several the one that serves: `ollama run` is only its client."""
    pids = {process.pid for process in processes}
    return min(processes, key=lambda process: (process.ppid in pids, "serve" not in process.argv, process.pid))


def _as_running(record: AppRecord, pid: int) -> AppRecord:
    return replace(record, running=True, pid=pid, evidence=(*record.evidence, "running"))


def _only_running(scope: Scope, unclaimed: Iterable[_AppProcess]) -> Iterator[Record]:
    servers: dict[tuple[str, str, str, bool], list[Process]] = {}
    for each in unclaimed:
        process, identity = each.process, each.identity
        if identity and identity.role == "model-server" and not _is_a_servers_worker(scope, process):
            program = scope.files.absolute(identity.program, process.cwd) if identity.program else ""
            servers.setdefault((process.uid, identity.product, program, process.in_container), []).append(process)
    for (_, product, program, _), family in servers.items():
        with scope.guard(program):
            yield _process_record(scope, _main_process(family), product, program)


def _is_a_servers_worker(scope: Scope, process: Process) -> bool:
    """Ollama, LM Studio and Jan start llama.cpp or more copies of themselves."""
    identities = (identify(scope.catalog, ancestor) for ancestor in scope.processes.ancestors(process))
    return any(identity and identity.role == "model-server" for identity in identities)


def _process_record(scope: Scope, process: Process, product: str, path: str) -> Record:
    app = app_index(scope.catalog).by_product.get(product) or App(
        product=product, name=product, type="model-server", confirmed=False
    )
    if "/.mount_" in path:
        path = process.environment(["APPIMAGE"]).get("APPIMAGE", "")
    program = None if process.in_container or process.exe_deleted else scope.files.entry(scope.files.absolute(path))
    program = program if program and program.is_file else None
    record = as_record(scope, AppInstall(app=app, source="process", path=path or process.exe, program=program))
    detail = {**record.detail, "source_type": "process", "scope": "user", "in_container": process.in_container or None}
    if process.in_container:
        del detail["models"]
    return replace(
        _as_running(record, process.pid),
        key=f"process:{process.uid}:{process.in_container}:{product}:{path}",
        detail=detail,
        owner=scope.account_of(process.uid) if scope.is_machine else None,
        install_paths=None,
    )
