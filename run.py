#!/usr/bin/env python3
"""Install Parlour beside this file, then start it. `run.py test` runs the tests instead."""

import ctypes.util
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DISPLAY_PACKAGES = "xvfb xdotool libgl1 libgl1-mesa-dri libglx-mesa0 libglu1-mesa fontconfig"


def call(*command: object) -> None:
    if status := subprocess.call([str(word) for word in command]):
        sys.exit(status)


def install(extras: str) -> None:
    """Install once for each version of pyproject.toml."""
    wanted = (ROOT / "pyproject.toml").read_bytes()
    stamps = [VENV / f"installed{name}" for name in {extras, "[test,lint]"}]
    if any(stamp.exists() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    print(f"Installing Parlour into {VENV}", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = (PYTHON, "-m", "pip", "--quiet", "--disable-pip-version-check")
    call(*pip, "install", "--editable", f"{ROOT}{extras}")
    call(PYTHON, "-m", "compileall", "-q", ROOT / "core", ROOT / "plugins", ROOT / "shells")
    (VENV / f"installed{extras}").write_bytes(wanted)


def fetch_display() -> None:
    """On Debian and its relatives, fetch the virtual screen that the window tests need."""
    programs = all(map(shutil.which, ("Xvfb", "xdotool")))
    libraries = all(map(ctypes.util.find_library, ("GL", "GLU", "GLX_mesa", "fontconfig")))
    if not (programs and libraries) and shutil.which("apt-get"):
        apt = ["sudo"] * bool(os.geteuid()) + ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        call(*apt, "update", "-qq")
        call(*apt, "install", "-y", "-qq", *DISPLAY_PACKAGES.split())


def main(arguments: "list[str]") -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - any Python may be the one that runs this file
        sys.exit("Parlour needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        fetch_display()
        install("[test,lint]")
        os.chdir(ROOT)
        call(PYTHON, "-m", "pytest", *arguments[1:])
    else:
        install("")
        call(PYTHON, "-m", "parlour_cli", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
