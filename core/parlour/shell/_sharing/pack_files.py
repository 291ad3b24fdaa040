"""A `.parlour` file: a zip of files from the mods folder, with `parlour.json` to name its game."""

import io
import json
import stat
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath
from unicodedata import normalize

import attrs
from pathvalidate import is_valid_filename

from parlour._base.errors import BadInput
from parlour._base.files import MIB, read_bytes, write_bytes
from parlour._base.phrases import listed
from parlour._base.text import located, plain, quoted

_MANIFEST, _FORMAT = "parlour.json", 1
_PACKED, _UNPACKED, _MOST_FILES, _DEEPEST = 32 * MIB, 64 * MIB, 2000, 6
_MODS = (".py", ".toml")
_DATA = (".png", ".svg", ".csv", ".tsv", ".json", ".txt", ".md")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError)


@attrs.frozen
class Pack:
    """One game's `files`, by their paths in the mods folder."""

    id: str
    title: str
    files: Mapping[str, bytes] = attrs.field(repr=False)

    @property
    def python(self) -> list[str]:
        """The files that would run, with all of the player's rights."""
        return [name for name in self.files if name.lower().endswith(".py")]


def is_data(name: str) -> bool:
    return name.lower().endswith(_DATA)


def folded(name: str) -> str:
    """Equal for names that some file system takes for one."""
    return normalize("NFKC", name).casefold()


def write_pack(path: Path, pack: Pack) -> None:
    _check_names(list(pack.files))
    check_size(map(len, pack.files.values()))
    manifest = json.dumps({"format": _FORMAT, "id": pack.id, "title": pack.title}).encode()
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, contents in {_MANIFEST: manifest, **pack.files}.items():
            # With no dates in it, the same mod always makes the same file.
            archive.writestr(zipfile.ZipInfo(name), contents, zipfile.ZIP_DEFLATED)
    if data.tell() > _PACKED:
        raise BadInput("the pack would be over the limit of {size} MiB", size=_PACKED // MIB)
    write_bytes(path, data.getvalue())


def read_pack(path: Path) -> Pack:
    """What a `.parlour` file holds, or `BadInput`. Nothing is written or run."""
    data = read_bytes(path, _PACKED)
    try:
        return _named(_unzipped(data))
    except BadInput as error:
        raise BadInput(located(path, error)) from None
    except (*_DAMAGE, KeyError, TypeError):
        raise BadInput("{path}: this is not a Parlour pack, or it is damaged", path=path) from None


def check_size(sizes: Iterable[int]) -> None:
    if len(each := list(sizes)) > _MOST_FILES:
        raise BadInput("the pack is over the limit of {most} files", most=_MOST_FILES)
    if sum(each) > _UNPACKED:
        raise BadInput("the pack is over the limit of {size} MiB unpacked", size=_UNPACKED // MIB)


def _unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        entries = [each for each in archive.infolist() if not each.orig_filename.endswith("/")]
        check_size(each.file_size for each in entries if each.filename != _MANIFEST)
        check_size(each.file_size for each in entries if each.filename == _MANIFEST)
        _check_names([each.orig_filename for each in entries])
        files = {}
        for entry in entries:
            if stat.S_IFMT(entry.external_attr >> 16) not in (0, stat.S_IFREG):
                raise BadInput("{name} is a link, and not a file", name=quoted(entry.filename))
            # Only these two stop at the stated size, whatever the data would grow to.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(entry) as file:
                files[entry.filename] = file.read(entry.file_size + 1)
        return files


def _named(files: dict[str, bytes]) -> Pack:
    manifest = json.loads(files.pop(_MANIFEST))
    if manifest["format"] > _FORMAT:
        raise BadInput("this pack needs a newer Parlour")
    if not any(name.lower().endswith(_MODS) for name in files):
        raise BadInput("this pack holds no game")
    return Pack(plain(manifest["id"][:100]), plain(manifest["title"][:80]), files)


def _check_names(names: list[str]) -> None:
    spelt: dict[str, str] = {}
    for name in names:
        parts = name.split("/")
        if len(parts) > _DEEPEST or not all(map(_is_portable, parts)):
            raise BadInput("{name} is not a safe name for a mod's file", name=quoted(name))
        if not (is_data(name) or (len(parts) == 1 and name.lower().endswith(_MODS))):
            raise BadInput(
                "a pack may not hold {name}, only mods and files that end in {endings}",
                name=quoted(name),
                endings=listed(_DATA, "or"),
            )
        for path in (f"{name}", *(f"{above}/" for above in PurePosixPath(name).parents[:-1])):
            key = folded(path.rstrip("/"))
            if key in spelt and (spelt[key] != path or path == name):
                raise BadInput("the pack has two files called {name}", name=quoted(path))
            spelt[key] = path


def _is_portable(part: str) -> bool:
    """On Windows, `RULES~1.PY` may be another name for a file that is already there."""
    is_hidden = part.startswith(".") or folded(part) == "__pycache__"
    is_plain = part.isprintable() and "~" not in part and "\\" not in part
    return is_plain and not is_hidden and is_valid_filename(part, "universal", max_len=120)
