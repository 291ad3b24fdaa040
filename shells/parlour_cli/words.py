"""The words that can be typed at the table in place of a move."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from parlour._base.errors import BadInput
from parlour._base.words import capitalised, listed, quoted
from parlour._catalogue.registry import reload_mods
from parlour._search.solving import PEEKING, VERDICTS, is_patience, last_winnable, peeks, rewound
from parlour._search.surveys import winnable_deal
from parlour._session import Session, hint_or_reason
from parlour._store.home import Home
from parlour._store.openings import begin

if TYPE_CHECKING:
    from parlour_cli.terminal import Terminal

Action = Callable[["Terminal", str], None]


class Word(NamedTuple):
    action: Action
    usage: str
    help: str


WORDS: dict[str, Word] = {}


def _word(usage: str, help: str) -> Callable[[Action], Action]:
    def add(action: Action) -> Action:
        WORDS[usage.split()[0]] = Word(action, usage, help)
        return action

    return add


def dealt_at_random(home: Home, session: Session) -> Session:
    """The session, or one that can be won in its place if the player wants only those."""
    if home.settings.winnable_only and is_patience(session):
        return Session(session._listing, session.game, winnable_deal(session))
    return session


def say_verdict(terminal: "Terminal") -> list[str]:
    """Say whether the position can be won. Returns the moves that do it."""
    found = terminal.sitting.session.solve()
    _advise(terminal, capitalised(VERDICTS[found.verdict]))
    return found.moves


def _advise(terminal: "Terminal", words: str) -> None:
    terminal.sitting.take_hint()
    terminal.display.say(f"{words}. {PEEKING}" if peeks(terminal.sitting.session) else f"{words}.")


def _number(text: str, low: int, high: int, what: str) -> int:
    if not (text.isdecimal() and len(text) < 9 and low <= int(text) <= high):
        raise BadInput(f"{what} is a number from {low} to {high}, not {quoted(text)}")
    return int(text)


@_word("moves", "list the legal moves")
def _moves(terminal: "Terminal", _: str) -> None:
    terminal.display.say(" ".join(terminal.sitting.session.legal_moves()) or "There are none.")


@_word("show", "show the whole table")
def _show(terminal: "Terminal", _: str) -> None:
    terminal.display.table(terminal.sitting)


@_word("undo", "take back your last move")
def _undo(terminal: "Terminal", _: str) -> None:
    if not terminal.sitting.undo():
        raise BadInput("there is nothing to undo")
    terminal.carry_on(whole=True)


@_word("redo", "make it again")
def _redo(terminal: "Terminal", _: str) -> None:
    if not terminal.sitting.redo():
        raise BadInput("there is nothing to redo")
    terminal.carry_on(whole=True)


@_word("hint", "suggest a move")
def _hint(terminal: "Terminal", _: str) -> None:
    seconds = 5.0 if terminal.sitting.solo else 1.0
    _advise(terminal, f"Hint: {hint_or_reason(terminal.sitting.session, seconds)}")


@_word("winnable", "say whether a patience can still be won")
def _winnable(terminal: "Terminal", _: str) -> None:
    say_verdict(terminal)


@_word("rewind", "go back to when it last could be")
def _rewind(terminal: "Terminal", _: str) -> None:
    sitting = terminal.sitting
    found = last_winnable(sitting.session)
    _advise(terminal, rewound(len(sitting.session.moves), found))
    if found:
        sitting.seek(found[0])
        terminal.carry_on(whole=True)


@_word("solve", "play the solution")
def _solve(terminal: "Terminal", _: str) -> None:
    if moves := say_verdict(terminal):
        for move in moves:
            terminal.play(move)
        terminal.display.say(" ".join(moves))
        terminal.carry_on()


@_word("mark [NAME]", "bookmark this position")
def _mark(terminal: "Terminal", name: str) -> None:
    terminal.display.say(f"Bookmarked as {terminal.sitting.bookmark(name[:40]).name}.")


@_word("back [N]", "list the bookmarks, or go to one")
def _back(terminal: "Terminal", number: str) -> None:
    marks = terminal.sitting.keeper.bookmarks
    if not marks:
        raise BadInput("there are no bookmarks; 'mark' makes one")
    if not number:
        terminal.display.say(listed(f"{n}. {mark.name}" for n, mark in enumerate(marks, 1)))
        return
    terminal.sitting.return_to(marks[_number(number, 1, len(marks), "a bookmark") - 1])
    terminal.carry_on(whole=True)


@_word("goto N", "go to the position after move N")
def _goto(terminal: "Terminal", number: str) -> None:
    sitting = terminal.sitting
    sitting.seek(_number(number, 0, len(sitting.session._line), "a move"))
    terminal.display.table(sitting)


@_word("restart", "go back to the start of this game")
def _restart(terminal: "Terminal", _: str) -> None:
    terminal.sitting.restart()
    terminal.carry_on(whole=True)


@_word("new [DEAL]", "end this game and begin another")
def _new(terminal: "Terminal", deal: str) -> None:
    old = terminal.sitting
    session = old.again(deal) if deal else dealt_at_random(terminal.home, old.again())
    old.leave(abandon=True)
    terminal.sit(begin(terminal.home, session, old.seats))


@_word("abandon", "end this game as not won, and leave")
def _abandon(terminal: "Terminal", _: str) -> None:
    terminal.sitting.leave(abandon=True)
    terminal.leaving = True


@_word("rules", "read the rules")
def _rules(terminal: "Terminal", _: str) -> None:
    terminal.display.page(terminal.sitting.listing.rules_page(terminal.sitting.game))


@_word("reload", "load this game's mod again")
def _reload(terminal: "Terminal", _: str) -> None:
    reload_mods()
    terminal.follow_mods()


@_word("help", "list these words")
def _help(terminal: "Terminal", _: str) -> None:
    terminal.display.say_all(f"{word.usage:13}{word.help}" for word in WORDS.values())


@_word("quit", "leave; the game is saved")
def _quit(terminal: "Terminal", _: str) -> None:
    terminal.leaving = True
