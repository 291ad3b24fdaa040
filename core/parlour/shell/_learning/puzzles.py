"""Puzzles as exercises: numbered ones from the computer's play, and the player's own misses."""

from functools import partial
from itertools import count

from parlour._base.errors import BadInput, ParlourError
from parlour._base.phrases import counted, joined, moment, say
from parlour._play.line import Line
from parlour._play.record import replay
from parlour._play.seats import tokens_of
from parlour._search.puzzles.finding import Puzzle, puzzle_from_play, puzzles_missed
from parlour._search.running.searcher import Search, Searcher
from parlour._store import progress
from parlour._store.filters import Sieve
from parlour._store.history import History
from parlour._store.saved import OPEN
from parlour.shell._learning.daily import Day, date_of
from parlour.shell._learning.exercises import Exercise, Sit, name_of
from parlour.shell._learning.preparation import Plan

# Games that are played for one puzzle: for the kind that is due, for any that is not easy, in all.
_TRIES, _CHOOSY, _GAMES = 3, 12, 24
_OWN_GAMES, _ENOUGH = 20, 3


def numbered_puzzle(
    line: Line, number: int | None, history: History, searcher: Searcher, sit: Sit
) -> Plan[list[Exercise]]:
    """With no number it is the first that has been neither solved nor shown."""
    solved = _solved(line, history)
    number = number or next(n for n in count(1) if str(n) not in solved)
    for game in range(_GAMES):
        least = 2 if game < _CHOOSY else 1
        aims = ("win", "save") if game >= _TRIES else ("win",) if number % 3 else ("save",)
        search = Search(searcher, puzzle_from_play, line, f"{number} {game}", aims, least)
        yield search, say("Looking for a puzzle, in game {number}…", number=game + 1)
        if search.answer:
            title = say("Puzzle {number}", number=number)
            if day := date_of(str(number)):
                title = say("The puzzle of {day}", day=Day(day).title)
            exercise = _exercise(search.answer, str(number), title, "", history, sit)
            exercise.sequel = (
                "" if day else next(n for n in count(number + 1) if str(n) not in solved)
            )
            return [exercise]
    raise BadInput("no position with just one answer came up in {count} games", count=_GAMES)


def own_puzzles(line: Line, history: History, searcher: Searcher, sit: Sit) -> Plan[list[Exercise]]:
    """From the latest games that have ended, less those that have been solved since."""
    solved, found = _solved(line, history), list[Exercise]()
    latest = history.newest(_OWN_GAMES, among=Sieve(game=line.listing.key))
    for number, saved in enumerate(games := [each for each in latest if each.status != OPEN], 1):
        people = tuple(n for n, seat in enumerate(saved.record.seats) if seat.is_present)
        try:
            search = Search(searcher, puzzles_missed, replay(saved.record), people)
        except ParlourError:  # its rules have changed
            continue
        yield (
            search,
            say("Going over your games: {number} of {total}…", number=number, total=len(games)),
        )
        for puzzle in search.answer:
            if (name := f"{saved.slot.id}:{len(puzzle.record.moves)}") not in solved:
                story = say(
                    "You played {move} here, on {date}.",
                    move=name_of(replay(puzzle.record).position, puzzle.played),
                    date=moment(saved.updated),
                )
                found.append(
                    _exercise(puzzle, name, say("From your own game"), story, history, sit)
                )
        if len(found) >= _ENOUGH:
            break
    if not found:
        raise BadInput(
            "your latest games of {game} have no missed win or save that is left to solve",
            game=line.listing.title,
        )
    return found


def _solved(line: Line, history: History) -> set[str]:
    feats = progress.solved_puzzles(history.database)
    return {feat.name for feat in feats if feat.game == line.listing.key}


def _exercise(
    puzzle: Puzzle, name: str, title: str, story: str, history: History, sit: Sit
) -> Exercise:
    line, moves = replay(puzzle.record), puzzle.moves
    tokens = tokens_of(line.game)
    side = say("{name} to move.", name=tokens[(line.position.to_move or 0) % len(tokens)].name)
    tasks = {
        "win": counted(moves, "Win in 1 move.", "Win in {count} moves."),
        "capture": counted(moves, "Capture in 1 move.", "Force a capture in {count} moves."),
        "save": counted(
            moves,
            "Find the only move that does not lose at once.",
            "Find the only move that does not lose within {count} moves.",
        ),
    }
    return Exercise(
        title=title,
        story=joined(" ", [story, side]),
        task=tasks[puzzle.aim],
        answers=puzzle.answers,
        played=puzzle.played,
        praise=say("Solved."),
        can_play_on=True,
        on_result=partial(history.note_puzzle, line.listing.key, name),
        sit=sit,
        begin=lambda: line,
    )
