"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour.kit.described_boards import State, Step
from parlour_chess.game import Chess


class Opponent(Adviser):
    game = Chess
    allows_overriding = ("setup",)

    def prepare(self) -> None:
        from parlour_chess.opponent.deepening import warm_up

        warm_up()

    def choose(self, game: Chess, view: State, rng: Rng, stop: Stop) -> Step:
        from parlour_chess.opponent.deepening import Search

        return Search(game, view, rng).until(stop)
