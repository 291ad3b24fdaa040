"""What a shell is, and finding those that are installed."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from parlour._base.errors import BadInput, ParlourError, PluginError
from parlour._base.text import choices, quoted
from parlour._catalogue.loading import Fault
from parlour._catalogue.registry import offered_by_shells

if TYPE_CHECKING:
    from parlour._play.record import Record
    from parlour._play.seats import Seat
    from parlour._session import Session
    from parlour.shell._home.home import Home
    from parlour.shell._table.sitting import Sitting


class CannotOpen(ParlourError):
    """This machine lacks something that the shell needs, such as a display."""


class Shell(ABC):
    """A way to play, which `--shell NAME` chooses. Each method returns when the player leaves."""

    name: ClassVar[str]
    hosts: ClassVar[bool] = False  # whether it serves the guests of a sitting that has any

    @abstractmethod
    def play(self, home: "Home", sitting: "Sitting") -> None:
        """Play at a table."""

    def begin(self, home: "Home", session: "Session", seats: "Sequence[Seat]") -> None:
        """Play a new game. `seats` is empty if the player named none."""
        self.play(home, home.begin(session, seats))

    def review(self, home: "Home", record: "Record") -> None:
        """Show somebody's game."""
        self.play(home, home.play_on(record, len(record.moves)))

    def launch(self, home: "Home") -> None:
        """Let the player choose a game."""
        raise BadInput(
            "the shell {name} has no launcher; use: parlour play GAME", name=quoted(self.name)
        )


def shells() -> tuple[dict[str, Shell], list[Fault]]:
    """The shells by name, and why any other did not load."""
    found: dict[str, Shell] = {}

    def add(shell: object) -> None:
        name = getattr(shell, "name", None)
        if not (isinstance(shell, Shell) and isinstance(name, str)) or name in found:
            raise PluginError(f"{quoted(shell)} is not an instance of Shell with a name of its own")
        found[name] = shell

    return found, offered_by_shells("parlour_shells", add)


def find_shell(name: str) -> Shell:
    """The installed shell of that name."""
    found, faults = shells()
    if name in found:
        return found[name]
    why = f"; {faults[0]}" if faults else choices(name, found)
    raise BadInput("there is no shell {name}{why}", name=quoted(name), why=why)
