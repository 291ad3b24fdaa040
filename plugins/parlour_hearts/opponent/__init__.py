"""The three levels. Only this file is loaded with the plugin, and `hard` needs numba."""

from parlour import Adviser, Rng, Stop
from parlour.kit.tricks import Round
from parlour_hearts.game import Hearts


class Opponent(Adviser):
    game = Hearts

    def prepare(self) -> None:
        from parlour_hearts.opponent.sampling import warm_up

        warm_up()

    def choose(self, game: Hearts, view: Round, rng: Rng, stop: Stop) -> object:
        from parlour_hearts.opponent.sampling import best_move

        return best_move(game, view, rng, stop)

    def choose_gently(self, game: Hearts, view: Round, rng: Rng, level: str) -> object:
        from parlour_hearts.opponent.beginner import first_thought
        from parlour_hearts.opponent.habits import Habits

        return first_thought(game, view, rng) if level == "easy" else Habits(game, view).move()
