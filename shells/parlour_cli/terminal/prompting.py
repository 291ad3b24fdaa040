"""Reading moves and words at the table, a line at a time."""

import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from parlour import BadInput, ParlourError
from parlour.shell import Home, Sitting, Step, Wish
from parlour.shell.words import listed, quoted, say, sentence
from parlour_cli.shells import LOG, warn
from parlour_cli.terminal.commands import WORDS, obey
from parlour_cli.terminal.table import Terminal

_CARD = re.compile(r"[atjqk][cdhs]")


def play(home: Home, sitting: Sitting, sentences: bool) -> None:
    # That a search is compiling is part of the conversation here, and no error.
    LOG.handlers = [logging.StreamHandler(sys.stdout)]
    Prompter(Terminal(home, sitting, sentences)).run()


class Prompter:
    def __init__(self, terminal: Terminal) -> None:
        self._terminal = terminal
        self._people = any(seat.level is None for seat in terminal.sitting.seats)
        self._warned = ""

    def run(self) -> None:
        terminal = self._terminal
        if terminal.typing:
            self._offer_completion()
        terminal.display.write(say("Type a move, or 'moves' to list them, or 'help'."), "dim")
        try:
            with self._reporting():
                terminal.carry_on(whole=True)
            if terminal.typing:
                terminal.home.compile_ahead()
            # At the end a person may still undo or begin again; a pipe may hold more lines too.
            while self._people and not terminal.leaving and (line := terminal.read()) is not None:
                with self._reporting():
                    terminal.follow_mods()
                with self._reporting():
                    self.obey(line)
        finally:
            playing = terminal.sitting.step is not Step.END
            terminal.sitting.leave()
            if playing and terminal.sitting.step is Step.END:
                terminal.display.table(terminal.sitting, whole=False)

    def obey(self, line: str) -> None:
        terminal, (word, _, rest) = self._terminal, line.partition(" ")
        if not line:
            self._enter()
        # A game's own move wins over a command of the same name.
        elif line not in terminal.sitting.frame().legal and (
            whole := self._completed(word.lower(), bool(rest))
        ):
            if whole in WORDS:
                obey(terminal, whole, rest.strip())
            else:
                terminal.play(whole)
        else:
            terminal.play(line)

    def _enter(self) -> None:
        """It plays a hint, or else draws. A script's blank line does nothing."""
        sitting, advice = self._terminal.sitting, self._terminal.sitting.advice
        hinted = advice.move if advice and advice.wish is Wish.HINT else None
        if self._terminal.typing and (move := hinted or sitting.picker().drawing):
            self._terminal.play(move)

    def _completed(self, start: str, has_more: bool) -> str | None:
        """The one word that begins so, unless the letters could be meant for the table."""
        frame, drawing = self._terminal.sitting.frame(), self._terminal.sitting.picker().drawing
        if start in WORDS:
            return start
        if not start.isalpha() or start in {label.text for label in frame.scene.labels}:
            return None
        if start in map(str.lower, frame.legal) or _CARD.fullmatch(start):
            return None
        words = [w for w in WORDS if w.startswith(start) and (WORDS[w].argument or not has_more)]
        moves = [m for m in frame.legal if m.isalpha() and m.startswith(start) and not has_more]
        if drawing and "draw".startswith(start) and start != "draw" and not has_more:
            moves = [drawing]
        found = [*moves, *(w for w in words if len(start) > WORDS[w].is_final)]
        if len(found) > 1 and not has_more:
            raise BadInput("{text} could be {words}", text=quoted(start), words=listed(found, "or"))
        return found[0] if len(found) == 1 else None

    def completions(self, typed: str) -> list[str]:
        sitting = self._terminal.sitting
        legal = sitting.frame().legal
        words = dict.fromkeys([*map(sitting.written, legal), *legal, *WORDS])
        return [word for word in words if word.lower().startswith(typed.lower())]

    def _offer_completion(self) -> None:
        with suppress(ImportError):  # Windows has no readline
            import readline

            readline.set_completer(lambda typed, n: next(iter(self.completions(typed)[n:]), None))
            readline.set_completer_delims(" ")
            libedit = "libedit" in (readline.__doc__ or "")
            readline.parse_and_bind("bind ^I rl_complete" if libedit else "tab: complete")

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        home = self._terminal.home
        try:
            yield
        except ParlourError as error:
            if not self._people:
                raise
            warn(sentence(str(error)))
        for notice in home.notices():
            warn(notice)
        if (problem := home.history.problem) and problem != self._warned:
            warn(
                say("Parlour cannot save this game ({problem}). You can play on.", problem=problem)
            )
        self._warned = problem
