"""Rounds of self-play and fitting, and a match that says what they gained."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryFile
from typing import Any

import attrs

from parlour._base.errors import BadInput
from parlour._contract.stop import Stop
from parlour._play.line import Line
from parlour._play.record import Record, record_of
from parlour._search.boards import covers
from parlour._search.boards.engine import Engine
from parlour._search.boards.kernel.data import RACE
from parlour._search.boards.levels import engine_of, parts_of
from parlour._search.boards.self_play import duel, lessons
from parlour._search.boards.tuning.fitting import Samples, fitted
from parlour._search.boards.tuning.knowledge import Knowledge, digest_of, own_path, write_knowledge
from parlour._search.boards.tuning.placing_weights import PLACING
from parlour._search.boards.tuning.settings import ALPHA_BETA, MONTE_CARLO
from parlour._search.findings import Trained
from parlour._search.games_for_workers import SETTING_UP, Code, code_of, line_for
from parlour._search.running.jobs import Jobs

_ROUNDS, _ROUND = 4, 40  # the fewest, and the seconds that earn one more
_SLICE = 3  # seconds of one task, so that there is progress to show
_MATCH, _LONGEST_MATCH = 0.22, 15  # its share of the time, and in seconds
_PACE = 0.001  # seconds for a move of a match
_MOST_TERMS = 40_000_000  # in the samples that are kept


def train(
    line: Line,
    seconds: float,
    to: Path | None,
    executor: Executor | None,
    jobs: int,
    progress: Callable[[float], object],
) -> Trained:
    """The result is kept unless it lost the match."""
    if not (engine := engine_of(line) if covers(line.game) else None):
        raise BadInput(
            "{game} cannot be trained: only a board game whose rules are all in its file can be",
            game=line.listing.title,
        )
    if engine.k.family == RACE:
        raise BadInput(
            "{game} needs no training: its search plays races out", game=line.listing.title
        )
    path = _writable(
        to / f"{line.listing.id}.json" if to and to.is_dir() else to or own_path(line.listing)
    )
    stop, old = Stop(seconds), engine.knowledge
    to_judge = min(seconds * _MATCH, _LONGEST_MATCH)
    seeds = count(1000 * old.games)
    with Jobs(executor, jobs) as workers:

        def each(task: Callable[..., Any], time: float, *arguments: object) -> Iterator[Any]:
            slices = math.ceil(time / _SLICE)
            task = partial(task, record_of(line), code_of(line.listing), *arguments, time / slices)
            for answer in workers.in_order(
                task, [(next(seeds),) for _ in range(slices * workers.width)]
            ):
                progress(1 - stop.seconds_left / (seconds or 1))
                yield answer

        def points(one: Knowledge, other: Knowledge, time: float) -> list[float]:
            return [point for part in each(_duel, max(time, 0.01), one, other) for point in part]

        new = attrs.evolve(
            old, rules=digest_of(line.listing), giving=engine.is_giving, search=engine.search
        )
        prior = values = engine.parameters.values_of(old.weights)
        batches: list[Samples] = []
        for rounds_left in range(_ROUNDS + int(seconds // _ROUND), 0, -1):
            time = max(stop.seconds_left - 1.25 * to_judge, 0.01) / rounds_left
            found = list(each(_lessons, 0.85 * time, new))
            batches += [samples for _, samples in found]
            while sum(len(batch.terms) for batch in batches[1:]) > _MOST_TERMS:
                del batches[0]
            values = fitted(engine.parameters, values, prior, batches)
            games = new.games + sum(played for played, _ in found)
            new = attrs.evolve(new, weights=engine.parameters.learnt_from(values), games=games)
        doubts = _doubts(engine)
        for doubt in doubts:
            trial = points(rival := doubt(new), new, to_judge / 4 / len(doubts))
            margin = (1 if rival.search != new.search else -0.5) / math.sqrt(len(trial))
            new = rival if fmean(trial) > 0.5 + margin else new
        match = points(new, old, max(stop.seconds_left, to_judge / 2))
    if is_kept := fmean(match) >= 0.5:
        write_knowledge(path, new)
    return Trained(
        new.games - old.games, len(match), sum(match), new.search, path if is_kept else None
    )


def _writable(path: Path) -> Path:
    """So that no training is lost at its end."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=path.parent).close()
    except OSError as error:
        raise BadInput("cannot write {path}: {why}", path=path, why=error.strerror) from None
    return path


def _doubts(engine: Engine) -> Sequence[Callable[[Knowledge], Knowledge]]:
    """Changes that a short match may show to be better."""

    def other_search(known: Knowledge) -> Knowledge:
        return attrs.evolve(
            known, search=ALPHA_BETA if known.search == MONTE_CARLO else MONTE_CARLO
        )

    def former_placings(known: Knowledge) -> Knowledge:
        """Alpha-beta tries few placings, so what it teaches about the rest can be wrong."""
        kept = {name: each for name, each in known.weights.items() if not name.startswith(PLACING)}
        former = {
            name: each
            for name, each in engine.knowledge.weights.items()
            if name.startswith(PLACING)
        }
        return attrs.evolve(known, weights=kept | former)

    is_pruning = engine.k.by_policy and engine.search == ALPHA_BETA
    return [former_placings] * is_pruning + [other_search] * (not engine.k.has_royals)


def _game(record: Record, code: Code | None) -> Any:
    with SETTING_UP:
        return line_for(record, code).game


def _lessons(
    record: Record, code: Code | None, knowledge: Knowledge, seconds: float, seed: int
) -> Any:
    game = _game(record, code)
    return lessons(game, Engine(parts_of(game), knowledge), seed, seconds)


def _duel(
    record: Record, code: Code | None, one: Knowledge, other: Knowledge, seconds: float, seed: int
) -> Any:
    game = _game(record, code)
    first, second = (Engine(parts_of(game), each) for each in (one, other))
    return duel(game, first, second, seed, seconds, _PACE)
