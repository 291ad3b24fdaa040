"""A sitting in the terminal: showing it, and letting it go on until a person must act."""

import sys
from contextlib import nullcontext, suppress
from typing import TYPE_CHECKING, TypeVar

from parlour import ParlourError
from parlour.shell import Advice, Event, Home, Search, Sitting, Step, Wish, catalogue, hands_scored
from parlour.shell.words import joined, say, sentence, stopped
from parlour_cli.shells import warn
from parlour_cli.terminal.display import Display
from parlour_cli.waiting import explained, meanwhile, wait

if TYPE_CHECKING:
    from parlour.shell import Preparation, Review

T = TypeVar("T")
_PROMPT = "> "


class Terminal:
    def __init__(self, home: Home, sitting: Sitting, sentences: bool = False) -> None:
        self.home, self.display = home, Display(sentences)
        self._take(sitting)
        self._news = ""
        self.typing = sys.stdin.isatty()
        self.leaving = False
        self.reviews: dict[object, Review] = {}  # the last, by its sitting's stamp
        self._catalogue = catalogue()
        self._made_at_once: list[str] = []  # a script may name these moves, or leave them out

    def read(self) -> str | None:
        try:
            with meanwhile(self._listen) if self.sitting.wish else nullcontext():
                return input(_PROMPT if self.typing else "").removeprefix("\ufeff").strip()
        except EOFError:
            return None

    def play(self, move: str) -> None:
        if move in self._made_at_once and move not in self.sitting.frame().legal:
            self._made_at_once.remove(move)
            return
        self._made_at_once.clear()
        if not self.sitting.arbiter.watch_clock():  # a flag may have fallen at the prompt
            scored = hands_scored(self.sitting.frame().scene)
            event = self.sitting.play(self.sitting.viewer, move)
            if self.sitting.is_veiled:
                self.display.clear()  # at once, and not after the computers have moved
            else:
                self.display.changes(self.sitting, event)
            self.display.result(self.sitting, scored)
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
            else:
                scored = hands_scored(sitting.scene(sitting.viewer))
                if event := sitting.advance():
                    self._tell(event, step)
                    self.display.result(sitting, scored)
        # Reading out the whole table after every move would bury what changed.
        timed = self.typing and self.home.settings.show_time
        self.display.table(sitting, whole or not self.display.sentences, timed)
        if step is Step.END and self.typing:
            self.display.report(self.home.report(sitting))
            self._aside(say("You may type 'review', 'again', 'rematch' or 'new'."))
        if self.home.settings.show_winnable and sitting.solvable and step is not Step.END:
            self.ask(Wish.VERDICT, patiently=False)

    def show(self) -> None:
        """Show the table and stay there, so that a game can be stepped through."""
        if self.sitting.step is Step.HANDOVER:
            self._pass_the_device()
        self.display.table(self.sitting)
        if self.sitting.step is Step.COMPUTER:
            self.display.write(say("Type 'go' to let the computer move."), "dim")

    def ask(self, wish: Wish, patiently: bool = True) -> Advice | None:
        """Say the advice. If a person need not wait for it, it is said over their prompt."""
        sitting = self.sitting
        self._advise(sitting.ask(wish))
        # A script's next line may depend on the answer, so it always waits.
        if sitting.wish and (patiently or not self.typing):
            with explained(self._aside, say("Searching…")) if self.typing else nullcontext():
                wait(self.home, lambda: sitting.poll() and not sitting.wish, self._aside)
            self._advise(sitting.advice)
        return sitting.advice

    def found(self, search: "Search[T] | Preparation[T]") -> T:
        with explained(self._aside, say("Searching…")) if self.typing else nullcontext():
            wait(self.home, search.ready, self._aside)
        return search.answer

    def spelt_out(self, move: str) -> str:
        """A legal move as it is typed, and in words if those say more."""
        written, spoken = self.sitting.written(move), self.sitting.picker().spoken(move)
        has_cards = any(place.shape == "card" for place in self.sitting.frame().scene.places)
        if not has_cards or spoken.lower() in (move, "stock"):
            return written
        return say("{move} ({words})", move=written, words=spoken)

    def sit(self, sitting: Sitting) -> None:
        self.sitting.leave()
        self._take(sitting)
        self.carry_on(whole=True)

    def follow_mods(self) -> None:
        if (now := catalogue()) is not self._catalogue:
            self._catalogue = now
            if reloaded := self.home.reloaded(self.sitting):
                self.display.write(stopped(reloaded[1]))
                self.sit(reloaded[0])

    def _take(self, sitting: Sitting) -> None:
        self.sitting = sitting
        # A patience's search goes on behind the prompt. There is nothing to do during any other.
        self.home.search_in_background([seat.level for seat in sitting.seats] == [None])

    def _advise(self, advice: Advice | None) -> None:
        if advice:
            self.display.write(self._in_words(advice))

    def _aside(self, words: str) -> None:
        self.display.write(words, "dim")

    def _listen(self) -> bool:
        """Keep a search going while a line is being typed. Returns whether it still is."""
        try:
            if self.sitting.poll() and self.sitting.advice:
                self.display.interrupt(self._in_words(self.sitting.advice), _PROMPT)
        except ParlourError as error:
            self.display.interrupt(sentence(str(error)), _PROMPT)
        if (news := self.home.news) not in ("", self._news):
            self._news = news
            self.display.interrupt(news, _PROMPT)
        return self.sitting.wish is not None

    def _tell(self, event: Event, step: Step) -> None:
        if self.sitting.is_veiled:
            return  # each person is told when the device comes to them
        for notice in self.home.notices():
            warn(notice)
        unasked = step in (Step.AT_ONCE, Step.AUTOPLAY)
        self.display.write(say("{move} plays itself.", move=event.move) if unasked else event.brief)
        if step is Step.AT_ONCE and event.move:
            self._made_at_once.append(event.move)
        self.display.changes(self.sitting, event)

    def _pass_the_device(self) -> None:
        self.display.clear()
        with suppress(ImportError):  # Windows has no readline
            import readline

            readline.clear_history()  # or the Up key would show the last person's sealed moves
        self.display.write(say("{status}, then press Enter.", status=self.sitting.frame().status))
        if self.typing:
            self.read()
        self.sitting.hand_over()
        frame = self.sitting.frame()
        self.display.write_all(event.brief for event in frame.events if event.seat != frame.seat)

    def _in_words(self, advice: Advice) -> str:
        words = advice.words
        if advice.wish is Wish.HINT and advice.move:
            words = advice.suggesting(self.spelt_out(advice.move))
        behind = say("The search for a win goes on.") if advice.provisional else ""
        return joined(" ", [stopped(words), behind, advice.caveat])
