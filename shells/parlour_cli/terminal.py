"""Playing a sitting in the terminal, a line at a time."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlour._base.errors import ParlourError
from parlour._base.words import capitalised
from parlour._catalogue.registry import catalogue
from parlour._search.opponents import choose_move
from parlour._sitting import Sitting
from parlour._store.home import Home
from parlour._store.openings import reloaded, replayed
from parlour_cli.display import Display
from parlour_cli.shells import warn
from parlour_cli.words import WORDS, say_verdict


class Terminal:
    def __init__(self, home: Home, sitting: Sitting, sentences: bool = False) -> None:
        self.home, self.sitting = home, sitting
        self.display = Display(sentences or home.settings.plain_text)
        self.leaving = False
        self._typing = sys.stdin.isatty()
        self._trusted: int | None = None  # the seat whose secrets may be on the screen
        self._catalogue = catalogue()
        self._warned = ""

    def run(self) -> None:
        if self._typing:
            self._offer_completion()
        self.display.say("Type a move, or 'moves' to list them, or 'help'.", "dim")
        try:
            with self._reporting():
                self.carry_on(whole=True)
            # At the end a person may still undo or begin again; a pipe may hold more lines too.
            while self.sitting.people and not self.leaving and (line := self._read()) is not None:
                with self._reporting():
                    self.follow_mods()
                with self._reporting():
                    self._obey(line)
        finally:
            over = self.sitting.result
            self.sitting.leave()
            if self.sitting.result and not over:
                self.display.say(self.sitting.result, "bold")

    def play(self, move: str, announce: str = "", unasked: bool = False) -> None:
        self.sitting.play(move, unasked)
        if announce:
            self.display.say(announce)
        self.display.last_move(self.sitting)

    def carry_on(self, whole: bool = False) -> None:
        """Let the computers move, then show the table to whoever is next."""
        sitting = self.sitting
        while computer := sitting.computer:
            move = choose_move(sitting.session, computer.level or "") or ""
            self.play(move, f"{computer.name} plays {move}.")
        if sitting.shares_secrets and sitting.viewer != self._trusted:
            self._pass_the_device()
            whole = True
        # Reading out the whole table after every move would bury what changed.
        (self.display.table if whole or not self.display.sentences else self.display.standing)(
            sitting
        )
        if self.home.settings.show_winnable and sitting.solo and not sitting.result:
            say_verdict(self)

    def sit(self, sitting: Sitting) -> None:
        self.sitting.leave()
        self.sitting, self._trusted = sitting, None
        self.carry_on(whole=True)

    def follow_mods(self) -> None:
        if (now := catalogue()) is not self._catalogue:
            self._catalogue = now
            if sitting := reloaded(self.sitting):
                self.display.say(f"{replayed(self.sitting, sitting)}.")
                self.sit(sitting)

    def completions(self, typed: str) -> list[str]:
        words = [*self.sitting.session.legal_moves(), *WORDS]
        return [word for word in words if word.lower().startswith(typed.lower())]

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        # A game's own move wins over a command of the same name.
        if word.lower() in WORDS and line not in self.sitting.session.legal_moves():
            WORDS[word.lower()].action(self, rest.strip())
        elif line:
            self.play(line)
            # A script has its own moves to the end, so a pipe's game plays itself out only after.
            autoplay = self.home.settings.autoplay
            while self._typing and (move := self.sitting.automatic(autoplay)):
                self.play(move, f"{move} plays itself.", unasked=True)
            self.carry_on()

    def _read(self) -> str | None:
        try:
            return input("> " if self._typing else "").removeprefix("\ufeff").strip()
        except EOFError:
            return None

    def _pass_the_device(self) -> None:
        self._trusted = self.sitting.viewer
        self.display.clear()
        name = self.sitting.seats[self._trusted].name
        self.display.say(f"Pass the device to {name}, then press Enter.")
        if self._typing:
            self._read()

    def _offer_completion(self) -> None:
        with suppress(ImportError):  # Windows has no readline
            import readline

            readline.set_completer(lambda typed, n: next(iter(self.completions(typed)[n:]), None))
            readline.set_completer_delims(" ")
            libedit = "libedit" in (readline.__doc__ or "")
            readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ParlourError as error:
            if not self.sitting.people:
                raise
            warn(f"{capitalised(str(error))}.")
        for notice in self.home.notices():
            warn(notice)
        problem = self.home.history.problem
        if problem and problem != self._warned:
            warn(f"Parlour cannot save this game ({problem}). You can play on.")
        self._warned = problem
