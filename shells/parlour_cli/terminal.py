"""A sitting in the terminal: showing it, and letting it go on until a person must act."""

import sys
from contextlib import suppress

from parlour.shell import Advice, Event, Home, Sitting, Step, Wish, catalogue
from parlour_cli.display import Display


class Terminal:
    def __init__(self, home: Home, sitting: Sitting, sentences: bool = False) -> None:
        self.home, self.sitting, self.display = home, sitting, Display(sentences)
        self.typing = sys.stdin.isatty()
        self.leaving = False
        self._catalogue = catalogue()
        self._made_at_once: list[str] = []  # a script may name these moves, or leave them out

    def read(self) -> str | None:
        try:
            return input("> " if self.typing else "").removeprefix("\ufeff").strip()
        except EOFError:
            return None

    def play(self, move: str) -> None:
        if move in self._made_at_once and move not in self.sitting.frame().legal:
            self._made_at_once.remove(move)
            return
        self._made_at_once.clear()
        self.display.changes(self.sitting, self.sitting.play(self.sitting.viewer, move))
        self.carry_on()

    def carry_on(self, whole: bool = False) -> None:
        """Take every step that needs nobody, then show the table to whoever is next."""
        sitting = self.sitting
        while (step := sitting.step) not in (Step.PERSON, Step.END):
            if step is Step.HANDOVER:
                self._pass_the_device()
                whole = True
            elif step is Step.AUTOPLAY and not self.typing:
                break  # a script has its own moves, so a pipe's game plays itself out only after
            elif event := sitting.advance():
                self._tell(event, step)
        # Reading out the whole table after every move would bury what changed.
        self.display.table(sitting, whole or not self.display.sentences)
        if self.home.settings.show_winnable and len(sitting.seats) == 1 and step is not Step.END:
            self.advise(sitting.ask(Wish.VERDICT))

    def show(self) -> None:
        """Show the table and stay there, so that a game can be stepped through."""
        if self.sitting.step is Step.HANDOVER:
            self._pass_the_device()
        self.display.table(self.sitting)
        if self.sitting.step is Step.COMPUTER:
            self.display.say("Type 'go' to let the computer move.", "dim")

    def advise(self, advice: Advice | None, words: str = "") -> None:
        if advice:
            self.display.say(f"{words or advice.words}. {advice.caveat}".strip())

    def sit(self, sitting: Sitting) -> None:
        self.sitting.leave()
        self.sitting = sitting
        self.carry_on(whole=True)

    def follow_mods(self) -> None:
        if (now := catalogue()) is not self._catalogue:
            self._catalogue = now
            if reloaded := self.home.reloaded(self.sitting):
                self.display.say(f"{reloaded[1]}.")
                self.sit(reloaded[0])

    def _tell(self, event: Event, step: Step) -> None:
        unasked = step in (Step.AT_ONCE, Step.AUTOPLAY)
        self.display.say(f"{event.move} plays itself." if unasked else f"{event.words}.")
        if step is Step.AT_ONCE and event.move:
            self._made_at_once.append(event.move)
        self.display.changes(self.sitting, event)

    def _pass_the_device(self) -> None:
        self.display.clear()
        with suppress(ImportError):  # Windows has no readline
            import readline

            readline.clear_history()  # or the Up key would show the last person's sealed moves
        self.display.say(f"{self.sitting.frame().status}, then press Enter.")
        if self.typing:
            self.read()
        self.sitting.hand_over()
