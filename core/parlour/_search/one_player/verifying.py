"""Replaying a claimed win through a game's own rules."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from parlour._base.errors import PluginError
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng
from parlour._play.line import Line
from parlour.kit.patience import referee_of


def check_win(line: Line, cursor: int, moves: Sequence[str], solver: str) -> None:
    """Call it inside `blame`."""
    game = line.game
    replay = referee.replay if (referee := referee_of(game)) else partial(_replay, game)
    state, made = replay(line.states[cursor], moves, lambda n: line.rng(cursor + n))
    if made < len(moves):
        raise PluginError(f"{solver} gave the move {moves[made]}, which is not legal")
    if not ((outcome := game.outcome(state)) and outcome.winners):
        raise PluginError(f"{solver} gave a line that does not win")


def _replay(
    game: AnyGame, state: Any, texts: Sequence[str], rng: Callable[[int], Rng]
) -> tuple[Any, int]:
    """As `Referee.replay`, for any game."""
    for made, text in enumerate(texts):
        legal = {} if game.outcome(state) else {str(move): move for move in game.moves(state)}
        if text not in legal:
            return state, made
        state = game.apply(state, legal[text], rng(made))
    return state, len(texts)
