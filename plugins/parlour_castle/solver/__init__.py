"""A fast solver for open one-pack patiences, such as Castle and FreeCell. See docs/solver.md.

Every other module of this package loads numba, so they are imported only once a search is wanted.
"""

from collections import Counter

from parlour import Adviser, Solution, Stop
from parlour.kit.cards import pack
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Reserves, Tableau
from parlour.kit.rules import Build, Empty, Rise, Spread

__all__ = ["OpenSolver"]

_MOST = {Tableau: 20, Foundations: 4, Cells: 8, Reserves: 8}


class OpenSolver(Adviser):
    """It goes by a game's piles, whoever wrote the game."""

    game = Patience
    allows_overriding = ("pile_groups", "deal")

    def covers(self, game: Patience) -> bool:
        groups = game.pile_groups()
        kinds = {type(group): group for group in groups}
        tableau, homes = kinds.get(Tableau), kinds.get(Foundations)
        if len(kinds) < len(groups) or any(len(g.ids) > _MOST.get(k, -1) for k, g in kinds.items()):
            return False
        if not (isinstance(tableau, Tableau) and isinstance(homes, Foundations) and homes.ids):
            return False
        own_rules = [type(rule) for rule in (tableau.build, tableau.empty, homes.rise)]
        if own_rules != [Build, Empty, Rise] or len(tableau.rules) > 3:
            return False
        # The kernel knows which cards are home, but not which of them tops a mixed foundation.
        mixed = homes.take_back and homes.rise.suit == "any"
        return tableau.build.direction in ("down", "both") and not mixed

    def prepare(self) -> None:
        from parlour_castle.solver.solving import compile_kernels

        compile_kernels()

    def solve(self, game: Patience, state: Spread, stop: Stop, memory: int) -> Solution | None:
        from parlour_castle.solver.solving import solve

        return solve(game, state, stop, memory) if _is_ordinary(game, state) else None


def _is_ordinary(game: Patience, state: Spread) -> bool:
    """A deal of somebody else's may hide cards, or put them where no move could."""
    cards = Counter(card._replace(number=0) for pile in state.piles for card in pile)
    homes = next(group for group in game.pile_groups() if isinstance(group, Foundations))
    built = (
        homes.takes(p[:n], p[n : n + 1], state) for p in state.group("f") for n in range(len(p))
    )
    return cards == Counter(pack()) and all(built) and all(len(c) < 2 for c in state.group("c"))
