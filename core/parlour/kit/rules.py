"""Rule objects: what a pile gives and takes, each with the sentence that says so."""

from parlour.kit._piles.building import Build, Empty, Fixed, Runs, Shortcut
from parlour.kit._piles.rising import Rise
from parlour.kit._piles.rule import Attempt, Condition, Dealing, Guarantee, Redealing, Rule, Upkeep
from parlour.kit._piles.spread import Cloth, Spread

__all__ = [
    "Attempt",
    "Build",
    "Cloth",
    "Condition",
    "Dealing",
    "Empty",
    "Fixed",
    "Guarantee",
    "Redealing",
    "Rise",
    "Rule",
    "Runs",
    "Shortcut",
    "Spread",
    "Upkeep",
]
