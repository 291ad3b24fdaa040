#!/usr/bin/env python3
"""Install Parlour beside this file, then start it. `run.py test` runs the tests instead."""

# Python 3.8 must be able to run this file, so as to find a later one.
import os
import sys

# Neither this process nor any that it starts may import a stray file such as random.py.
if __name__ == "__main__":
    if not getattr(sys.flags, "safe_path", sys.flags.isolated):
        del sys.path[0]
    os.environ["PYTHONSAFEPATH"] = "1"

import signal
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PARTS = VENV / "parts"
PIP = (PYTHON, "-I", "-m", "pip", "install", "--quiet", "--prefer-binary")
# arcade 3.3 pins a pymunk that has no wheels for Python 3.14.
OLDEST, TOO_NEW = (3, 11), (3, 14)
NO_PYTHON = "Parlour needs Python 3.11, 3.12 or 3.13, and could not find or fetch one. Install one."
NO_VENV = "Python could not make a virtual environment."
NO_INSTALL = "Parlour could not be installed."
NO_DISPLAY = "The virtual screen for the window tests could not be installed."
NO_BROWSER = "Chromium could not be installed, so the page's tests will be skipped."
DISPLAY_PACKAGES = "xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libglu1-mesa fontconfig"


def step(failure: str, *command: object) -> str:
    """A command's output. It leaves stdin for Parlour, and is heard only if it fails."""
    done = subprocess.run(list(map(str, command)), stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        sys.exit(failure)
    return os.fsdecode(done.stdout).strip()


def make_venv() -> None:
    step(NO_VENV, sys.executable, "-I", "-m", "venv", "--clear", VENV)
    if not OLDEST <= sys.version_info < TOO_NEW:
        print("This Python does not suit Parlour. Finding or fetching another.", file=sys.stderr)
        step(NO_PYTHON, *PIP, "uv")
        wanted = "cpython>={}.{},<{}.{}".format(*OLDEST, *TOO_NEW)
        uv = (PYTHON, "-I", "-m", "uv", "run", "--no-project", "--isolated", "--python", wanted)
        where = "import os, sys; sys.stdout.buffer.write(os.fsencode(sys._base_executable))"
        other = step(NO_PYTHON, *uv, "python", "-I", "-c", where)
        step(NO_VENV, other, "-I", "-m", "venv", "--clear", VENV)


def is_whole() -> bool:
    """Whether .venv was finished in this place, and still has its Python and its packages."""
    try:
        root, python, *parts = os.fsdecode(PARTS.read_bytes()).split("\n")
    except (OSError, ValueError):
        return False
    return (root, python) == (str(ROOT), str(PYTHON.resolve())) and all(map(os.path.exists, parts))


def finish_venv() -> None:
    packages = next(VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))
    # Python 3.11 reads these in the locale's code page, so they must not name the clone.
    for file in packages.glob("*_parlour.pth"):
        folders = file.read_text(encoding="utf-8").splitlines()
        file.write_text("\n".join(os.path.relpath(packages / line, packages) for line in folders))
    config = VENV / "pyvenv.cfg"
    base = config.read_text(encoding="utf-8").split("\nexecutable = ")[1].splitlines()[0]
    # A .dist-info folder changes its name when its package is upgraded.
    modules = [path for path in packages.iterdir() if path.suffix != ".dist-info"]
    parts = [ROOT, PYTHON.resolve(), PYTHON, Path(base), config, *modules]
    PARTS.write_bytes(b"\n".join(map(os.fsencode, parts)))


def install(extras: str) -> None:
    """Install once for each version of pyproject.toml, and afresh if .venv is not whole."""
    wanted, whole = (ROOT / "pyproject.toml").read_bytes(), is_whole()
    stamps = [VENV / f"installed{name}" for name in {extras, "[test,lint]"}]
    if whole and any(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    print(f"Installing Parlour into {VENV}", file=sys.stderr)
    if not whole:
        make_venv()
    step(NO_INSTALL, *PIP, "--editable", f"{ROOT}{extras}")
    finish_venv()
    sources = (ROOT / "core", ROOT / "plugins", ROOT / "shells")
    step(NO_INSTALL, PYTHON, "-I", "-m", "compileall", "-q", *sources)
    (VENV / f"installed{extras}").write_bytes(wanted)


def fetch(failure: str, packages: str) -> None:
    print(f"Installing these for the tests: {packages}", file=sys.stderr)
    sudo = ["sudo"] if os.geteuid() else []
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    step(failure, *apt, "update")
    step(failure, *apt, "install", "-y", *packages.split())


def fetch_display() -> None:
    """On Debian and its relatives, fetch the virtual screen and the browser that the tests need."""
    from ctypes.util import find_library
    from shutil import which

    if not which("apt-get"):
        return
    programs = all(map(which, ("Xvfb", "xdotool")))
    if not (programs and all(map(find_library, ("GL", "GLU", "GLX_mesa", "fontconfig")))):
        fetch(NO_DISPLAY, DISPLAY_PACKAGES)
    try:
        if not (which("chromium") or which("chromium-browser")):
            fetch(NO_BROWSER, "chromium")
    except SystemExit as failure:  # some relatives have no such package
        print(failure, file=sys.stderr)


def install_for_tests(is_quick: bool) -> None:
    """apt and pip each use one core, so they run side by side."""
    from concurrent.futures import ThreadPoolExecutor

    with ThreadPoolExecutor() as threads:
        installed = threads.submit(install, "[test,lint]")
        if not is_quick:
            fetch_display()
        installed.result()


def become(module: str, *arguments: str) -> None:
    """Hand the terminal, Ctrl-C and the exit status over to a module in .venv."""
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: "list[str]") -> None:
    if arguments[:1] == ["test"]:
        install_for_tests(is_quick="--quick" in arguments)
        os.chdir(ROOT)
        # Starting workers would only slow down a few chosen tests.
        everything = all(word.startswith("-") for word in arguments[1:])
        count = min((os.cpu_count() or 1) + 1, 4)  # many tests wait on a browser or a process
        workers = ["-n", str(count), "--dist", "worksteal"] if everything else []
        become("pytest", *workers, *arguments[1:])
    else:
        install("")
        become("parlour_cli", *arguments)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    try:
        main(sys.argv[1:])
    except OSError as error:
        sys.exit(f"Parlour could not start ({error}). Deleting {VENV} makes it install afresh.")
