"""Texas hold'em."""

from parlour import Adviser, hookimpl
from parlour_poker.game import TexasHoldem
from parlour_poker.opponent import Opponent

__all__ = ["TexasHoldem"]


@hookimpl
def parlour_advisers() -> list[Adviser]:
    return [Opponent()]
