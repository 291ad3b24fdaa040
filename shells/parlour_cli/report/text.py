"""A study in the terminal."""

from collections.abc import Sequence

from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from parlour import Study
from parlour.shell import Answer, Variation, answers_from, comparison
from parlour.shell.words import Language, joined, legible, say
from parlour_cli.report.summary import method, side_by_side


def print_report(
    variations: Sequence[Variation], studies: Sequence[Study], language: Language
) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = 200  # a file or a pipe gets whole lines

    def text(words: str, style: str = "") -> Text:
        return Text(legible(words, language), style)

    def answer(each: Answer) -> None:
        console.print()
        console.print(text(each.question, "bold"))
        for line, style in [(each.verdict, ""), *((detail, "dim") for detail in each.details)]:
            console.print(Padding(text(line, style), (0, 0, 0, 2), expand=False))

    for variation, study in zip(variations, studies, strict=True):
        name = joined(", ", [variation.session.listing.title, variation.label])
        console.print(text(joined(": ", [name, method(study)]), "bold underline"))
        for each in answers_from(study, variation.session.game):
            answer(each)
        console.print()
    if len(studies) > 1:
        console.print(text(say("Side by side, with 95% intervals"), "bold underline"))
        headings, *rows = side_by_side(variations, studies)
        table = Table(box=None, pad_edge=False)
        for heading in headings:
            table.add_column(text(heading), justify="right" if heading else "left", overflow="fold")
        for row in rows:
            table.add_row(*map(text, row))
        console.print(table)
        answer(comparison([each.label for each in variations], studies))
