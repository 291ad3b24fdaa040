"""The computer at Durak. Its parts are imported when it is first asked for a move."""

from parlour import Adviser, Rng, Stop
from parlour_durak.game import Durak
from parlour_durak.state import State


class Opponent(Adviser):
    game = Durak

    def choose(self, game: Durak, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_durak.tactics import searched

        return searched(game, view, rng, stop)

    def choose_gently(self, game: Durak, view: State, rng: Rng, level: str) -> str:
        from parlour_durak.tactics import beginner, sound

        return beginner(game, view) if level == "easy" else sound(game, view)
