"""What a package specification asks for, in each ecosystem's own grammar."""

import re
from collections.abc import Callable
from typing import NamedTuple

from collectors.analysis.purl import normal_name, package_url
from collectors.analysis.secrets.values import looks_random
from collectors.analysis.versions import LATEST, parse_range
from collectors.catalog.launchers import Ecosystem

MAX_RANGE_LENGTH = 100

_LOCAL = re.compile(r"[./~\\$%{]|[A-Za-z]:[/\\]|file:|(?:git\+)file:")
_FOLDER_REFERENCE = re.compile(r"[/\\]|root|dir|path|folder|home|pwd", re.IGNORECASE)
_REMOTE = re.compile(r"[a-z+]{2,12}://|git@|(?:github|gitlab|bitbucket|gist):")
_GITHUB = re.compile(r"(?:github:|(?:[a-z+]{2,12}://)?(?:[^/@]*+@)?github\.com[/:])([\w.-]++/[\w.-]++)(?:[@#]|/?$)")
_REVISION = re.compile(r"[@#/]([0-9a-f]{40}|(?<!/)[0-9a-f]{7,39}|v?[0-9]++\.[0-9]++\.[0-9]++[\w.-]{0,40}+)(?:[#/&]|$)")
_NPM = re.compile(r"((?:@[a-z0-9][\w.-]{0,100}+/)?[A-Za-z0-9][\w.-]{0,200}+)(?:@(.*))?", re.DOTALL)
_GITHUB_SHORTHAND = re.compile(r"[\w.-]++/[\w.-]++(?:#.*)?")
_SEMVER = re.compile(r"[=v]{0,2}([0-9]++\.[0-9]++\.[0-9]++(?:[-+][\w.+-]{1,80})?)")
_PYPI = re.compile(r"([A-Za-z0-9][\w.-]{0,200}+)\s*+(?:\[[^\]]*+\])?\s*+([@=<>~!;].*)?", re.DOTALL)
_PYPI_EXACT = re.compile(r"(?:===?|@)\s*+v?([0-9][0-9.!]{0,40}+(?:[-_.]?[a-z]{1,7}[0-9]{0,10}){0,3})\s*+(?:;.*)?")
_IMAGE = re.compile(r"((?:[\w.-]++:[0-9]++/)?[a-z0-9][a-z0-9._/-]{0,250}+)(?::([^@]*+))?(?:@(sha256:[0-9a-f]{64}))?")
_EXACT_TAG = re.compile(
    r"(?:[a-z]++-)?(?:v?[0-9]++\.[0-9]++|[0-9]{4}-?[0-9]{2}-?[0-9]{2}|[0-9a-f]{7,40}$)(?!\.x)[\w.-]*+"
)
_GO_MODULE = re.compile(r"([a-z0-9-]++\.[a-z0-9.-]++/[\w./~-]++)@(.+)")
_MAVEN = re.compile(r"([\w.-]++):([\w.-]++):([^:@]{1,100}+)(?:[:@].*)?")
_SEPARATORS = re.compile(r"[-_.]+")
_COMMIT = re.compile(r"[0-9a-f]{7,40}")


class Launch(NamedTuple):
    """`specification`, `program`, `arguments` and `folder` are as written, so they may hold secrets."""

    runner: str = ""
    """The innermost launcher, such as `npx`, `uv tool run` or `node`. Empty when the program is run directly."""
    ecosystem: str = ""
    """The package's purl type."""
    package: str = ""
    specification: str = ""
    """How the package was asked for, such as `a-mcp@^1`."""
    version: str = ""
    """Set only when exact: a version, commit, tag or digest."""
    requested_version: str = ""
    """Set only when not exact: a range, or `latest`."""
    fetches: bool = False
    pinned: bool = False
    pipes_download_to_shell: bool = False
    program: str = ""
    """The executable, script or package specification that ends up running."""
    module: str = ""
    """As in `python -m`."""
    interpreter: str = ""
    """The command that runs the module, as written."""
    arguments: tuple[str, ...] = ()
    """The program's own."""
    folder: str = ""
    """The working folder, where the command line changes it."""
    package_folder: str = ""
    """The npm package's folder or the Python environment, once the disk has shown which copy runs."""
    others: tuple["Launch", ...] = ()
    """The other packages and programs that the same command line fetches or runs."""
    is_too_deep: bool = False
    """Whether it lies behind so many launchers that what it runs is not known."""

    @property
    def purl(self) -> str:
        return package_url(self.ecosystem, self.package, self.version) if self.package else ""


def parse_package(ecosystem: Ecosystem, specification: str) -> Launch:
    """A local path fetches nothing. A specification that cannot be read fetches something unknown."""
    if _LOCAL.match(specification) and ecosystem != "docker":
        is_named_elsewhere = specification[0] in "$%{" and not _FOLDER_REFERENCE.search(specification)
        return Launch(fetches=is_named_elsewhere and ecosystem in ("npm", "pypi"))
    if _REMOTE.match(specification):
        return _remote(specification)
    launch = _PARSERS[ecosystem](specification)
    is_versioned = specification[len(launch.package) :].startswith(("@", "==")) and (
        launch.version or launch.requested_version
    )
    if launch.package and not is_versioned and _may_be_a_key(specification[: len(launch.package)]):
        return Launch(fetches=True, pinned=launch.pinned)
    return launch._replace(specification=specification)


def _may_be_a_key(name: str) -> bool:
    """A key after an option that is not known to take a value stands where the package would, with no version."""
    is_plainly_a_package = name.startswith("@") or "mcp" in _SEPARATORS.split(name) or ("/" in name and name.islower())
    return not is_plainly_a_package and looks_random(name)


def _fetched(ecosystem: str, package: str, version: str, requested: str = "") -> Launch:
    requested = "" if version or not (requested == LATEST or _is_range(requested)) else requested
    return Launch(
        ecosystem=ecosystem,
        package=package,
        version=version,
        requested_version=requested,
        fetches=True,
        pinned=bool(version),
    )


def _is_range(text: str) -> bool:
    try:
        return 0 < len(text) <= MAX_RANGE_LENGTH and bool(parse_range(text))
    except ValueError:
        return False


def _remote(url: str) -> Launch:
    address = url.partition("://")[2].partition("/")[2] if "://" in url else url
    revision = _REVISION.search(address.partition("?")[0])
    version = revision[1] if revision else ""
    if github := _GITHUB.match(url):
        return _fetched("github", github[1].removesuffix(".git").lower(), version)
    return _fetched("", "", version)


def _npm(specification: str) -> Launch:
    # An alias, name@npm:other@1, runs the other package.
    match = _NPM.fullmatch(specification.rpartition("npm:")[2])
    if not match:
        return (
            _remote(f"github:{specification}") if _GITHUB_SHORTHAND.fullmatch(specification) else Launch(fetches=True)
        )
    wanted = match[2] or ""
    if _REMOTE.match(wanted):
        return _remote(wanted)
    if wanted.startswith(("file:", "./", "../", "/")):
        return Launch()
    exact = _SEMVER.fullmatch(wanted)
    return _fetched("npm", match[1], exact[1] if exact else "", wanted or LATEST)


def _pypi(specification: str) -> Launch:
    match = _PYPI.fullmatch(specification)
    if not match or match[1].endswith((".py", ".whl", ".tar.gz")):
        return Launch()
    wanted = match[2] or ""
    target = wanted.removeprefix("@").strip()
    if target.startswith(("file:", "./", "../", "/")):
        return Launch()
    if _REMOTE.match(target):
        return _remote(target)
    exact = _PYPI_EXACT.fullmatch(wanted)
    return _fetched(
        "pypi", normal_name(match[1]), exact[1] if exact else "", target.partition(";")[0].strip() or LATEST
    )


def _image(specification: str) -> Launch:
    match = _IMAGE.fullmatch(specification)
    if not match:
        return Launch(fetches=True)
    name, tag, digest = match.groups("")
    return _fetched(
        "docker", name, digest or (tag if _EXACT_TAG.fullmatch(tag) else ""), LATEST if tag in ("", LATEST) else ""
    )


def _go(specification: str) -> Launch:
    match = _GO_MODULE.fullmatch(specification)
    if not match:
        return Launch()
    is_exact = _SEMVER.fullmatch(match[2]) or _COMMIT.fullmatch(match[2])
    return _fetched("golang", match[1], match[2] if is_exact else "", match[2])


def _deno(specification: str) -> Launch:
    registry, _, name = specification.partition(":")
    if registry not in ("npm", "jsr"):
        return Launch()
    # What follows the package is a path inside it.
    launch = _npm("/".join(name.split("/")[: 2 if name.startswith("@") else 1]))
    return launch._replace(ecosystem=registry) if launch.ecosystem == "npm" else launch


def _nuget(specification: str) -> Launch:
    launch = _npm(specification)
    return launch._replace(ecosystem="nuget") if launch.ecosystem == "npm" else launch


def _jbang(specification: str) -> Launch:
    """It runs Maven coordinates, an alias from a remote catalogue (`alias@owner/repository`), or a local file."""
    if match := _MAVEN.fullmatch(specification):
        is_exact = match[3][0].isdigit() and not match[3].endswith(("SNAPSHOT", "+"))
        return _fetched("maven", f"{match[1]}/{match[2]}", match[3] if is_exact else "")
    return _remote(specification) if "@" in specification else Launch()


def _flake(specification: str) -> Launch:
    """A name such as `nixpkgs#a-mcp` is looked up in the registry of flakes."""
    return Launch() if specification.startswith("path:") else _remote(specification)


_PARSERS: dict[Ecosystem, Callable[[str], Launch]] = {
    "npm": _npm,
    "pypi": _pypi,
    "docker": _image,
    "golang": _go,
    "deno": _deno,
    "nuget": _nuget,
    "jbang": _jbang,
    "nix": _flake,
}
