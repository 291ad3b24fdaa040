"""Putting a pack's files in the mods folder: all of them, or none."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from parlour._base.errors import BadInput
from parlour._base.files import mods_folder
from parlour._base.phrases import listed, say
from parlour._catalogue.loading import Fault
from parlour._catalogue.mods import stamps
from parlour._catalogue.registry import catalogue, reload_mods
from parlour.shell._sharing.pack_files import Pack, folded

_MOST_NAMED = 6


def replaced_by(pack: Pack) -> list[str]:
    """The player's files that installing would change."""
    return [name for name, old in _changes(pack).items() if old]


def python_warning(pack: Pack) -> str:
    """What to tell the player before asking for consent, or nothing if no code would run."""
    words = say(
        "{title} holds Python ({files}), which can do anything that you can do on this computer."
        " Install it only if you trust whoever made it.",
        title=pack.title,
        files=_some(pack.python),
    )
    return words if pack.python else ""


def replacing_warning(pack: Pack) -> str:
    """What to tell the player before asking to replace their files, or nothing."""
    names = replaced_by(pack)
    words = say("{title} would replace your {files}.", title=pack.title, files=_some(names))
    return words if names else ""


def install_pack(pack: Pack, *, trust: bool = False, replace: bool = False) -> None:
    """Python needs `trust`, and changing a file needs `replace`. On `BadInput` nothing changed."""
    if not trust and (why := python_warning(pack)):
        raise BadInput(why)
    if not replace and (why := replacing_warning(pack)):
        raise BadInput(why)
    changes, known = _changes(pack), set(catalogue().faults)
    try:
        with _undoable() as (scratch, undo):
            for number, name in enumerate(changes):
                (scratch / f"new-{number}").write_bytes(pack.files[name])
            for number, (name, old) in enumerate(changes.items()):
                if old:
                    undo.append(partial(os.replace, kept := scratch / f"old-{number}", old))
                    old.rename(kept)
                _put(scratch / f"new-{number}", mods_folder() / name, undo)
            _check_loads(pack, known)
    except OSError as error:
        raise BadInput(
            "cannot write {path}: {why}", path=error.filename or mods_folder(), why=error.strerror
        ) from error


def _some(names: list[str]) -> str:
    more = say("{number} more", number=len(names) - _MOST_NAMED)
    return listed([*names[:_MOST_NAMED], more] if len(names) > _MOST_NAMED else names)


def _changes(pack: Pack) -> dict[str, Path | None]:
    """Each file to write, with any that is in its way. Mods come last, after what they use."""
    changes = {}
    for name in sorted(pack.files, key=lambda name: name.lower().endswith((".py", ".toml"))):
        old = _existing(name)
        if not (old and old == mods_folder() / name and _holds(old, pack.files[name])):
            changes[name] = old
    return changes


def _holds(path: Path, data: bytes) -> bool:
    with suppress(OSError):
        return path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def _existing(name: str) -> Path | None:
    """The file of that name in any case, so that a pack does the same on every system."""
    folder, (*folders, last) = mods_folder(), name.split("/")
    for part in folders:
        folder /= part
        is_plain = folder.is_dir() and folder.resolve().parent == folder.parent.resolve()
        if os.path.lexists(folder) and not is_plain:
            raise BadInput("{path} is in the way, as it is a file or a link", path=folder)
    with suppress(OSError):
        alike = [entry for entry in os.listdir(folder) if folded(entry) == folded(last)]
        if alike and (path := folder / (last if last in alike else alike[0])).is_dir():
            raise BadInput("{path} is in the way, as it is a folder", path=path)
        return path if alike else None
    return None


@contextmanager
def _undoable() -> Iterator[tuple[Path, list[Callable[[], object]]]]:
    """A hidden folder to work in, and the steps to take back if anything fails, Ctrl-C included."""
    mods_folder().mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".installing-", dir=mods_folder()))
    undo: list[Callable[[], object]] = []
    try:
        yield scratch, undo
    except BaseException:
        for step in reversed(undo):
            with suppress(OSError):
                step()
        reload_mods()
        if not any(scratch.glob("old-*")):  # or it holds the only copy of a file
            shutil.rmtree(scratch, ignore_errors=True)
        raise
    shutil.rmtree(scratch, ignore_errors=True)


def _put(new: Path, target: Path, undo: list[Callable[[], object]]) -> None:
    for folder in reversed([above for above in target.parents if not above.exists()]):
        undo.append(folder.rmdir)
        folder.mkdir()
    if os.path.lexists(target):  # it has come since the player was asked
        raise BadInput("{path} exists already; choose another name", path=target)
    undo.append(target.unlink)
    new.rename(target)


def _check_loads(pack: Pack, known: set[Fault]) -> None:
    if not stamps():  # the mods folder is being left unread
        return
    reload_mods()
    ours = {str(mods_folder() / name) for name in pack.files}
    faults = (each for each in catalogue().faults if each.plugin in ours or each not in known)
    if fault := next(faults, None):
        raise BadInput("{title} was not installed: {why}", title=pack.title, why=fault.message)
    if pack.id not in catalogue().games:
        raise BadInput("this pack holds no game")
