"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour.kit.tricks import Round
from parlour_spades.game import Spades


class Opponent(Adviser):
    game = Spades

    def prepare(self) -> None:
        from parlour_spades.opponent.sampling import warm_up

        warm_up()

    def choose(self, game: Spades, view: Round, rng: Rng, stop: Stop) -> object:
        from parlour_spades.opponent.sampling import best_move

        return best_move(game, view, rng, stop)
