"""All the piles of one patience, indexed for its rules."""

from collections.abc import Iterable

from parlour.kit.cards import Cards
from parlour.kit.piles import Foundations, Piles, Stock, host_ranks
from parlour.kit.rules import Rise, Spread


class PileSet:
    def __init__(self, groups: Iterable[Piles]) -> None:
        self.groups = groups = tuple(groups)
        self.group_of = {i: group for group in groups for i in group.ids}
        self.index = {i: n for n, i in enumerate(self.group_of)}
        self.foundations = next((g for g in groups if isinstance(g, Foundations)), Foundations(0))
        self.stock = next((group for group in groups if isinstance(group, Stock)), None)
        self.decks = len(self.foundations.ids) // 4 or 1
        # Where a double-click sends a card.
        self.goal = "f" if self.foundations.ids else "waste" if "waste" in self.index else None
        others = [(group, host_ranks(group)) for group in groups if group.prefix != "f"]
        self.targets = [(self.index[i], i, g, hosts) for g, hosts in others for i in g.ids]
        self._homes = [(self.index[i], i) for i in self.foundations.ids]
        self._rising = type(self.foundations) is Foundations and type(self.foundations.rise) is Rise

    def name(self, i: str) -> str:
        group = self.group_of[i]
        return f"{group.name} {i.removeprefix(group.prefix)}".strip()

    def home(self, state: Spread, cards: Cards) -> str | None:
        """The first foundation that takes the cards."""
        rank, piles = cards[0].rank, state.piles
        for index, i in self._homes:
            pile = piles[index]
            if pile and self._rising and pile[-1].rank % 13 + 1 != rank:
                continue
            if self.foundations.takes(pile, cards, state):
                return i
        return None

    def must_choose_base(self, state: Spread) -> bool:
        return self.foundations.rise.base == "first" and not any(state.group("f"))

    def may_redeal(self, state: Spread) -> bool:
        limit = self.stock.redeals if self.stock else 0
        return (limit is None or state.redeals < limit) and any(state.group("waste"))
