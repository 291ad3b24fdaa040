"""The rules, on as many sheets as they take."""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.shell.words import blocks, say, translated
from parlour_art.canvas import Canvas
from parlour_art.geometry import Rect
from parlour_art.printing.paper import INK, MM, Paper

_BODY, _HEADING, _TITLE, _INDENT = 10.5, 15, 28, 14


class _Line(NamedTuple):
    text: str
    size: float
    face: str
    above: float
    indent: float = 0
    bullet: bool = False


def rule_sheets(paper: Paper, page: str) -> Iterator[Canvas]:
    room, canvas = paper.room.inset(10 * MM, 6 * MM), paper.sheet(say("Rules"))
    y = room.y
    for line in list(_lines(canvas, paper.title, page, room.width)):
        height = line.size * 1.45
        # A heading takes its first lines with it.
        if y + line.above + height * (3 if line.face == "title" else 1) > room.bottom:
            yield canvas
            canvas, y = paper.sheet(say("Rules")), room.y
        row = Rect(room.x, y + line.above, room.width, height)
        canvas.text("•" * line.bullet, row, line.size, INK)
        canvas.text(line.text, row.split_left(line.indent)[1], line.size, INK, line.face)
        y = row.bottom
    yield canvas


def _lines(canvas: Canvas, title: str, page: str, width: float) -> Iterator[_Line]:
    yield _Line(title, _TITLE, "title", 0)
    for block in blocks(translated(page)):
        if block.startswith("# "):
            yield _Line(block[2:], _HEADING, "title", 12)
            continue
        is_item = block.startswith("- ")
        words, indent = block.removeprefix("- ").replace("\t", ": "), _INDENT * is_item
        for n, text in enumerate(canvas.wrap(words, width - indent, _BODY)):
            above = 0 if n else 3 if is_item else 6
            yield _Line(text, _BODY, "body", above, indent, is_item and not n)
