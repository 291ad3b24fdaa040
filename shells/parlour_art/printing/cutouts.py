"""The board and the pieces, at their real size."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, product

from parlour import Domino, Picture, Piece, Scene, Stone, Token
from parlour.shell import CARD_HEIGHT, is_card
from parlour.shell.words import say
from parlour_art.canvas import Canvas
from parlour_art.geometry import Point, Rect
from parlour_art.printing.paper import MM, SCALE, Paper, cutting_lines
from parlour_art.scenery.layout import HALF_DOMINO, Layout
from parlour_art.scenery.painter import Painter

_CARD, _DOMINO, _TILE, _COUNTER = 63 * MM, 24 * MM / HALF_DOMINO, 45 * MM, 22 * MM
_SMALLEST, _LARGEST = 18 * MM, 40 * MM  # cells that fingers can use
_NOWHERE = Rect(0, 0, 0, 0)


def usual_cell(paper: Paper, board: Scene, pieces: Sequence[Piece]) -> float:
    """The board takes one sheet if it can, and otherwise fills as few as it can."""
    extent, room = Layout(board, _NOWHERE, SCALE, 1).bounds, paper.room
    if not (board.places or board.shapes):
        cuts = {piece.face.shape for piece in pieces if isinstance(piece.face, Picture)}
        return _TILE if cuts & {"square", "hexagon"} else _COUNTER
    sides = ((room.width, extent.width or 1), (room.height, extent.height or 1))
    fitting = min(math.ceil(_SMALLEST * units / each) * each / units for each, units in sides)
    return math.floor(min(fitting, _LARGEST) / MM) * MM


def board_grid(paper: Paper, board: Scene, cell: float) -> tuple[int, int]:
    """How many sheets it takes, across and down."""
    whole, room = Layout(board, _NOWHERE, SCALE, cell).bounds, paper.room
    if not (board.places or board.shapes):
        return 0, 0
    return math.ceil(whole.width / room.width - 1e-6), math.ceil(whole.height / room.height - 1e-6)


def board_sheets(
    paper: Paper, board: Scene, tokens: Sequence[Token], cell: float
) -> Iterator[Canvas]:
    whole, (across, down) = (
        Layout(board, _NOWHERE, SCALE, cell).bounds,
        board_grid(paper, board, cell),
    )
    for row, column in product(range(down), range(across)):
        note = say(
            "The board: row {row} of {rows}, column {column} of {columns}. Trim and join them.",
            row=row + 1,
            rows=down,
            column=column + 1,
            columns=across,
        )
        canvas = paper.sheet(note if across * down > 1 else say("The board"))
        part = Rect.around(paper.room.centre, whole.width / across, whole.height / down)
        origin = part.x - whole.x - column * part.width, part.y - whole.y - row * part.height
        cutting_lines(canvas, part)
        with canvas.clipped(part):
            Painter(canvas, Layout(board, part, SCALE, cell, origin), tokens).board()
        yield canvas


def piece_sheets(
    paper: Paper, pieces: Sequence[Piece], tokens: Sequence[Token], cell: float
) -> Iterator[Canvas]:
    """Pieces of one size lie edge to edge, so that one cut parts two rows."""
    room, note = paper.room, say("Cut along the lines.")
    canvas, y = None, room.bottom
    ordered = sorted(pieces, key=lambda piece: _size(piece, cell), reverse=True)
    for (unit, (width, height)), group in groupby(ordered, lambda piece: _size(piece, cell)):
        alike, across = list(group), max(1, int(room.width / width + 1e-6))
        left = room.centre[0] - across * width / 2
        for first in range(0, len(alike), across):
            if canvas is None or y + height > room.bottom + 1e-6:
                yield from filter(None, [canvas])
                canvas, y = paper.sheet(note), room.y
            painter = Painter(canvas, Layout(Scene(), room, SCALE, unit), tokens)
            row = alike[first : first + across]
            boxes = [Rect(left + n * width, y, width, height) for n in range(len(row))]
            for piece, box in zip(row, boxes, strict=True):
                with canvas.clipped(box):
                    painter.piece(piece, box.centre)
            for box in boxes:
                cutting_lines(canvas, box)
            y += height
        y += 8 * MM
    yield from filter(None, [canvas])


def _size(piece: Piece, cell: float) -> tuple[float, Point]:
    """The unit that it is drawn in, and the box that is cut round it."""
    match piece.face:
        case _ if is_card(piece):
            return _CARD, (_CARD, _CARD * CARD_HEIGHT)
        case Domino(upright=upright):
            short, long = _DOMINO * HALF_DOMINO, _DOMINO * CARD_HEIGHT
            return _DOMINO, (short, long) if upright else (long, short)
        case Picture(shape="hexagon"):
            return cell, (cell, cell * 2 / math.sqrt(3))
        case Stone(size=size) if size < 0.5:
            return cell, (max(cell * size * 1.3, 10 * MM),) * 2
    return cell, (cell, cell)
