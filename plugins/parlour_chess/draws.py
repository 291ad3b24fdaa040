"""Positions in which a side can never give checkmate."""

import re

from parlour.kit.grids import DIAGONAL, ORTHOGONAL, Direction, Square
from parlour_chess.men import ARMIES, EMPTY, GRID


def _too_few_to_mate(men: str) -> bool:
    """Whether there are only the kings, with one knight or with bishops on one colour."""
    if any(man in men for man in "PpRrQq"):
        return False
    minors = [square for square in GRID.squares if men[square] in "NnBb"]
    colours = {(square.column + square.row) % 2 for square in minors}
    return len(minors) < 2 or (len(colours) == 1 and "n" not in men.lower())


def could_mate(men: str, seat: int) -> bool:
    """Whether the seat has the men to give checkmate, with any help that its rival's might be."""
    own = [man.lower() for man in men if man in ARMIES[seat][:5]]
    if own == ["n"]:  # the king must be hemmed in, and a queen there could take the knight
        return any(man in men for man in ARMIES[1 - seat][:4])
    if set(own) == {"b"}:  # so could a rook here, and a bishop of one colour is never in the way
        return not _too_few_to_mate(re.sub("[RrQq]", EMPTY, men))
    return bool(own)


def is_locked(men: str) -> bool:
    """Whether no pawn can ever move or be taken, and no piece can ever give check.

    Bishops count too, so long as none can reach a rival's man or a square of its king's.
    """
    if re.search("[NRQnrq]", men):
        return False
    pawns = [{s for s in GRID.squares if men[s] == army[0]} for army in ARMIES]
    wall = pawns[0] | pawns[1]
    if any(pawn + (8, -8)[seat] not in wall for seat in (0, 1) for pawn in pawns[seat]):
        return False
    attacked = [_beside(pawns[seat], DIAGONAL[2 * seat : 2 * seat + 2]) for seat in (0, 1)]
    kings = [_reach(men, "Kk"[seat], pawns[seat] | attacked[1 - seat]) for seat in (0, 1)]
    bishops = [_reach(men, "Bb"[seat], pawns[seat]) for seat in (0, 1)]
    return not any(
        (attacked[seat] | kings[seat]) & pawns[1 - seat]
        or men.index("kK"[seat]) in attacked[seat]
        or bishops[seat] & (pawns[1 - seat] | attacked[1 - seat] | kings[1 - seat])
        for seat in (0, 1)
    )


def _reach(men: str, man: str, barred: set[Square]) -> set[Square]:
    """Every square that such men could get to, a step at a time."""
    found = {square for square in GRID.squares if men[square] == man}
    edge = found
    while edge := _beside(edge, DIAGONAL + ORTHOGONAL * (man in "Kk")) - barred - found:
        found |= edge
    return found


def _beside(squares: set[Square], directions: tuple[Direction, ...]) -> set[Square]:
    return {near for s in squares for way in directions for near in GRID.ray(s, way)[:1]}
