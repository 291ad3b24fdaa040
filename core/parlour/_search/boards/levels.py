"""How much the engine does at each level, and keeping it ready between moves."""

import threading
from collections.abc import Sequence
from functools import partial
from typing import Any

from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._play.line import Line
from parlour._search.boards.encoding.positions import is_in_play
from parlour._search.boards.encoding.records import Oversized
from parlour._search.boards.engine import Engine, Work
from parlour._search.boards.tuning.knowledge import knowledge_of, stamps_of

# A beginner looks a move or two ahead, misjudges what it sees, and misses the end of an exchange.
WORK = {
    1: Work(1, 16, 120, 0),
    2: Work(1, 36, 80, 1),
    3: Work(1, 80, 60),
    4: Work(500, 180, 50),
    5: Work(1300, 400, 35),
    6: Work(3500, 900, 25),
    7: Work(9000, 2200, 15),
    8: Work(26_000, 6000, 10),
    9: Work(80_000, 18_000, 5),
    10: Work(),
}
_HASTY = {1: 45, 2: 20, 3: 7}  # of every hundred moves, those made with no thought of the reply

_kept = threading.local()  # one engine, since each is large; and an executor may have threads


def engine_of(line: Line) -> Engine | None:
    game: Any = line.game
    key = game, line.listing.key, stamps_of(line.listing)
    if getattr(_kept, "key", None) != key:
        vars(_kept).clear()
        try:
            _kept.engine = Engine(parts_of(game), knowledge_of(line.listing))
        except Oversized:
            _kept.engine = None
        _kept.key = key
    return _kept.engine


def parts_of(game: Any) -> Any:
    return game._parts  # noqa: SLF001


def player_of(line: Line, level: int) -> Any:
    if engine := engine_of(line):
        engine.lanes(is_timed=WORK[level] == Work())  # off the clock
    return engine and partial(_choose, engine, level)


def _choose(
    engine: Engine, level: int, state: Any, moves: Sequence[Any], rng: Rng, stop: Stop
) -> Any:
    work, is_hasty = WORK[level], rng.below(100) < _HASTY.get(level, 0)
    work = work._replace(horizon=0, least_depth=1) if is_hasty else work
    return engine.choose(state, moves, rng.below(2**40), stop, work) if is_in_play(state) else None
