"""All that can be done at a table besides moving. Menus, keys, prompts and the manual read this."""

from collections.abc import Callable
from typing import NamedTuple

import attrs

from parlour._base.phrases import say
from parlour.shell._table import command_rules as rules
from parlour.shell._table.advice import Wish
from parlour.shell._table.board_files import has_boards
from parlour.shell._table.puzzle_games import has_puzzles
from parlour.shell._table.requests import Favour
from parlour.shell._table.sitting import Sitting, Step


class Question(NamedTuple):
    """What to ask before a command that is hard to take back, and the label of its `yes`."""

    title: str
    words: str
    yes: str


@attrs.frozen
class Command:
    """One entry of `COMMANDS`. Its `name` is what is typed, with any `argument` after it.

    `label` is for a menu, `help` for a list of commands, and `key` is its shortcut. With no
    `action` it needs a screen of the shell's own, and a shell that has none leaves it out.
    """

    name: str
    label: str
    help: str
    _when: rules.Test
    action: rules.Action | None = None
    key: str = ""
    argument: str = ""
    is_final: bool = False
    """Whether it ends something, so that one letter should not be taken for it."""
    guests_label: str = ""
    """Its label at a hosted table. Only a command that has one may be given by a guest."""
    question: Callable[[Sitting, int], Question] | None = None
    """It takes the sitting and the seat, and gives what to ask first."""

    def is_allowed(self, sitting: Sitting, seat: int | None = None) -> bool:
        """Whether a seat, by default the one at this screen, may give it now."""
        is_barred = seat is not None and sitting.seats[seat].guest and not self.guests_label
        return not is_barred and bool(self._when(sitting, _giver(sitting, seat)))

    def run(self, sitting: Sitting, seat: int | None = None, argument: str = "") -> None:
        """Carry out its `action`, which raises `BadInput` with the reason if it cannot."""
        if self.action is None:
            raise TypeError(f"{self.name} is for the shell to carry out")
        self.action(sitting, _giver(sitting, seat), argument)


def commands_for(sitting: Sitting, seat: int | None = None) -> list[Command]:
    """Those that a seat, by default the one at this screen, may give now, in a menu's order."""
    return [command for command in COMMANDS.values() if command.is_allowed(sitting, seat)]


def _giver(sitting: Sitting, seat: int | None) -> int:
    if seat is not None:
        return seat
    return rules.NOBODY if sitting.seats[sitting.viewer].guest else sitting.viewer


def _before_resigning(sitting: Sitting, seat: int) -> Question:
    return Question(say("Resign?"), sitting.arbiter.resignation(seat), say("Resign"))


def _before_abandoning(sitting: Sitting, seat: int) -> Question:
    words = say("It ends here and stays in your history, as played and not won.")
    return Question(say("Abandon this game?"), words, say("Abandon"))


# fmt: off
_TABLE = [
    Command("decline", say("Decline"), say("say no to what is asked"),
            rules.is_asked, rules.decline, key="N", guests_label=say("Decline")),
    Command("accept", say("Accept"), say("agree to what is asked"),
            rules.is_asked, rules.accept, key="Y", guests_label=say("Accept")),
    Command("cancel", say("Cancel"), say("withdraw what you have asked"),
            rules.is_asking, rules.decline, key="N", guests_label=say("Cancel")),
    Command("undo", say("Undo"), say("take back your last move"),
            rules.may_ask(Favour.UNDO, otherwise=lambda sitting, _: sitting.can_undo),
            rules.ask(Favour.UNDO, otherwise=lambda sitting, *_: sitting.undo()),
            key="Ctrl+Z", guests_label=say("Ask to take back")),
    Command("redo", say("Redo"), say("make it again"),
            lambda sitting, _: sitting.can_redo, lambda sitting, *_: sitting.redo(), key="Ctrl+Y"),
    Command("hint", say("Hint"), say("suggest a move"),
            rules.may_ask(Favour.HINT, otherwise=rules.awaits_a_person),
            rules.ask(Favour.HINT, otherwise=rules.wish(Wish.HINT)),
            key="H", guests_label=say("Hint")),
    Command("sheet", say("Score sheet"), say("show how each hand was scored"),
            rules.has_sheet, key="S"),
    Command("last", say("Last trick"), say("look at the last trick"),
            rules.has_last_trick, key="L"),
    Command("sort", say("Sort my hand"), say("sort your hand by rank, by suit, or as usual"),
            rules.has_a_hand, lambda sitting, seat, way: sitting.sort_hand(seat, way.lower()),
            key="O", argument="[WAY]", guests_label=say("Sort my hand")),
    Command("flip", say("Turn the board round"), say("see the board from the other side"),
            lambda sitting, seat: seat != rules.NOBODY and sitting.has_far_side,
            lambda sitting, seat, _: sitting.turn_board(seat),
            key="F", guests_label=say("Turn the board round")),
    Command("new", say("New game"),
            say("end this game and begin another: a number, today, easy, medium or hard"),
            rules.always, key="Ctrl+N", argument="[DEAL]", is_final=True),
    Command("deal", say("Deal by number…"), say("choose the next deal"),
            lambda sitting, _: sitting.is_dealt or sitting.solvable, key="Ctrl+D"),
    Command("again", say("Same deal"), say("play the same deal again, as a new game"),
            lambda sitting, _: sitting.is_dealt, is_final=True),
    Command("rematch", say("Swap seats"), say("begin another game, with the seats swapped"),
            lambda sitting, _: len(sitting.seats) > 1 and not sitting.is_hosted, is_final=True),
    Command("challenge", say("Rematch"), say("begin another game, with the seats swapped"),
            rules.may_ask(Favour.REMATCH, otherwise=lambda *_: False), rules.ask(Favour.REMATCH),
            is_final=True, guests_label=say("Rematch")),
    Command("restart", say("Restart"), say("go back to the start of this game"),
            rules.without_guests, lambda sitting, *_: sitting.restart(),
            key="Ctrl+R", is_final=True),
    Command("options", say("Players and options…"), say("set up another game"),
            rules.always, key="Ctrl+O"),
    Command("winnable", say("Show whether it can be won"),
            say("say whether a patience can still be won"),
            rules.solvable, rules.wish(Wish.VERDICT), key="W"),
    Command("solve", say("Show me the solution"), say("play the solution"),
            lambda sitting, seat: sitting.solvable and rules.awaits_a_person(sitting, seat),
            rules.wish(Wish.SOLUTION), key="S"),
    Command("rewind", say("Rewind to the last winnable"), say("go back to when it last could be"),
            rules.solvable, rules.wish(Wish.REWIND), key="R"),
    Command("offer", say("Offer a draw"), say("offer a draw"),
            rules.may_ask(Favour.DRAW), rules.ask(Favour.DRAW),
            is_final=True, guests_label=say("Offer a draw")),
    Command("claim", say("Claim a draw"),
            say("claim a draw, as when a position has come three times"),
            lambda sitting, seat: rules.contending(sitting, seat) and sitting.arbiter.draw_grounds,
            lambda sitting, seat, _: sitting.arbiter.claim_draw(seat),
            is_final=True, guests_label=say("Claim a draw")),
    Command("resign", say("Resign…"), say("give this game up"),
            rules.contending, lambda sitting, seat, _: sitting.arbiter.resign(seat),
            is_final=True, guests_label=say("Resign"), question=_before_resigning),
    Command("mark", say("Add a bookmark…"), say("bookmark this position"),
            rules.without_guests, lambda sitting, _, name: sitting.bookmark(name[:40]),
            key="Ctrl+B", argument="[NAME]"),
    Command("back", say("Go to a bookmark"), say("list the bookmarks, or go to one"),
            lambda sitting, _: not sitting.is_hosted and sitting.record().bookmarks,
            rules.go_to_bookmark, key="B", argument="[N]"),
    Command("goto", say("Go to a move"), say("go to the position after move N"),
            rules.without_guests, rules.go_to_move, argument="N"),
    Command("board", say("Save as a board file"),
            say("write this position as a board file, hidden cards and all"),
            lambda sitting, _: not sitting.is_hosted and has_boards(sitting.game),
            argument="[FILE]"),
    Command("review", say("Review"),
            say("list the moves so far, and at the end grade them"),
            lambda sitting, _: sitting.step is Step.END),
    Command("teach", say("How to play"), say("show how to play"), rules.always),
    Command("puzzle", say("Puzzles…"), say("solve a puzzle: a number, today or mine"),
            lambda sitting, _: not sitting.is_hosted and has_puzzles(sitting.listing),
            argument="[WHICH]", is_final=True),
    Command("watch", say("Watch it played"), say("tell a game, move by move"), rules.always),
    Command("rules", say("Rules"), say("read the rules"), rules.always, key="F1"),
    Command("abandon", say("Abandon…"), say("end this game as not won, and leave"),
            lambda sitting, _: sitting.step is not Step.END,
            lambda sitting, *_: sitting.leave(abandon=True),
            is_final=True, question=_before_abandoning),
]
# fmt: on
COMMANDS = {command.name: command for command in _TABLE}
"""Every `Command`, by its name."""
