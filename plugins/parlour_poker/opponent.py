"""The computer at hold'em. Its parts are imported when it is first asked for a move."""

from parlour import Adviser, Rng, Stop
from parlour_poker.game import TexasHoldem
from parlour_poker.state import State


class Opponent(Adviser):
    game = TexasHoldem

    def choose(self, game: TexasHoldem, view: State, rng: Rng, stop: Stop) -> str:
        from parlour_poker.ranges import most_profitable

        return most_profitable(game, view, rng, stop)

    def choose_gently(self, game: TexasHoldem, view: State, rng: Rng, level: str) -> str:
        from parlour_poker.habits import beginner, sound

        return beginner(game, view) if level == "easy" else sound(game, view, rng)
