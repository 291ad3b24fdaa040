"""A picture of an author's own, from a file."""

import operator
from functools import lru_cache
from os import PathLike
from pathlib import Path
from typing import Literal, get_args

import attrs
from attrs.validators import in_

from parlour._base.errors import BadInput

Cut = Literal["square", "hexagon", "disc", "figure", "block"]


def _path(file: str | PathLike[str]) -> Path:
    return file if isinstance(file, Path) else Path(file)


@attrs.frozen
class Picture:
    """A PNG or SVG file. One that is missing, damaged or too large raises `BadInput`.

    As a piece's face it is cut to its `shape`: a `square` or `hexagon` tile, a `disc` with a rim in
    its seat's colour, a `figure` that keeps its own outline, or a thick `block` of a card's size.
    It lies `turns` quarters clockwise, or sixths if it is a hexagon. Its `letter` stands
    for it in text.
    """

    file: Path = attrs.field(converter=_path)
    shape: Cut = attrs.field(default="square", kw_only=True, validator=in_(get_args(Cut)))
    turns: int = attrs.field(default=0, kw_only=True, converter=operator.index)
    letter: str = attrs.field(default="", kw_only=True, converter=str)
    # A shell draws these checked bytes, and so never opens the file.
    data: bytes = attrs.field(init=False, repr=False)

    @data.default
    def _read(self) -> bytes:
        try:
            found = self.file.stat()
        except (OSError, ValueError):
            raise BadInput("{path}: there is no such picture", path=self.file) from None
        return _contents(self.file, found.st_mtime_ns, found.st_size)


@lru_cache(maxsize=1024)
def _contents(file: Path, saved: int, size: int) -> bytes:
    from parlour._base.picture_files import read_picture

    return read_picture(file)
