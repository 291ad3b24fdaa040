"""The playouts' habits for each style of game. tests/benchmarks/card_habits.py learns them."""

import json
from functools import cache
from pathlib import Path

from parlour.kit._tricks.language.description import BY_CARDS
from parlour.kit._tricks.rules.plan import Plan

FILE = Path(__file__).with_suffix(".json")


def style_of(plan: Plan) -> str:
    """What most decides how its cards are played well."""
    words, by = plan.words, plan.words["score.by"]
    if by == "bids":
        return "exact bids" if words["score.exact"] else "bids"
    if by not in BY_CARDS:
        return "few tricks" if max(plan.sizes) < 8 else "tricks"
    if (words["match.wins"] == "lowest") == (sum(words["points.cards"].values()) > 0):
        return "penalties"
    if by == "honours":
        return "honours"
    return "points" if words["play.follow"] == "always" else "points with no following"


@cache
def styles() -> dict[str, list[list[float]]]:
    """For each occasion, a weight for each feature."""
    found: dict[str, list[list[float]]] = json.loads(FILE.read_bytes())
    return found
