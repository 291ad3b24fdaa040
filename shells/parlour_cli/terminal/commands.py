"""The table's commands as the terminal carries them out, and the few words that are its own."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import attrs

from parlour import BadInput, Session
from parlour.shell import (
    COMMANDS,
    Command,
    Seat,
    Step,
    Wish,
    board_of,
    last_trick,
    moved_round,
    page_with_figures,
    score_sheet,
    write_board,
)
from parlour.shell.words import joined, legible, listed, say
from parlour_cli.shells import dealt_at_random
from parlour_cli.terminal import learning
from parlour_cli.terminal.table import Terminal

Handler = Callable[[Terminal, str], None]

_HANDLERS: dict[str, Handler] = {}
_OWN = {
    "moves": say("list your legal moves"),
    "show": say("show the whole table"),
    "go": say("let the computer move from here"),
    "retry": say("look for better moves than your mistakes, or than move N"),
    "reload": say("load this game's mod again"),
    "help": say("list these words"),
    "quit": say("leave; the game is saved"),
}
_UNTYPED = ("accept", "decline", "cancel", "challenge")  # here nobody waits for an answer


def obey(terminal: Terminal, name: str, argument: str) -> None:
    """One with no handler here does its own work, and then the table is shown."""
    if name in _HANDLERS:
        _HANDLERS[name](terminal, argument)
    else:
        COMMANDS[name].run(terminal.sitting, argument=argument)
        terminal.carry_on(whole=True)


def _handler(handle: Handler) -> Handler:
    """It serves the word that it is named after."""
    _HANDLERS[handle.__name__.lstrip("_")] = handle
    return handle


def _agrees(terminal: Terminal, question: str) -> bool:
    terminal.display.write(question)
    return (terminal.read() or "").lower() in ("y", "yes", "accept", legible(say("yes")))


@_handler
def _moves(terminal: Terminal, _: str) -> None:
    written = map(terminal.sitting.written, terminal.sitting.frame().legal)
    terminal.display.write(" ".join(written) or say("You have none just now."))


@_handler
def _show(terminal: Terminal, _: str) -> None:
    terminal.show()


@_handler
def _sheet(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    sheets = score_sheet(
        sitting.frame().scene, [seat.name for seat in sitting.seats], sitting.teams
    )
    for sheet in sheets:
        terminal.display.sheet(sitting, sheet)
    if not sheets:
        terminal.display.write(say("Nothing has been scored yet."))


@_handler
def _last(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    if (sheet := last_trick(sitting.frame().scene, [seat.name for seat in sitting.seats])).rows:
        terminal.display.sheet(sitting, sheet)
    else:
        terminal.display.write(say("There is no trick to look at."))


@_handler
def _hint(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.HINT, patiently=False)


@_handler
def _winnable(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.VERDICT)


@_handler
def _rewind(terminal: Terminal, _: str) -> None:
    advice = terminal.ask(Wish.REWIND)
    if advice and advice.turn is not None:
        terminal.carry_on(whole=True)


@_handler
def _solve(terminal: Terminal, _: str) -> None:
    terminal.ask(Wish.SOLUTION)
    if terminal.sitting.step is Step.SOLUTION:
        terminal.display.write(" ".join(e.move or "" for e in iter(terminal.sitting.advance, None)))
        terminal.carry_on()


@_handler
def _mark(terminal: Terminal, name: str) -> None:
    COMMANDS["mark"].run(terminal.sitting, argument=name)
    mark = terminal.sitting.record().bookmarks[-1]
    terminal.display.write(say("Bookmarked as {bookmark}.", bookmark=mark.name))


@_handler
def _back(terminal: Terminal, number: str) -> None:
    if (marks := terminal.sitting.record().bookmarks) and not number:
        terminal.display.write(listed(joined(". ", [n, m.name]) for n, m in enumerate(marks, 1)))
    else:
        COMMANDS["back"].run(terminal.sitting, argument=number)
        terminal.carry_on(whole=True)


@_handler
def _goto(terminal: Terminal, number: str) -> None:
    COMMANDS["goto"].run(terminal.sitting, argument=number)
    terminal.show()


@_handler
def _go(terminal: Terminal, _: str) -> None:
    terminal.carry_on()


@_handler
def _restart(terminal: Terminal, _: str) -> None:
    COMMANDS["restart"].run(terminal.sitting)
    if terminal.sitting.can_undo:
        terminal.display.write(say("Back at the start. 'undo' returns to where you were."))
    terminal.carry_on(whole=True)


@_handler
def _new(terminal: Terminal, deal: str) -> None:
    old, grade = (
        terminal.sitting,
        deal.lower() if deal.lower() in ("easy", "medium", "hard") else "",
    )
    numbered = deal and not grade
    session = old.again(deal) if numbered else dealt_at_random(terminal.home, old.again(), grade)
    _begin(terminal, session, old.seats)


@_handler
def _again(terminal: Terminal, _: str) -> None:
    _begin(terminal, terminal.sitting.same_deal(), terminal.sitting.seats)


@_handler
def _rematch(terminal: Terminal, _: str) -> None:
    old = terminal.sitting
    _begin(terminal, old.again(), moved_round(old.seats, old.game))


def _begin(terminal: Terminal, session: Session, seats: Sequence[Seat]) -> None:
    terminal.sitting.leave(abandon=True)
    terminal.sit(terminal.home.begin(session, seats, clock=terminal.sitting.clock))


@_handler
def _review(terminal: Terminal, _: str) -> None:
    review = learning.table_review(terminal) if terminal.sitting.step is Step.END else None
    learning.show_review(terminal, terminal.sitting, review)
    if review and review.faults:
        terminal.display.write(say("Type 'retry' to look for the better moves yourself."), "dim")


@_handler
def _retry(terminal: Terminal, number: str) -> None:
    if terminal.sitting.step is not Step.END:
        raise BadInput("the game is not over")
    learning.retry(terminal, learning.table_review(terminal), number)
    terminal.show()


@_handler
def _teach(terminal: Terminal, _: str) -> None:
    lessons = terminal.found(terminal.home.learning.lessons(terminal.sitting.again()))
    # A script's next line is meant for the table, so it is only shown the lessons.
    learning.work_through(terminal, lessons, is_asking=terminal.typing)
    if terminal.typing:
        terminal.show()


@_handler
def _puzzle(terminal: Terminal, which: str) -> None:
    search = terminal.home.learning.puzzles(terminal.sitting.again(), which)
    learning.work_through(terminal, terminal.found(search))
    terminal.show()


@_handler
def _watch(terminal: Terminal, _: str) -> None:
    record = terminal.found(terminal.home.demonstration(terminal.sitting.again()))
    shown = terminal.home.review(record)
    shown.seek(0)
    terminal.display.table(shown)
    terminal.display.write_all(shown.event(index).account for index in range(len(record.moves)))
    shown.seek(len(record.moves))
    terminal.display.table(shown)


@_handler
def _resign(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    if len(sitting.seats) > 2 and terminal.typing and sitting.step is not Step.END:
        terminal.display.write(sitting.arbiter.resignation(sitting.viewer))
        if not _agrees(terminal, say("Resign? Type yes or no.")):
            return
    COMMANDS["resign"].run(sitting, seat := sitting.viewer)
    if sitting.arbiter.has_left(seat):
        terminal.display.write(sitting.event(sitting.turn - 1).brief)
    terminal.carry_on()


@_handler
def _offer(terminal: Terminal, _: str) -> None:
    sitting = terminal.sitting
    COMMANDS["offer"].run(sitting)
    while (request := sitting.arbiter.request) and request.awaits:
        name = sitting.seats[request.awaits[0]].name
        question = say(
            "{offerer} offers a draw. {name}, do you accept? Type yes or no.",
            offerer=sitting.seats[request.seat].name,
            name=name,
        )
        if not _agrees(terminal, question):
            sitting.arbiter.decline(request.seat)  # as if withdrawn, so that it can be made again
            terminal.display.write(say("{name} declines the draw.", name=name))
            return
        COMMANDS["accept"].run(sitting)
    terminal.carry_on()


@_handler
def _abandon(terminal: Terminal, _: str) -> None:
    COMMANDS["abandon"].run(terminal.sitting)
    terminal.leaving = True


@_handler
def _board(terminal: Terminal, file: str) -> None:
    if not file:
        print(board_of(terminal.sitting.reveal()), end="")  # unwrapped, so that it can be copied
        return
    write_board(terminal.sitting.reveal(), Path(os.path.expanduser(file)))
    terminal.display.write(say("Wrote {file}.", file=file))


@_handler
def _rules(terminal: Terminal, _: str) -> None:
    terminal.display.page(page_with_figures(terminal.sitting.listing, terminal.sitting.game))


@_handler
def _reload(terminal: Terminal, _: str) -> None:
    terminal.home.reload_mods()
    terminal.follow_mods()


@_handler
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
    display.write_all(
        joined("", [f"{f'{name} {word.argument}':13}", word.help]) for name, word in WORDS.items()
    )


@_handler
def _quit(terminal: Terminal, _: str) -> None:
    terminal.leaving = True


WORDS = {
    name: command
    for name, command in COMMANDS.items()
    if name in _HANDLERS or (command.action and name not in _UNTYPED)
} | {name: Command(name, "", help, lambda *_: True) for name, help in _OWN.items()}
WORDS["retry"] = attrs.evolve(WORDS["retry"], argument="[N]")
