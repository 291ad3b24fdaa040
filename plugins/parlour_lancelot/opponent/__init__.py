"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour_lancelot.lancelot import Lancelot, Move, State


class Opponent(Adviser):
    game = Lancelot

    def prepare(self) -> None:
        from parlour_lancelot.opponent.deepening import warm_up

        warm_up()

    def choose(self, game: Lancelot, view: State, rng: Rng, stop: Stop) -> Move | None:
        from parlour_lancelot.opponent.deepening import Search

        if view.turns.out:  # its kernels take every seat in turn
            return None
        return Search(game, view, rng).until(stop)
