"""Four in a row."""

from parlour import hookimpl
from parlour_four_in_a_row.game import FourInARow

__all__ = ["FourInARow"]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(12, "four-in-a-row")]
