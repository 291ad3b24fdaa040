"""Games that are played inside the kernel, to learn from or to compare two players."""

import math
from collections.abc import Callable
from itertools import count
from time import perf_counter
from typing import Any

import numpy as np

from parlour._contract.rng import Rng
from parlour._contract.stop import Stop
from parlour._search.boards.encoding.positions import write_position
from parlour._search.boards.engine import Engine, Work, run_until
from parlour._search.boards.kernel.data import CHAIN, NOWHERE, TAKE, Kernel
from parlour._search.boards.kernel.rules.game import counted, judge, list_moves, play, when_stuck
from parlour._search.boards.kernel.rules.pieces import takes_something
from parlour._search.boards.kernel.search.evaluation import EARLIEST, evaluate
from parlour._search.boards.kernel.search.features import EVEN_ODDS, PROVEN, WIN
from parlour._search.boards.kernel.search.ordering import gain_of
from parlour._search.boards.kernel.search.policy import rate_placings
from parlour._search.boards.tuning.fitting import Samples
from parlour._search.boards.tuning.settings import ALPHA_BETA

_LESSON = Work(positions=600, playouts=400, least_depth=1)
_LONGEST = 400  # moves
_ONWARD = 0.8  # the part of a position's target that comes from its seat's next one
_TERMS = 300_000  # of placings, that are kept for each second of play


def _play(engines: list[Engine], start: Any, opening: Rng, choose: Callable[[Engine], int]) -> int:
    """The result of a game between an engine for each team, after a few random moves."""
    distinct, first = list(dict.fromkeys(engines)), engines[0].k
    for engine in distinct:
        write_position(engine.k, engine.rules, start)
    randoms = 2 + opening.below(5)
    for ply in range(_LONGEST):
        if result := judge(first):
            return result
        if not (listed := list_moves(first, False)):
            return when_stuck(first)
        move = int(first.moves[opening.below(listed)])
        if ply >= randoms and listed > 1:
            move = choose(engines[first.team[first.seat]]) or move
        luck = opening.below(2**40)
        for engine in distinct:
            engine.k.luck = luck
            play(engine.k, move, False)
    return counted(first)


def _share(k: Kernel, result: int, team: int) -> float:
    winners = result & (1 << k.teams) - 1
    return (winners >> team & 1) / winners.bit_count() if winners else 1 / k.teams


def duel(
    game: Any, one: Engine, other: Engine, seed: int, seconds: float, pace: float
) -> list[float]:
    """The first's points in each game. Each opening is played from every seat."""
    stop, teams, points = Stop(seconds), one.k.teams, list[float]()
    rng = Rng(f"duel {seed}")

    def choose(engine: Engine) -> int:
        engine.prepare(engine.k, rng.below(2**40), Work())
        run_until(Stop(pace), [lambda: engine.think(engine.k, engine.memory)], [engine.k])
        return engine.best_move([(engine.k, engine.memory)])

    while not (points and stop()):
        opening = Rng(f"opening {seed} {len(points)}")
        for team in range(teams):
            engines = [one if each == team else other for each in range(teams)]
            result = _play(engines, game.setup(opening := opening.afresh()), opening, choose)
            points.append(_share(one.k, result, team) * teams / 2)
    return points


def lessons(game: Any, engine: Engine, seed: int, seconds: float) -> tuple[int, Samples]:
    """The number of games that it plays against itself in that time, and what they teach."""
    notes, began = _Notes(engine, Rng(f"lessons {seed}")), perf_counter()
    for games in count(1):
        opening = Rng(f"opening {seed} {games}")
        notes.end_game(_play([engine] * engine.k.teams, game.setup(opening), opening, notes.move))
        notes.allowed = _TERMS * (perf_counter() - began)
        if perf_counter() - began > seconds:
            break
    return games, notes.samples()


class _Notes:
    def __init__(self, engine: Engine, rng: Rng) -> None:
        self._engine, self._rng = engine, rng
        self._terms: list[Any] = [np.zeros((0, 2), np.int32)]
        self._rows: list[Any] = [np.zeros((0, 3), np.float32)]
        self._choices: list[int] = []
        self._game: list[tuple[int, float, Any]] = []  # each move's team, value and rows
        self._spent, self.allowed = 0, _TERMS / 10

    def move(self, engine: Engine) -> int:
        k, lanes = engine.k, [(engine.k, engine.memory)]
        engine.prepare(k, self._rng.below(2**40), _LESSON)
        engine.think(k, engine.memory)
        move = engine.best_move(lanes)
        if engine.search == ALPHA_BETA:
            self._note_position(k, move)
        if k.by_policy and self._spent < self.allowed and abs(k.best_value) < PROVEN:
            self._note_placings(
                k, move, None if engine.search == ALPHA_BETA else engine.root(lanes)
            )
        return move

    def _traced(self, k: Kernel, routine: Callable[..., Any], *arguments: int) -> Any:
        k.tracing, k.traced = True, 0
        routine(k, *arguments)
        k.tracing = False
        return k.trace[: k.traced].copy()

    def _note_position(self, k: Kernel, move: int) -> None:
        """Only a quiet one can be judged without looking ahead."""
        value, rows = k.best_value, None
        is_loud = k.quiesces and (takes_something(k, move, k.seat) or gain_of(k, move) > 0)
        if not (k.checked or is_loud or k.duty in (TAKE, CHAIN)) and abs(value) < PROVEN:
            terms = self._traced(k, evaluate, -WIN, WIN)
            if k.urgent == NOWHERE and k.teams == 2:
                rows = np.array([[len(terms), k.phase / EARLIEST, 0], [0, 0, 0]], np.float32)
                self._add(terms, rows)
        self._game.append((k.team[k.seat], 1 / (1 + math.exp(min(-value / EVEN_ODDS, 30))), rows))

    def _note_placings(self, k: Kernel, best: int, root: tuple[Any, ...] | None) -> None:
        evaluate(k, -WIN, WIN)  # for the threats that it notes
        if root is None and k.urgent != NOWHERE:
            return
        listed = list_moves(k, False)
        terms = self._traced(k, rate_placings, 0, listed)
        ends = np.flatnonzero(terms[:, 0] < 0)
        odds = (k.moves[:listed] == best) * 1.0
        if root is not None and not root[3].any() and (root[0] == k.moves[:listed]).all():
            odds = root[1] / root[1].sum()
        if len(ends) == listed and odds.any():
            sizes = np.diff(ends, prepend=-1) - 1
            self._add(
                terms[terms[:, 0] >= 0], np.array([sizes, np.ones(listed), odds], np.float32).T
            )
            self._spent += len(terms)

    def _add(self, terms: Any, rows: Any) -> None:
        self._terms.append(terms)
        self._rows.append(rows)
        self._choices.append(len(rows))

    def end_game(self, result: int) -> None:
        k = self._engine.k
        targets = [_share(k, result, team) for team in range(k.teams)]
        for team, chance, rows in reversed(self._game):
            targets[team] += (1 - _ONWARD) * (chance - targets[team])
            if rows is not None:
                rows[:, 2] = targets[team], 1 - targets[team]
        self._game.clear()

    def samples(self) -> Samples:
        rows = np.ascontiguousarray(np.concatenate(self._rows))
        return Samples(np.concatenate(self._terms), rows, np.array(self._choices, np.int64))
