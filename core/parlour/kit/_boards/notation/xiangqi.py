"""Xiangqi's moves as the World Xiangqi Federation writes them: `C2=5`, `H8+7` and `R+-1`.

Each player counts the files from their own right. Of two alike on a file, + is the one in front.
"""

import re
from typing import Any

from parlour._base.errors import IllegalMove
from parlour._base.phrases import say
from parlour.kit._boards.notation.access import rules_of
from parlour.kit._boards.state import Move, State, Step
from parlour.kit.grids import Square

_WRITTEN = re.compile(r"(?:[A-Z][\d+-]|[+-][A-Z])[-+=.]\d")
_LETTERS = str.maketrans("NBG", "HEK")  # those of a FEN, and another for the general


def write_move(game: Any, state: State, move: Move) -> str:
    """A move that this would not tell from another keeps its plain text."""
    text = _written(game, state, move)
    twins = (m for m in game.moves(state) if isinstance(m, Step) and m != move)
    board, start = state.board, move.squares[0] if isinstance(move, Step) else 0
    is_shared = any(
        _written(game, state, m) == text for m in twins if board[m.squares[0]] == board[start]
    )
    return str(move) if is_shared else text


def read_move(game: Any, state: State, text: str) -> Move | None:
    text = text.upper().rstrip("!?#")
    if not _WRITTEN.fullmatch(text):
        return None
    text = (text[1] + text[0] + text[2:] if text[0] in "+-" else text).replace(".", "=")
    wanted, legal = text.translate(_LETTERS), game.moves(state)
    for by_file in (False, True):
        found: list[Move] = [m for m in legal if _written(game, state, m, by_file) == wanted]
        if len(found) == 1:
            return found[0]
    raise IllegalMove(say("it is no move"))


def _written(game: Any, state: State, move: Move, by_file: bool = False) -> str:
    if not isinstance(move, Step):
        return str(move)
    rules, seat, (start, end) = (
        rules_of(game),
        state.turns.seat,
        (move.squares[0], move.squares[-1]),
    )
    grid, code, forwards = rules.plan.grid, state.board[start], -1 if seat else 1

    def file(square: Square) -> int:
        return square.column + 1 if seat else grid.width - square.column

    alike = [s for s in grid.squares if s.column == start.column and state.board[s] == code][
        ::forwards
    ]
    origin = "-+"[alike.index(start)] if len(alike) == 2 and not by_file else file(start)
    rise = (end.row - start.row) * forwards
    way = "+" if rise > 0 else "-" if rise else "="
    letter = rules.types[code or 0].letter.upper().translate(_LETTERS)
    return f"{letter}{origin}{way}{abs(rise) if end.column == start.column else file(end)}"
