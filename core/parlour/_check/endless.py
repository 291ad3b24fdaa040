"""Looking for a game that cannot end."""

from collections.abc import Collection
from functools import lru_cache
from typing import Any

from parlour._base.blame import blame
from parlour._check.invariants import Breach
from parlour._contract import checked
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng

NEVER_ENDS = "a game that never ends"
LONGEST = 5000  # moves
_HABITS, _THROWS = 12, 8


def check_can_end(game: AnyGame, first: Any) -> None:
    """Random play has not ended it. Players with habits may: some always bid low, for one."""
    for habit in range(_HABITS):
        state = first
        for index in range(LONGEST):
            with blame():
                if checked.outcome(game, state):
                    return
                move = max(checked.moves(game, state), key=lambda m: _liking(habit, str(m)))
                state = game.apply(state, move, Rng(f"{habit} {index}"))
    raise Breach(NEVER_ENDS, f"outcome is still None after {LONGEST:,} moves, however it is played")


def check_way_out(game: AnyGame, states: Collection[Any]) -> None:
    """Play has been going round these states."""
    for state in states:
        for move in checked.moves(game, state):
            for throw in range(_THROWS):
                after = game.apply(state, move, rng := Rng(f"throw {throw}"))
                if after not in states:
                    return
                if not rng.used:
                    break
    raise Breach(NEVER_ENDS, "every move leads back to a position without an outcome")


@lru_cache(maxsize=4096)
def _liking(habit: int, text: str) -> int:
    return Rng(f"{habit} {text}").below(2**30)
