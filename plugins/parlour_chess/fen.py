"""Positions as FEN, with X-FEN's and Shredder's ways to write castling in Chess960."""

import re
from contextlib import suppress
from itertools import takewhile

from parlour import BadInput
from parlour.kit.grids import Square
from parlour_chess.laws import with_passant
from parlour_chess.position import (
    ARMIES,
    EMPTY,
    FORWARDS,
    GRID,
    HOME_ROW,
    SIDES,
    Position,
    attackers,
    owner,
)
from parlour_chess.state import State

_TAG = re.compile(r'\[\s*FEN\s*"([^"]*)"\s*\]', re.IGNORECASE)


def read_fen(text: str, chess960: bool) -> State:
    """The fields after the side to move may be left out, as they are in an EPD."""
    tagged = _TAG.search(text)
    lines = [line for line in text.splitlines() if line.strip() and line.lstrip()[0] != "#"]
    if len(lines) > 1 and not tagged:
        raise BadInput("a FEN is one line, and this has {count}", count=len(lines))
    fen = tagged[1] if tagged else "".join(lines).strip().strip('"')
    fields = fen.partition(";")[0].split()
    if not fields:
        raise BadInput("the FEN is empty")
    men = _read_men(fields[0])
    side, rights, passed = (*fields[1:], *("", "-", "-")[len(fields) - 1 :])[:3]
    if side.lower() not in ("w", "b"):
        raise BadInput(
            "after its ranks a FEN has w or b for the side to move, not {side}",
            side=f"{side[:20]!r}",
        )
    position = Position(men, "wb".index(side.lower()))
    if any(attackers(men, position.king(1 - position.seat), position.seat)):
        waiting, mover = SIDES[1 - position.seat], SIDES[position.seat]
        raise BadInput(
            "in this FEN {waiting} is in check, but it is {name}'s move",
            waiting=waiting,
            name=mover,
        )
    rooks = [_read_right(position, right, chess960) for right in rights if rights != "-"]
    castles = frozenset(rooks)
    if len({(r.row, r > position.king(owner(men[r]))) for r in castles}) < len(castles):
        raise BadInput("this FEN lets a king castle with two rooks on the same side of it")
    position = _read_passant(position._replace(castles=castles), passed)
    # An EPD's operations, such as `bm e4;`, begin with a letter. They may follow the counts.
    plain = takewhile(lambda field: ";" not in fen or not field[0].isalpha(), fields[4:])
    named = dict(re.findall(r"\b(hmvc|fmvn)\s+(\d+)", fen))
    counts = [*plain] or [named.get("hmvc", "0"), named.get("fmvn", "1")]
    return State(position, *_read_counts(counts))


def is_chess960(text: str) -> bool:
    """Whether a FEN has a right to castle that ordinary chess could not."""

    def reads(chess960: bool) -> bool:
        with suppress(BadInput):
            return bool(read_fen(text, chess960))
        return False

    return reads(True) and not reads(False)


def write_fen(state: State) -> str:
    position = state.position
    ranks = "/".join(position.men[first : first + 8] for first in range(56, -1, -8))
    men = re.sub(r"\.+", lambda gap: str(len(gap[0])), ranks)
    rooks = sorted(position.castles, key=lambda rook: (rook.row, -rook.column))
    rights = "".join(_write_right(position, rook) for rook in rooks) or "-"
    side, passed = "wb"[position.seat], position.passant or "-"
    return f"{men} {side} {rights} {passed} {state.quiet} {state.number}"


def _read_men(field: str) -> str:
    ranks = field.split("/")
    if len(ranks) != 8:
        raise BadInput("a FEN has 8 ranks parted by /, and this has {count}", count=len(ranks))
    men = ""
    for number, rank in zip(range(8, 0, -1), ranks, strict=True):
        if stray := re.search(r"[^1-8PNBRQKpnbrqk]", rank):
            raise BadInput(
                "rank {number} of the FEN has {stray}, which is not a piece",
                number=number,
                stray=f"{stray[0]!r}",
            )
        row = re.sub(r"\d", lambda gap: EMPTY * int(gap[0]), rank)
        if len(row) != 8:
            raise BadInput(
                "rank {number} of the FEN must have 8 squares, not {count}",
                number=number,
                count=len(row),
            )
        if number in (1, 8) and "p" in row.lower():
            raise BadInput(
                "rank {number} of the FEN has a pawn, and no pawn can stand there", number=number
            )
        men = row + men
    for side, king in zip(SIDES, "Kk", strict=True):
        if men.count(king) != 1:
            raise BadInput(
                "{side} must have one king, and in this FEN has {count}",
                side=side,
                count=men.count(king),
            )
    return men


def _rooks_beside(position: Position, seat: int, wing: str) -> list[Square]:
    """The seat's rooks on the king's side or the queen's, the outermost first."""
    king, row = position.king(seat), GRID.rows[HOME_ROW[seat]]
    squares = row[: king.column : -1] if wing == "k" else row[: king.column]
    return [square for square in squares if position.men[square] == ARMIES[seat][3]]


def _read_right(position: Position, right: str, chess960: bool) -> Square:
    if right not in "KQkqABCDEFGHabcdefgh":
        raise BadInput(
            "a FEN's castling rights are letters such as KQkq, or -, not {right}",
            right=f"{right!r}",
        )
    seat, letter = owner(right), right.lower()
    king = position.king(seat)
    if king.row != HOME_ROW[seat]:
        raise BadInput(
            "the FEN has the castling right {right}, but that king has moved to {king}",
            right=right,
            king=king,
        )
    rooks = [
        rook
        for wing in "kq"
        for rook in _rooks_beside(position, seat, wing)
        if letter in (wing, rook.name[0])
    ]
    if not rooks:
        raise BadInput(
            "the FEN has the castling right {right}, but there is no rook for it", right=right
        )
    if not chess960 and (king.column != 4 or rooks[0].column not in (0, 7)):
        raise BadInput(
            "the FEN lets the king on {king} castle with the rook on {rook}, which needs "
            "the option chess960",
            king=king,
            rook=rooks[0],
        )
    return rooks[0]


def _write_right(position: Position, rook: Square) -> str:
    seat = owner(position.men[rook])
    wing = "k" if rook > position.king(seat) else "q"
    letter = wing if rook == _rooks_beside(position, seat, wing)[0] else rook.name[0]
    return letter if seat else letter.upper()


def _read_passant(position: Position, name: str) -> Position:
    if name == "-":
        return position
    square, seat = GRID.named(name.lower()), position.seat
    if square is None:
        raise BadInput(
            "a FEN's en passant field is a square, or -, not {name}", name=f"{name[:20]!r}"
        )
    step, men = FORWARDS[seat], position.men
    if square.row != (5, 2)[seat] or (
        men[square - step] + men[square] + men[square + step] != ARMIES[1 - seat][0] + EMPTY * 2
    ):
        raise BadInput(
            "the FEN's en passant square is {square}, but no pawn has just passed it", square=square
        )
    return with_passant(position, square)


def _read_counts(fields: list[str]) -> tuple[int, int]:
    if len(fields) > 2:
        raise BadInput("a FEN has 6 fields, and this has {count}", count=len(fields) + 4)
    for field in fields:
        if not re.fullmatch(r"[0-9]{1,6}", field):
            raise BadInput(
                "a FEN ends with two counts of moves, and {field} is not one",
                field=f"{field[:20]!r}",
            )
    quiet, number = (*map(int, fields), 0, 0)[:2]
    return quiet, max(number, 1)
