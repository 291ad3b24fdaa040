"""A game's lessons as exercises: from its words if it is a board file's, or else from a game."""

from functools import partial
from typing import TYPE_CHECKING, Any

import attrs

from parlour._base.phrases import joined, say
from parlour._base.text import stopped
from parlour._contract.game import Refusal
from parlour._play.line import Line
from parlour._play.record import Record, replay
from parlour._search import boards
from parlour._search.answers import Sequel
from parlour._search.running.searcher import Search, Searcher
from parlour.shell._learning.exercises import Exercise, Sit, name_of
from parlour.shell._learning.lessons import Lesson, lessons
from parlour.shell._learning.preparation import Plan

if TYPE_CHECKING:
    from parlour._search.lessons.examples import Example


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
    from parlour._search.demonstration import demonstration

    yield (played := Search(searcher, demonstration, line)), say("Playing a game to show you…")
    whole = replay(played.answer)
    return [_from_play(played.answer, whole, page, sit) for page in lessons(played.answer)]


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
        rebuke=say("That is allowed, but it is not what was asked. Try again."),
        sit=sit,
        begin=begin,
    )


def _from_play(record: Record, whole: Line, page: Lesson, sit: Sit) -> Exercise:
    is_move = bool(page.picks) and not page.refused
    # A bid is the player's own to choose: the demonstration's was made in haste.
    is_call = any(button.row and button.id in page.picks for button in page.scene.buttons)
    task = say("Make your choice.") if is_call else ""
    if is_move and not is_call:
        move = name_of(whole.at(page.turn), page.alike[0])
        task = say("Try it: {move}.", move=move)
    prompt = stopped(page.scene.prompt) if page.scene.prompt else ""
    return Exercise(
        title=page.title,
        story=joined(" ", [page.rule, prompt, page.handling]) if is_move else page.story,
        task=task,
        shows_seats=not page.picks and page.turn > 0,
        example=() if is_call else page.picks,
        refusal=Refusal("", page.marks) if page.refused else None,
        answers=dict.fromkeys(page.alike, Sequel()) if is_move else None,
        praise="",
        rebuke=say("That is allowed, but it is not what was asked. Try again."),
        sit=sit,
        begin=partial(replay, attrs.evolve(record, moves=record.moves[: page.turn])),
        seats=record.seats,
    )
