"""A game's lessons as exercises: from its words if it is a board file's, or else from a game."""

from functools import partial
from typing import TYPE_CHECKING, Any

from parlour._base.phrases import joined, say
from parlour._base.text import stopped
from parlour._contract.game import Refusal
from parlour._contract.stop import Cancelled, never
from parlour._play.line import Line
from parlour._play.record import Record, cut_at, replay
from parlour._search import boards
from parlour._search.answers import Sequel
from parlour._search.running.searcher import Search, Searcher
from parlour.shell._learning.exercises import Exercise, Sit, name_of
from parlour.shell._learning.lessons import Lesson, lessons
from parlour.shell._learning.preparation import Plan

if TYPE_CHECKING:
    from parlour._search.lessons.examples import Example

_NOT_ASKED = say("That is allowed, but it is not what was asked. Try again.")
_Page = tuple[int, dict[str, Any]]  # the moves that lead to it, and its exercise's plain fields


def course_for(line: Line, searcher: Searcher, sit: Sit) -> Plan[list[Exercise]]:
    if boards.covers(line.game):  # with a rule in Python, its words might teach what is false
        from parlour._search.lessons.examples import examples_for

        yield (search := Search(searcher, examples_for, line)), say("Setting out the lessons…")
        story = line.listing.blurb or say("The rules page says how to win.")
        aim = Exercise(
            title=say("The aim"),
            story=story,
            shows_seats=False,
            sit=sit,
            begin=partial(line.dealt, 1),
        )
        return [aim, *(_from_words(line, each, sit) for each in search.answer)]
    yield (played := Search(searcher, _pages_from_play, line)), say("Playing a game to show you…")
    record, pages = played.answer
    return [
        Exercise(
            **page,
            praise="",
            rebuke=_NOT_ASKED,
            sit=sit,
            begin=partial(replay, cut_at(record, turn)),
            seats=record.seats,
        )
        for turn, page in pages
    ]


def _from_words(line: Line, example: "Example", sit: Sit) -> Exercise:
    def begin() -> Line:
        from parlour._search.lessons.practice import practice_game, state_of

        game: Any = line.game
        game = practice_game(game, example.is_small, example.can_end)
        first = state_of(game, example.setup)
        return Line(line.listing, game, 1, first=first).play_all(example.lead_in)

    return Exercise(
        title=example.title,
        story=example.story,
        task=example.task,
        shows_seats=example.has_scores,
        star=example.star,
        reach=example.reach,
        answers=example.answers,
        rebuke=_NOT_ASKED,
        sit=sit,
        begin=begin,
    )


def _pages_from_play(line: Line, cancelled: Cancelled = never) -> tuple[Record, list[_Page]]:
    """It is a search's work, since going through a long game would hold up a window."""
    from parlour._search.computers.demonstration import demonstration

    whole = replay(record := demonstration(line, cancelled))
    return record, [(page.turn, _fields_of(whole, page)) for page in lessons(record)]


def _fields_of(whole: Line, page: Lesson) -> dict[str, Any]:
    fields: dict[str, Any] = {"title": page.title, "story": page.story, "example": page.picks}
    if page.refused:
        return fields | {"refusal": Refusal("", page.marks), "shows_seats": False}
    if not page.picks:
        return fields | {"shows_seats": page.turn > 0}
    prompt = stopped(page.scene.prompt) if page.scene.prompt else ""
    fields |= {
        "story": joined(" ", [page.rule, prompt, page.handling]),
        "task": say("Try it: {move}.", move=name_of(whole.at(page.turn), page.alike[0])),
        "answers": dict.fromkeys(page.alike, Sequel()),
        "shows_seats": False,
    }
    # A bid is the player's own to choose: the demonstration's was made in haste.
    is_call = any(button.row and button.id in page.picks for button in page.scene.buttons)
    return fields | ({"task": say("Make your choice."), "example": ()} if is_call else {})
