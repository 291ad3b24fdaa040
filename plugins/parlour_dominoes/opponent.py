"""The computer at dominoes. Its parts are imported when it is first asked for a move."""

from typing import ClassVar

from parlour import Adviser, Rng, Stop
from parlour_dominoes.games import AllFives, Dominoes
from parlour_dominoes.rules import LineGame
from parlour_dominoes.state import State


class Opponent(Adviser):
    game: ClassVar[type[LineGame]] = Dominoes

    def choose(self, game: LineGame, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_dominoes.tactics import searched

        return searched(game, view, rng, stop)

    def choose_gently(self, game: LineGame, view: State, rng: Rng, level: str) -> str:
        from parlour_dominoes.tactics import beginner, by_merit

        return beginner(game, view) if level == "easy" else by_merit(game, view)[0]


class FivesOpponent(Opponent):
    game = AllFives
