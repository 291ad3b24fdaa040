"""What the terminal prints of a sitting: in colour, or in plain sentences."""

import os
import sys
from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.text import Text

from parlour import Piece, Place, Scene
from parlour.shell import Event, Frame, Report, Sheet, Sitting, hands_scored, panel_of, score_sheet
from parlour.shell.words import (
    blocks,
    counted,
    duration,
    joined,
    legible,
    listed,
    located,
    say,
    stopped,
    translated,
)
from parlour_cli.terminal.drawing import draw, piece_text, token_text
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
        if frame.legal and (calls := list(_calls(frame))):
            self.write(say("Type {calls}.", calls=listed(calls, "or")), "dim")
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

    def result(self, sitting: Sitting, scored: int) -> None:
        """The hands that have ended since that many had."""
        scene = sitting.frame().scene
        for sheet in score_sheet(scene, _names(sitting), sitting.teams)[
            scored : hands_scored(scene)
        ]:
            self.sheet(sitting, sheet)

    def sheet(self, sitting: Sitting, sheet: Sheet) -> None:
        self.write(sheet.title, "bold")
        width, who = max((len(legible(row.who)) for row in sheet.rows), default=0), ""
        for row in sheet.rows:
            who = row.who or who
            if self.sentences:
                told = joined(", ", [row.words, *(piece.name for piece in row.pieces), row.points])
                self.write(stopped(located(who, told) if who else told))
                continue
            cards = Text(" ").join(piece_text(piece, sitting.tokens) for piece in row.pieces)
            start = f"  {legible(row.who):{width}} {row.points:>5}  "
            self._console.print(Text.assemble(start, cards, " " * bool(cards), legible(row.words)))
        if sheet.totals:
            self.write(sheet.totals)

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


def _calls(frame: Frame) -> Iterator[str]:
    """The moves of a panel of bids or bets. A long run of them is cut short."""
    made_by = {way.picks: move for move, ways in frame.legal.items() for way in ways}
    rows = [
        [made_by[b.id,] for b in row.buttons if (b.id,) in made_by] for row in panel_of(frame.scene)
    ]
    calls = list(dict.fromkeys(move for row in rows if len(row) < 8 for move in row))
    yield from calls if len(calls) < 9 else (*calls[:6], "…", calls[-1])
    yield from (f"{row[0]} … {row[-1]}" for row in rows if len(row) >= 8)


def _names(sitting: Sitting) -> list[str]:
    return [seat.name for seat in sitting.seats]
