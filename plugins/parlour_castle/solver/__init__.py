"""A fast solver for open one-pack patiences, such as Castle and FreeCell. See docs/solver.md.

Every other module of this package loads numba, so they are imported only once a search is wanted.
"""

from collections import Counter
from itertools import product, starmap

from parlour import Adviser, Solution, Stop
from parlour.kit.cards import pack
from parlour.kit.patience import Patience
from parlour.kit.piles import Cells, Foundations, Piles, Reserves, Tableau
from parlour.kit.rulebook import CardsHome, Rulebook
from parlour.kit.rules import Build, Empty, Rise, Spread

__all__ = ["OpenSolver"]

_MOST = {Tableau: 20, Foundations: 4, Cells: 8, Reserves: 8}
_BUILDS = list(starmap(Build, product(("down", "both"), ("any", "same", "alt"), (False, True))))


class OpenSolver(Adviser):
    """It goes by a game's piles, whoever wrote the game."""

    game = Patience
    allows_overriding = ("pile_groups", "deal")

    def covers(self, game: Patience) -> bool:
        groups = game.pile_groups()
        book = groups if isinstance(groups, Rulebook) else Rulebook(groups)
        kinds = {type(group): group for group in groups}
        tableau, homes = kinds.get(Tableau), kinds.get(Foundations)
        if len(kinds) < len(groups) or any(len(g.ids) > _MOST.get(k, -1) for k, g in kinds.items()):
            return False
        if not (isinstance(tableau, Tableau) and isinstance(homes, Foundations)):
            return False
        build, rise, goal = tableau.build, homes.rise, book.goal
        return (
            (len(homes.ids), book.cards, book.pairing) == (4, tuple(pack()), None)
            and (type(goal), getattr(goal, "spare", None)) == (CardsHome, 0)
            and (build, tableau.empty) in product(_BUILDS, map(Empty, ("any", "king", "none")))
            and tableau.group in ("single", "run", "suited")
            and rise in starmap(Rise, product(("ace", "chosen", "first"), ("same", "any")))
            # The kernel knows which cards are home, but not which of them tops a mixed foundation.
            and not (homes.take_back and rise.suit == "any")
            and all(group.rules == _plain(group).rules for group in groups)
        )

    def prepare(self) -> None:
        from parlour_castle.solver.solving import compile_kernels

        compile_kernels()

    def solve(self, game: Patience, state: Spread, stop: Stop, memory: int) -> Solution | None:
        from parlour_castle.solver.solving import solve

        return solve(game, state, stop, memory) if _is_ordinary(game, state) else None


def _plain(group: Piles) -> Piles:
    """Piles of the same kind, with no rule added or replaced."""
    if isinstance(group, Tableau):
        return Tableau(0, group.build, group.empty, group=group.group)
    if isinstance(group, Foundations):
        return Foundations(0, group.rise, take_back=group.take_back)
    return Cells(0) if isinstance(group, Cells) else Reserves(0)


def _is_ordinary(game: Patience, state: Spread) -> bool:
    """A deal of somebody else's may hide cards, or put them where no move could."""
    cards = Counter(card._replace(number=0) for pile in state.piles for card in pile)
    homes = next(group for group in game.pile_groups() if isinstance(group, Foundations))
    built = (
        homes.takes(p[:n], p[n : n + 1], state) for p in state.group("f") for n in range(len(p))
    )
    return cards == Counter(pack()) and all(built) and all(len(c) < 2 for c in state.group("c"))
