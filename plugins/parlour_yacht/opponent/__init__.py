"""The computer's three levels. Only this file is loaded with the plugin: the others need numpy."""

from parlour import Adviser, Rng, Stop
from parlour_yacht.game import Yacht
from parlour_yacht.state import State


class Opponent(Adviser):
    game = Yacht

    def prepare(self) -> None:
        from parlour_yacht.opponent.planning import prospects

        prospects(Yacht().scoring, Yacht().throws, in_order=False)

    def choose(self, game: Yacht, view: State, rng: Rng, stop: Stop) -> object:
        from parlour_yacht.opponent.levels import for_the_game

        return for_the_game(game, view)

    def choose_gently(self, game: Yacht, view: State, rng: Rng, level: str) -> object:
        from parlour_yacht.opponent.levels import by_eye, for_the_turn

        return by_eye(game, view) if level == "easy" else for_the_turn(game, view)
