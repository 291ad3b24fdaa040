"""Compiling a kernel ahead of need, once for each install, in a process of its own."""

import json
import os
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import platformdirs

from parlour._base.errors import ParlourError
from parlour._base.files import MIB, read_bytes, write_text


class Compiler:
    """Its process ends with its work, and is not started while the last one's receipt holds."""

    def __init__(self) -> None:
        self._process = ExitStack()
        self._pipe: Any = None

    def start(self, compile: Callable[[], object]) -> None:
        if self.running or any(map(_holds, _receipts(compile))):
            return
        from parlour._search.running.processes import spawned

        with suppress(ParlourError):  # the first search will compile for itself
            self._pipe = self._process.enter_context(spawned(_compile, compile))

    @property
    def running(self) -> bool:
        try:
            if self._pipe and self._pipe.poll():
                self.close()
        except OSError:
            self.close()
        return self._pipe is not None

    def close(self) -> None:
        self._process.close()
        self._pipe = None


def _receipts(compile: Callable[[], object]) -> list[Path]:
    """Where numba would cache: beside the source, or else in the user's cache folder."""
    install = (
        compile.__name__,
        __file__,
        sys.prefix,
        sys.version,
        os.environ.get("NUMBA_CACHE_DIR"),
    )
    name = f"compiled-{zlib.crc32(ascii(install).encode()):08x}.json"
    folders = Path(__file__).with_name("__pycache__"), platformdirs.user_cache_path("parlour")
    return [folder / name for folder in folders]


def _stamps(files: Iterable[Any]) -> dict[str, list[int]]:
    return {str(file): [(s := os.stat(file)).st_mtime_ns, s.st_size] for file in files}


def _holds(receipt: Path) -> bool:
    """Whether the kernel's sources and cache are as they were. It spares loading numba to ask."""
    try:
        stamps = json.loads(read_bytes(receipt, MIB))
        return bool(stamps == _stamps(stamps))
    except (ParlourError, OSError, ValueError, TypeError):
        return False


def compile_with_receipt(compile: Callable[[], object]) -> None:
    from parlour.kit.kernels import kernel_files

    compile()
    for receipt in _receipts(compile):
        with suppress(ParlourError):
            write_text(receipt, json.dumps(_stamps(kernel_files())))
            break


def _compile(pipe: Any, compile: Callable[[], object]) -> None:
    from parlour._search.running.processes import attempt

    if sys.platform != "win32":
        os.nice(10)  # the window comes first
    attempt(
        compile_with_receipt, compile
    )  # a failure is reported by the search that meets it again
    pipe.send(None)
