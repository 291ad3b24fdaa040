"""Durak."""

from parlour import Adviser, hookimpl
from parlour_durak.game import Durak
from parlour_durak.opponent import Opponent

__all__ = ["Durak"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent()]
