"""Working out the last few moves of an open game exactly, with each team playing for itself."""

from typing import Any

from parlour._contract.game import hides_something
from parlour._contract.stop import Stop
from parlour._search.generic.chance import every_result
from parlour._search.generic.teams import Rewards, Teams

_MOST_WAYS = 1296  # four dice


class _TooBig(Exception):
    pass


def perfect_move(
    sides: Teams, state: Any, moves: list[Any], stop: Stop, positions: float, plies: int
) -> Any:
    """The first of the best moves, or None unless every line ends within these limits."""
    game, known = sides.game, dict[Any, tuple[Rewards, float]]()

    def choice(state: Any, moves: Any, ply: int) -> tuple[tuple[Rewards, float], Any]:
        team = sides.team_of[game.to_move(state)]
        options = [(after(state, move, ply), move) for move in moves]

        def merit(option: tuple[tuple[Rewards, float], Any]) -> tuple[float, ...]:
            rewards, length = option[0]
            own, lead = rewards[team], rewards[team] * len(rewards) - sum(rewards)
            ahead = lead > 0 or len(rewards) == 1
            return float(f"{own:.12g}"), lead, -length if ahead else length  # win soon, lose late

        return max(options, key=merit)

    def after(state: Any, move: Any, ply: int) -> tuple[Rewards, float]:
        if (odds := every_result(game, state, move, _MOST_WAYS)) is None:
            raise _TooBig
        rewards, length = [0.0] * len(sides.teams), 1.0
        for result, chance in odds:
            each, plies_left = worth(result, ply + 1)
            rewards = [total + chance * more for total, more in zip(rewards, each, strict=True)]
            length += chance * plies_left
        return tuple(rewards), length

    def worth(state: Any, ply: int) -> tuple[Rewards, float]:
        nonlocal positions
        if state not in known:
            positions -= 1
            if positions < 0 or stop():
                raise _TooBig
            if outcome := game.outcome(state):
                known[state] = sides.rewards(outcome), 0
            elif ply >= plies or (sides.may_hide and hides_something(game, state)):
                raise _TooBig
            else:
                known[state] = choice(state, game.moves(state), ply)[0]
        return known[state]

    try:
        return choice(state, moves, 0)[1]
    except _TooBig:
        return None
