"""Finding all that a mod needs, and making one file of it."""

import ast
import os
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

from parlour._base.errors import BadInput
from parlour._base.files import MIB, has_contents, mods_folder, read_bytes, read_text
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue
from parlour._contract.pictures import Picture
from parlour._contract.piece_looks import Face
from parlour.kit._language.picture_words import names_in
from parlour.shell._sharing.inventory import inventory_of
from parlour.shell._sharing.pack_files import Pack, check_size, is_data, write_pack

_MODULE = "parlour_mod_"
_WEIGHTS = "weights"


def pack_game(listing: Listing, path: Path) -> Pack:
    """Write a mod to one file, with those of its bases that are mods, and all that they use."""
    if not listing.is_mod:
        raise BadInput(
            "{game} is not in your mods folder, so there is nothing to pack", game=listing.title
        )
    if has_contents(path) and not _is_pack(path):
        raise BadInput("{path} exists already; choose another name", path=path)
    files = sorted(_files_of(listing))
    check_size(file.stat().st_size for file in files)
    contents = {f.relative_to(mods_folder()).as_posix(): read_bytes(f, 64 * MIB) for f in files}
    write_pack(path, pack := Pack(listing.id, str(listing.title), contents))
    return pack


def _is_pack(path: Path) -> bool:
    return zipfile.is_zipfile(path) and zipfile.Path(path, "parlour.json").exists()


def _files_of(listing: Listing) -> set[Path]:
    mods = mods_folder()
    root = catalogue().by_key.get(listing.base, listing)
    files = {file for file in (*listing.files, Path(root.source)) if file.parent == mods}
    waiting = list(files)
    while waiting:
        waiting += (more := set(_named_in(waiting.pop())) - files)
        files |= more
    # Weights for a game that is no mod would change an opponent that the friend already has.
    stems = (file.stem for file in listing.files if file.parent == mods)
    for name in (listing.id, *stems, *([root.id] if root.is_mod else [])):
        files.update(_found(f"{_WEIGHTS}/{name}.json", mods))
    files.update(mods / name for _, name in names_in(listing.words or {}))
    for picture in _pictures_of(listing) if root.is_mod else ():
        file = Path(os.path.abspath(picture.file))
        if file.is_relative_to(os.path.abspath(mods)):
            files.add(mods / file.relative_to(os.path.abspath(mods)))
        elif not any(file.is_relative_to(place) for place in _installed()):
            raise BadInput("{path} must be in the mods folder to be packed", path=file)
    return files


def _installed() -> list[Path]:
    modules = (sys.modules.get(name) for name in catalogue().plugins)
    return [Path(module.__file__).parent for module in modules if module and module.__file__]


def _named_in(file: Path) -> Iterator[Path]:
    """The files and folders whose names it holds, since play may never show a rare card."""
    suffix = file.suffix.lower()
    if suffix == ".py":
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield from _found(node.value, file.parent)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or "", *(each.name for each in node.names)]
                others = (n.removeprefix(_MODULE) for n in names if n.startswith(_MODULE))
                yield from (path for n in others for path in _found(f"{n}.py", file.parent))
    elif suffix in (".csv", ".tsv", ".toml"):
        for cell in set(re.split(r"""[,;|\t\r\n"']""", read_text(file, MIB))):
            if cell.strip().lower().endswith((".png", ".svg")):
                yield from _found(cell.strip().replace("\\", "/"), file.parent)


def _found(name: str, folder: Path) -> Iterator[Path]:
    """A file of the mods folder, or the data in one of its folders."""
    mods, path = mods_folder(), Path(os.path.normpath(folder / name))
    if mods not in path.parents or path == mods / _WEIGHTS:
        return
    if os.path.isfile(path) and (is_data(name) or path.parent == mods):
        yield path
    elif os.path.isdir(path):
        inside = (file for file in path.rglob("*") if is_data(file.name) and file.is_file())
        yield from (file for file in inside if "/." not in f"/{file.relative_to(mods).as_posix()}")


def _pictures_of(listing: Listing) -> Iterator[Picture]:
    found = inventory_of(listing, listing.build())
    yield from (shape.picture for shape in found.board.shapes if shape.picture)
    for face in (piece.face for piece in found.pieces):
        if isinstance(face, Face):
            yield from filter(None, (face.picture, *face.icons))
        elif isinstance(face, Picture):
            yield face
