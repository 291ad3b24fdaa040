"""What search and autoplay need to know of a patience, worked out from what its rules guarantee."""

from functools import lru_cache, partial, reduce
from itertools import pairwise
from operator import and_

from parlour._contract.rng import Rng
from parlour.kit._patience.autoplay import safe_faces
from parlour.kit._patience.pile_set import PileSet
from parlour.kit._piles.rule import guaranteed
from parlour.kit._piles.spread import kind_of
from parlour.kit._piles.transfers import Transfer
from parlour.kit.cards import ALL_RANKS, Card, Cards, pack
from parlour.kit.piles import Tableau, Waste
from parlour.kit.rulebook import CardsHome
from parlour.kit.rules import Guarantee, Rise, Spread

# What a position costs, in cards not yet home.
_BLOCKING, _FACE_DOWN, _FILLED_PILE, _FILLED_CELL = 1.0, 1.5, 1.5, 0.8


def assumptions(piles: PileSet) -> Guarantee:
    """What every pile and rule guarantees, and so what the reasoning here may be used for."""
    groups, book, rise = (
        [group for group in piles.groups if group.ids],
        piles.book,
        piles.foundations.rise,
    )
    if book.pairing or len({group.prefix for group in groups}) < len(groups):
        return Guarantee.NOTHING
    parts = [*groups, *(rule for group in groups for rule in group.rules)]
    stated = reduce(and_, map(guaranteed, parts), Guarantee.BOTH)
    # The proof of safe moves is for whole packs that rise from one tableau, to the last card.
    built = [g for g in groups if isinstance(g, Tableau) or (isinstance(g, Waste) and g.built_on)]
    usual = (
        [isinstance(group, Tableau) for group in built] == [True]
        and (rise.order, rise.size, rise.suit in ("same", "any")) == (ALL_RANKS, 13, True)
        and (rise.base, rise.suit) != ("dealt", "any")
        and book.cards == tuple(pack(len(piles.homes) // 4))
        and isinstance(book.goal, CardsHome)
    )
    return stated if usual else stated & Guarantee.ALIKE


class SearchAids:
    """It is `trusted` if the game's moves, their effects and its end are the piles' own."""

    def __init__(self, piles: PileSet, trusted: bool) -> None:
        groups, foundations = piles.groups, piles.foundations
        self._piles, self._trusted = piles, trusted
        self._assumed = assumptions(piles) if trusted else Guarantee.NOTHING
        self._prefixes = [group.prefix for group in groups if group.ids]
        tableau = next((g for g in groups if isinstance(g, Tableau)), Tableau(0))
        self._safe = lru_cache(1024)(partial(safe_faces, tableau=tableau, foundations=foundations))
        # With several drawn at a time, taking a card from the waste changes which come up later.
        barred = ("f", "stock", "waste") if piles.stock and piles.stock.draw > 1 else ("f", "stock")
        self._givers = [i for group in groups if group.prefix not in barred for i in group.ids]
        rise = foundations.rise
        self._climbs = bool(piles.homes) and type(rise).takes is Rise.takes

    def key(self, state: Spread) -> object:
        """Unlimited redeals do not matter, nor the order of piles that are alike."""
        stock = self._piles.stock
        redeals = 0 if self._trusted and stock and stock.redeals is None else state.redeals
        if Guarantee.ALIKE not in self._assumed:
            return state._replace(redeals=redeals)
        return *(p for prefix in self._prefixes for p in sorted(state.group(prefix))), redeals

    def estimate(self, state: Spread) -> float:
        rise = self._piles.foundations.rise
        if not self._climbs:
            value, _, target = self._piles.book.goal.tally(state)
            sorting = rise.at_once > 1 or not (self._piles.homes or target is None)
            return (value if target else -value) - sorting * sum(map(_disorder, state.group("t")))
        base = rise.start(state) or 1
        cost = 0.0
        for pile in state.group("t") + state.group("r"):
            cost += _cost_of(pile, base, rise.order)
        for cell in state.group("c"):
            cost += len(cell) * (1 + _FILLED_CELL)
        for pile in state.group("stock") + state.group("waste"):
            cost += len(pile) * (1 + _BLOCKING)
        return -cost

    def automatic(self, state: Spread) -> Transfer | None:
        """A move home that is at no risk."""
        if Guarantee.PATIENT in self._assumed and (safe := self._safe(state.group("f"))):
            for i in self._givers:
                if (pile := state.pile(i)) and pile[-1].face_up and Card(*pile[-1][:2]) in safe:
                    return Transfer(i, "f")
        return self._finishing(state) if self._trusted and self._climbs else None

    def _finishing(self, state: Spread) -> Transfer | None:
        """The first of the moves home that win by themselves, once no card lies on a lower one."""
        piles, rise = self._piles, self._piles.foundations.rise
        if (base := rise.start(state)) is None or any(state.group("stock")):
            return None
        outside = [(i, p) for i, p in zip(state.ids, state.piles, strict=True) if kind_of(i) != "f"]
        if not all(_descends(pile, base, rise.order) for _, pile in outside):
            return None
        if Guarantee.PATIENT in self._assumed:  # then the lowest is always next
            tops = {i: (pile[-1].rank - base) % 13 for i, pile in outside if pile}
            return Transfer(min(tops, key=tops.__getitem__), "f") if tops else None
        first = None
        while not piles.book.goal.reached(state):
            if not (
                move := next((m for m in piles.moves(state) if kind_of(m.target) == "f"), None)
            ):
                return None
            first, state = first or move, piles.after(state, move, Rng("no chance"))
        return first


def _height(card: Card, base: int, order: tuple[int, ...]) -> int:
    if card.rank not in order or base not in order:
        return len(order)
    return (order.index(card.rank) - order.index(base)) % len(order)


@lru_cache(maxsize=20_000)
def _descends(pile: Cards, base: int, order: tuple[int, ...]) -> bool:
    heights = [_height(card, base, order) for card in pile if card.face_up]
    return len(heights) == len(pile) and heights == sorted(heights, reverse=True)


@lru_cache(maxsize=20_000)
def _cost_of(pile: Cards, base: int, order: tuple[int, ...]) -> float:
    cost, lowest = _FILLED_PILE * bool(pile), len(order)
    for card in pile:
        height = _height(card, base, order)
        cost += 1 + _BLOCKING * (height > lowest) + _FACE_DOWN * (not card.face_up)
        lowest = min(lowest, height)
    return cost


@lru_cache(maxsize=20_000)
def _disorder(pile: Cards) -> float:
    """How far a pile is from being one descending suit."""
    cost = _FILLED_PILE * bool(pile)
    for under, card in pairwise(pile):
        in_rank = under.face_up and under.rank == card.rank + 1
        cost += (under.suit != card.suit) if in_rank else 2 + _FACE_DOWN * (not under.face_up)
    return cost
