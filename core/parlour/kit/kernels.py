"""Compiling an adviser's hot loops. Import it from `Adviser.prepare`: numba is slow to load."""

import inspect
import json
import logging
import os
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import Any, TypeVar, cast
from weakref import WeakSet

import numba
import platformdirs
from numba.core import event

from parlour._base.errors import BadInput
from parlour._base.files import MIB, write_text
from parlour._base.phrases import say, translated

__all__ = ["kernel"]

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOM = 100 * MIB  # numba fails a call if it cannot save what it has compiled
_SUMS = "sums.json"
_kernels: WeakSet[Any] = WeakSet()
_caches: dict[Path, Path] = {}  # for each folder of source
_choosing_folder = Lock()  # numba has one setting for it, which all threads share


def kernel(**options: Any) -> Callable[[Function], Function]:
    """`numba.njit`, cached beside the source or else in the user's cache folder."""
    return lambda function: kernel_from(Path(inspect.getfile(function)).parent, **options)(function)


def kernel_from(*sources: Path, **options: Any) -> Callable[[Function], Function]:
    """The same for a kernel that calls functions anywhere under those folders."""

    def compile(function: Function) -> Function:
        with _choosing_folder:
            folder, usual = _cache_for(*sources), numba.config.CACHE_DIR
            numba.config.CACHE_DIR = str(folder)
            try:
                _kernels.add(compiled := numba.njit(cache=folder is not None, **options)(function))
            finally:
                numba.config.CACHE_DIR = usual
        return cast(Function, compiled)

    return compile


def kernel_files() -> set[Path]:
    """The sources and caches of the kernels now loaded. A change to any may mean a new compile."""
    files = [[*_sources(source), *_cached(folder)] for source, folder in _caches.items()]
    return {Path(numba.__file__)}.union(*files)


@cache
def _cache_for(source: Path, *more: Path) -> Path | None:
    """It is named for all the source, since numba notices edits only to a kernel's own file."""
    code = b"".join(path.read_bytes() for each in (source, *more) for path in _sources(each))
    name, chosen = f"kernels-{zlib.crc32(code):08x}", os.environ.get("NUMBA_CACHE_DIR")
    for place in (chosen or source / "__pycache__", platformdirs.user_cache_path("parlour")):
        with suppress(OSError):
            (folder := Path(place, name)).mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
            if shutil.disk_usage(folder).free > _ROOM:
                _drop_damaged(folder)
                _caches.update(dict.fromkeys((source, *more), folder))
                return folder
    return None


def _sources(folder: Path) -> list[Path]:
    """A lone module may lie in site-packages, whose other packages are none of its business."""
    is_package = (folder / "__init__.py").exists()
    return sorted(folder.rglob("*.py") if is_package else folder.glob("*.py"))


def _cached(folder: Path) -> list[Path]:
    return list(folder.rglob("*.nb[ic]"))


def _sums(folder: Path) -> dict[str, int]:
    return {str(file): zlib.crc32(file.read_bytes()) for file in _cached(folder)}


def _drop_damaged(folder: Path) -> None:
    """numba would load damaged machine code, and crash."""
    with suppress(OSError, ValueError, AttributeError):
        saved = json.loads((folder / _SUMS).read_bytes())
        for name, found in _sums(folder).items():
            if saved.get(name, found) != found:
                os.remove(name)


class _Compiling(event.Listener):  # type: ignore[misc]
    """numba sends this event only when its cache has no answer."""

    has_told = is_unsummed = False

    def on_start(self, started: Any) -> None:
        if not self.has_told and started.data["dispatcher"] in _kernels:
            self.has_told = True
            logging.getLogger("parlour").info(
                translated(say("Compiling the search. This happens once, and can take a minute."))
            )

    def on_end(self, ended: Any) -> None:
        self.is_unsummed |= ended.data["dispatcher"] in _kernels


class _Unlocking(event.Listener):  # type: ignore[misc]
    """By the time that numba lets go of its compiler's lock, it has saved its work."""

    def on_start(self, started: Any) -> None:
        pass

    def on_end(self, ended: Any) -> None:
        if _compiling.is_unsummed:
            _compiling.is_unsummed = False
            for folder in set(_caches.values()):
                with suppress(OSError, BadInput):
                    write_text(folder / _SUMS, json.dumps(_sums(folder)))


event.register("numba:compile", _compiling := _Compiling())
event.register("numba:compiler_lock", _Unlocking())
