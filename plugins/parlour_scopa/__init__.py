"""Scopa."""

from parlour import Adviser, Rng, Stop, hookimpl
from parlour_scopa.game import Scopa
from parlour_scopa.state import Play, State

__all__ = ["Scopa"]


class _Opponent(Adviser):
    game = Scopa

    def choose(self, game: Scopa, view: State, rng: Rng, stop: Stop) -> Play:
        from parlour_scopa.opponent import best_play

        return best_play(game, view, rng, stop)

    def choose_gently(self, game: Scopa, view: State, rng: Rng, level: str) -> Play:
        from parlour_scopa.opponent import habitual_play

        return habitual_play(game, view, rng, is_beginner=level == "easy")


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [_Opponent()]
