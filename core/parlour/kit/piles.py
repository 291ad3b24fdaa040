"""The kinds of pile that a patience is laid out with."""

from functools import cache
from typing import ClassVar

from parlour._base.words import counted
from parlour.kit.cards import Card, Cards, pack
from parlour.kit.rules import Build, Empty, Fixed, Guarantee, Rise, Rule, Runs, Shortcut, Spread

__all__ = ["Cells", "Foundations", "Piles", "Reserves", "Stock", "Tableau", "Waste"]


class Piles:
    """`count` piles with the same rules, whose ids are `prefix` and a number from 1."""

    guarantees: ClassVar[Guarantee] = Guarantee.NOTHING

    def __init__(self, prefix: str, name: str, count: int, *rules: Rule) -> None:
        self.prefix, self.name, self.rules = prefix, name, rules
        self.ids = tuple(f"{prefix}{number}" for number in range(1, count + 1))
        self._giving = [rule.gives for rule in rules if type(rule).gives is not Rule.gives]
        self._taking = [rule.takes for rule in rules]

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


def host_ranks(group: Piles) -> list[frozenset[int]]:
    """For a card of each rank, the ranks on which it might go: a quick first sieve for `takes`."""
    builds = [rule for rule in group.rules if type(rule) is Build]
    return [_ranks_under(builds[0] if builds else None, rank) for rank in range(14)]


@cache
def _ranks_under(build: Build | None, rank: int) -> frozenset[int]:
    card = Card(rank, "H")
    return frozenset(under.rank for under in pack() if not build or build.follows(under, card))


class Tableau(Piles):
    """The piles that are built on, `t1` onwards.

    `group` is what moves at once: a `single` card (with the shortcut), a `run` or a `suited` run.
    """

    guarantees = Guarantee.BOTH

    def __init__(
        self,
        count: int,
        build: Build = Build(),  # noqa: B008 - rules are immutable
        empty: Empty = Empty(),  # noqa: B008
        *more: Rule,
        group: str = "single",
    ) -> None:
        if group not in ("single", "run", "suited"):
            raise ValueError(f"group must be single, run or suited, not {group!r}")
        self.build, self.empty, self.group = build, empty, group
        moving: Rule
        if group != "single":
            moving = Runs(build, suited=group == "suited")
        elif build.direction in ("both", "none") or more:
            # Unknown rules might forbid the single moves that a shortcut stands for.
            moving = Fixed("Only the top card of a pile may move.")
        else:
            moving = Shortcut(build, through_piles=empty == Empty("any"))
        super().__init__("t", "pile", count, build, empty, moving, *more)


class Foundations(Piles):
    """The piles to be filled, `f1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(self, count: int, rise: Rise = Rise(), *, take_back: bool = False) -> None:  # noqa: B008
        if count % 4:
            raise ValueError(f"there are four foundations to a pack, so there cannot be {count}")
        self.rise, self.take_back = rise, take_back
        words = "may be taken back" if take_back else "stays there"
        keeping = Fixed(f"A card on a foundation {words}.", keeps=not take_back)
        super().__init__("f", "foundation", count, rise, keeping)


class Cells(Piles):
    """Free cells, `c1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(self, count: int) -> None:
        super().__init__("c", "cell", count, Fixed("A cell holds any one card.", limit=1))


class Reserves(Piles):
    """Piles that only give, `r1` onwards."""

    guarantees = Guarantee.BOTH

    def __init__(self, count: int) -> None:
        rule = Fixed("A reserve gives up its top card, and never takes one.", limit=0)
        super().__init__("r", "reserve", count, rule)


class Stock(Piles):
    """The `stock`, from which `draw` cards are turned onto the waste. None is no redeal limit."""

    guarantees = Guarantee.BOTH

    def __init__(self, draw: int = 1, redeals: int | None = None) -> None:
        self.draw, self.redeals = draw, redeals
        turning = counted(
            draw,
            "The stock turns 1 card at a time onto the waste.",
            "The stock turns {count} cards at a time onto the waste.",
        )
        rule = Fixed(f"{turning} {_redeal_sentence(redeals)}", limit=0)
        super().__init__("stock", "stock", 1, rule)
        self.ids = ("stock",)


def _redeal_sentence(redeals: int | None) -> str:
    if redeals is None:
        return (
            "When it runs out, the waste may be turned over as a new stock, as often as you like."
        )
    if not redeals:
        return "There is no redeal."
    return counted(
        redeals,
        "When it runs out, the waste may be turned over as a new stock, once.",
        "When it runs out, the waste may be turned over as a new stock, {count} times.",
    )


class Waste(Piles):
    """The `waste`, which receives the cards turned from the stock, and any that `rules` allow."""

    guarantees = Guarantee.BOTH

    def __init__(self, *rules: Rule) -> None:
        self.built_on = bool(rules)
        rule = Fixed("The waste gives up its top card, and takes none but from the stock.", limit=0)
        if rules:
            rule = Fixed("The waste is a pile that may be built on.")
        super().__init__("waste", "waste", 1, rule, *rules)
        self.ids = ("waste",)
