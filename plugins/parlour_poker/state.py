"""A hand of hold'em, and its moves."""

from typing import NamedTuple

from parlour.kit.betting import Betting
from parlour.kit.cards import Cards
from parlour.kit.matches import Scorecard

FOLD, CHECK, CALL, RAISE = "fold", "check", "call", "raise"


class Action(NamedTuple):
    """What a seat did, with `shown` cards on the board, and the bets just before it."""

    kind: str
    shown: int
    before: Betting


class State(NamedTuple):
    scorecard: Scorecard  # of net winnings
    dealer: int
    hands: tuple[Cards, ...]
    board: Cards
    stock: Cards  # only the cards that have yet to come to the board
    betting: Betting
    actions: tuple[Action, ...] = ()

    @property
    def is_over(self) -> bool:
        return not self.betting.waiting


def raising(total: int) -> str:
    return f"{RAISE}:{total}"


def total_of(move: str) -> int:
    return int(move.partition(":")[2])
