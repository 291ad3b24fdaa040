"""One compiled search for every trick game that has only its words. See docs/opponents.md.

numpy and numba are slow to load, so nothing else here is imported until a search is wanted.
"""

from functools import partial
from typing import Any

from parlour._contract.game import AnyGame, same_rules
from parlour._play.line import Line
from parlour.kit.described_tricks import DescribedTricks

_NO_RULES = ("description", "_written", "_offers", "players")


def covers(game: AnyGame) -> bool:
    """Whether the game's words are all its rules."""
    return same_rules(game, DescribedTricks, _NO_RULES)


def player_for(line: Line, level: int) -> Any:
    """The search for the line's game, compiled, unless the game has a rule in Python."""
    if not (isinstance(game := line.game, DescribedTricks) and covers(game)):
        return None
    from parlour._search.cards.choosing import choose

    compile_card_kernel()
    return partial(choose, game, level)


def compile_card_kernel() -> None:
    from parlour._search.cards.choosing import warm_up

    warm_up()
