"""Dominoes and All Fives."""

from parlour import Adviser, hookimpl
from parlour_dominoes.games import AllFives, Dominoes
from parlour_dominoes.opponent import FivesOpponent, Opponent

__all__ = ["AllFives", "Dominoes"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent(), FivesOpponent()]
