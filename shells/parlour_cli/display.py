"""What the terminal prints of a sitting: in colour, or in plain sentences."""

import os
from collections.abc import Iterable

from rich.console import Console
from rich.text import Text

from parlour._base.words import blocks, plain
from parlour._contract.scene import compare
from parlour._sitting import Sitting
from parlour_cli.drawing import draw, token_text
from parlour_cli.narration import describe, narrate


class Display:
    def __init__(self, sentences: bool) -> None:
        self.sentences = sentences
        self._console = Console(
            markup=False,
            highlight=False,
            emoji=False,
            color_system=None if sentences or os.environ.get("NO_COLOR") else "auto",
        )

    def say(self, words: str, style: str = "") -> None:
        self._console.print(plain(words), style=style, soft_wrap=not self._console.is_terminal)

    def say_all(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            self.say(sentence)

    def clear(self) -> None:
        if self._console.is_terminal:
            self._console.file.write("\x1b[H\x1b[2J\x1b[3J")  # the scrollback holds a hand too

    def page(self, text: str) -> None:
        for block in blocks(text):
            heading = block.startswith("# ")
            words = "\n" * (not block.startswith("- ")) + plain(block.removeprefix("# "))
            self._console.print(words, style="bold" * heading)

    def last_move(self, sitting: Sitting) -> None:
        if self.sentences and (before := sitting.previous_scene()):
            self.say_all(narrate(compare(before, sitting.scene), _names(sitting)))

    def table(self, sitting: Sitting) -> None:
        self.say(sitting.listing.title + (f", deal {sitting.deal}" if sitting.deal else ""), "bold")
        if self.sentences:
            self.say_all(describe(sitting.scene, _names(sitting)))
        else:
            before = sitting.previous_scene()
            arrived = compare(before, sitting.scene).arrived if before else ()
            for line in draw(sitting.scene, sitting.tokens, _names(sitting), arrived):
                self._console.print(line, soft_wrap=True)
        self.standing(sitting)

    def standing(self, sitting: Sitting) -> None:
        """The scores, and then the result or whose move it is."""
        for index, (seat, token) in enumerate(zip(sitting.seats, sitting.tokens, strict=True)):
            score = next(iter(sitting.scene.scores[index:]), None)
            if score and (self.sentences or sitting.solo):
                self.say(
                    ("" if sitting.solo else f"{seat.name}: ") + f"{score}.".replace("/", " of ")
                )
            elif not (self.sentences or sitting.solo):
                words = plain(f" {seat.name} ({token.name})" + (f", {score}" if score else ""))
                self._console.print(Text.assemble(token_text(token, str(index + 1)), words))
        if sitting.result or sitting.prompt:
            self.say(sitting.result or f"{sitting.prompt}.", "bold")


def _names(sitting: Sitting) -> list[str]:
    return [seat.name for seat in sitting.seats]
