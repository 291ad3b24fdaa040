"""One compiled engine for every board game that has only its words. See docs/opponents.md.

numpy and numba are slow to load, so nothing else here is imported until a search is wanted.
"""

from collections.abc import Callable, Sequence
from typing import Any

from parlour._contract.game import AnyGame, same_rules
from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._play.line import Line
from parlour.kit.described_boards import DescribedBoard

# It takes a state, its moves, chance and a stop. None leaves it to generic search.
Player = Callable[[Any, Sequence[Any], Rng, Stop], object]

_NO_RULES = ("description", "_written", "_offers", "players", "setup")


def covers(game: AnyGame) -> bool:
    """Whether the game's words are all its rules."""
    return same_rules(game, DescribedBoard, _NO_RULES)


def player_for(line: Line, level: int) -> Player | None:
    """The engine for the line's game, compiled, unless the game has a rule in Python."""
    if not covers(line.game):
        return None
    from parlour._search.boards.levels import player_of

    return player_of(line, level)


def compile_kernel() -> None:
    from parlour._search.boards.kernel.compiling import addresses

    addresses()
