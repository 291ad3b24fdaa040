"""The kernel with one game in it, as a player."""

import threading
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import attrs
import numpy as np

from parlour._contract.stop import Stop
from parlour._search.boards.encoding.games import kernel_of
from parlour._search.boards.encoding.positions import table_move, write_position
from parlour._search.boards.encoding.records import Record
from parlour._search.boards.kernel.data import (
    ENDLESS,
    KERNEL,
    MEMORY,
    ON_CELLS,
    PAST,
    RACE,
    Kernel,
    Memory,
)
from parlour._search.boards.kernel.rules.game import AREA
from parlour._search.boards.kernel.rules.pieces import ALWAYS
from parlour._search.boards.kernel.search.alpha_beta import deepen
from parlour._search.boards.kernel.search.features import (
    AT_CELL,
    EVEN_ODDS,
    FROM_LAST,
    PATTERNS,
    REPLIES,
)
from parlour._search.boards.kernel.search.monte_carlo import CERTAIN, grow
from parlour._search.boards.settling import settling_move
from parlour._search.boards.tuning.knowledge import Knowledge
from parlour._search.boards.tuning.parameters import Array, Parameters
from parlour._search.boards.tuning.piece_weights import add_pieces
from parlour._search.boards.tuning.placing_weights import add_placings
from parlour._search.boards.tuning.seat_weights import add_seats
from parlour._search.boards.tuning.settings import (
    ALPHA_BETA,
    MONTE_CARLO,
    choose_features,
    default_settings,
)
from parlour._search.running.spare_core import usable_cores
from parlour.kit._boards.assembly import Assembly
from parlour.kit._boards.state import Move, State

_GLANCE = 0.002  # seconds between looks at the stop signal
_SLOTS, _FEW_SLOTS = 1 << 20, 1 << 16


class Work(NamedTuple):
    """A limit that is the same on every machine. `noise` blurs each estimate by about so much.

    Captures are followed for `horizon` plies past the depth, and so, if it is above 2, are threats.
    However few the positions, it looks `least_depth` plies ahead.
    """

    positions: int = ENDLESS  # of alpha-beta
    playouts: int = ENDLESS  # of Monte Carlo
    noise: int = 0
    horizon: int = 24
    least_depth: int = 2


class Engine:
    def __init__(self, parts: Assembly, knowledge: Knowledge) -> None:
        self.rules, self._estimates = parts.rules, parts.estimates
        self.k: Kernel = kernel_of(self.rules)
        self.memory: Memory = Record(MEMORY)
        self.is_giving = self._estimates.sign < 0
        choose_features(self.k, self.rules)
        self.learn(knowledge)

    @cached_property
    def parameters(self) -> Parameters:
        k, plan, found = self.k, self.rules.plan, Parameters()
        add_seats(found, k, self._estimates.sign)
        if k.family == ON_CELLS:
            add_pieces(found, k, plan, self._estimates)
        if k.by_policy:
            add_placings(found, k, plan)
        return found

    def learn(self, knowledge: Knowledge) -> None:
        """Play by that from now on, unless it was learnt for the opposite aim."""
        k, usual = self.k, default_settings(self.k, self.rules, self._estimates.sign)
        self.knowledge = knowledge if knowledge.giving == self.is_giving else Knowledge()
        numbers = attrs.asdict(usual)
        self.search = numbers.pop("search")
        if self.knowledge.search and k.family != RACE:
            self.search = self.knowledge.search
        for name, number in numbers.items():
            setattr(k, name, max(self.knowledge.settings.get(name, number), min(number, 1)))
        k.joins, k.tracks = (
            k.only_adds and self.search == MONTE_CARLO,
            bool(k.spans or k.by_patterns),
        )
        self.weigh_by(self.parameters.weights(self.parameters.values_of(self.knowledge.weights)))

    def weigh_by(self, weights: Array) -> None:
        k, (early, late) = self.k, weights.round().astype(np.int64)
        late[AT_CELL:], k.weights = 0, early
        k.weights[:] += late << 32
        patterns, replies = (early[first : first + (1 << 16)] for first in (PATTERNS, REPLIES))
        # Whole numbers and a table, so that no machine's rounding can change a move.
        odds = np.array([round(4 * 2.718281828 ** (n / EVEN_ODDS)) for n in range(-400, 1201)])
        k.reply_odds = odds[np.clip(patterns + replies + early[FROM_LAST + 1], -400, 1200) + 400]
        k.keenness = np.clip(255 + patterns // 2, 24, 255)
        k.reply_odds[:] *= bool(k.by_patterns)
        vars(self).pop("_second", None)

    def choose(
        self, state: State, moves: Sequence[Move], seed: int, stop: Stop, work: Work
    ) -> Move:
        """With no limit on its work, it thinks on two cores until it is stopped."""
        k, is_timed = self.k, work.positions == ENDLESS
        lanes = self.lanes(is_timed)
        tasks = []
        if not is_timed:
            self.forget()
        for number, (each, memory) in enumerate(lanes):
            write_position(each, self.rules, state)
            self.prepare(each, seed + number, work)
            tasks.append(partial(self.think, each, memory, number))
        run_until(stop, tasks, [each for each, _ in lanes])
        move = self.best_move(lanes)
        write_position(k, self.rules, state)
        if self.search == MONTE_CARLO and k.count == AREA and k.passing == ALWAYS:
            move = settling_move(
                k, self.root(lanes), move, sum(each.ownership for each, _ in lanes)
            )
        return table_move(k, self.rules, state, moves, move) if move else moves[0]

    def lanes(self, is_timed: bool) -> list[tuple[Kernel, Memory]]:
        """One for each core that a search will use. The second takes a while to make."""
        return [(self.k, self.memory), *([self._second] if is_timed and usable_cores() > 1 else [])]

    def prepare(self, k: Kernel, seed: int, work: Work, hero: int | None = None) -> None:
        """For a search of the position that it holds, on behalf of a seat or else the mover."""
        team, is_timed = k.team[k.seat if hero is None else hero], work.positions == ENDLESS
        k.hero, k.side = team, k.team != team
        k.heroes, k.sign = (
            sum(1 << n for n in range(k.players) if k.team[n] == team),
            np.where(k.side, -1, k.teams - 1),
        )
        k.luck, k.age, k.nodes, k.halted, k.ownership, k.killers = seed, seed, 0, False, 0, 0
        length = 400 if k.family == RACE else max(k.cells, 100)  # of a playout, roughly
        playouts = max(work.playouts * 100 // length, min(work.playouts, 16))
        k.limit, k.least_depth = (
            work.positions if self.search == ALPHA_BETA else playouts,
            work.least_depth,
        )
        # The first moves are a little blurred too, so that games differ.
        k.noise, k.horizon = work.noise or 10 * (k.played < 6), work.horizon
        k.slots_mask = (_SLOTS if is_timed else _FEW_SLOTS) - 1
        k.hindsight = PAST // 2 if k.ko else 40
        if k.has_twin_lines:
            for twins in k.twins:
                twins[twins > 0] = np.roll(np.sort(twins[twins > 0]), seed := seed // 32)

    def forget(self) -> None:
        """So that a search does not depend on those before it."""
        self.memory.table[:_FEW_SLOTS], self.k.history, self.k.sequels = 0, 0, 0

    def think(self, k: Kernel, memory: Memory, lane: int = 0) -> None:
        if self.search == MONTE_CARLO:
            grow(k, memory)
        else:  # a second lane shares the table, and begins deeper so as to get ahead
            deepen(k, self.memory, 1 + 2 * lane)

    def best_move(self, lanes: Sequence[tuple[Kernel, Memory]]) -> int:
        if self.search == ALPHA_BETA:
            return lanes[0][0].best
        moves, visits, _, proofs = self.root(lanes)
        appeals = lanes[0][1].prior[1 : 1 + len(moves)].clip(0, 0.9)  # for a search with no time
        return int(moves[np.argmax(visits + appeals + 1e12 * proofs)]) if len(moves) else 0

    @staticmethod
    def root(lanes: Sequence[tuple[Kernel, Memory]]) -> tuple[Array, Array, Array, Array]:
        """Its moves, their visits and their wins; and 1 or -1 for a proved win or loss."""
        trees = [memory for _, memory in lanes if memory.children[0]] or [lanes[0][1]]
        children = slice(1, 1 + trees[0].children[0])
        visits, wins, priors = (
            sum(getattr(tree, name)[children].astype(float) for tree in trees)
            for name in ("visits", "wins", "prior")
        )
        return (
            trees[0].move[children].copy(),
            visits,
            wins,
            np.sign(priors) * (abs(priors) > CERTAIN / 2),
        )

    @cached_property
    def _second(self) -> tuple[Kernel, Memory]:
        return Record(KERNEL, self.k), Record(MEMORY)


def run_until(stop: Stop, tasks: Sequence[Callable[[], Any]], kernels: Sequence[Kernel]) -> None:
    """In threads, since a kernel can neither read the clock nor hear Ctrl-C. The first decides."""
    threads = [threading.Thread(target=task, daemon=True) for task in tasks]
    try:
        for thread in threads:
            thread.start()
        while threads[0].is_alive() and not stop():
            threads[0].join(min(_GLANCE, stop.seconds_left))
    finally:
        for k in kernels:
            k.halted = True
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join()
