"""What each man is worth on each square, in hundredths of a pawn, early and late in a game."""

from parlour.kit.grids import Square
from parlour_chess.men import EMPTY, GRID

# The officers' shares of a full board's FULL, by which early values fade into late ones.
WEIGHT = {"n": 1, "b": 1, "r": 2, "q": 4}
FULL = 24


def worth(kind: str, column: int, row: int) -> tuple[int, int]:
    """Early and late. The row is counted from the man's own side."""
    inwards, upwards = min(column, 7 - column), min(row, 7 - row)
    central, at_home = inwards + upwards, row == 0
    match kind:
        case "p":
            return 85 + (0, 0, 3, 9)[inwards] * min(row - 1, 2) + 2 * row, 105 + row * row
        case "n":
            return 295 + 9 * central + 3 * min(row, 5) - 8 * at_home, 285 + 8 * central
        case "b":
            return 325 + 4 * central - 14 * at_home, 310 + 4 * central
        case "r":
            return 465 + 4 * inwards + 18 * (row == 6), 530 + 12 * (row == 6)
        case "q":
            return 970 + central, 960 + 6 * central
    return (25, 40, 10, -10)[inwards] - 28 * min(row, 4), 11 * central - 33


def _for_white(man: str, square: Square) -> tuple[int, int, int]:
    sign, row = (1, square.row) if man.isupper() else (-1, 7 - square.row)
    early, late = worth(man.lower(), square.column, row)
    return sign * early, sign * late, WEIGHT.get(man.lower(), 0)


_TABLES = [{man: _for_white(man, square) for man in "PNBRQKpnbrqk"} for square in GRID.squares]


def whites_lead(men: str) -> float:
    """In pawns."""
    standing = [table[man] for table, man in zip(_TABLES, men, strict=True) if man != EMPTY]
    early, late, officers = map(sum, zip(*standing, strict=True))
    if officers < FULL // 3 and abs(late) > 300:
        # A lone king is mated only with the help of the other.
        white, black = GRID.squares[men.index("K")], GRID.squares[men.index("k")]
        near = 14 - abs(white.column - black.column) - abs(white.row - black.row)
        late += 8 * near if late > 0 else -8 * near
    share = min(officers / FULL, 1)
    return float(early * share + late * (1 - share)) / 100
