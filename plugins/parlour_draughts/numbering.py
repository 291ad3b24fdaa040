"""The numbers that draughts players give the dark squares, and positions as FEN."""

import re
from functools import lru_cache

from parlour import BadInput
from parlour.kit.boards import Battle, Man
from parlour.kit.grids import Grid, Square
from parlour.kit.turns import Turns

SIDES = ("Black", "White")
_LETTERS = "BW"
_TAG = re.compile(r'\[\s*FEN\s*"([^"]*)"\s*\]', re.IGNORECASE)
_ITEM = re.compile(r"(K?)([0-9]{1,4})(?:-([0-9]{1,4}))?")


@lru_cache(maxsize=8)
def numbers_on(grid: Grid) -> dict[Square, int]:
    """Square 1 is in the first player's double corner, on their right."""
    dark = [s for row in grid.rows for s in reversed(row) if (s.column + s.row) % 2 == 0]
    return {square: number for number, square in enumerate(dark, 1)}


def numbered(grid: Grid, number: int) -> Square | None:
    squares = list(numbers_on(grid))
    return squares[number - 1] if 1 <= number <= len(squares) else None


def turned(name: str) -> str:
    """A lettered square, as it is called from the other side of the board."""
    return name.translate(str.maketrans("abcdefgh12345678", "hgfedcba87654321"))


def read_fen(grid: Grid, text: str) -> Battle:
    tagged = _TAG.search(text)
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    fen = re.sub(r"\s*([:,-])\s*", r"\1", tagged[1] if tagged else " ".join(lines))
    turn, *fields = fen.strip().strip('"').rstrip(".").upper().split(":")
    if turn not in tuple(_LETTERS):
        raise BadInput(
            "a FEN begins with B or W for the side to move, as in B:W21:B9,K3, not {turn}",
            turn=f"{turn[:20]!r}",
        )
    board: list[Man | None] = [None] * len(grid.squares)
    # Some programs add counts of moves, as H0 and F1.
    for field in (field for field in fields if not re.fullmatch(r"[HF]\d+|", field)):
        if field[0] not in _LETTERS:
            raise BadInput(
                "a FEN's lists of pieces begin with B or W, not {field}", field=f"{field[:20]!r}"
            )
        for item in filter(None, re.split(r"[,\s]", field[1:])):
            _put(grid, board, _LETTERS.index(field[0]), item)
    if not any(board):
        raise BadInput("the FEN has no pieces")
    return Battle(tuple(board), Turns(2, _LETTERS.index(turn)))


def write_fen(grid: Grid, state: Battle) -> str:
    def listed(seat: int) -> str:
        men = ((state.board[square], number) for square, number in numbers_on(grid).items())
        own = ((man, number) for man, number in men if man and man.seat == seat)
        return ",".join(f"K{number}" if man.kind == "king" else str(number) for man, number in own)

    return f"{_LETTERS[state.turns.seat]}:W{listed(1)}:B{listed(0)}"


def _put(grid: Grid, board: list[Man | None], seat: int, item: str) -> None:
    if lettered := re.fullmatch("(K?)([A-H][1-8])", item):  # with Black at the top
        names = {turned(square.name): number for square, number in numbers_on(grid).items()}
        item = f"{lettered[1]}{names.get(lettered[2].lower(), lettered[2])}"
    found = _ITEM.fullmatch(item)
    if not found or int(found[3] or found[2]) < int(found[2]):
        raise BadInput(
            "a FEN lists squares such as 9, K3 or 1-12, not {item}", item=f"{item[:20]!r}"
        )
    for number in range(int(found[2]), int(found[3] or found[2]) + 1):
        square = numbered(grid, number)
        if square is None:
            raise BadInput(
                "the squares are 1 to {count}, and the FEN has {number}",
                count=len(numbers_on(grid)),
                number=number,
            )
        if board[square]:
            raise BadInput("the FEN has two pieces on square {number}", number=number)
        if not found[1] and square.row == (grid.height - 1, 0)[seat]:
            side = SIDES[seat]
            raise BadInput(
                "{side}'s man on {number} would have been crowned; write K{number}",
                side=side,
                number=number,
            )
        board[square] = Man(seat, int(square), "king" if found[1] else "man")
