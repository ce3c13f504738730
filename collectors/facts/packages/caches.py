"""The copies of packages that launchers such as npx and uvx have fetched, and that they run again."""

import hashlib
import re
from collections.abc import Iterable
from typing import get_args

from collectors.analysis.launch import Launch
from collectors.analysis.versions import parse_version
from collectors.catalog.package_caches import Role, package_caches
from collectors.facts.packages import Package
from collectors.facts.packages.npm import npm_package, read_manifest
from collectors.facts.packages.python import distributions, installed_metadata, metadata_in, python_package
from collectors.facts.scope import Scope

_CACHED_WHEEL = re.compile(r"(?:[A-Za-z][\w.]*-)?([0-9][\w.!+]*)-")
_NPM_RUNNERS = ("npx", "npm exec", "npm x")


def installed_copy(scope: Scope, launch: Launch, project: str) -> Package | None:
    """Returns a project's own copy, or a tool that uv installed. Either runs in place of any download."""
    if launch.ecosystem == "npm" and project and _wants_any(launch):
        return npm_package(scope.files, f"{project}/node_modules/{launch.package}")
    stores = scope.fact(_stores)["uv-tools"] if _is_for_uv(launch) and not _wants_newest(launch) else ()
    tools = (python_package(scope, f"{store}/{launch.package}", [launch.package]) for store in stores)
    return next(filter(None, tools), None)


def cached_copy(scope: Scope, launch: Launch) -> Package | None:
    """Returns the newest copy that the launcher has kept. uv's index of wheels gives a version but no folder."""
    name, takes_any = launch.package, _wants_any(launch) or _wants_newest(launch)
    if _is_for_uv(launch):
        if not (indexes := scope.fact(_uv_indexes)):
            return _newest(scope.fact(_uv_archives).get(name, ()))
        wheels = (_CACHED_WHEEL.match(each) for index in indexes for each in scope.files.names(f"{index}/{name}"))
        return _newest(Package("pypi", name, wheel[1]) for wheel in wheels if wheel)
    if launch.runner in _NPM_RUNNERS:
        # Older versions of npm do not record the request, but the folder is named after its hash.
        digest = hashlib.sha512(launch.specification.encode(errors="replace")).hexdigest()[:16]
        requests = [launch.specification, digest, *([name, f"{name}@latest"] if takes_any else [])]
        caches = next(filter(None, map(scope.fact(npx_caches).get, requests)), [])
        return _newest(filter(None, (npm_package(scope.files, f"{cache}/node_modules/{name}") for cache in caches)))
    if launch.runner.startswith("pnp"):
        return _in_pnpm_dlx(scope, launch) if takes_any or launch.version else None
    if launch.runner.startswith("bun") and (kept_by_bunx := _in_bunx(scope, launch)):
        return kept_by_bunx
    stores = scope.fact(_stores)["bun-cache"] if launch.runner.startswith("bun") and takes_any else ()
    kept = ((f"{store}/{name}/{each}", each) for store in stores for each in scope.files.names(f"{store}/{name}"))
    return _newest(Package("npm", name, each.partition("@")[0], folder) for folder, each in kept)


def cached_environments(scope: Scope, runner: str, name: str, version: str) -> list[str]:
    """Lists the environments that uvx or `pipx run` keeps with that package in them, the likeliest to run first."""
    if not runner.startswith(("uv", "pipx")):
        return []
    held = scope.fact(_pipx_environments if runner.startswith("pipx") else _uv_environments)
    found = [(path, each[name]) for path, each in held.items() if name in each and version in ("", each[name])]
    newest = _newest(Package("pypi", name, each) for _, each in found)
    paths = [path for path, each in found if not newest or each == newest.version]
    return sorted(paths, key=lambda path: -entry.status.st_mtime_ns if (entry := scope.files.entry(path)) else 0)


def npx_caches(scope: Scope) -> dict[str, list[str]]:
    """Lists npx's folders by each request, such as `a-mcp@latest`, or else by their own name."""
    files, caches = scope.files, dict[str, list[str]]()
    for store in scope.fact(_stores)["npx-cache"]:
        for name in files.capped(files.names(store), store):
            for request in read_manifest(files, f"{store}/{name}").npx_requests or (name,):
                caches.setdefault(request, []).append(f"{store}/{name}")
    return caches


def _in_pnpm_dlx(scope: Scope, launch: Launch) -> Package | None:
    """Each folder is named after a hash, and its `pkg` links to the tree that runs."""
    folders = (f"{folder}/pkg/node_modules/{launch.package}" for folder in _in_stores(scope, "pnpm-dlx"))
    copies = filter(None, (npm_package(scope.files, folder) for folder in folders))
    return _newest(copy for copy in copies if launch.version in ("", copy.version))


def _in_bunx(scope: Scope, launch: Launch) -> Package | None:
    """Older versions of Bun keep their trees in the temporary folder."""
    name, request = launch.package, f"{launch.package}@latest" if _wants_any(launch) else launch.specification
    trees = [f"{store}/{request}" for store in scope.fact(_stores)["bunx"]]
    trees += [f"/tmp/bunx-{scope.account.uid}-{request}"] if scope.system == "linux" and scope.home else []
    return _newest(filter(None, (npm_package(scope.files, f"{tree}/node_modules/{name}") for tree in trees)))


def _stores(scope: Scope) -> dict[Role, list[str]]:
    found = scope.find(package_caches(scope.catalog))
    return {role: [match.entry.path for match in found if match.value == role] for role in get_args(Role)}


def _uv_indexes(scope: Scope) -> list[str]:
    return _in_uv_cache(scope, "wheels-v*/{pypi,index/*}")


def _uv_archives(scope: Scope) -> dict[str, list[Package]]:
    """Lists by package the unpacked wheels and whole environments in uv's cache. It may read thousands."""
    copies: dict[str, list[Package]] = {}
    for path in _in_uv_cache(scope, "archive-v*/*"):
        for name, (version, _) in (metadata_in(scope.files, path) or installed_metadata(scope, path)).items():
            copies.setdefault(name, []).append(Package("pypi", name, version, path))
    return copies


def _uv_environments(scope: Scope) -> dict[str, dict[str, str]]:
    """The links of uv's index spare a search of all its archives. On Windows they are files, which hold a path."""
    files = scope.files
    links = map(files.entry, _in_uv_cache(scope, "environments-v*/*/*"))
    linked = [entry.real for entry in links if entry and entry.is_folder]
    folders = linked or [path for path in _in_uv_cache(scope, "archive-v*/*") if files.is_file(f"{path}/pyvenv.cfg")]
    return {path: distributions(scope, path) for path in (*folders, *_in_stores(scope, "uv-tools"))}


def _pipx_environments(scope: Scope) -> dict[str, dict[str, str]]:
    return {path: distributions(scope, path) for path in _in_stores(scope, "pipx-cache")}


def _in_stores(scope: Scope, role: Role) -> list[str]:
    files = scope.files
    return [
        f"{store}/{name}" for store in scope.fact(_stores)[role] for name in files.capped(files.names(store), store)
    ]


def _in_uv_cache(scope: Scope, template: str) -> list[str]:
    return [each.path for store in scope.fact(_stores)["uv-cache"] for each in scope.entries_below(store, template)]


def _wants_any(launch: Launch) -> bool:
    return launch.specification.replace("_", "-").replace(".", "-").lower() == launch.package.replace(".", "-")


def _wants_newest(launch: Launch) -> bool:
    return launch.specification.endswith("@latest")


def _is_for_uv(launch: Launch) -> bool:
    """Tells whether uv's own copies tell the version, as they do not for a range."""
    has_range = any(sign in launch.specification for sign in "<>=~")
    return launch.ecosystem == "pypi" and launch.runner.startswith("uv") and not has_range


def _newest(packages: Iterable[Package]) -> Package | None:
    parsed = ((parse_version(each.version, "npm" if each.ecosystem == "npm" else "pep440"), each) for each in packages)
    return max(((version, each) for version, each in parsed if version), default=(None, None))[1]
