"""systemd units that start a model server. They say who runs it, where it listens and where its models are."""

from collections.abc import Iterator

from collectors.analysis.secrets import redact_url
from collectors.analysis.systemd_units import ServiceUnit, read_service
from collectors.apps.index import AppIndex, plain
from collectors.apps.install import AppInstall, Service
from collectors.apps.linux import command_of
from collectors.facts.scope import Scope
from collectors.host import paths
from collectors.host.resolver import Entry

_OVERRIDES = "/etc/systemd/system"


def from_units(scope: Scope, index: AppIndex, folder: Entry) -> Iterator[AppInstall]:
    """Only units that are named after an app are opened: a system has hundreds, and some are private."""
    words = [plain(word) for command, app in index.by_command.items() for word in (command, app.product)]
    for name in scope.files.names(folder):
        if (
            name.endswith(".service")
            and any(word in plain(name) for word in words)
            and _is_in_force(scope, folder, name)
        ):
            yield from _from_unit(scope, index, folder, name)


def _is_in_force(scope: Scope, folder: Entry, name: str) -> bool:
    """A unit in /etc replaces a package's, and one that is no file masks it."""
    replaced = scope.is_machine and folder.path != _OVERRIDES and name in scope.files.names(_OVERRIDES)
    return not replaced and scope.files.is_file(f"{folder.path}/{name}")


def _from_unit(scope: Scope, index: AppIndex, folder: Entry, name: str) -> Iterator[AppInstall]:
    unit = _read_unit(scope, folder, name)
    command = command_of(next((each.words for each in reversed(unit.commands) if each.key == "ExecStart"), ()))
    variables = {variable: value for variable, value, _ in unit.variables if variable}
    app = index.by_command.get(paths.base_name(command))
    program = scope.files.entry(scope.files.absolute(command))
    if app and program and program.is_file:
        stores = [scope.files.absolute(variables.get(store.variable, "")) for store in app.models]
        address = variables.get(app.address_variable, "")
        service = Service(
            unit=name,
            user=unit.user or scope.account.name or "root",
            address=redact_url(address) if "://" in address else address.rpartition("@")[2],
            stores=tuple(filter(None, stores)),
        )
        yield AppInstall(app=app, source="service", path=program.path, program=program, service=service)


def _read_unit(scope: Scope, folder: Entry, name: str) -> ServiceUnit:
    """Returns it with the drop-ins that `systemctl edit` writes."""
    tops = dict.fromkeys([folder.path, _OVERRIDES] if scope.is_machine else [folder.path])
    drop_ins = {each.name: each.path for top in tops for each in scope.files.children(f"{top}/{name}.d")}
    parts = (f"{folder.path}/{name}", *(drop_ins[each] for each in sorted(drop_ins) if each.endswith(".conf")))
    return read_service(scope.files.document(path, "ini").text for path in parts)
