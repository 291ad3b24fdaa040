"""Sharing out a study's games. Each task's sums are added in order, wherever it ran."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import chain, tee

from parlour._base.errors import BadInput
from parlour._base.text import quoted
from parlour._contract.stop import check_seconds
from parlour._play.line import Line
from parlour._play.record import Record, record_of
from parlour._search import boards
from parlour._search.computers.agents import Agent, prepare_for, read_agents
from parlour._search.findings import Study, StudyInterrupted
from parlour._search.games_for_workers import SETTING_UP, Code, code_of, line_for
from parlour._search.one_player.solving import Solver
from parlour._search.running.jobs import Jobs
from parlour._search.studying import playing
from parlour._search.studying.figures import figures_of
from parlour._search.studying.sums import Sums

# Inside the kernel, batches grow from a small one, so that Ctrl-C soon has something to report.
_FIRST_BATCH, _GROWTH, _MOST_GAMES, _MOST_MOVES = 16, 16, 40_000, 4_000_000
_WATCHED_MOVES = 10_000  # in all, beside the kernel's games, which may be thousands of moves long
_KERNEL_WORK = 0.002  # of a game there, beside one in Python, for the progress bar

# How much work it is, a function of `playing`, and its arguments after the line.
Task = tuple[float, Callable[..., Sums], tuple[object, ...]]


def study_of(
    line: Line,
    levels: Sequence[object],
    games: int,
    watch: int | None,
    ladder: int,
    seconds: float,
    executor: Executor | None,
    jobs: int,
    progress: Callable[[float], object],
) -> Study:
    """Each seat keeps its level."""
    counts = ("games", games, 1), ("watch", 0 if watch is None else watch, 0), ("ladder", ladder, 0)
    for name, count, least in counts:
        if type(count) is not int or count < least:
            raise BadInput(
                "{name} must be a whole number from {least}, not {count}",
                name=name,
                least=least,
                count=quoted(count),
            )
    agents, seconds = read_agents(levels, jobs), check_seconds(seconds)
    in_kernel = all(agent == "random" for agent in agents) and boards.covers(line.game)
    watch = min(games, (0 if in_kernel else games) if watch is None else watch)
    ladder = ladder if len(line.game.teams) > 1 else 0
    workers = Jobs(executor, jobs)
    if executor is None:
        _compile(line, agents, in_kernel, ladder)
    run, sums = partial(_run, record_of(line), code_of(line.listing)), Sums()
    if in_kernel:
        stages, work = _in_kernel(agents, games, watch, sums), games * _KERNEL_WORK + watch
    else:
        stages, work = iter((_in_python(line, agents, seconds, games, watch),)), games
    work, done = work + ladder * len(playing.RUNGS), 0.0
    try:
        with workers:
            for sent, awaited in map(tee, chain(stages, [_ladder(ladder)])):
                parts = workers.in_order(run, (task[1:] for task in sent))
                for part, task in zip(parts, awaited, strict=True):
                    sums.add(part)
                    progress(min((done := done + task[0]) / work, 1))
    except KeyboardInterrupt:
        if not sums.results:
            raise
        raise StudyInterrupted(figures_of(line, agents, sums)) from None
    return figures_of(line, agents, sums)


def _compile(line: Line, agents: Sequence[Agent], in_kernel: bool, ladder: int) -> None:
    """Once, before any job needs it."""
    if playing.is_solved(line, agents):
        Solver(line)
    elif in_kernel:
        boards.compile_kernel()
    else:
        prepare_for(line, [*agents, *(playing.RUNGS[-1] if ladder else ())])


def _in_kernel(
    agents: Sequence[Agent], games: int, watch: int, sums: Sums
) -> Iterator[Iterable[Task]]:
    """Stages, of which the first shows how long a game is.

    The kernel tells only how a game ended, so those that are watched are played besides.
    """
    yield _batches(0, min(games, _FIRST_BATCH), _FIRST_BATCH)
    length = max(1, sum(sums.lengths.elements()) // sums.lengths.total())
    yield _batches(_FIRST_BATCH, games, min(_MOST_GAMES, _MOST_MOVES // length))
    count = min(watch, _WATCHED_MOVES // length)
    yield [(watch / count, playing.watched_only, (agents, number)) for number in range(count)]


def _batches(first: int, end: int, most: int) -> Iterator[Task]:
    while first < end:
        size = min(max(first * _GROWTH, _FIRST_BATCH), most, end - first)
        yield size * _KERNEL_WORK, playing.random_games, (first, size)
        first += size


def _in_python(
    line: Line, agents: Sequence[Agent], seconds: float, games: int, watch: int
) -> Iterator[Task]:
    play = playing.solved_deal if playing.is_solved(line, agents) else playing.one_game
    return ((1, play, (agents, seconds, number, number < watch)) for number in range(games))


def _ladder(games: int) -> Iterator[Task]:
    rungs = range(len(playing.RUNGS))
    return ((1, playing.ladder_game, (rung, number)) for number in range(games) for rung in rungs)


def _run(
    record: Record, code: Code | None, play: Callable[..., Sums], arguments: tuple[object, ...]
) -> Sums:
    with SETTING_UP:
        line = line_for(record, code)
    return play(line, *arguments)
