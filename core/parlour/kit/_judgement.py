"""What search and autoplay need to know of a patience, worked out from its piles."""

from functools import lru_cache, partial, reduce
from operator import and_

from parlour.kit._autoplay import safe_faces
from parlour.kit._pile_set import PileSet
from parlour.kit.cards import Card, Cards
from parlour.kit.piles import Tableau, Waste
from parlour.kit.rules import Guarantee, Spread, guaranteed

# What a position costs, in cards not yet home.
_BLOCKING, _FACE_DOWN, _FILLED_PILE, _FILLED_CELL = 1.0, 1.5, 1.5, 0.8


def assumptions(piles: PileSet) -> Guarantee:
    """What every pile and rule guarantees, and so what the reasoning here may be used for."""
    groups = piles.groups
    parts = [*groups, *(rule for group in groups for rule in group.rules)]
    built_on = [
        g for g in groups if isinstance(g, Tableau) or (isinstance(g, Waste) and g.built_on)
    ]
    if not piles.foundations.ids or [isinstance(group, Tableau) for group in built_on] != [True]:
        return Guarantee.NOTHING
    return reduce(and_, map(guaranteed, parts))


class Judgement:
    def __init__(self, piles: PileSet) -> None:
        groups, foundations = piles.groups, piles.foundations
        self._prefixes = [group.prefix for group in groups if group.ids]
        self._foundations, self._stock = foundations, piles.stock
        tableau = next((g for g in groups if isinstance(g, Tableau)), Tableau(0))
        self._safe = lru_cache(1024)(partial(safe_faces, tableau=tableau, foundations=foundations))
        # With several drawn at a time, taking a card from the waste changes which come up later.
        barred = ("f", "stock", "waste") if self._stock and self._stock.draw > 1 else ("f", "stock")
        self._givers = [i for group in groups if group.prefix not in barred for i in group.ids]

    def key(self, state: Spread) -> object:
        """The order of the piles of one kind does not matter, nor unlimited redeals."""
        limited = self._stock is not None and self._stock.redeals is not None
        piles = [pile for prefix in self._prefixes for pile in sorted(state.group(prefix))]
        return *piles, state.redeals * limited

    def estimate(self, state: Spread) -> float:
        if not self._foundations.ids:
            return -sum(map(len, state.group("t")))
        base = self._foundations.rise.start(state) or 1
        cost = 0.0
        for pile in state.group("t") + state.group("r"):
            cost += _cost_of(pile, base)
        for cell in state.group("c"):
            cost += len(cell) * (1 + _FILLED_CELL)
        for pile in state.group("stock") + state.group("waste"):
            cost += len(pile) * (1 + _BLOCKING)
        return -cost

    def automatic(self, state: Spread) -> str | None:
        """The pile whose top card can go home at no risk."""
        base = self._foundations.rise.start(state)
        if base is None:
            return None
        if safe := self._safe(state.group("f")):
            for i in self._givers:
                if (pile := state.pile(i)) and pile[-1].face_up and Card(*pile[-1][:2]) in safe:
                    return i
        # Once no card lies on a lower one, the lowest is always next.
        tops = {}
        for i, pile in zip(state.ids, state.piles, strict=True):
            if pile and i not in self._foundations.ids:
                heights = [(card.rank - base) % 13 for card in pile if card.face_up]
                if len(heights) < len(pile) or heights != sorted(heights, reverse=True):
                    return None
                tops[i] = heights[-1]
        return min(tops, key=tops.__getitem__, default=None)


@lru_cache(maxsize=20_000)
def _cost_of(pile: Cards, base: int) -> float:
    cost, lowest = _FILLED_PILE * bool(pile), 13
    for card in pile:
        height = (card.rank - base) % 13
        cost += 1 + _BLOCKING * (height > lowest) + _FACE_DOWN * (not card.face_up)
        lowest = min(lowest, height)
    return cost
