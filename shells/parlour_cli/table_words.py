"""The words that can be typed at the table in place of a move."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from parlour import BadInput, Session
from parlour.shell import (
    LEVELS,
    Seat,
    Step,
    Wish,
    board_of,
    lessons,
    moved_round,
    page_with_figures,
    write_board,
)
from parlour.shell.words import joined, legible, listed, quoted, say
from parlour_cli.shells import dealt_at_random
from parlour_cli.terminal import Terminal

Action = Callable[[Terminal, str], None]


class Word(NamedTuple):
    action: Action
    usage: str
    help: str
    least: int  # letters that must be typed; more for a word that cannot be taken back


WORDS: dict[str, Word] = {}


def _word(usage: str, help: str, least: int = 1) -> Callable[[Action], Action]:
    def add(action: Action) -> Action:
        WORDS[usage.split()[0]] = Word(action, usage, help, least)
        return action

    return add


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and low <= int(text) <= high):
        raise BadInput(
            "{what} is a number from {low} to {high}, not {text}",
            what=what,
            low=low,
            high=high,
            text=quoted(text),
        )
    return int(text)


def _agrees(terminal: Terminal, question: str) -> bool:
    terminal.display.write(question)
    return (terminal.read() or "").lower() in ("y", "yes", "accept", legible(say("yes")))


@_word("moves", say("list your legal moves"))
def _moves(terminal: Terminal, _: str) -> None:
    written = map(terminal.sitting.written, terminal.sitting.frame().legal)
    terminal.display.write(" ".join(written) or say("You have none just now."))


@_word("show", say("show the whole table"))
def _show(terminal: Terminal, _: str) -> None:
    terminal.show()


@_word("undo", say("take back your last move"))
def _undo(terminal: Terminal, _: str) -> None:
    terminal.sitting.undo()
    terminal.carry_on(whole=True)


@_word("redo", say("make it again"))
def _redo(terminal: Terminal, _: str) -> None:
    terminal.sitting.redo()
    terminal.carry_on(whole=True)


@_word("hint", say("suggest a move"))
def _hint(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.HINT, patiently=False)


@_word("winnable", say("say whether a patience can still be won"))
def _winnable(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.VERDICT)


@_word("rewind", say("go back to when it last could be"))
def _rewind(terminal: Terminal, _: str) -> None:
    advice = terminal.ask(Wish.REWIND)
    if advice and advice.turn is not None:
        terminal.carry_on(whole=True)


@_word("solve", say("play the solution"))
def _solve(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.SOLUTION)
    if terminal.sitting.step is Step.SOLUTION:
        terminal.display.write(" ".join(e.move or "" for e in iter(terminal.sitting.advance, None)))
        terminal.carry_on()


@_word("mark [NAME]", say("bookmark this position"))
def _mark(terminal: Terminal, name: str) -> None:
    terminal.display.write(
        say("Bookmarked as {bookmark}.", bookmark=terminal.sitting.bookmark(name[:40]).name)
    )


@_word("back [N]", say("list the bookmarks, or go to one"))
def _back(terminal: Terminal, number: str) -> None:
    marks = terminal.sitting.record().bookmarks
    if not marks:
        raise BadInput("there are no bookmarks; 'mark' makes one")
    if not number:
        terminal.display.write(
            listed(joined(". ", [n, mark.name]) for n, mark in enumerate(marks, 1))
        )
        return
    terminal.sitting.return_to(marks[_number(number, 1, len(marks), say("a bookmark")) - 1])
    terminal.carry_on(whole=True)


@_word("goto N", say("go to the position after move N"))
def _goto(terminal: Terminal, number: str) -> None:
    record = terminal.sitting.record()
    terminal.sitting.seek(_number(number, 0, len(record.moves + record.undone), say("a move")))
    terminal.show()


@_word("go", say("let the computer move from here"))
def _go(terminal: Terminal, _: str) -> None:
    terminal.carry_on()


@_word("restart", say("go back to the start of this game"), 4)
def _restart(terminal: Terminal, _: str) -> None:
    terminal.sitting.restart()
    if terminal.sitting.can_undo:
        terminal.display.write(say("Back at the start. 'undo' returns to where you were."))
    terminal.carry_on(whole=True)


@_word(
    "new [DEAL]", say("end this game and begin another: a number, today, easy, medium or hard"), 3
)
def _new(terminal: Terminal, deal: str) -> None:
    old, grade = terminal.sitting, deal.lower() if deal.lower() in LEVELS else ""
    numbered = deal and not grade
    session = old.again(deal) if numbered else dealt_at_random(terminal.home, old.again(), grade)
    _begin(terminal, session, old.seats)


@_word("again", say("play the same deal again, as a new game"), 3)
def _again(terminal: Terminal, _: str) -> None:
    _begin(terminal, terminal.sitting.same_deal(), terminal.sitting.seats)


@_word("rematch", say("begin another game, with the seats swapped"), 3)
def _rematch(terminal: Terminal, _: str) -> None:
    old = terminal.sitting
    _begin(terminal, old.again(), moved_round(old.seats, old.game))


def _begin(terminal: Terminal, session: Session, seats: Sequence[Seat]) -> None:
    terminal.sitting.leave(abandon=True)
    terminal.sit(terminal.home.begin(session, seats, clock=terminal.sitting.clock))


@_word("review", say("list the moves so far, and at the end where the game turned"))
def _review(terminal: Terminal, _: str) -> None:
    sitting, turns = terminal.sitting, {}
    if sitting.step is Step.END:
        turns = terminal.found(terminal.home.turning_points(sitting.record()))
    for index in range(sitting.frame().turn):
        words = [f"{index + 1:3}.", sitting.event(index).brief, turns.get(index, "")]
        terminal.display.write(joined(" ", words), "bold" if index in turns else "")


@_word("teach", say("show how to play"))
def _teach(terminal: Terminal, _: str) -> None:
    record = terminal.found(terminal.home.demonstration(terminal.sitting.again()))
    shown = terminal.home.review(record)
    for lesson in lessons(record):
        terminal.display.write(lesson.title, "bold")
        terminal.display.scene(shown, lesson.scene)
        terminal.display.write(lesson.story)


@_word("watch", say("tell a game, move by move"))
def _watch(terminal: Terminal, _: str) -> None:
    record = terminal.found(terminal.home.demonstration(terminal.sitting.again()))
    shown = terminal.home.review(record)
    shown.seek(0)
    terminal.display.table(shown)
    terminal.display.write_all(shown.event(index).account for index in range(len(record.moves)))
    shown.seek(len(record.moves))
    terminal.display.table(shown)


@_word("resign", say("give this game up"), 4)
def _resign(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    if len(sitting.seats) > 2 and terminal.typing and sitting.step is not Step.END:
        terminal.display.write(sitting.arbiter.resignation(sitting.viewer))
        if not _agrees(terminal, say("Resign? Type yes or no.")):
            return
    sitting.arbiter.resign(seat := sitting.viewer)
    if sitting.arbiter.has_left(seat):
        terminal.display.write(sitting.event(sitting.turn - 1).brief)
    terminal.carry_on()


@_word("offer", say("offer a draw"), 2)
def _offer(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    sitting.arbiter.offer_draw(offerer := sitting.viewer)
    for seat in sitting.arbiter.draw_awaits:
        names = sitting.seats[offerer].name, sitting.seats[seat].name
        question = say(
            "{offerer} offers a draw. {name}, do you accept? Type yes or no.",
            offerer=names[0],
            name=names[1],
        )
        if not _agrees(terminal, question):
            sitting.arbiter.decline_draw()
            terminal.display.write(say("{name} declines the draw.", name=names[1]))
            return
        sitting.arbiter.offer_draw(seat)
    terminal.carry_on()


@_word("claim", say("claim a draw, as when a position has come three times"), 2)
def _claim(terminal: Terminal, _: str) -> None:
    terminal.sitting.arbiter.claim_draw(terminal.sitting.viewer)
    terminal.carry_on()


@_word("abandon", say("end this game as not won, and leave"), 3)
def _abandon(terminal: Terminal, _: str) -> None:
    terminal.sitting.leave(abandon=True)
    terminal.leaving = True


@_word("board [FILE]", say("write this position as a board file, hidden cards and all"))
def _board(terminal: Terminal, file: str) -> None:
    if not file:
        print(board_of(terminal.sitting.reveal()), end="")  # unwrapped, so that it can be copied
        return
    write_board(terminal.sitting.reveal(), Path(os.path.expanduser(file)))
    terminal.display.write(say("Wrote {file}.", file=file))


@_word("rules", say("read the rules"))
def _rules(terminal: Terminal, _: str) -> None:
    terminal.display.page(page_with_figures(terminal.sitting.listing, terminal.sitting.game))


@_word("reload", say("load this game's mod again"))
def _reload(terminal: Terminal, _: str) -> None:
    terminal.home.reload_mods()
    terminal.follow_mods()


@_word("help", say("list these words"))
def _help(terminal: Terminal, _: str) -> None:
    sitting, display = terminal.sitting, terminal.display
    if legal := list(sitting.frame().legal):
        examples = map(terminal.spelt_out, dict.fromkeys([legal[0], legal[-1]]))
        display.write(say("To move, type a move such as {moves}.", moves=listed(examples, "or")))
    if len(sitting.seats) == 1 and any(place.legend for place in sitting.frame().scene.places):
        display.write(
            say(
                "You may also name two piles as t3 t7, or a card as 7h t3. A card alone goes to "
                "its best place. Enter plays a hint, or else draws."
            )
        )
    display.write(say("These words may be cut short, as u for undo:"))
    display.write_all(joined("", [f"{word.usage:13}", word.help]) for word in WORDS.values())


@_word("quit", say("leave; the game is saved"))
def _quit(terminal: Terminal, _: str) -> None:
    terminal.leaving = True
