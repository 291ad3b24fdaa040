"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour.kit.described_boards import State
from parlour_hex.game import Hex


class Opponent(Adviser):
    game = Hex

    def prepare(self) -> None:
        from parlour_hex.opponent.decisions import warm_up

        warm_up()

    def choose(self, game: Hex, view: State, rng: Rng, stop: Stop) -> object:
        from parlour_hex.opponent.decisions import best_move

        return best_move(game, view, rng, stop)
