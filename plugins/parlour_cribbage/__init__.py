"""Cribbage."""

from parlour import Adviser, Rng, Stop, hookimpl
from parlour_cribbage.game import Cribbage
from parlour_cribbage.state import State

__all__ = ["Cribbage"]


class _Opponent(Adviser):
    game = Cribbage

    def choose(self, game: Cribbage, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_cribbage.opponent import best_move

        return best_move(game, view, rng, stop)

    def choose_gently(self, game: Cribbage, view: State, rng: Rng, level: str) -> str:
        from parlour_cribbage.opponent import habitual_move

        return habitual_move(game, view, rng, is_beginner=level == "easy")


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [_Opponent()]
