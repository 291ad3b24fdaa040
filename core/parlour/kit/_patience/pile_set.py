"""All the piles of one patience, and the moves that their rules allow."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from parlour._base.phrases import joined, looked_up
from parlour._contract.rng import Rng
from parlour.kit._piles.spread import kind_of
from parlour.kit._piles.transfers import DRAW, REDEAL, FromStock, Pair, Transfer
from parlour.kit.cards import ACE, ALL_RANKS, Cards
from parlour.kit.piles import Foundations, Piles, Stock, host_ranks
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Attempt, Cloth, Condition, Rise, Spread, Upkeep


class Target(NamedTuple):
    """A pile other than a foundation, with what decides whether cards may go on it."""

    place: int
    id: str
    group: Piles
    hosts: list[frozenset[int]]
    conditions: list[Condition]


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
        sieves = [(group, host_ranks(group)) for group in groups if group.prefix != "f"]
        self.targets = [
            Target(self.index[i], i, group, hosts, self.conditions[i])
            for group, hosts in sieves
            for i in group.ids
        ]
        rise = self.foundations.rise
        plain = len(homes) == 1 and type(homes[0]) is Foundations and type(rise) is Rise
        self._by_ones = plain and rise.order is ALL_RANKS
        in_force = plain and rise in homes[0].rules  # `with_rules` may have replaced it
        self._from_aces = in_force and self._by_ones and rise.base == "ace"
        self._in_suit = in_force and rise.suit == "same"
        self._base_first = rise.base == "first"
        self._home_places = [(self.index[i], i) for i in self.homes]
        # Of foundations that all climb the same way, it cannot matter which takes a card.
        own_bases = rise.base == "dealt" and rise.suit != "same"
        self._choice_matters = len(homes) > 1 or own_bases or rise.branches
        self._home_size = rise.at_once

    def name(self, i: str) -> str:
        group = self.group_of[i]
        return joined(" ", [looked_up(group.name), i.removeprefix(group.prefix)])

    def frees(self, state: Spread, source: str, cards: Cards) -> bool:
        return all(rule.frees(state, source, cards) for rule in self.conditions[source])

    def accepts(self, state: Spread, source: str, cards: Cards, target: str) -> bool:
        if not self.group_of[target].takes(state.piles[self.index[target]], cards, state):
            return False
        for rule in self.conditions[target]:  # quicker than `all`, as most piles have none
            if not rule.allows(Attempt(state, source, target, cards)):
                return False
        return True

    def homes_for(self, state: Spread, source: str, cards: Cards) -> list[str]:
        """The foundations that take the cards."""
        card, piles, fitting = cards[0], state.piles, []
        for place, i in self._home_places:
            # These tests only save asking the rules, of a foundation that is sure to refuse.
            if pile := piles[place]:
                if self._in_suit and pile[-1].suit != card.suit:
                    continue
                if self._by_ones and pile[-1].rank % 13 + 1 != card.rank:
                    continue
            elif self._from_aces and card.rank != ACE:
                continue
            if self.accepts(state, source, cards, i):
                fitting.append(i)
        return fitting

    def home_named(self, state: Spread, source: str, cards: Cards, name: str) -> str | None:
        """The foundation that a move's `f` or `f2` stands for, if that is how it is listed."""
        if len(cards) != self._home_size or self.group_of[source].prefix == "f":
            return None
        fitting = self.homes_for(state, source, cards)
        if name not in self._ways_home(state, fitting):
            return None
        return fitting[0] if name == "f" else name

    def must_choose_base(self, state: Spread) -> bool:
        return self._base_first and not any(state.group("f"))

    def may_redeal(self, state: Spread) -> bool:
        if (stock := self.stock) is None:
            return False
        allowed = stock.redeals is None or state.redeals < stock.redeals
        return allowed and stock.redealing.possible(state)

    def moves(self, state: Spread) -> Iterator[Transfer]:
        homeward_only = self.must_choose_base(state)
        piles, targets = state.piles, [] if homeward_only else self.targets
        for source, group, pile in zip(state.ids, self.group_of.values(), piles, strict=True):
            kind, guarded = FromStock if source == "stock" else Transfer, self.conditions[source]
            for count in range(1, group.gives(pile) + 1):
                cards = pile[-count:]
                if guarded and not self.frees(state, source, cards):
                    continue
                if count == self._home_size and group.prefix != "f":
                    for name in self._ways_home(state, self.homes_for(state, source, cards)):
                        yield kind(source, name, count)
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
        yield from self.pairs(state, state.ids)
        if move := self.stock_move(state):
            yield move

    def pairs(self, state: Spread, ids: Iterable[str]) -> Iterator[Transfer]:
        """The pairs among the top cards of these piles."""
        if pairing := self.book.pairing:
            exposed = [
                (i, pile[-1])
                for i in ids
                if (pile := state.piles[self.index[i]])
                and pile[-1].face_up
                and kind_of(i) != "f"
                and self.frees(state, i, pile[-1:])
            ]
            for (one, card), (other, partner) in combinations(exposed, 2):
                if pairing.matches(card, partner) and pairing.near(one, other):
                    yield Pair(one, other, 2)

    def stock_move(self, state: Spread) -> Transfer | None:
        if self.stock and state.pile("stock"):
            allowed = all(rule.lets_draw(state) for rule in self.conditions["stock"])
            return DRAW if allowed and self.stock.dealing.possible(state) else None
        return REDEAL if self.may_redeal(state) else None

    def after(self, state: Spread, move: Transfer, rng: Rng) -> Spread:
        return self.make(Cloth(zip(state.ids, state.piles, strict=True)), state, move, rng)

    def make(self, cloth: Cloth, state: Spread, move: Transfer, rng: Rng) -> Spread:
        """Make a move on a cloth that holds this state's piles."""
        source, target, count = move
        if isinstance(move, Pair) and self.book.pairing:
            self.book.pairing.discard(cloth, source, target)
        elif self.stock and move == DRAW:
            self.stock.dealing.deal(cloth)
        elif self.stock and move == REDEAL:
            self.stock.redealing.redeal(cloth, rng)
        else:
            if target == "f":
                target = next(iter(self.homes_for(state, source, cloth[source][-count:])), "")
            cloth.move(source, target, count)
        redealt = target == "stock" and not isinstance(move, Pair)
        return self.settled(cloth, state.ids, state.redeals + redealt)

    def settled(self, cloth: Cloth, ids: tuple[str, ...], redeals: int) -> Spread:
        """The state, once all that follows a move by itself has happened."""
        for rule, tended in self._upkeep:
            rule.tend(cloth, tended)
        return tuple.__new__(Spread, (tuple(cloth.values()), ids, redeals))  # as in `Card.turned`

    def _ways_home(self, state: Spread, fitting: list[str]) -> list[str]:
        """`f`, or where the choice matters each foundation that differs from the others."""
        if not self._choice_matters:
            return ["f"] if fitting else []
        ways: dict[object, str] = {}
        for i in fitting:
            pile = state.pile(i)
            ways.setdefault((self.group_of[i], len(pile), pile and pile[-1][:2]), i)
        return list(ways.values()) if len(ways) > 1 else ["f" for _ in ways]
