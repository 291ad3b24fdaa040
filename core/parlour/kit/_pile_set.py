"""All the piles of one patience, and the moves that their rules allow."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from parlour._contract.rng import Rng
from parlour.kit._spread import kind_of
from parlour.kit._transfers import DRAW, REDEAL, FromStock, Pair, Transfer
from parlour.kit.cards import ALL_RANKS, Cards
from parlour.kit.piles import Foundations, Piles, Stock, host_ranks
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Attempt, Cloth, Condition, Rise, Spread, Upkeep


class PileSet:
    def __init__(self, groups: Sequence[Piles]) -> None:
        self.book = groups if isinstance(groups, Rulebook) else Rulebook(groups)
        self.groups = groups = tuple(self.book)
        self.group_of = {i: group for group in groups for i in group.ids}
        self.index = {i: n for n, i in enumerate(self.group_of)}
        homes = [group for group in groups if isinstance(group, Foundations)]
        self.foundations = homes[0] if homes else Foundations(0)
        self.homes = [i for group in homes for i in group.ids]
        self.stock = next((group for group in groups if isinstance(group, Stock)), None)
        # Where a double-click sends a card.
        self.goal = "f" if self.homes else "waste" if "waste" in self.index else None
        self.conditions = {
            i: [rule for rule in group.rules if isinstance(rule, Condition)]
            for i, group in self.group_of.items()
        }
        self._upkeep = [(r, g.ids) for g in groups for r in g.rules if isinstance(r, Upkeep)]
        self._targets = [
            (self.index[i], i, group, host_ranks(group), self.conditions[i])
            for group in groups
            if group.prefix != "f"
            for i in group.ids
        ]
        rise = self.foundations.rise
        plain = len(homes) == 1 and type(homes[0]) is Foundations and type(rise) is Rise
        self._by_ones = plain and rise.order is ALL_RANKS
        # Of foundations that all climb the same way, it cannot matter which takes a card.
        own_bases = rise.base == "dealt" and rise.suit != "same"
        self._choice_matters = len(homes) > 1 or own_bases or rise.branches
        self._home_size = rise.at_once

    def name(self, i: str) -> str:
        group = self.group_of[i]
        return f"{group.name} {i.removeprefix(group.prefix)}".strip()

    def frees(self, state: Spread, source: str, cards: Cards) -> bool:
        return all(rule.frees(state, source, cards) for rule in self.conditions[source])

    def accepts(self, state: Spread, source: str, cards: Cards, target: str) -> bool:
        return self.group_of[target].takes(state.piles[self.index[target]], cards, state) and all(
            rule.allows(Attempt(state, source, target, cards)) for rule in self.conditions[target]
        )

    def homes_for(self, state: Spread, source: str, cards: Cards) -> Iterator[str]:
        """The foundations that take the cards."""
        rank, piles = cards[0].rank, state.piles
        for i in self.homes:
            pile = piles[self.index[i]]
            if pile and self._by_ones and pile[-1].rank % 13 + 1 != rank:
                continue
            if self.accepts(state, source, cards, i):
                yield i

    def must_choose_base(self, state: Spread) -> bool:
        return self.foundations.rise.base == "first" and not any(state.group("f"))

    def may_redeal(self, state: Spread) -> bool:
        if (stock := self.stock) is None:
            return False
        allowed = stock.redeals is None or state.redeals < stock.redeals
        return allowed and stock.redealing.possible(state)

    def moves(self, state: Spread) -> Iterator[Transfer]:
        homeward_only = self.must_choose_base(state)
        piles, targets = state.piles, [] if homeward_only else self._targets
        for source, group, pile in zip(state.ids, self.group_of.values(), piles, strict=True):
            kind, guarded = FromStock if source == "stock" else Transfer, self.conditions[source]
            for count in range(1, group.gives(pile) + 1):
                cards = pile[-count:]
                if guarded and not self.frees(state, source, cards):
                    continue
                if count == self._home_size and group.prefix != "f":
                    yield from (
                        kind(source, i, count) for i in self._ways_home(state, source, cards)
                    )
                rank = cards[0].rank
                for index, target, rules, hosts, conditions in targets:
                    other = piles[index]
                    if other and other[-1].rank not in hosts[rank]:
                        continue
                    if target == source or not rules.takes(other, cards, state):
                        continue
                    if not conditions or self.accepts(state, source, cards, target):
                        yield kind(source, target, count)
        if homeward_only:
            return
        yield from self._pairs(state)
        if self.stock and state.pile("stock"):
            if self.stock.dealing.possible(state):
                yield DRAW
        elif self.may_redeal(state):
            yield REDEAL

    def after(self, state: Spread, move: Transfer, rng: Rng) -> Spread:
        cloth, (source, target, count) = Cloth(zip(state.ids, state.piles, strict=True)), move
        if isinstance(move, Pair) and self.book.pairing:
            self.book.pairing.discard(cloth, source, target)
        elif self.stock and move == DRAW:
            self.stock.dealing.deal(cloth)
        elif self.stock and move == REDEAL:
            self.stock.redealing.redeal(cloth, rng)
        else:
            if target == "f":
                target = next(self.homes_for(state, source, cloth[source][-count:]), "")
            cloth.move(source, target, count)
        for rule, ids in self._upkeep:
            rule.tend(cloth, ids)
        redealt = target == "stock" and not isinstance(move, Pair)
        return Spread(tuple(cloth.values()), state.ids, state.redeals + redealt)

    def _ways_home(self, state: Spread, source: str, cards: Cards) -> list[str]:
        """`f`, or where the choice matters each foundation that differs from the others."""
        fitting = self.homes_for(state, source, cards)
        if not self._choice_matters:
            return ["f"] if next(fitting, None) else []
        ways: dict[object, str] = {}
        for i in fitting:
            pile = state.pile(i)
            ways.setdefault((self.group_of[i], len(pile), pile and pile[-1][:2]), i)
        return list(ways.values()) if len(ways) > 1 else ["f" for _ in ways]

    def _pairs(self, state: Spread) -> Iterator[Transfer]:
        if pairing := self.book.pairing:
            exposed = [
                (i, pile[-1])
                for i, pile in zip(state.ids, state.piles, strict=True)
                if pile
                and pile[-1].face_up
                and kind_of(i) != "f"
                and self.frees(state, i, pile[-1:])
            ]
            for (one, card), (other, partner) in combinations(exposed, 2):
                if pairing.matches(card, partner) and pairing.near(one, other):
                    yield Pair(one, other, 2)
