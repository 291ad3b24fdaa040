"""The weights that suit each shape of game. They only order a search, so no verdict rests on them.

`profiles.json` is written by tests/benchmarks/solver_tune.py.
"""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from parlour._search.patience.data import (
    CLEAR_TABLEAU,
    NONE,
    OUTRANKED,
    PACK,
    RESERVE,
    ROWS_IN_ORDER,
    SEEPING,
    TABLEAU,
    TO_PILES,
    TO_WASTE,
    WHOLE_SUITS,
    Pruning,
    Weights,
)
from parlour._search.patience.encoding.faces import converse
from parlour._search.patience.encoding.rulebook import EncodedRules

FILE = Path(__file__).with_suffix(".json")


class Profile(NamedTuple):
    finding: tuple[Weights, ...]  # in turn
    head_start: int  # the slices for which the finder runs alone
    share: float  # of its effort to the prover's, after that
    beam: int  # its first, or 0 for none
    plodding: bool = False  # the prover goes depth first, which is twice as quick as weighing

    def proving(self, pruning: Pruning) -> Weights:
        """Unless runs are supple, a win that was found depth first would be full of shuffling."""
        return Weights() if self.plodding and pruning.supple else self.finding[-1]


def profile_for(game: EncodedRules) -> Profile:
    usual = profiles()[shape_of(game)]
    if game.rules.goal != CLEAR_TABLEAU or game.rules.two_way:
        return usual
    # The weights are mostly for sending every card home, and here any other place will do.
    finding = (each._replace(tableau=2 * max(each[:6])) for each in usual.finding)
    return usual._replace(finding=tuple(finding))


def shape_of(game: EncodedRules) -> str:
    """What most decides how a patience is played well."""
    rules, piles = game.rules, game.piles
    tableau = piles[piles.kind == TABLEAU]
    built_on = bool(tableau.guests.any())
    spaces = bool((tableau.fillers == PACK).any() and not tableau.below_base.any())
    if rules.goal == ROWS_IN_ORDER:
        return "gaps"
    if rules.pairs:
        return "pairs"
    if any(piles.takes == OUTRANKED):
        return "discarding"
    if any(piles.takes == SEEPING):
        return "seeping"
    if any(homes.rise.branches for homes in game.homes):
        return "two-way"
    if rules.home_size > 1 or rules.goal == WHOLE_SUITS:
        if rules.any_group:
            return "suits from groups"
        if rules.home_size == 1 and game.span("f"):
            return "suits and homes"
        return "suits" if game.stock else "open suits"
    if not built_on:
        return "unbuilt"
    if (tableau.guests == PACK).all():
        return "heaps in suit" if rules.copies else "heaps"
    if rules.any_group:
        return "groups"
    if rules.dealing == TO_PILES:
        return "dealing"
    if rules.dealing == TO_WASTE:
        if rules.redeals == NONE:
            return "talon" if rules.draw == 1 else "stepped talon"
        if (tableau.sources >> RESERVE & 1 == 0).all() and game.span("r"):
            return "waste and a reserve for home"
        if len(game.faces) > 52 and not any(tableau.one_way):
            return "long waste"
        return "waste and runs" if any(tableau.one_way) else "waste"
    if not spaces:
        return "two-way fans" if (tableau.guests == converse(tableau.guests[0])).all() else "fans"
    if game.span("c"):
        return "cells"
    return "reserves" if len(game.span("r")) > 4 else "open"


@cache
def profiles() -> dict[str, Profile]:
    return {
        shape: Profile(**said | {"finding": tuple(Weights(**each) for each in said["finding"])})
        for shape, said in json.loads(FILE.read_bytes()).items()
    }
