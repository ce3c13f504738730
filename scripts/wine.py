"""Runs Windows Python under Wine: `python -m scripts.wine -m pytest`. The first run installs about 1.5 GB.

The Wine prefix sees only its own drive C: and this checkout, as R:.
"""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

from packaging.requirements import Requirement

PROJECT = Path(__file__).parents[1]
FOLDER = Path(os.environ.get("AI_TOOLS_REAL_DIR", "/tmp/ai-tools-real"), "wine")
PREFIX = FOLDER / "prefix"
PYTHON = PREFIX / "drive_c" / "Python"
PYTHON_VERSION = "3.12"
WINDOWS = {"sys_platform": "win32", "os_name": "nt", "platform_system": "Windows", "python_full_version": "3.12.0"}
APT_PACKAGES = "binutils wine wine64 wixl"
LOCKS = ("dev.txt", "dist.txt")
NOT_FOR_TESTS = {"mypy", "ruff"}


def main(arguments: list[str]) -> int:
    FOLDER.mkdir(parents=True, exist_ok=True)
    with (FOLDER / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a run from another checkout would move R:
        _prepare()
        try:
            return _run([r"C:\Python\python.exe", *arguments])
        finally:
            subprocess.run(["wineserver", "--wait"], env=_environment(), check=False)


def _prepare() -> None:
    if missing := [name for name in ("wine", "wixl", "ld") if not shutil.which(name)]:
        sys.exit(f"{missing[0]} is missing. On Debian: apt-get install --no-install-recommends {APT_PACKAGES}")
    if not (PYTHON / "python.exe").exists():
        _make_prefix()
        _install_python()
    _add_random_source()
    _install_packages()
    drive = PREFIX / "dosdevices" / "r:"
    if drive.resolve() != PROJECT.resolve():
        drive.unlink(missing_ok=True)
        drive.symlink_to(PROJECT)


def _run(command: list[str]) -> int:
    """Windows Python dies at start unless its standard streams are pipes or a terminal."""
    with subprocess.Popen(
        [*_without_network(), "wine", *command],
        cwd=PROJECT,
        env=_environment(),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        assert process.stdout
        while chunk := os.read(process.stdout.fileno(), 1 << 16):
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
    return process.returncode


def _make_prefix() -> None:
    (FOLDER / "home").mkdir(exist_ok=True)
    for command in (["wine", "wineboot", "--init"], ["wine", "winecfg", "-v", "win10"], ["wineserver", "--wait"]):
        subprocess.run(command, env=_environment(), stderr=subprocess.DEVNULL, check=True)
    (PREFIX / "dosdevices" / "z:").unlink(missing_ok=True)


def _install_python() -> None:
    if not shutil.which("micromamba"):
        sys.exit("micromamba is missing. It fetches conda-forge's Python for Windows.")
    command = ["micromamba", "create", "--quiet", "--yes", "--always-copy", f"--prefix={PYTHON}", "--platform=win-64"]
    command += ["--channel=conda-forge", f"python={PYTHON_VERSION}"]
    subprocess.run(command, env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    # Meant for Linux, and `lib` would hide `Lib`.
    for name in ("lib", "bin"):
        shutil.rmtree(PYTHON / name, ignore_errors=True)
    # Wine aborts on a function that `platform` calls through _wmi, and on CopyFile2. Python can do without both.
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()
    (PYTHON / "Lib" / "sitecustomize.py").write_text("import _winapi\n\ndel _winapi.CopyFile2\n")
    for path in (PYTHON, *PYTHON.rglob("*")):
        path.chmod(0o755)


def _add_random_source() -> None:
    """Libraries written in Rust need a DLL that Wine 8 lacks. This one forwards to an older name for the same call."""
    library, exports = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll", FOLDER / "exports.def"
    if not library.exists():
        exports.write_text("LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
        subprocess.run(["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports], check=True)


def _install_packages() -> None:
    wanted, installed = _requirements(), FOLDER / "installed.txt"
    if installed.exists() and installed.read_text().split() == wanted:
        return
    target = PYTHON / "Lib" / "site-packages"
    shutil.rmtree(target, ignore_errors=True)
    platform = ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
    options = ["--quiet", "--disable-pip-version-check", "--no-deps", "--no-compile", f"--target={target}"]
    subprocess.run([sys.executable, "-m", "pip", "install", *platform, *options, *wanted], check=True)
    installed.write_text("\n".join(wanted))


def _requirements() -> list[str]:
    """pip would evaluate the lock files' markers for the system that it runs on."""
    lines = [line for name in LOCKS for line in (PROJECT / "requirements" / name).read_text().splitlines()]
    applying = (each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(WINDOWS))
    return sorted({f"{each.name}{each.specifier}" for each in applying if each.name not in NOT_FOR_TESTS})


def _without_network() -> list[str]:
    """Wine would show this machine's sockets to a live scan. Only root can give it a network of its own."""
    prefix = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    trial = shutil.which("unshare") and subprocess.run([*prefix, "true"], capture_output=True, check=False)
    return prefix if trial and trial.returncode == 0 else []


def _environment() -> dict[str, str]:
    return {
        "PATH": os.environ["PATH"],
        "LANG": "C.UTF-8",
        # Wine links Documents, Desktop and the like into this folder.
        "HOME": str(FOLDER / "home"),
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        # Wine's temporary folder is in the home, where each live scan would walk all that earlier tests left.
        "PYTEST_DEBUG_TEMPROOT": "C:\\",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;winemenubuilder.exe=d",
        "WINEPATH": r"C:\Python;C:\Python\Library\bin",
        "PYTHONPATH": "R:\\",
        "PYTHONPYCACHEPREFIX": r"C:\pycache",
    }


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
