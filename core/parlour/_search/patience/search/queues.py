"""The positions that wait for their turn, in a queue for each priority.

A search with a *beam* goes in stages, which end at each draw or redeal. It gives a stage only so
many turns before it drops the rest and goes on to the next. Having dropped any, it proves nothing.
"""

from typing import Any, TypeAlias

import numpy as np

from parlour._search.patience.compiling import inlined, inner
from parlour._search.patience.data import NONE, record
from parlour._search.patience.rules.bits import first, has

PRIORITIES, FAMILIES = 1 << 17, 1 << 15
_LAST_STAGE = 4  # times as wide as the others

# A position is packed only once its turn comes. `link` is then where, and before that the next in
# its queue. Node 0 is the start, and node 1 the same after its safe moves.
Node: TypeAlias = Any
NODE = np.dtype([(name, np.int32) for name in ("parent", "move", "spent", "link")])

Stage: TypeAlias = Any
STAGE = record(
    "lowest",  # of the words of `waiting` that may have a bit set
    "highest",
    ("waiting", np.int64, PRIORITIES // 64),  # as bits, the priorities that have a node
    ("newest", np.int32, PRIORITIES),
)

Frontier: TypeAlias = Any
FRONTIER = record(
    "nodes",
    "packed",  # where the packed positions begin
    "expanded",
    "tried",  # moves
    "best",  # the most promising node
    "best_cost",
    "most_home",  # cards, which tells tuning how near a miss was
    "credit",  # for foresight
    "beam",  # the turns for each stage, or 0 for a single stage with no end
    "turns",  # taken in this one
    "stage",
    "dropped",
    ("visits", np.uint16, FAMILIES),
    ("stages", STAGE, (2,)),  # this and the next
)


@inner
def clear(stage: Stage) -> None:
    for word in range(stage.lowest, stage.highest + 1):
        stage.waiting[word] = 0
    stage.lowest, stage.highest = PRIORITIES, NONE


@inlined
def push(stage: Stage, index: int, node: Node, priority: int) -> None:
    word, bit = priority >> 6, priority & 63
    node.link = stage.newest[priority] * has(stage.waiting[word], bit)
    stage.newest[priority] = index
    stage.waiting[word] |= 1 << bit
    stage.lowest, stage.highest = min(stage.lowest, word), max(stage.highest, word)


@inlined
def pop(stage: Stage, node: Node, priority: int) -> None:
    stage.waiting[priority >> 6] ^= (node.link == 0) << (priority & 63)
    stage.newest[priority] = node.link


@inner
def next_priority(frontier: Frontier) -> int:
    """The lowest that has a node, in this stage or once it is over in the next. Or else NONE."""
    stage, later = frontier.stages[frontier.stage], frontier.stages[1 - frontier.stage]
    priority, is_last = _lowest(stage), later.highest == NONE
    over = 0 < frontier.beam * (_LAST_STAGE if is_last else 1) <= frontier.turns
    if priority == 0 or (priority != NONE and not over):  # only a win has the priority 0
        return priority
    frontier.dropped |= priority != NONE
    frontier.stage, frontier.turns = 1 - frontier.stage, 0
    clear(stage)
    return _lowest(later)


@inlined
def _lowest(stage: Stage) -> int:
    while stage.lowest <= stage.highest and not stage.waiting[stage.lowest]:
        stage.lowest += 1
    if stage.lowest > stage.highest:
        return NONE
    return 64 * stage.lowest + first(stage.waiting[stage.lowest])
