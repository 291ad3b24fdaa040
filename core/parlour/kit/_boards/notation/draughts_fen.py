"""Draughts' positions as PDN writes them: `B:W21,K22:B1-12`."""

import re

from parlour._base.errors import BadInput
from parlour._contract.rng import Rng
from parlour.kit._boards.language.plan import Plan
from parlour.kit._boards.notation.fen import TAG
from parlour.kit._boards.rules.turns import PieceRules
from parlour.kit._boards.state import State
from parlour.kit._boards.wording.cell_names import numbers_on
from parlour.kit.grids import Square
from parlour.kit.turns import Turns

_ITEM = re.compile(r"(K?)(?:([0-9]{1,4})(?:-([0-9]{1,4}))?|([A-Z][0-9]{1,2}))")


def sides_of(plan: Plan) -> tuple[str, str]:
    """By seat."""
    return ("Black", "White") if plan.words["sides"][:1] == ["Black"] else ("White", "Black")


def read_position(rules: PieceRules, text: str) -> State:
    tagged, letters = TAG.search(text), [side[0] for side in sides_of(rules.plan)]
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    fen = re.sub(r"\s*([:,-])\s*", r"\1", tagged[1] if tagged else " ".join(lines))
    turn, *fields = fen.strip().strip('"').rstrip(".").upper().split(":")
    if turn not in letters:
        raise BadInput(
            "a FEN begins with B or W for the side to move, as in B:W21:B9,K3, not {turn}",
            turn=f"{turn[:20]!r}",
        )
    board: list[int | None] = [None] * len(rules.plan.start)
    # Some programs add counts of moves, as H0 and F1.
    for field in (field for field in fields if not re.fullmatch(r"[HF]\d+|", field)):
        if field[0] not in letters:
            raise BadInput(
                "a FEN's lists of pieces begin with B or W, not {field}", field=f"{field[:20]!r}"
            )
        for item in filter(None, re.split(r"[,\s]", field[1:])):
            _put(rules.plan, board, letters.index(field[0]), item)
    if not any(board):
        raise BadInput("the FEN has no pieces")
    return rules.setup(Rng(0))._replace(board=tuple(board), turns=Turns(2, letters.index(turn)))


def write_position(rules: PieceRules, state: State) -> str:
    plan, sides = rules.plan, sides_of(rules.plan)
    names = numbers_on(plan) or {square: square for square in plan.grid.squares}

    def listed(side: str) -> str:
        cells = ((state.board[square], name) for square, name in names.items())
        own = (
            (code, name)
            for code, name in cells
            if code is not None and code >= 0 and sides[code % 2] == side
        )
        return ",".join(f"{'K' * (code >= 2)}{name}" for code, name in own)

    return f"{sides[state.turns.seat][0]}:W{listed('White')}:B{listed('Black')}\n"


def _put(plan: Plan, board: list[int | None], seat: int, item: str) -> None:
    found, types = _ITEM.fullmatch(item), plan.of_seat(seat)
    if not found or (found[3] and int(found[3]) < int(found[2])) or (found[1] and len(types) < 2):
        raise BadInput(
            "a FEN lists squares such as 9, K3 or 1-12, not {item}", item=f"{item[:20]!r}"
        )
    piece, numbers = types[bool(found[1])], numbers_on(plan)
    for square in _squares(plan, found):
        if board[square] is not None:
            raise BadInput(
                "the FEN has two pieces on square {number}", number=numbers.get(square, square)
            )
        if square in piece.promotes_in:
            raise BadInput(
                "{side}'s man on {number} would have been crowned; write K{number}",
                side=sides_of(plan)[seat],
                number=numbers.get(square, square),
            )
        board[square] = piece.code


def _squares(plan: Plan, found: re.Match[str]) -> list[Square]:
    numbered = list(numbers_on(plan))
    if found[4]:
        square = plan.grid.named(found[4].lower())
        if square and sides_of(plan)[0] == "Black":  # others letter the board with Black at the top
            square = plan.grid.squares[-1 - square]
        if square is None or (numbered and square not in numbered):
            raise BadInput(
                "a FEN lists squares such as 9, K3 or 1-12, not {item}", item=repr(found[0])
            )
        return [square]
    first, last = int(found[2]), int(found[3] or found[2])
    if first < 1 or last > len(numbered):
        stray = max(first, len(numbered) + 1) if first else 0
        raise BadInput(
            "the squares are 1 to {count}, and the FEN has {number}",
            count=len(numbered),
            number=stray,
        )
    return numbered[first - 1 : last]
