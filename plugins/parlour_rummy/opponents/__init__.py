"""The computer's play. Only this file is loaded with the plugin."""

from parlour import Adviser, Rng, Stop
from parlour_rummy.five_hundred import FiveHundredRummy
from parlour_rummy.gin import GinRummy
from parlour_rummy.melding import OpenRummy
from parlour_rummy.rummy import Rummy
from parlour_rummy.state import State


class GinOpponent(Adviser):
    game = GinRummy

    def choose(self, game: GinRummy, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_rummy.opponents.gin import best_move

        return best_move(game, view, rng, stop)

    def choose_gently(self, game: GinRummy, view: State, rng: Rng, level: str) -> str:
        from parlour_rummy.opponents.habits import gin_move

        return gin_move(game, view, rng, is_beginner=level == "easy")


class _OpenOpponent(Adviser):
    def choose_gently(self, game: OpenRummy, view: State, rng: Rng, level: str) -> str:
        from parlour_rummy.opponents.habits import open_move

        return open_move(game, view, rng, is_beginner=level == "easy")


class RummyOpponent(_OpenOpponent):
    game = Rummy

    def choose(self, game: Rummy, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_rummy.opponents.rummy import best_move

        return best_move(game, view, stop)


class FiveHundredOpponent(_OpenOpponent):
    game = FiveHundredRummy

    def choose(self, game: FiveHundredRummy, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_rummy.opponents.five_hundred import best_move

        return best_move(game, view, stop)
