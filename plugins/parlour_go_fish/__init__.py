"""Go Fish."""

from parlour import Adviser, Rng, Stop, hookimpl
from parlour_go_fish.game import GoFish
from parlour_go_fish.state import Ask, State

__all__ = ["GoFish"]


class _Opponent(Adviser):
    game = GoFish

    def choose(self, game: GoFish, view: State, rng: Rng, stop: Stop) -> Ask:
        from parlour_go_fish.opponent import best_ask

        return best_ask(game, view, rng, stop)

    def choose_gently(self, game: GoFish, view: State, rng: Rng, level: str) -> Ask:
        from parlour_go_fish.opponent import habitual_ask

        return habitual_ask(game, view, rng, is_beginner=level == "easy")


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [_Opponent()]
