"""Chess, and Chess960."""

from parlour import Interpreter, hookimpl
from parlour_chess.game import Chess
from parlour_chess.uci import Uci

__all__ = ["Chess"]


@hookimpl
def parlour_interpreters() -> list[Interpreter]:
    return [Uci()]


@hookimpl
def parlour_featured() -> list[tuple[float, str]]:
    return [(7, "chess")]
