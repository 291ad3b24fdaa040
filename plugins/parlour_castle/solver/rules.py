"""A game's rules as the numbers that the kernels read."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour.kit.cards import pack
from parlour.kit.patience import Patience
from parlour.kit.piles import Foundations, Tableau
from parlour.kit.rules import Build
from parlour_castle.solver.bits import ACES, PACK, number


class Rules(NamedTuple):
    hosts: NDArray[np.int64]  # for each card, those that it may lie on
    guests: NDArray[np.int64]  # for each card, those that may lie on it
    twins: NDArray[np.int64]  # for each card, those that build just as it does, itself included
    blurred: bool  # whether this is the easier game of blurring.py
    fillers: int  # the cards that an empty pile takes
    shortcut: bool
    runs: bool
    suited_runs: bool
    same_suit_singly: bool  # piles and foundations both keep to suit, and no run moves whole
    base_chosen: bool
    base_first: bool
    mixed_foundations: bool
    take_back: bool


def rules_of(game: Patience) -> Rules:
    groups = game.pile_groups()
    tableau = next(group for group in groups if isinstance(group, Tableau))
    foundations = next(group for group in groups if isinstance(group, Foundations))
    build, rise, singly = tableau.build, foundations.rise, tableau.group == "single"
    hosts, guests, twins = _relations(build, tableau.group == "suited")
    return Rules(
        hosts=hosts,
        guests=guests,
        twins=twins,
        blurred=False,
        fillers={"any": PACK, "king": ACES << 48, "none": 0}[tableau.empty.card],
        shortcut=singly and build.direction != "both",
        runs=not singly,
        suited_runs=tableau.group == "suited",
        same_suit_singly=singly and build.suit == rise.suit == "same",
        base_chosen=rise.base != "ace",
        base_first=rise.base == "first",
        mixed_foundations=rise.suit == "any",
        take_back=foundations.take_back,
    )


@cache
def _relations(build: Build, suited_runs: bool) -> tuple[NDArray[np.int64], ...]:
    cards = sorted(pack(), key=number)
    follows = np.array([[build.follows(under, card) for under in cards] for card in cards])
    bits = 1 << np.arange(52, dtype=np.int64)
    suit = "same" if suited_runs else build.suit
    kinds = [(c.rank, {"any": None, "alt": c.red, "same": c.suit}[suit]) for c in cards]
    alike = np.array([[kind == other for other in kinds] for kind in kinds])
    return follows @ bits, follows.T @ bits, alike @ bits
