"""What the person who opened a table from the launcher may do there, beyond what a guest may.

Their page stands in for the window: it plays the seats that are not guests'.
"""

from collections.abc import Callable
from typing import NamedTuple

from parlour import BadInput
from parlour.shell import (
    COMMANDS,
    Command,
    Home,
    Question,
    Sitting,
    Step,
    commands_for,
    moved_round,
)
from parlour.shell.words import say

# The commands that begin another game, which `COMMANDS` leaves to a shell.
_NEXT_GAMES: dict[str, Callable[[Home, Sitting], Sitting]] = {
    "new": lambda home, old: home.begin(old.again(), old.seats, clock=old.clock or "off"),
    "again": lambda home, old: home.begin(old.same_deal(), old.seats, clock=old.clock or "off"),
    "rematch": lambda home, old: home.begin(
        old.again(), moved_round(old.seats, old.game), clock=old.clock or "off"
    ),
}
HAND_OVER = "handover"


class Offer(NamedTuple):
    name: str
    label: str
    question: Question | None = None


def _is_on_the_page(command: Command) -> bool:
    """One that takes an argument needs a screen, and may name a file."""
    needs_no_screen = command.action is not None and not command.argument
    return needs_no_screen or bool(command.guests_label) or command.name in _NEXT_GAMES


NAMES = [name for name, command in COMMANDS.items() if _is_on_the_page(command)]


def offers(sitting: Sitting) -> list[Offer]:
    if sitting.step is Step.HANDOVER:
        return [Offer(HAND_OVER, say("Show my hand"))]
    return [
        Offer(each.name, each.label, _question(each, sitting))
        for each in commands_for(sitting)
        if each.name in NAMES
    ]


def carry_out(name: str, home: Home, sitting: Sitting) -> Sitting:
    """Returns the sitting that is then at the table."""
    if not COMMANDS[name].is_allowed(sitting):
        raise BadInput("that cannot be done now")
    if name not in _NEXT_GAMES:
        COMMANDS[name].run(sitting)
        return sitting
    following = _NEXT_GAMES[name](home, sitting)
    sitting.leave(abandon=True)
    return following


def _question(command: Command, sitting: Sitting) -> Question | None:
    if command.name in _NEXT_GAMES and sitting.turn and sitting.step is not Step.END:
        words = say("The game on the table ends here, as played and not won.")
        return Question(say("Abandon this game?"), words, say("New game"))
    return command.question(sitting, sitting.viewer) if command.question else None
