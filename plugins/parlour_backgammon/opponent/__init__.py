"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour_backgammon.game import Backgammon
from parlour_backgammon.state import State


class Opponent(Adviser):
    game = Backgammon

    def prepare(self) -> None:
        from parlour_backgammon.opponent.decisions import warm_up

        warm_up()

    def choose(self, game: Backgammon, view: State, rng: Rng, stop: Stop) -> object:
        from parlour_backgammon.opponent.decisions import best_move

        return best_move(game, view, stop)
