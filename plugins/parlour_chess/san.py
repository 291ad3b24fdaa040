"""Moves in Standard Algebraic Notation."""

import re
from collections.abc import Sequence

from parlour import AmbiguousMove, IllegalMove, say
from parlour.kit.grids import Square
from parlour_chess.laws import after, legal_moves, victim
from parlour_chess.position import ARMIES, GRID, NAMES, RAYS, Move, Position
from parlour_chess.refusals import why_not, why_not_castle

_FIGURINES = str.maketrans("♔♕♖♗♘♙♚♛♜♝♞♟×", "KQRBNPKQRBNPx")
_TRIMMINGS = re.compile(r"^\d+\.+\s*|(?:[+#!?=/\s-]|e\.?p\.?)+$")
_CASTLING = re.compile(r"[O0o]-?[O0o](-?[O0o])?")
_SAN = re.compile(r"([KQRBNPkqrnp]?)([a-h]?)([1-8]?)[-x:]?([a-h][1-8])[=/(]?([QRBNKqrbnk]?)\)?")


def write_san(position: Position, move: Move) -> str:
    reached = after(position, move)
    check = "" if not reached.checkers else "+" if any(legal_moves(reached)) else "#"
    if move.rook:
        return ("O-O" if move.rook > move.start else "O-O-O") + check
    man, start = position.men[move.start], move.start.name
    takes = "x" if victim(position, move) else ""
    if man in "Pp":
        becomes = f"={move.becomes.upper()}" if move.becomes else ""
        return f"{start[0] if takes else ''}{takes}{move.end}{becomes}{check}"
    others = [
        other.start.name
        for other in legal_moves(position)
        if other.end == move.end and other != move and position.men[other.start] == man
    ]
    origin = next(o for o in ("", *start, start) if not any(o in other for other in others))
    return f"{man.upper()}{origin}{takes}{move.end}{check}"


def read_san(position: Position, legal: Sequence[Move], text: str) -> Move | None:
    """The move that was written, however loosely. Raises `IllegalMove` if there is not just one."""
    text = _TRIMMINGS.sub("", text.translate(_FIGURINES))
    if castling := _CASTLING.fullmatch(text):
        return _castling(position, legal, kings_side=not castling[1])
    try:
        return _plain(position, legal, text)
    except IllegalMove:
        # In lower case, b is a pawn's file first and a bishop second.
        if text[0] == "b" and _fitting(position, legal, "B" + text[1:]):
            return _plain(position, legal, "B" + text[1:])
        raise


def _castling(position: Position, legal: Sequence[Move], kings_side: bool) -> Move:
    for move in legal:
        if move.rook and (move.rook > move.start) == kings_side:
            return move
    refusal = why_not_castle(position, kings_side)
    raise IllegalMove(refusal.reason if refusal else say("you may not castle here"))


def _starts(position: Position, letter: str, origin: str) -> list[Square]:
    """Where the men stand that a letter, and a file or a rank, may mean."""
    army = ARMIES[position.seat]
    men = army if len(origin) == 2 and not letter else army["PNBRQK".index(letter.upper() or "P")]
    return [s for s in GRID.squares if position.men[s] in men and origin in s.name]


def _fitting(position: Position, legal: Sequence[Move], text: str) -> list[Move]:
    if not (san := _SAN.fullmatch(text)):
        return []
    letter, file, rank, end, _ = san.groups()
    pawn = letter in ("", "P", "p") and not (file or rank)
    starts = _starts(position, letter, end[0] if pawn else file + rank)
    fitting = [move for move in legal if move.start in starts and move.end.name == end]
    return [move for move in fitting if not move.rook or (file and rank)]


def _plain(position: Position, legal: Sequence[Move], text: str) -> Move | None:
    if not (san := _SAN.fullmatch(text)):
        return _plain(position, legal, "B" + text[1:]) if re.match("b[a-h]", text) else None
    letter, file, rank, end, becomes = san.groups()
    fitting = _fitting(position, legal, text)
    chosen = [move for move in fitting if move.becomes == becomes.lower()]
    if len(chosen) == 1:
        return chosen[0]
    if chosen:
        ways = " or ".join(write_san(position, move) for move in chosen)
        words = say("more than one piece can make that move, so write {ways}", ways=ways)
        raise AmbiguousMove(words).among(chosen)
    if fitting and fitting[0].becomes:
        queening = write_san(position, fitting[0])
        raise IllegalMove(
            "the pawn must become a queen, rook, bishop or knight, as in {queening}",
            queening=queening,
        )
    if fitting:
        raise IllegalMove("only a pawn that reaches the far rank is promoted")
    if file and rank and not letter:
        return None  # it names both squares, as a gesture does, and is explained as one
    raise IllegalMove(_why_not(position, letter, file + rank, end))


def _why_not(position: Position, letter: str, origin: str, end: str) -> str:
    name, target = NAMES[letter.lower() or "p"], GRID.named(end)
    assert target
    starts = _starts(position, letter, origin or (end[0] if name == "pawn" else ""))
    if not starts:
        return say("you have no {piece} that can go to {end}", piece=name, end=end)
    # The one that the player most likely means is the nearest of those in line with the square.
    lines = RAYS[position.men[starts[0]]]
    start = min(starts, key=lambda s: (not any(target in ray for ray in lines[s]), abs(s - target)))
    refusal = why_not(position, start, target) if start != target else None
    return (
        refusal.reason
        if refusal
        else say("your {piece} on {start} cannot go to {end}", piece=name, start=start, end=end)
    )
