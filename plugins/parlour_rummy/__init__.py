"""Gin rummy, rummy and 500 rummy."""

from parlour import Adviser, hookimpl
from parlour_rummy.five_hundred import FiveHundredRummy
from parlour_rummy.gin import GinRummy
from parlour_rummy.opponents import FiveHundredOpponent, GinOpponent, RummyOpponent
from parlour_rummy.rummy import Rummy

__all__ = ["FiveHundredRummy", "GinRummy", "Rummy"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [GinOpponent(), RummyOpponent(), FiveHundredOpponent()]
