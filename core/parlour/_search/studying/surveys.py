"""Many deals solved, or many games played."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import takewhile
from time import perf_counter

import attrs

from parlour._base.errors import BadInput
from parlour._contract.adviser import GRADES
from parlour._contract.rng import Deal, deal_after, random_deal, read_deal
from parlour._contract.stop import Cancelled, Stop, check_seconds, never
from parlour._play.line import Line
from parlour._play.record import Record, record_of, replay
from parlour._search.computers.agents import Agent, moves_by, prepare_for, read_agents
from parlour._search.findings import LONGEST_GAME
from parlour._search.games_for_workers import SETTING_UP, Code, code_of, line_for
from parlour._search.one_player.solving import Solver, solve
from parlour._search.running.jobs import in_order

_CHOOSY_TIME = 5  # for finding a deal of the very grade, which some games never have


@attrs.frozen
class Solved:
    """One deal of a survey. `deal` is None for a board, and the rest is as in a `Solution`."""

    deal: Deal | None
    verdict: str
    moves: list[str]
    seconds: float
    reason: str | None = attrs.field(default=None, kw_only=True, eq=False)
    effort: int | None = attrs.field(default=None, kw_only=True, eq=False)
    grade: str | None = attrs.field(default=None, kw_only=True, eq=False)


@attrs.frozen
class Played:
    """One game of a match. `winners` are positions in the list of levels, wherever they sat.

    `winning_seats` says where they sat.
    """

    deal: Deal | None
    winners: tuple[int, ...]
    moves: list[str]
    winning_seats: tuple[int, ...] = attrs.field(default=(), kw_only=True, eq=False)


def solve_all(
    line: Line,
    deals: Iterable[Deal],
    seconds: float,
    megabytes: int,
    executor: Executor | None,
    jobs: int,
) -> Iterator[Solved]:
    """Solve those deals of the line's game, or else its board."""
    first, code = record_of(line), code_of(line.listing)
    task = partial(_solve, code=code, seconds=check_seconds(seconds), megabytes=megabytes)
    if executor is None:
        Solver(line, megabytes)  # so that a kernel is compiled once, before any job needs it
    calls = ((_dealt(first, deal),) for deal in deals) if line.deal else [(first,)]
    return in_order(task, calls, executor, jobs)


def play_all(
    line: Line,
    levels: Sequence[object],
    games: int,
    seconds: float,
    executor: Executor | None,
    jobs: int,
) -> Iterator[Played]:
    """Play from the line's deal onwards. Beside a board, the deals only roll the dice."""
    agents, first, deal = read_agents(levels, jobs), record_of(line), line.deal or line.seed or 1
    if executor is None:
        prepare_for(line, agents)
    calls = ((_dealt(first, deal_after(deal, n)), n) for n in range(games))
    task = partial(_play, agents=agents, seconds=check_seconds(seconds))
    return in_order(task, calls, executor, jobs)


def verdicts(
    line: Line, deals: Iterable[Deal], seconds: float, cancelled: Cancelled = never
) -> list[str]:
    """The verdict on other deals of the line's game."""
    wanted = takewhile(lambda _: not cancelled(), deals)
    return [solve(line.dealt(deal), seconds, cancelled=cancelled).verdict for deal in wanted]


def winnable_deal(line: Line, grade: str = "any", cancelled: Cancelled = never) -> int:
    """A random deal of the line's game that the solver has won, as near that grade as it can."""
    Solver(line)  # compiles off the clock
    stop, choosy, grades = Stop(30, cancelled), Stop(_CHOOSY_TIME), list(GRADES)
    others: dict[int, int] = {}  # by how far each is from the grade
    while not (stop() or (others and choosy())):
        deal = random_deal()
        found = solve(line.dealt(deal), 1.5, cancelled=cancelled)
        if found.verdict == "won":
            if found.grade is None or grade in ("any", found.grade):
                return deal
            others[abs(grades.index(found.grade) - grades.index(grade))] = deal
    if others:
        return others[min(others)]
    raise BadInput(
        "no winnable deal was found in 30 seconds; turn off winnable deals for this game"
    )


def _dealt(record: Record, deal: Deal) -> Record:
    text = str(read_deal(deal))
    return attrs.evolve(record, deal=text) if record.deal else attrs.evolve(record, seed=text)


def _solve(record: Record, code: Code | None, seconds: float, megabytes: int) -> Solved:
    with SETTING_UP:
        line = line_for(record, code)
        solver = Solver(line, megabytes)
    began = perf_counter()
    found = solver.at(0, Stop(seconds))
    return Solved(
        line.deal,
        found.verdict,
        found.moves,
        round(perf_counter() - began, 4),
        reason=found.reason,
        effort=found.effort,
        grade=found.grade,
    )


def _play(record: Record, shift: int, agents: Sequence[Agent], seconds: float) -> Played:
    line, players = replay(record), len(agents)
    while (seat := line.position.to_move) is not None and line.cursor < LONGEST_GAME:
        agent = agents[(seat + shift) % players]
        line.play_all(moves_by(agent, line, seconds, f"{record.deal} {shift}"))
    seats = tuple(line.position.outcome.winners) if line.position.outcome else ()
    winners = tuple(sorted((seat + shift) % players for seat in seats))
    return Played(line.deal or line.seed, winners, line.moves, winning_seats=seats)
