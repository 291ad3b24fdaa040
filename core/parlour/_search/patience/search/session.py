"""One search and the memory that it runs in."""

import mmap
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np

from parlour._contract.rng import Rng
from parlour._search.patience.data import NONE, PASS, TABLE, Pruning, Records, Weights
from parlour._search.patience.encoding.puzzles import Puzzle, Start
from parlour._search.patience.search import best_first
from parlour._search.patience.search.best_first import FULL, NO_KEYS, NO_ROLLS
from parlour._search.patience.search.queues import FRONTIER, NODE
from parlour._search.patience.search.shortening import STEP, write_line
from parlour._search.patience.search.visited import copy_keys

_FIXED_BYTES = 1 << 20  # about as much of a table and a frontier as is ever touched
_LEAST_BYTES, _MOST_BYTES = 1 << 16, 3 << 30
_FIRST_KEYS = 1 << 12
_KEPT_NODES = 1 << 19
_ROLL = 1 << 53  # `Rng.below` of this gives its whole fraction


class Search:
    """The system provides its pages only as they are first used."""

    def __init__(self, memory: int) -> None:
        self.memory = memory
        room = min(max(memory - _FIXED_BYTES, _LEAST_BYTES), _MOST_BYTES)
        # While the keys grow, the old table is there beside the new.
        self._most_keys = room * 3 // 10 // 8
        self._nodes = np.empty(room * 11 // 20 // NODE.itemsize, NODE)
        self._store = self._nodes.view(np.int8)
        self._tables, self._frontiers = _sparse_table(), np.zeros(1, FRONTIER)
        self._table, self._frontier = self._tables[0], self._frontiers[0]
        self.most_nodes = 0

    def begin(
        self, puzzle: Puzzle, start: Start, pruning: Pruning, weights: Weights, beam: int = 0
    ) -> None:
        self._puzzle, self._start, self.pruning = puzzle, start, pruning
        self.is_full = False
        table, game = self._table, puzzle.encoded
        table["pruning"], table["weights"], table["card_cost"] = pruning, weights, weights[:6]
        table["weighs"], self._frontier["beam"] = any(weights), beam
        self._frontier["packed"] = at = len(self._store) - len(start.packed)
        self._store[at:] = start.packed
        self._nodes[:2] = [(0, PASS, 0, at), (0, PASS, 0, 0)]
        best_first.begin(
            self._tables, game.rules_array, game.piles_array, self._frontiers, self._nodes
        )
        self._keys = np.zeros(min(_FIRST_KEYS, self._most_keys), np.uint64)

    def run(self, effort: int, rng_at: Callable[[int], Rng]) -> int:
        """Try about that many moves, and say how the slice ended."""
        until = self.tried + effort
        while True:
            arrays = self._tables, self._frontiers, self._nodes, self._keys, self._store
            end = best_first.search(*arrays, until)
            if end == NO_ROLLS:
                self._roll(rng_at)
            elif end == NO_KEYS and len(self._keys) < self._most_keys:
                self._grow_keys()
            else:
                self.most_nodes = max(self.most_nodes, self._frontier["nodes"])
                self.is_full = end in (FULL, NO_KEYS)
                return FULL if self.is_full else end

    @property
    def tried(self) -> int:
        return int(self._frontier["tried"])

    @property
    def expanded(self) -> int:
        return int(self._frontier["expanded"])

    @property
    def most_home(self) -> int:
        return int(self._frontier["most_home"])

    @property
    def proves_a_loss(self) -> bool:
        """Whether it has left out no move that might win, once it is exhausted."""
        return not (self.pruning.hasty or self._table["unproved"])

    @property
    def best(self) -> int:
        """The most promising node so far."""
        return int(self._frontier["best"])

    def line_to(self, node: int) -> list[str]:
        """It ends the search."""
        room = 2048
        while True:
            line = np.empty(room, STEP)
            length = write_line(self._tables, self._nodes, self._store, node, line)
            if length != NONE:
                return list(self._puzzle.texts(self._start, line["move"][:length].tolist()))
            room *= 8

    def _grow_keys(self) -> None:
        size = 4 * len(self._keys)
        keys = np.zeros(size if 2 * size <= self._most_keys else self._most_keys, np.uint64)
        copy_keys(self._keys, keys)
        self._keys = keys

    def _roll(self, rng_at: Callable[[int], Rng]) -> None:
        played = self._table["now"]["played"]
        rng, count = rng_at(int(played)), len(self._start.packed)
        rolls = self._table["rolls"][played]
        rolls[:count] = [rng.below(_ROLL) / _ROLL for _ in range(min(count, len(rolls)))]
        self._table["rolled"][played] = True


def _sparse_table() -> Records:
    """numpy would ask for huge pages, and so take megabytes for the few parts that are used."""
    return np.frombuffer(mmap.mmap(-1, TABLE.itemsize, access=mmap.ACCESS_COPY), TABLE)


_idle: dict[int, Search] = {}


@contextmanager
def borrowed(memory: int) -> Iterator[Search]:
    """Fresh pages would cost an easy deal more than its search, so a lightly used one is kept."""
    search = _idle.pop(memory, None) or _new(memory)
    yield search
    if search.most_nodes < _KEPT_NODES:
        if len(_idle) > 1:
            _idle.clear()
        _idle[memory] = search


def _new(memory: int) -> Search:
    try:
        return Search(memory)
    except MemoryError:
        return _new(memory // 2)
