"""What the terminal prints of a sitting: in colour, or in plain sentences."""

import os
import sys
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from parlour import Piece, Place, Scene
from parlour.shell import Event, Frame, Report, Sitting
from parlour.shell.words import (
    blocks,
    counted,
    duration,
    joined,
    legible,
    located,
    say,
    stopped,
    translated,
)
from parlour_cli.terminal.drawing import draw, token_text
from parlour_cli.terminal.narration import describe, narrate, say_score


class Display:
    def __init__(self, sentences: bool) -> None:
        self.sentences = sentences
        self._console = Console(
            markup=False,
            highlight=False,
            emoji=False,
            color_system=None if sentences or os.environ.get("NO_COLOR") else "auto",
        )

    def write(self, words: str, style: str = "") -> None:
        self._console.print(legible(words), style=style, soft_wrap=not self._console.is_terminal)

    def interrupt(self, words: str, prompt: str) -> None:
        """Say something while a line is being typed, and then show that line again."""
        console, readline = self._console, sys.modules.get("readline")
        # Until the first key, some versions still hold the line before, with its newline.
        typed = readline.get_line_buffer() if readline else ""
        erases = console.is_terminal and not (console.legacy_windows or self.sentences)
        console.file.write("\r\x1b[K" if erases else "\n")
        self.write(words)
        console.file.write(prompt if typed.endswith("\n") else prompt + typed)
        console.file.flush()

    def write_all(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            self.write(sentence)

    def clear(self) -> None:
        """Clear the scrollback too, since it holds a hand."""
        if not self._console.is_terminal:
            return
        if self._console.legacy_windows:  # it would print the escape codes as text
            os.system("cls")
        else:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")

    def page(self, text: str) -> None:
        for block in blocks(translated(text)):
            if not block.startswith("- "):
                self._console.print()
            style = "bold" if block.startswith("# ") else ""
            self._console.print(legible(block.removeprefix("# ")), style=style)

    def changes(self, sitting: Sitting, event: Event) -> None:
        if self.sentences and not event.is_whole:
            self.write_all(narrate(event.changes, _names(sitting)))

    def table(self, sitting: Sitting, whole: bool = True, timed: bool = False) -> None:
        """The scores and the status, after the `whole` scene."""
        frame, title = sitting.frame(), sitting.listing.title
        if whole:
            dealt = say("{game}, deal {deal}", game=title, deal=sitting.deal)
            self.write(dealt if sitting.deal else title, "bold")
            others = [event for event in frame.events if event.seat != frame.seat]
            recent = [pair for event in others or frame.events for pair in event.changes.arrived]
            self.scene(sitting, frame.scene, recent)
        elif hands := _refilled(frame):
            self.scene(sitting, Scene(places=hands))
        self._scores(sitting, frame, timed)
        if frame.status:
            self.write(stopped(frame.status), "bold")
        if frame.legal and (grounds := sitting.arbiter.draw_grounds):
            self.write(say("Type 'claim' for a draw, since {grounds}.", grounds=grounds))

    def scene(
        self, sitting: Sitting, scene: Scene, arrived: Iterable[tuple[Place, Piece]] = ()
    ) -> None:
        if self.sentences:
            self.write_all(describe(scene, _names(sitting)))
            return
        for line in draw(scene, sitting.tokens, _names(sitting), arrived):
            self._console.print(line, soft_wrap=True)

    def report(self, report: Report) -> None:
        figures = (stopped(located(label, figure)) for label, figure in report.figures.items())
        self.write(joined(" ", [*figures, *report.records]))

    def _scores(self, sitting: Sitting, frame: Frame, timed: bool) -> None:
        if len(sitting.seats) == 1:
            moves = stopped(counted(frame.turn, "1 move", "{count} moves"))
            tally = [moves, stopped(duration(sitting.seconds))] if timed else []
            if words := joined(" ", [*map(say_score, frame.scene.scores), *tally]):
                self.write(words)
            return
        for index, (seat, token) in enumerate(zip(sitting.seats, sitting.tokens, strict=True)):
            score = next(iter(frame.scene.scores[index:]), None)
            left = sitting.arbiter.time_left(index)
            if not self.sentences:
                who = say("{name} ({counter})", name=seat.name, counter=token.name)
                clock = "" if left is None else say("{time} left", time=duration(left))
                words = legible(joined(", ", [who, clock, score or ""]))
                self._console.print(Text.assemble(token_text(token, str(index + 1)), " ", words))
                continue
            if left is not None:
                self.write(say("{name} has {time} left.", name=seat.name, time=duration(left)))
            if score:
                self.write(located(seat.name, say_score(score)))


def _refilled(frame: Frame) -> list[Place]:
    """The viewer's own hands, if cards have come to them in moves that were only announced."""
    filled = {at.id for event in frame.events if event.is_whole for at, _ in event.changes.arrived}
    own = (place for place in frame.scene.places if place.seat == frame.seat and not place.stacked)
    return [place for place in own if place.id in filled]


def _names(sitting: Sitting) -> list[str]:
    return [seat.name for seat in sitting.seats]
