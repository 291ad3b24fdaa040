"""Many deals solved, or many games played, in this process or on any executor."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

import attrs

from parlour._base.errors import BadInput
from parlour._base.words import counted
from parlour._contract.clock import Cancelled, Stop, check_seconds, never
from parlour._contract.game import Outcome
from parlour._contract.rng import deal_number, random_deal
from parlour._play.record import Record, record_of, replay
from parlour._play.seats import read_seats
from parlour._search.opponents import choose_move
from parlour._search.solving import MEGABYTES, Solver
from parlour._session import Session, start

T = TypeVar("T")

_IN_FLIGHT = 256
_LONGEST_GAME = 5000


@attrs.frozen
class Solved:
    """One deal of a survey. `deal` is None for a board."""

    deal: int | None
    verdict: str
    moves: list[str]
    seconds: float


@attrs.frozen
class Played:
    """One game of a match. `winners` are positions in the list of levels, wherever they sat."""

    deal: int | None
    winners: tuple[int, ...]
    moves: list[str]


def survey(
    game: str,
    deals: Iterable[int],
    *,
    seconds: float = 5.0,
    megabytes: int = MEGABYTES,
    options: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
) -> Iterator[Solved]:
    """Solve each deal of a listed game, within those limits for each. Results come in order."""
    first = record_of(start(game, deal=1, **(options or {})))
    task = partial(solve_record, seconds=check_seconds(seconds), megabytes=megabytes)
    return _in_order(task, ((_dealt(first, deal),) for deal in deals), executor)


def match(
    game: str,
    levels: Sequence[str],
    games: int,
    *,
    seconds: float = 1.0,
    deal: int = 1,
    options: Mapping[str, Any] | None = None,
    executor: Executor | None = None,
) -> Iterator[Played]:
    """Play computers against each other from `deal` onwards, moving round a seat each game."""
    if len(levels) < 2:
        raise BadInput(f"a match needs at least 2 seats, not {len(levels)}")
    session = start(game, deal=deal, **{**(options or {}), "players": len(levels)})
    return match_from(session, levels, games, seconds, executor)


def match_from(
    session: Session, levels: Sequence[str], games: int, seconds: float, executor: Executor | None
) -> Iterator[Played]:
    seats = tuple(read_seats([f"computer:{level}" for level in levels]))
    first, deal = attrs.evolve(record_of(session), seats=seats), session._deal
    calls = ((_dealt(first, deal + n) if deal else first, n) for n in range(games))
    return _in_order(partial(_play, seconds=check_seconds(seconds)), calls, executor)


def solve_record(record: Record, seconds: float, megabytes: int) -> Solved:
    session = replay(record)
    solver = Solver(session, megabytes)
    began = perf_counter()
    found = solver.at(len(record.moves), Stop(seconds))
    return Solved(session._deal, found.verdict, found.moves, round(perf_counter() - began, 4))


def verdicts(
    session: Session, deals: Iterable[int], seconds: float, cancelled: Cancelled = never
) -> list[str]:
    """The verdict on other deals of the session's game."""
    solvers = (Solver(Session(session._listing, session.game, deal)) for deal in deals)
    return [solver.at(0, Stop(seconds, cancelled)).verdict for solver in solvers]


def winnable_deal(session: Session, cancelled: Cancelled = never) -> int:
    """A random deal of the session's game that the solver has won."""
    Solver(session)  # compiles off the clock
    stop = Stop(30, cancelled)
    while not stop():
        deal = random_deal()
        if verdicts(session, [deal], 1.5, cancelled) == ["won"]:
            return deal
    raise BadInput(
        "no winnable deal was found in 30 seconds; turn off winnable deals for this game"
    )


def interval(hits: float, tries: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    z = 1.959964
    middle = (hits + z * z / 2) / (tries + z * z)
    spread = z * math.sqrt(hits * (tries - hits) / tries + z * z / 4) / (tries + z * z)
    return max(0.0, middle - spread), min(1.0, middle + spread)


def winnable_share(found: Sequence[str]) -> str:
    """A survey's result as a sentence. Undecided deals widen the interval: they might be either."""
    deals, won, unknown = len(found), found.count("won"), found.count("unknown")
    low, high = interval(won, deals)[0], interval(won + unknown, deals)[1]
    return (
        f"{won / deals:.1%} winnable (95% interval {low:.1%} to {high:.1%}): "
        f"{won} won, {deals - won - unknown} lost and {unknown} unknown in {counted(deals, 'deal')}"
    )


def _dealt(record: Record, deal: int) -> Record:
    return attrs.evolve(record, deal=str(deal_number(deal)))


def _play(record: Record, shift: int, seconds: float) -> Played:
    session, players = replay(record), len(record.seats)
    for _ in range(_LONGEST_GAME):
        if session.to_move is not None:
            level = record.seats[(session.to_move + shift) % players].level or ""
            session.play(choose_move(session, level, seconds, f"{record.deal} {shift}") or "")
    outcome = session.outcome or Outcome([], "it went on too long")
    winners = sorted((seat + shift) % players for seat in outcome.winners)
    return Played(session._deal, tuple(winners), session.moves)


def _in_order(
    task: Callable[..., T], calls: Iterable[tuple[Any, ...]], executor: Executor | None
) -> Iterator[T]:
    # Executor.map would submit the whole of a range that may hold 10^20 deals.
    pending: deque[Future[T]] = deque()
    try:
        for arguments in calls:
            if executor is None:
                yield task(*arguments)
                continue
            pending.append(executor.submit(task, *arguments))
            if len(pending) >= _IN_FLIGHT:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
