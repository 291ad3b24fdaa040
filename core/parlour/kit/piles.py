"""The kinds of pile that a patience is laid out with."""

import copy
from functools import cache
from typing import ClassVar, Self

from parlour._base.phrases import counted, say
from parlour.kit._waste import ToWaste, TurnWaste
from parlour.kit.cards import Card, Cards, pack
from parlour.kit.rules import (
    Build,
    Dealing,
    Empty,
    Fixed,
    Guarantee,
    Redealing,
    Rise,
    Rule,
    Runs,
    Shortcut,
    Spread,
)

__all__ = ["Cells", "Foundations", "Piles", "Reserves", "Stock", "Tableau", "Waste"]


class Piles:
    """`count` piles with the same rules, whose ids are `prefix` and a number from 1."""

    guarantees: ClassVar[Guarantee] = Guarantee.NOTHING

    def __init__(self, prefix: str, name: str, count: int, *rules: Rule) -> None:
        self.prefix, self.name = prefix, name
        self.ids = tuple(f"{prefix}{number}" for number in range(1, count + 1))
        self._adopt(rules)

    def numbered_from(self, first: int) -> Self:
        """The same piles, to follow others of their kind that have other rules."""
        piles = copy.copy(self)
        piles.ids = tuple(f"{self.prefix}{first + n}" for n in range(len(self.ids)))
        return piles

    def with_rules(self, *rules: Rule) -> Self:
        """The same piles with these rules in place of their own."""
        piles = copy.copy(self)
        Piles._adopt(piles, rules)
        return piles

    def gives(self, pile: Cards) -> int:
        """How many of the pile's top cards may leave together."""
        if not pile or not pile[-1].face_up:
            return 0
        counts = [count for gives in self._giving if (count := gives(pile)) is not None]
        return min(len(pile), *counts) if counts else 1

    def takes(self, pile: Cards, cards: Cards, spread: Spread) -> bool:
        """Whether every rule lets the cards go on the pile."""
        for takes in self._taking:  # noqa: SIM110 - a solver spends most of its time here
            if not takes(pile, cards, spread):
                return False
        return True

    def _adopt(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        self._giving = [rule.gives for rule in rules if type(rule).gives is not Rule.gives]
        self._taking = [rule.takes for rule in rules if type(rule).takes is not Rule.takes]


def host_ranks(group: Piles) -> list[frozenset[int]]:
    """For a card of each rank, the ranks on which it might go: a quick first sieve for `takes`."""
    builds = [rule for rule in group.rules if type(rule) is Build]
    return [_ranks_under(builds[0] if builds else None, rank) for rank in range(14)]


def frees_any_top(group: Piles) -> bool:
    """Whether `gives` is at least 1 for any face-up top card, which saves measuring its run."""
    ways = {type(rule).gives for rule in group.rules if not _lets_go(rule)}
    return type(group).gives is Piles.gives and ways <= {Rule.gives, Runs.gives}


def _lets_go(rule: Rule) -> bool:
    return type(rule) is Fixed and not rule.keeps


@cache
def _ranks_under(build: Build | None, rank: int) -> frozenset[int]:
    card = Card(rank, "H")
    return frozenset(under.rank for under in pack() if not build or build.follows(under, card))


class Tableau(Piles):
    """The piles that are built on, `t1` onwards.

    `group` is what moves at once: a `single` card (with the shortcut), a `run`, a `suited` or a
    `coloured` run, or what a rule of your own gives.
    """

    guarantees = Guarantee.BOTH

    def __init__(
        self,
        count: int,
        build: Build = Build(),  # noqa: B008 - rules are immutable
        empty: Empty = Empty(),  # noqa: B008
        *more: Rule,
        group: str | Rule = "single",
    ) -> None:
        if not (isinstance(group, Rule) or group in ("single", "run", "suited", "coloured")):
            raise ValueError(f"group must be single, run, suited or coloured, not {group!r}")
        self.build, self.empty, self.group = build, empty, group
        moving: Rule
        if isinstance(group, Rule):
            moving = group
        elif group != "single":
            moving = Runs(build, suited=group == "suited", coloured=group == "coloured")
        elif build.direction not in ("up", "down") or more:
            # Unknown rules might forbid the single moves that a shortcut stands for.
            moving = ONE_CARD
        else:
            moving = Shortcut(build, through_piles=empty.card == "any" and type(empty) is Empty)
        super().__init__("t", say("pile"), count, build, empty, moving, *more)


ONE_CARD = Fixed(say("Only the top card of a pile may move."))


class Foundations(Piles):
    """The piles to be filled, `f1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(
        self,
        count: int,
        rise: Rise = Rise(),  # noqa: B008
        *more: Rule,
        take_back: bool = False,
    ) -> None:
        self.rise, self.take_back = rise, take_back
        keeping = Fixed(say("A card on a foundation stays there."), keeps=True)
        if take_back:
            keeping = Fixed(say("A card on a foundation may be taken back."))
        super().__init__("f", say("foundation"), count, rise, keeping, *more)


class Cells(Piles):
    """Free cells, `c1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(self, count: int) -> None:
        super().__init__("c", say("cell"), count, Fixed(say("A cell holds any one card."), limit=1))


class Reserves(Piles):
    """Piles that only give, `r1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(self, count: int) -> None:
        rule = Fixed(say("A reserve gives up its top card, and never takes one."), limit=0)
        super().__init__("r", say("reserve"), count, rule)


class Stock(Piles):
    """The `stock`. None is no limit to its `redeals`.

    Unless `dealing` and `redealing` say otherwise, `draw` cards are turned onto the waste, and a
    redeal turns the waste over.
    """

    guarantees = Guarantee.BOTH

    def __init__(
        self,
        draw: int = 1,
        redeals: int | None = None,
        *more: Rule,
        dealing: Dealing | None = None,
        redealing: Redealing | None = None,
    ) -> None:
        self.draw, self.redeals = draw, redeals
        self.dealing, self.redealing = dealing or ToWaste(draw), redealing or TurnWaste()
        rules = [self.dealing, *more, *([self.redealing] if redeals != 0 else [])]
        super().__init__("stock", say("stock"), 1, *rules, Fixed(_redeals(redeals), limit=0))
        self.ids = ("stock",)


def _redeals(redeals: int | None) -> str:
    if redeals is None:
        return say("There is no limit to the redeals.")
    if not redeals:
        return say("There is no redeal.")
    return counted(redeals, "There is 1 redeal.", "There are {count} redeals.")


class Waste(Piles):
    """The `waste`, which receives the cards turned from the stock, and any that `rules` allow."""

    guarantees = Guarantee.BOTH

    def __init__(self, *rules: Rule) -> None:
        self.built_on = bool(rules)
        rule = Fixed(
            say("The waste gives up its top card, and takes none but from the stock."), limit=0
        )
        if rules:
            rule = Fixed(say("The waste is a pile that may be built on."))
        super().__init__("waste", say("waste"), 1, rule, *rules)
        self.ids = ("waste",)
