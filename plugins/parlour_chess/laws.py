"""The moves of the men, by the FIDE laws."""

from collections.abc import Iterator

from parlour.kit.grids import Square
from parlour_chess.position import (
    ARMIES,
    EMPTY,
    FORWARDS,
    GRID,
    HOME_ROW,
    PROMOTIONS,
    RAYS,
    Move,
    Position,
    attackers,
    span,
)


def legal_moves(position: Position, chess960: bool = False) -> Iterator[Move]:
    men, own = position.men, ARMIES[position.seat]
    king, in_check = position.king(position.seat), bool(position.checkers)
    risky = {king, *_pinned(position, king)}
    for square, man in zip(GRID.squares, men, strict=True):
        if man in own:
            doubted = in_check or square in risky
            for move in reach(position, square):
                if not ((doubted or move.end == position.passant) and exposers(position, move)):
                    yield move
    for rook in sorted(position.castles):
        if men[rook] in own and not in_check:
            move = castling(position, rook, chess960)
            if not (in_the_way(position, rook) or guarded(position, rook)):
                yield move


def reach(position: Position, square: Square) -> Iterator[Move]:
    """The moves of one man, whatever becomes of its king, and without castling."""
    men, own = position.men, ARMIES[position.seat]
    if men[square] == own[0]:
        yield from _pawn_moves(position, square)
        return
    for ray in RAYS[men[square]][square]:
        for end in ray:
            if men[end] not in own:
                yield Move(square, end)
            if men[end] != EMPTY:
                break


def exposers(position: Position, move: Move) -> list[Square]:
    """The rivals that would attack the mover's king after the move."""
    men, seat = _men_after(position, move), position.seat
    return list(attackers(men, men.index("Kk"[seat]), 1 - seat))


def castling(position: Position, rook: Square, chess960: bool) -> Move:
    """In Chess960 it is written as the king taking its rook, since the king may not move at all."""
    king = position.king(position.seat)
    return Move(king, rook if chess960 else castled(king, rook)[0], rook=rook)


def castled(king: Square, rook: Square) -> tuple[Square, Square]:
    """Where castling leaves the king and the rook."""
    row = GRID.rows[king.row]
    return (row[6], row[5]) if rook > king else (row[2], row[3])


def in_the_way(position: Position, rook: Square) -> list[Square]:
    """The men that stop the king or this rook from getting to its castled square."""
    king = position.king(position.seat)
    kings_end, rooks_end = castled(king, rook)
    crossed = {*span(king, kings_end), *span(rook, rooks_end)} - {king, rook}
    return sorted(square for square in crossed if position.men[square] != EMPTY)


def guarded(position: Position, rook: Square) -> list[Square]:
    """The attacked squares among those that the king would cross or reach in castling."""
    king = position.king(position.seat)
    men = _men_after(position, Move(king, rook, rook=rook))
    end = castled(king, rook)[0]
    return [
        square
        for square in span(king, end)
        if any(attackers(men if square == end else position.men, square, 1 - position.seat))
    ]


def victim(position: Position, move: Move) -> Square | None:
    """The square of the man that a move captures."""
    if move.end == position.passant and position.men[move.start] in "Pp":
        return GRID.squares[move.end - FORWARDS[position.seat]]
    return None if move.rook or position.men[move.end] == EMPTY else move.end


def journeys(move: Move) -> list[tuple[Square, Square]]:
    """From where to where each man goes."""
    if move.rook:
        return list(zip((move.start, move.rook), castled(move.start, move.rook), strict=True))
    return [(move.start, move.end)]


def after(position: Position, move: Move) -> Position:
    man, seat, castles = position.men[move.start], position.seat, position.castles
    if man in "Kk":
        castles = frozenset(rook for rook in castles if rook.row != HOME_ROW[seat])
    elif move.start in castles or move.end in castles:
        castles = castles - {move.start, move.end}
    reached = Position(_men_after(position, move), 1 - seat, castles)
    if man in "Pp" and abs(move.end - move.start) == 16:
        return with_passant(reached, GRID.squares[move.start + FORWARDS[seat]])
    return reached


def with_passant(position: Position, square: Square) -> Position:
    """The position after a pawn has passed over the square. That matters if it can be taken."""
    offered, pawn = position._replace(passant=square), ARMIES[position.seat][0]
    for (start,) in RAYS[pawn.swapcase()][square]:
        if position.men[start] == pawn and not exposers(offered, Move(start, square)):
            return offered
    return position


def _pawn_moves(position: Position, square: Square) -> Iterator[Move]:
    men, seat, step = position.men, position.seat, FORWARDS[position.seat]
    ends = []
    if men[square + step] == EMPTY:
        ends.append(GRID.squares[square + step])
        if square.row == (1, 6)[seat] and men[square + 2 * step] == EMPTY:
            ends.append(GRID.squares[square + 2 * step])
    for (end,) in RAYS[men[square]][square]:
        if men[end] in ARMIES[1 - seat] or end == position.passant:
            ends.append(end)
    for end in ends:
        for becomes in PROMOTIONS if end.row in HOME_ROW else ("",):
            yield Move(square, end, becomes)


def _pinned(position: Position, king: Square) -> Iterator[Square]:
    men, rivals = position.men, ARMIES[1 - position.seat]
    for slider in rivals[2:4]:
        for ray in RAYS[slider][king]:
            standing = [square for square in ray if men[square] != EMPTY]
            if len(standing) > 1 and men[standing[1]] in (slider, rivals[4]):
                yield standing[0]


def _men_after(position: Position, move: Move) -> str:
    men, going = list(position.men), journeys(move)
    if taken := victim(position, move):
        men[taken] = EMPTY
    for start, _ in going:
        men[start] = EMPTY
    for start, end in going:
        men[end] = position.men[start]
    if move.becomes:
        men[move.end] = move.becomes if position.seat else move.becomes.upper()
    return "".join(men)
