"""President."""

from parlour import Adviser, hookimpl
from parlour_president.game import President
from parlour_president.opponent import Opponent

__all__ = ["President"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent()]
