"""The terminal's two shells, as a plugin."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from parlour import hookimpl
from parlour.shell import Shell

if TYPE_CHECKING:
    from parlour import Session
    from parlour.shell import Home, Seat, Sitting


class TextShell(Shell):
    name = "text"
    sentences = False

    def play(self, home: "Home", sitting: "Sitting") -> None:
        from parlour_cli.terminal.prompting import play

        play(home, sitting, self.sentences or home.settings.plain_text)

    def begin(self, home: "Home", session: "Session", seats: "Sequence[Seat]") -> None:
        from parlour_cli.terminal.questions import ask_seats

        super().begin(home, session, seats or ask_seats(home, session))

    def launch(self, home: "Home") -> None:
        from parlour_cli.shells import play_in
        from parlour_cli.terminal.questions import choose_game

        play_in(self, home, choose_game(home))


class PlainShell(TextShell):
    name = "plain"
    sentences = True


@hookimpl
def parlour_shells() -> list[Shell]:
    return [TextShell(), PlainShell()]


@hookimpl
def parlour_painters() -> "list[Callable[[Session], str]]":
    from parlour_cli.report.tables import table_of

    return [table_of]
