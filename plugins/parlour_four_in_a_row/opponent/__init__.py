"""The `hard` opponent. Only this file is loaded with the plugin: the others need numba."""

from parlour import Adviser, Rng, Stop
from parlour.kit.described_boards import State
from parlour_four_in_a_row.game import FourInARow


class Opponent(Adviser):
    game = FourInARow

    def covers(self, game: FourInARow) -> bool:
        fits_a_word = game.columns * (game.rows + 1) < 64 and game.rows < 10
        return fits_a_word and game.connect == 4 and not game.pop_out

    def prepare(self) -> None:
        from parlour_four_in_a_row.opponent.deepening import warm_up

        warm_up()

    def choose(self, game: FourInARow, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_four_in_a_row.opponent.deepening import Search

        return Search(game, view, rng).until(stop)
