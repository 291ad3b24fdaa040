"""The net's chances, averaged over the rolls to come."""

from functools import cache, lru_cache

import numpy as np

from parlour_backgammon.checkers import CHECKERS, Side
from parlour_backgammon.opponent.net import CHANCES, Numbers, Signals, judge, signals, trained
from parlour_backgammon.opponent.plays import OFF, RIVAL, Boards, workspace
from parlour_backgammon.opponent.replies import ODDS, replies
from parlour_backgammon.stakes import Chances

Worth = tuple[float, ...]  # what each of a side's chances adds to its equity


@lru_cache(maxsize=2**10)  # a turn is asked about again for each of its moves
def foreseen(mine: Side, theirs: Side, plies: int, worths: tuple[Worth, Worth]) -> Chances:
    """The chances of the side about to roll, whose worth is first, that many rolls ahead."""
    own, rivals = (np.array(worth, np.float32) for worth in worths)
    return Chances(*_ahead(np.array(mine + theirs, np.int8), plies, own, rivals).tolist())


@cache
def _scratch() -> tuple[Boards, Signals]:
    return workspace(), signals()


def _ahead(board: Boards, plies: int, own: Numbers, rivals: Numbers) -> Numbers:
    space, flow = _scratch()
    if not plies or board[RIVAL + OFF] == CHECKERS:
        chances = np.empty(CHANCES, np.float32)
        judge(trained(), board, flow, chances)
        return chances
    boards, after = replies(trained(), board, rivals, space, flow)
    if plies > 1:
        after = np.array([_ahead(each, plies - 1, rivals, own) for each in boards])
    return np.array(Chances(*(ODDS @ after)).rivals, np.float32)
