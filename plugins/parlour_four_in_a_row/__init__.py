"""Four in a row."""

from parlour import Adviser, hookimpl
from parlour_four_in_a_row.game import FourInARow
from parlour_four_in_a_row.opponent import Opponent

__all__ = ["FourInARow"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent()]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(12, "four-in-a-row")]
