"""Playing a sitting in the terminal, a line at a time."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from parlour._errors import BadInput, ParlourError
from parlour._registry import catalogue, reload_mods
from parlour._search.opponents import choose_move
from parlour._sitting import Sitting, replayed
from parlour._words import plain
from parlour_cli.drawing import draw, token_text


@contextmanager
def _reporting() -> Iterator[None]:
    try:
        yield
    except ParlourError as error:
        print(plain(str(error)), file=sys.stderr)


class Terminal:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._trusted: int | None = None  # the seat whose secrets may be on the screen
        self._catalogue = catalogue()
        self.commands: dict[str, tuple[Callable[[], object], str]] = {
            "moves": (self._moves, "list the legal moves"),
            "undo": (lambda: self._travel(self.sitting.undo, "undo"), "take back your last move"),
            "redo": (lambda: self._travel(self.sitting.redo, "redo"), "make it again"),
            "hint": (self._hint, "suggest a move"),
            "show": (self.show, "show the table"),
            "restart": (self._restart, "go back to the start of this game"),
            "new": (self._new, "begin a new game"),
            "rules": (self._rules, "read the rules"),
            "reload": (self._reload, "load this game's mod again"),
            "help": (self._help, "list these commands"),
            "quit": (sys.exit, "leave"),
        }

    def say(self, words: str, style: str = "") -> None:
        self.console.print(plain(words), style=style)

    def run(self) -> None:
        self.say("Type a move, or 'moves' to list them, or 'help'.", "dim")
        self._carry_on()
        # At the end a person may still undo or begin again; a pipe may hold more lines too.
        while self.sitting.people and (line := self._read()) is not None:
            with _reporting():
                self._follow_mods()
            with _reporting():
                self._obey(line)

    def show(self) -> None:
        sitting, scene = self.sitting, self.sitting.scene
        self.say(sitting.listing.title + (f", deal {sitting.deal}" if sitting.deal else ""), "bold")
        for line in draw(scene, sitting.tokens, [seat.name for seat in sitting.seats]):
            self.console.print(line)
        for index, (seat, token) in enumerate(zip(sitting.seats, sitting.tokens, strict=True)):
            scores = [str(score) for score in scene.scores[index : index + 1]]
            if len(sitting.seats) > 1:
                words = plain(", ".join([f" {seat.name} ({token.name})", *scores]))
                self.console.print(Text.assemble(token_text(token, str(index + 1)), words))
            elif scores:
                self.say(scores[0])
        if sitting.result or sitting.prompt:
            self.say(sitting.result or f"{sitting.prompt}.", "bold")

    def _read(self) -> str | None:
        try:
            return input("> " if sys.stdin.isatty() else "").strip().removeprefix("\ufeff")
        except EOFError:
            return None

    def _obey(self, line: str) -> None:
        # A game's own move wins over a command of the same name.
        if line.lower() in self.commands and line not in self.sitting.session.legal_moves():
            self.commands[line.lower()][0]()
        elif line:
            self.sitting.play(line)
            self._carry_on()

    def _carry_on(self) -> None:
        """Let the computers move, then show the table to whoever is next."""
        while computer := self.sitting.computer:
            move = choose_move(self.sitting.session, computer.level or "") or ""
            self.sitting.play(move)
            self.say(f"{computer.name} plays {move}.")
        if self.sitting.shares_secrets and self.sitting.viewer != self._trusted:
            self._pass_the_device()
        self.show()

    def _pass_the_device(self) -> None:
        self._trusted = self.sitting.viewer
        if self.console.is_terminal:
            self.console.file.write("\x1b[H\x1b[2J\x1b[3J")  # the scrollback holds a hand too
        self.say(f"Pass the device to {self.sitting.seats[self._trusted].name}, then press Enter.")
        if sys.stdin.isatty():
            self._read()

    def _reload(self) -> None:
        reload_mods()
        self._follow_mods()

    def _follow_mods(self) -> None:
        if (now := catalogue()) is not self._catalogue:
            self._catalogue = now
            if sitting := self.sitting.reloaded():
                self.say(f"{replayed(self.sitting, sitting)}.")
                self.sitting = sitting
                self._carry_on()

    def _travel(self, step: Callable[[], bool], verb: str) -> None:
        if not step():
            raise BadInput(f"there is nothing to {verb}")
        self._carry_on()

    def _restart(self) -> None:
        self.sitting.restart()
        self._carry_on()

    def _new(self) -> None:
        self.sitting = self.sitting.again()
        self._carry_on()

    def _moves(self) -> None:
        self.say(" ".join(self.sitting.session.legal_moves()) or "There are none.")

    def _hint(self) -> None:
        move = self.sitting.session.hint()
        self.say(f"Hint: {move}" if move else "There is no hint.")

    def _rules(self) -> None:
        for line in self.sitting.listing.rules_page(self.sitting.game).splitlines():
            heading = line.startswith("# ")
            self.console.print(
                plain(line.removeprefix("# ")), style="bold" * heading, soft_wrap=False
            )

    def _help(self) -> None:
        for name, (_, words) in self.commands.items():
            self.say(f"{name:9}{words}")
