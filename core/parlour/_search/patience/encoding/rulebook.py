"""A whole rulebook, as the numbers that the kernel reads."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np

from parlour._search.patience.data import (
    CARDS_HOME,
    CLEAR_TABLEAU,
    CLOSE_GAPS,
    CLOSE_UP,
    CLOSE_UP_ONCE_DEALT,
    DEAL_AGAIN,
    FOUNDATION,
    FREE_LAST_TWO,
    HEADER,
    HIDE,
    IN_PACKETS,
    KINDS,
    MOST_CARDS,
    MOST_PILES,
    NO_BASE,
    NONE,
    OPEN_TOP,
    PILE_RULES,
    REFILL,
    RESERVE,
    RESTOCK,
    ROWS_IN_ORDER,
    RULES,
    SEEPING,
    SHUFFLE_GAPS,
    STAND_ALONE,
    STOCK,
    TO_PILES,
    TO_SPACES,
    TO_WASTE,
    TURN,
    TURN_AND_REFILL,
    UNCOVER,
    WASTE,
    WHOLE_SUITS,
    Rules,
)
from parlour._search.patience.encoding.faces import guests_by, numbers, of_rank, relation
from parlour._search.patience.encoding.pile_rules import allow_suits, lower_piles, require
from parlour.kit import stocks
from parlour.kit._piles.building import BELOW_BASE
from parlour.kit._piles.spread import kind_of
from parlour.kit.cards import ALL_RANKS
from parlour.kit.conditions import AfterStock, AnyGroup, Covers, Gaps, OwnSuit
from parlour.kit.goals import CardsHome, ClearTableau, RowsInOrder, StandAlone, WholeSuits
from parlour.kit.pairs import Pairs
from parlour.kit.piles import Foundations, Piles, Stock
from parlour.kit.refills import Blind, CloseUp, LastTwoFree, OpenTop, Refill, Turning
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Build, Empty, Rule, Upkeep

R = TypeVar("R", bound=Rule)
_SPACES = ("filled", "passed", "bar")
_TALON = 1 << STOCK | 1 << WASTE
_CHORES: dict[type[Upkeep], int] = {
    Covers: UNCOVER,
    OpenTop: OPEN_TOP,
    Turning: TURN,
    Blind: HIDE,
    LastTwoFree: FREE_LAST_TWO,
}


class EncodedRules:
    """Making one raises `Unsupported` if the kernel could not play by just these rules."""

    def __init__(self, book: Rulebook) -> None:
        self.book, self.groups = book, [group for group in book if group.ids]
        self.ids = tuple(i for group in book for i in group.ids)
        self.faces = sorted(
            (Counter(numbers(book.cards)) - Counter(numbers(book.unused))).elements()
        )
        require(len(self.ids) <= MOST_PILES and len(book.cards) <= MOST_CARDS)
        self.homes = [group for group in book if isinstance(group, Foundations)]
        self.stock = next((group for group in book if isinstance(group, Stock)), None)
        self.upkeep = [(r, group) for group in book for r in group.rules if isinstance(r, Upkeep)]
        self.rules_array = np.zeros(1, RULES)
        self.rules: Rules = self.rules_array.view(np.recarray)[0]
        # One more pile, always empty, stands for any kind that the game lacks.
        self.piles_array = np.zeros(len(self.ids) + 1, PILE_RULES)
        self.piles: Any = self.piles_array.view(np.recarray)[:-1]
        self._set_spans()
        self._set_piles()
        self._set_covers()
        self._set_foundations()
        self._set_goal()
        self._set_pairs()
        if self.stock:
            self._set_dealing(self.stock)
            self._set_redealing(self.stock)
        self._set_upkeep()

    def rules_of(self, kind: type[R]) -> list[R]:
        return [rule for group in self.groups for rule in group.rules if isinstance(rule, kind)]

    def has(self, *kinds: type[Rule]) -> bool:
        return any(self.rules_of(kind) for kind in kinds)

    def span(self, prefix: str) -> range:
        kind = KINDS[prefix]
        return range(self.rules.first[kind], self.rules.end[kind])

    def places(self, ids: Sequence[str]) -> list[int]:
        require(set(ids) <= set(self.ids))
        return [self.ids.index(i) for i in ids]

    def unsettles(self, kind: int) -> bool:
        """Whether piles of this kind must be empty before the table is calm."""
        return bool(self.rules.unsettling >> kind & 1)

    @property
    def deals_home(self) -> bool:
        """Whether the stock deals onto the foundations."""
        return bool(self.rules.dealt_to == FOUNDATION)

    def _set_spans(self) -> None:
        """The piles of each kind must be together, and numbered in order."""
        rules = self.rules
        rules.piles, rules.packed_size = len(self.ids), HEADER + len(self.ids) + len(self.faces)
        for prefix, kind in KINDS.items():
            ids = tuple(i for group in self.groups if group.prefix == prefix for i in group.ids)
            numbered = tuple(f"{prefix}{n + 1}" for n in range(len(ids)))
            require(not ids or ids == ((prefix,) if prefix in ("stock", "waste") else numbered))
            first = self.ids.index(ids[0]) if ids else len(self.ids)
            require(self.ids[first : first + len(ids)] == ids)
            rules.first[kind], rules.end[kind] = first, first + len(ids)
        require(len(self.span("stock")) == bool(self.stock))

    def _set_piles(self) -> None:
        rules, piles = self.rules, self.piles
        for group in self.groups:
            places = self.places(group.ids)
            piles[places] = lower_piles(group)
            piles["group"][places] = places[0]
            for rule in (rule for rule in group.rules if isinstance(rule, OwnSuit)):
                for place in places:
                    allow_suits(piles[place], rule.suit_of(self.ids[place]))
                    piles[place].group = place
        self.piles_array["index"] = self.piles_array["like"] = range(len(self.ids) + 1)
        outside = piles[piles.kind != FOUNDATION]
        rules.builds = outside.fillers.any() or outside.guests.any()
        takers = outside[outside.sources >> FOUNDATION & 1 == 1]
        if not (takers.fillers.any() or takers.guests.any()):  # a card taken back has no place
            piles["gives"][piles.kind == FOUNDATION] = 0
        rules.any_group = self.has(AnyGroup)
        # These rules read the first cards of other foundations, whatever rules those have.
        reads_bases = piles.at_base | piles.below_base | (piles.share > 0)
        piles["minds_base"] |= reads_bases.any() or (piles.takes == SEEPING).any()
        orders = {rule.ranks for rule in self.rules_of(Empty) if rule.card == BELOW_BASE}
        require(len(orders) <= 1)
        for ranks in orders:
            for place, rank in enumerate(ranks):
                rules.below[rank - 1] = of_rank(ranks[place - 1])

    def _set_covers(self) -> None:
        covers: dict[int, set[int]] = {}
        for rule, group in self.upkeep:
            if isinstance(rule, Covers):
                for i in set(group.ids) & set(rule.by):
                    require(all(kind_of(other) in ("t", "c", "r") for other in rule.by[i]))
                    require(self.ids.index(i) not in covers)
                    covers[self.ids.index(i)] = set(self.places(rule.by[i]))
        for index, over in covers.items():
            pile = self.piles[index]
            pile.cover_count, pile.covers[: len(over)] = len(over), sorted(over)
            # A pile shades all that it covers, even by way of others.
            while more := {n for place in over for n in covers.get(place, ())} - over:
                over = over | more
            self.piles["shade"][list(over)] += 1

    def _set_foundations(self) -> None:
        rules, homes = self.rules, self.homes or [Foundations(0)]
        rise = homes[0].rise
        own_bases = rise.base == "dealt" and rise.suit != "same"
        rules.choice_matters = len(homes) > 1 or own_bases or rise.branches
        rules.home_size, rules.base_first = rise.at_once, rise.base == "first"
        rules.takes_back = any(self.piles[n].gives for n in self.span("f"))
        order = tuple(dict.fromkeys(rise.order))
        rules.suit_length = len(order)
        for base in range(NO_BASE + 1):
            start = order.index(base + 1) if base + 1 in order else 0
            ranks = order[start:] + order[:start]
            rules.height[base] = [ranks.index(r) if r in ranks else 13 for r in ALL_RANKS]
            rules.sooner[base] = [sum(map(of_rank, ranks[:height])) for height in range(15)]

    def _set_goal(self) -> None:
        rules, goal, gaps = self.rules, self.book.goal, self.rules_of(Gaps)
        if type(goal) is RowsInOrder:
            laid_out = [group for group in self.groups if group is not self.stock]
            require(gaps == [goal.gaps] and len(laid_out) == 1)
            require(not self.stock or type(self.stock.dealing) is stocks.Never)
            require(goal.gaps.columns > len(goal.gaps.ranks))
            require(len(self.span("t")) % goal.gaps.columns == 0)
            rules.goal, rules.columns = ROWS_IN_ORDER, goal.gaps.columns
            self._set_suit(goal.gaps.ranks)
            return
        require(not gaps)
        if type(goal) is WholeSuits:
            rules.goal = WHOLE_SUITS
            rules.target = len(self.faces)
            self._set_suit(goal.ranks)
        elif type(goal) is CardsHome or type(goal) is StandAlone:
            rules.goal = CARDS_HOME if type(goal) is CardsHome else STAND_ALONE
            rules.target = goal.cards
            require(goal.cards > 0)
        else:
            require(type(goal) is ClearTableau)
            rules.goal = CLEAR_TABLEAU

    def _set_suit(self, ranks: tuple[int, ...]) -> None:
        self.rules.suit_length = len(ranks)
        self.rules.follower[:] = guests_by(Build("up", "same", ranks=ranks))

    def _set_pairs(self) -> None:
        rules, pairs = self.rules, self.book.pairing
        if pairs is None:
            return
        require(type(pairs) is Pairs and self.span("f"))
        assert isinstance(pairs, Pairs)
        rules.pairs, rules.columns = True, pairs.columns
        rules.partners[:] = relation(pairs.matches)
        rules.within = ("anywhere", "touching", "in line").index(pairs.within)

    def _set_dealing(self, stock: Stock) -> None:
        rules, dealing = self.rules, stock.dealing
        require(dealing in stock.rules and self.piles[rules.first[STOCK]].limit == 0)
        if type(dealing) is stocks.ToWaste:
            require(self.span("waste") and dealing.count > 0)
            rules.dealing, rules.dealt_to = TO_WASTE, WASTE
            rules.draw, rules.single_waste = dealing.count, dealing.one_at_a_time
        elif type(dealing) is stocks.ToPiles:
            # The kernel takes a deal onto the foundations to leave every other pile alone.
            onto = {kind_of(i) for i in (dealing.kind, *dealing.last)}
            require(onto <= {"t", "c", "r"} or (dealing.kind == "f" and not dealing.last))
            require(dealing.spaces in _SPACES)
            rules.dealing, rules.dealt_to = TO_PILES, KINDS[dealing.kind]
            rules.draw, last = len(self.span(dealing.kind)), self.places(dealing.last)
            rules.spaces = _SPACES.index(dealing.spaces)
            require(rules.draw and len(last) <= MOST_PILES)
            rules.last_count, rules.last[: len(last)] = len(last), last
        elif type(dealing) is stocks.ToSpaces:
            rules.dealing, rules.draw = TO_SPACES, len(self.span("t"))
        else:
            require(type(dealing) is stocks.Never)

    def _set_redealing(self, stock: Stock) -> None:
        rules, how = self.rules, stock.redealing
        rules.redeals = NONE if stock.redeals is None else stock.redeals
        if rules.redeals == 0:
            return
        require(0 < (stock.redeals or 1) < 128 and how in stock.rules)
        rules.shuffles = type(how) is stocks.ShuffleGaps or getattr(how, "shuffle", False)
        if type(how) is stocks.InPackets:
            rules.redealing, rules.packet = IN_PACKETS, how.size
            require(how.size > 0 and self.span("t"))
        elif type(how) is stocks.DealAgain:
            pattern = how.pattern[:MOST_CARDS]
            require(pattern and all(kind_of(pile) == "t" for pile, _ in pattern))
            rules.redealing, rules.pattern_length = DEAL_AGAIN, len(pattern)
            rules.pattern[: len(pattern), 0] = self.places([pile for pile, _ in pattern])
            rules.pattern[: len(pattern), 1] = [face_up for _, face_up in pattern]
        elif type(how) is stocks.Restock:
            require(how.dealing == stock.dealing != stocks.Never() and self.span("t"))
            rules.redealing = RESTOCK
        elif type(how) is stocks.ShuffleGaps:
            require(self.rules_of(Gaps) == [how.gaps])
            rules.redealing, rules.loose_gaps = SHUFFLE_GAPS, how.loose
        elif type(how) is stocks.CloseGaps:
            rules.redealing = CLOSE_GAPS
        else:
            # A stock that deals elsewhere must stay empty once it has run out.
            require(type(how) is stocks.TurnWaste)
            require(rules.dealing == TO_WASTE or not self.span("waste"))

    def _set_upkeep(self) -> None:
        rules = self.rules
        require(len(self.upkeep) <= len(rules.upkeep))
        rules.upkeep_count = len(self.upkeep)
        for n, (rule, group) in enumerate(self.upkeep):
            rules.upkeep[n] = self._chore(rule, group)
        rules.keeps_last = self.has(LastTwoFree)
        require(self.span("waste") or not rules.keeps_last)
        if self.has(AfterStock, OpenTop, Turning, LastTwoFree):
            rules.unsettling = _TALON
        for refill in self.rules_of(Refill):
            rules.unsettling |= 1 << RESERVE if refill.source == "r" else _TALON
        require(not any(self.piles[n].limit for n in self.span("waste")))  # none is built on

    def _chore(self, rule: Upkeep, group: Piles) -> tuple[int, int, int, int]:
        """What a rule does by itself after each move, as an `UPKEEP` record."""
        require(places := self.places(group.ids))
        if isinstance(rule, Turning | Refill) and rule.dealing:
            require(self.stock and rule.dealing == self.stock.dealing)
            require(type(rule.dealing) is stocks.ToWaste)
        source = 0
        if isinstance(rule, Refill):
            require(rule.source in ("stock", "waste") or (rule.source == "r" and not rule.dealing))
            what = TURN_AND_REFILL if rule.dealing else REFILL
            source = KINDS[rule.source]
        elif isinstance(rule, CloseUp):
            what = CLOSE_UP_ONCE_DEALT if rule.once_dealt else CLOSE_UP
        else:
            what = _CHORES[type(rule)]
        return what, places[0], places[-1] + 1, source
