"""The games of a study. Each follows from the line's deal and its own number alone."""

from collections import Counter
from collections.abc import Callable, Sequence

from parlour._contract.game import is_puzzle
from parlour._contract.rng import deal_after
from parlour._contract.stop import Cancelled, Stop, never
from parlour._play.line import Line
from parlour._search.computers.agents import Agent, moves_by
from parlour._search.findings import LONGEST_GAME, Sample
from parlour._search.games_for_workers import SETTING_UP
from parlour._search.one_player.solving import Solver
from parlour._search.studying.sums import Moments, Sums
from parlour._search.studying.watching import Watcher

# Each level against a weaker one. All are limited by work, so no clock bears on them.
RUNGS = (("easy", "random"), ("medium", "easy"), ("7", "medium"))


def is_solved(line: Line, agents: Sequence[Agent]) -> bool:
    """Whether the solver takes the seat, as it does for any level of a patience but `random`."""
    return is_puzzle(line.game) and isinstance(agents[0], str) and agents[0] != "random"


def one_game(
    line: Line,
    agents: Sequence[Agent],
    seconds: float,
    number: int,
    is_watched: bool = False,
    cancelled: Cancelled = never,
) -> Sums:
    game = _dealt(line, number)

    def choose(seat: int) -> list[str]:
        return [] if cancelled() else moves_by(agents[seat], game, seconds, cancelled=cancelled)

    return _played(game, choose, Watcher(game, number) if is_watched else None)


def random_games(line: Line, first: int, games: int) -> Sums:
    from parlour._search.boards.random_play import random_tally

    if tally := random_tally(line, first, games):
        return Sums(tally.results, tally.lengths, tally.breadths, tally.choices)
    sums = Sums()
    for number in range(first, first + games):
        sums.add(one_game(line, ["random"] * line.game.players, 0, number))
    return sums


def watched_only(line: Line, agents: Sequence[Agent], number: int) -> Sums:
    sums = one_game(line, agents, 0, number, is_watched=True)
    return Sums(watched=sums.watched, samples=sums.samples)


def solved_deal(
    line: Line, agents: Sequence[Agent], seconds: float, number: int, is_watched: bool
) -> Sums:
    """Only a win has a length."""
    game = _dealt(line, number)
    with SETTING_UP:
        solver = Solver(game)
    found = solver.at(0, Stop(seconds))
    if found.verdict != "won":
        return Sums(Counter([() if found.verdict == "lost" else None]))
    watcher = Watcher(game, number) if is_watched else None
    sums = _played(game, lambda _: found.moves[game.cursor :], watcher)
    sums.grades.update(filter(None, [found.grade]))
    sums.samples = {found.grade: Sample(game.deal or 1, game.moves)} if watcher else {}
    return sums


def ladder_game(line: Line, rung: int, number: int) -> Sums:
    """The stronger level plays each team's part in a deal, so that the luck evens out."""
    (stronger, weaker), teams = RUNGS[rung], line.game.teams
    deal, team = divmod(number, len(teams))
    agents = [stronger if seat in teams[team] else weaker for seat in range(line.game.players)]
    [winners] = one_game(line, agents, 1, deal).results
    sharing = [each for each in teams if each[0] in (winners or ())] or teams
    return Sums(rungs={rung: Moments.of((teams[team] in sharing) / len(sharing))})


def _dealt(line: Line, number: int) -> Line:
    return line.dealt(deal_after(line.deal or 1, number))


def _played(game: Line, choose: Callable[[int], list[str]], watcher: Watcher | None) -> Sums:
    choices = 0
    while (seat := game.position.to_move) is not None and game.cursor < LONGEST_GAME:
        if not (moves := choose(seat)):
            break
        for move in moves:
            choices += len((before := game.position).legal)
            game.play(move)
            if watcher:
                watcher.note(before, move)
    outcome = game.position.outcome
    winners = tuple(outcome.winners) if outcome else None
    payoffs = (outcome and outcome.payoffs) or ()
    sums = Sums(
        Counter([winners]),
        Counter([game.cursor]),
        Counter([10 * choices // max(game.cursor, 1)]),
        choices,
        {seat: Moments.of(payoff) for seat, payoff in enumerate(payoffs)},
    )
    if watcher:
        sums.watched, sums.samples = watcher.ended(), {winners: Sample(game.deal or 1, game.moves)}
    return sums
