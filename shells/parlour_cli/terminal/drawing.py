"""A scene as coloured text."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise

import attrs
from rich.text import Text

from parlour import (
    Chips,
    Die,
    Domino,
    Face,
    Figure,
    Label,
    Picture,
    Piece,
    Place,
    Scene,
    Tile,
    Token,
)
from parlour.shell import CARD_HEIGHT, FACE_DOWN
from parlour.shell.words import legible, say
from parlour_cli.terminal import formation
from parlour_cli.terminal.narration import hand_above

_COLUMNS = 4  # characters to a table unit
_COUNTER = 0.8  # its width in table units
_WIDTH = 80
_MOST_FANS = 14
_MOST_JOINED = 50  # places, beyond which lines between them would not fit a screen
_IVORY = "bold #1b1d24 on #fdfbf4"
_SQUARES = {"light": "on #efe0c0", "dark": "on #c9a06a", "board": "on #4b3423"}


def symbol(piece: Piece) -> str:
    """A card's code, or a counter's seat from 1, with a star if it has an emblem of its own."""
    match piece.face:
        case Figure(letter=letter) | Tile(letter=letter):
            return legible(letter.lower() if piece.seat else letter.upper())
        case Picture(letter=letter) if letter:
            return legible(letter)
        case Face(picture=Picture()) if piece.code != FACE_DOWN:
            return legible(piece.name)  # its picture may say all that matters
        case Die(value=value, spent=spent):
            return f"({value})" if spent else f"[{value}]"
        case Domino(first=int(first), second=int(second)):
            return f"[{first}|{second}]"
        case Chips(amount=amount):
            return str(amount)
    if piece.seat is not None:
        return f"{piece.seat + 1}*" if piece.emblem else str(piece.seat + 1)
    if piece.token:
        return legible(piece.name)[:1].upper()
    standard = piece.face is None and re.fullmatch("[2-9TJQKA][CDHS]", piece.code)
    return piece.code.translate(_suits()) if standard else legible(piece.code)


def _suits() -> dict[int, int]:
    """Letters stay, where the terminal has no symbols."""
    symbols = "♣♦♥♠".encode(sys.stdout.encoding or "ascii", "ignore")
    return str.maketrans("CDHS", "♣♦♥♠") if symbols else {}


def piece_text(piece: Piece, tokens: Sequence[Token]) -> Text:
    token = piece.token or (None if piece.seat is None else tokens[piece.seat])
    if isinstance(piece.face, Face):
        return Text(symbol(piece), f"bold {piece.face.colour} on {piece.face.ground or '#fdfbf4'}")
    if isinstance(piece.face, Chips):
        return Text(symbol(piece), "bold #1b1d24 on #ecc067")
    if token:
        return token_text(token, symbol(piece))
    if piece.code == FACE_DOWN:
        return Text(FACE_DOWN, "#fdfbf4 on #8c2f39")
    ink = "#c8232c" if piece.code.endswith(("H", "D")) else "#1b1d24"
    return Text(symbol(piece), f"bold {ink} on #fdfbf4")


def token_text(token: Token, words: str) -> Text:
    bright = sum(bytes.fromhex(token.colour[1:])) > 400
    return Text(
        f"{words:^3}" if len(words) != 2 else f" {words}",
        f"bold {'#000000' if bright else '#ffffff'} on {token.colour}",
    )


def draw(
    scene: Scene,
    tokens: Sequence[Token],
    names: Sequence[str],
    arrived: Iterable[tuple[Place, Piece]],
) -> Iterable[Text]:
    squares = [place for place in scene.places if place.shape != "card"]
    piles = [place for place in scene.places if place.shape == "card"]
    if squares:
        yield from _board(scene, squares, tokens, {place.id for place, _ in arrived})
        yield from _piles(piles, tokens, names, {})
        return
    hands = {label: hand_above(label, scene) for label in scene.labels if label.text}
    # Away from its place, a mark of a letter or two says nothing.
    loose = (label.meaning or label.text for label, hand in hands.items() if not hand)
    yield from (Text(legible(words)) for words in loose if len(words) > 2)
    notes = {hand.id: label.text for label, hand in hands.items() if hand}
    yield from _piles(piles, tokens, names, notes)


def _board(
    scene: Scene, squares: Sequence[Place], tokens: Sequence[Token], latest: set[str]
) -> Iterable[Text]:
    lines = _lines(scene, squares) if len(squares) <= _MOST_JOINED else []
    columns = _COLUMNS * (1.5 if lines else 1) / _closest(squares)
    labels = [label for label in scene.labels if label.text]
    cells = [*lines, *(_label(label, columns, tokens) for label in labels)]
    written = {(label.x, label.y) for label in labels}
    shown = (place for place in squares if place.pieces or not place.vanishes)
    for place in (place for place in shown if (place.x, place.y) not in written):
        if place.fan in ("up", "down"):
            cells += _stack(place, tokens, place.id in latest)
        else:
            cells.append((place.y, place.x, _cell(place, tokens, place.id in latest)))
    owned = {(p.x, p.y): p.seat for p in squares if p.seat is not None and p.shape == "square"}
    for (x, y), seat in owned.items():
        if owned.get((x, y - 1)) != seat:
            cells.append((y - 1, x, token_text(tokens[seat], str(seat + 1))))
    left = min(x for _, x, _ in cells)
    cells.sort(key=lambda cell: (round(cell[0], 1), cell[1]))
    for _, row in groupby(cells, key=lambda cell: round(cell[0], 1)):
        line = Text()
        for _, x, cell in row:
            line.pad_right(max(0, round((x - left) * columns) - line.cell_len))
            line.append(cell)
        yield line


def _lines(scene: Scene, places: Sequence[Place]) -> list[tuple[float, float, Text]]:
    """The lines that join places, as a mark at every half unit."""
    taken, marks = {(place.x, place.y) for place in places}, dict[tuple[float, float], str]()
    for (x, y), end in (pair for s in scene.shapes if s.pen for pair in pairwise(s.points)):
        across, down = end[0] - x, end[1] - y
        steps = round(2 * max(abs(across), abs(down))) if {(x, y), end} <= taken else 0
        for step in range(1, steps):
            spot = round(y + down * step / steps, 2), round(x + across * step / steps, 2)
            slant = " | " if not across else " \\ " if across * down > 0 else " / "
            mark = slant if down else "--" if step % 2 else "----"
            marks[spot] = mark if marks.get(spot, mark) == mark else " X "
    return [(y, x, Text(mark, "dim")) for (y, x), mark in marks.items() if (x, y) not in taken]


def _closest(places: Sequence[Place]) -> float:
    """Places that stand closer than a unit still need a whole cell each."""
    pairs = pairwise(sorted((round(place.y, 1), place.x) for place in places))
    return min([1, *(b - a for (y, a), (same, b) in pairs if y == same and b - a > 0.6)])


def _label(label: Label, columns: float, tokens: Sequence[Token]) -> tuple[float, float, Text]:
    text = Text(f"{legible(label.text):^3}", "dim")
    if label.seat is not None:
        text = token_text(tokens[label.seat], f"{label.seat + 1}{legible(label.text)}")
    before = {"left": 0, "centre": 0.5, "right": 1}[label.align] * (text.cell_len - 3)
    return label.y, label.x - before / columns, text


def _cell(place: Place, tokens: Sequence[Token], latest: bool) -> Text:
    ground = "" if place.shape == "point" else _SQUARES.get(place.colour, f"on {place.colour}")
    words = f"{legible(place.caption or place.legend) or '.':^3}"
    empty = Text(words, "#6b5a3e" if ground else "dim")
    cell = piece_text(place.pieces[-1], tokens) if place.pieces else empty
    if place.fan == "scatter" and place.pieces and place.pieces[0].seat is None:
        cell = Text(" o ", "#d9b77a")  # a label counts them
    elif len(place.pieces) > 1:
        cell = Text.assemble(cell, f"×{len(place.pieces)}")
    mark = "<" if latest and not (place.pieces and isinstance(place.pieces[-1].face, Die)) else " "
    return Text.assemble(cell, (mark, "#000000" if ground else ""), style=ground)


def _stack(place: Place, tokens: Sequence[Token], latest: bool) -> list[tuple[float, float, Text]]:
    """A line for each counter that has room. If there are more, the last line counts them all."""
    step = _COUNTER if place.fan == "down" else -_COUNTER
    lines = max(2, 1 + int(place.room / _COUNTER + 0.01))
    cells = [piece_text(piece, tokens) for piece in place.pieces[-lines:]]
    if len(place.pieces) > lines:
        cells[-2:] = cells[-1], Text(f"×{len(place.pieces)}")
    if cells and latest:
        cells[-1] = Text.assemble(cells[-1], "<")
    cells = cells or [_cell(attrs.evolve(place, legend=""), tokens, False)]
    legend = [(place.y - step, place.x, Text(f"{legible(place.legend):^3}", "dim"))]
    stack = [(place.y + step * n, place.x, cell) for n, cell in enumerate(cells)]
    return legend + stack if place.legend else stack


def _piles(
    piles: Sequence[Place], tokens: Sequence[Token], names: Sequence[str], notes: Mapping[str, str]
) -> Iterable[Text]:
    """Squared-up piles share lines, then come any formation, fans to the side, and columns."""

    def cards(place: Place) -> list[Text]:
        shut = place.seat is not None and all(piece.code == FACE_DOWN for piece in place.pieces)
        shown = place.showing[:1] if shut else place.showing
        return [piece_text(piece, tokens) for piece in shown] or [Text("--", "dim")]

    def titled(place: Place) -> Text:
        title = place.id if place.seat is None else names[place.seat]
        if place.pieces and isinstance(place.pieces[-1].face, Chips):
            owner = "" if place.seat is None else title
            title = say("{name}'s {thing}", name=owner, thing=place.name) if owner else place.name
        unseen = len(place.pieces) > len(cards(place)) and place.pieces[-1].code == FACE_DOWN
        count = [Text(f"({len(place.pieces)})", "dim")] if unseen else []
        width = (
            max(len(legible(name)) for name in names) if place.seat is not None and place.fan else 3
        )
        note = [Text(f" {legible(notes[place.id])}")] if place.id in notes else []
        return Text(" ").join(
            [Text(f"{legible(title):{width}}", "dim"), *cards(place), *count, *note]
        )

    laid = {p.id: (p, face) for p in piles if (face := _laid_domino(p))}
    piles = [place for place in piles if place.id not in laid]
    formed = formation.members(piles)
    loose = [p for p in piles if p not in formed and (p.pieces or not p.vanishes)]
    rows = [place for place in loose if place.fan not in (None, "down") and not place.shows]
    columns = [place for place in loose if place.fan == "down"]
    squared = [place for place in loose if place not in rows and place not in columns]
    runs = (list(run) for _, run in groupby(squared, _row_name))
    yield from _wrapped(
        Text(" ").join([Text(legible(run[0].name), "dim"), *(c for p in run for c in cards(p))])
        if run[1:]
        else titled(run[0])
        for run in runs
    )
    if squared:
        yield Text()
    if laid:
        yield from (*_dominoes(list(laid.values())), Text())
    yield from formation.draw(formed, lambda piece: piece_text(piece, tokens))
    yield from _abreast(list(map(titled, rows)))
    columns.sort(key=lambda place: (round(place.y), place.x))
    yield from _hanging([[Text(legible(place.id), "dim"), *cards(place)] for place in columns])
    yield from map(Text, formation.unseen_covers(piles, formed))


def _row_name(place: Place) -> str:
    """Places that share a name, and whose cards nobody picks, are one row to a reader."""
    is_part = place.seat is None and not any(piece.pick for piece in place.pieces)
    return place.name if is_part else place.id


def _laid_domino(place: Place) -> Domino | None:
    face = place.pieces[-1].face if place.in_formation and place.pieces else None
    return face if isinstance(face, Domino) and face.first is not None else None


def _dominoes(laid: Sequence[tuple[Place, Domino]]) -> Iterable[Text]:
    """As they lie, with three characters to half a tile. An upright double takes only one line."""
    origin = laid[0][0]
    half, cells = CARD_HEIGHT / 2 * origin.width, list[tuple[int, float, str]]()
    for place, face in laid:
        x, y = (place.x - origin.x) / half, round((place.y - origin.y) / half, 1)
        if not face.upright:
            cells.append((int(y), x - 0.5, f"[{face.first}||{face.second}]"))
        elif face.first == face.second:
            cells.append((int(y), x, f"{face.first}={face.second}"))
        else:
            cells += [(int(y - 0.5), x, f"[{face.first}]"), (int(y + 0.5), x, f"[{face.second}]")]
    left = min(x for _, x, _ in cells)
    for _, row in groupby(sorted(cells), key=lambda cell: cell[0]):
        line = Text()
        for _, x, words in row:
            line.pad_right(max(0, int((x - left) * 3 + 0.1) - line.cell_len))
            line.append(words, _IVORY)
        yield line


def _wrapped(entries: Iterable[Text]) -> Iterable[Text]:
    lines: list[list[Text]] = []
    for entry in entries:
        last = [*lines[-1], entry] if lines else []
        if last and len(last) <= 8 and sum(each.cell_len + 2 for each in last) - 2 <= _WIDTH:
            lines[-1] = last
        else:
            lines.append([entry])
    return map(Text("  ").join, lines)


def _abreast(fans: Sequence[Text]) -> Iterable[Text]:
    """A line for each, unless there are so many that they would not fit a screen."""
    pitch = max((fan.cell_len for fan in fans), default=0) + 3
    across = max(1, min((_WIDTH + 3) // pitch, 3)) if len(fans) > _MOST_FANS else 1
    for first in range(0, len(fans), across):
        yield _line(fans[first : first + across], pitch) if across > 1 else fans[first]


def _hanging(stacks: Sequence[Sequence[Text]]) -> Iterable[Text]:
    pitch = max([4, *(stack[0].cell_len + 1 for stack in stacks)])
    for first in range(0, len(stacks), _WIDTH // pitch or 1):
        band = stacks[first : first + (_WIDTH // pitch or 1)]
        if first:
            yield Text()
        for depth in range(max(map(len, band))):
            yield _line([stack[depth] if depth < len(stack) else Text() for stack in band], pitch)


def _line(cells: Iterable[Text], pitch: int) -> Text:
    line = Text().join(Text.assemble(cell, " " * max(1, pitch - cell.cell_len)) for cell in cells)
    line.rstrip()
    return line
