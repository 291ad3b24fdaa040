"""The mods folder: what is in it, and running each file once for each time that it is saved."""

import importlib.util
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from parlour._base.blame import blame
from parlour._base.errors import ParlourError, PluginError
from parlour._base.files import mods_folder
from parlour._base.phrases import say
from parlour._base.text import located

_NO_MODS = "PARLOUR_NO_MODS"
_MOD = re.compile(r".*\.(py|toml)", re.I)
# What an editor or a download makes of a mod, as against a backup, a note or a mod's own data.
_MISNAMED = re.compile(r".*\.((py|toml)\s*\.(txt|text|rtf|docx?|html?)|tml|tom|pyw|zip|whl)", re.I)


class Stamp(NamedTuple):
    """An entry of the folder, with enough to tell whether it has been saved since."""

    path: str
    saved: int
    size: int

    @property
    def is_code(self) -> bool:
        return self.path.lower().endswith(".py")


# What came of each file. Search processes are given the failures, and so never wait for a loop.
modules: dict[Stamp, ModuleType] = {}
failures: dict[Stamp, str] = {}


def skip_mods() -> None:
    """Leave the mods folder unread from now on, here and in search processes."""
    os.environ[_NO_MODS] = "1"


def stamps() -> tuple[Stamp, ...]:
    found = []
    with suppress(OSError):
        for entry in () if os.environ.get(_NO_MODS) else list(os.scandir(mods_folder())):
            # Editors keep their scratch copies under such names, and may remove one at any time.
            with suppress(OSError):
                if entry.name.startswith((".", "__pycache__")):
                    continue
                if entry.is_dir():
                    found.append(Stamp(entry.path, 0, 0))
                elif _MOD.fullmatch(entry.name) or _MISNAMED.fullmatch(entry.name):
                    found.append(Stamp(entry.path, entry.stat().st_mtime_ns, entry.stat().st_size))
    return tuple(sorted(found))


def is_mod(stamp: Stamp) -> bool:
    return bool(_MOD.fullmatch(stamp.path)) and os.path.isfile(stamp.path)


def why_ignored(stamp: Stamp) -> str:
    """Why something that looks meant as a mod is none, or nothing."""
    path = Path(stamp.path)
    if _MISNAMED.fullmatch(path.name):
        return located(
            path, say("it is not read, as a mod is plain text whose name ends in .toml or .py")
        )
    if path.is_dir() and any(_MOD.fullmatch(inside.name) for inside in path.glob("*")):
        return located(
            path, say("a folder is not read; move its files out, or install it as a package")
        )
    return ""


def run(stamp: Stamp) -> ModuleType:
    if stamp not in modules and stamp not in failures:
        for old in [old for old in modules if old.path == stamp.path]:
            del modules[old]
        try:
            modules[stamp] = _run_afresh(Path(stamp.path))
        except ParlourError as error:
            failures[stamp] = str(error)
    if stamp in failures:
        raise PluginError(failures[stamp])
    return modules[stamp]


def _run_afresh(path: Path) -> ModuleType:
    """Cached bytecode could miss two saves within a second."""
    name = "parlour_mod_" + path.stem.replace(".", "_")
    spec = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec) if spec else ModuleType(name)
    with blame():
        exec(compile(path.read_bytes(), str(path), "exec"), vars(module))
    return module
