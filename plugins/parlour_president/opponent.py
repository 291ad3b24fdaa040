"""The computer at President. Its parts are imported when it is first asked for a move."""

from parlour import Adviser, Rng, Stop
from parlour_president.game import President
from parlour_president.state import State


class Opponent(Adviser):
    game = President

    def choose(self, game: President, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_president.tactics import searched

        return searched(game, view, rng, stop)

    def choose_gently(self, game: President, view: State, rng: Rng, level: str) -> str:
        from parlour_president.tactics import beginner, sound

        return beginner(game, view) if level == "easy" else sound(game, view)
