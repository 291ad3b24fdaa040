"""A patience's rules page, from the sentences of the rules that it enforces."""

from collections import Counter

from parlour._base.words import listed
from parlour.kit.rulebook import Rulebook

_HEADINGS = {"t": "Tableau", "f": "Foundations", "c": "Cells", "r": "Reserves", "waste": "Stock"}


def play_page(book: Rulebook, with_goal: bool) -> str:
    sections: dict[str, list[str]] = {}
    if with_goal:
        sections["Goal"] = [book.goal.sentence, "You lose when no move is left."]
    if book.points:
        start, each = book.points
        scoring = f"You start with {start} points, and each card home is worth {each}."
        sections.setdefault("Goal", []).append(scoring)
    if book.pairing:
        sections["Pairs"] = [book.pairing.sentence]
    groups = [group for group in book if group.ids]
    kinds = Counter(group.prefix for group in groups)
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for group in groups:
        sentences = tuple(rule.sentence for rule in group.rules if rule.sentence)
        alike.setdefault((group.prefix, sentences), []).extend(group.ids)
    for (prefix, sentences), ids in alike.items():
        name = next(group.name for group in groups if group.prefix == prefix)
        heading = _HEADINGS.get(prefix, name.capitalize())
        heading = f"{heading}: {listed(ids)}" if kinds[prefix] > 1 else heading
        sections.setdefault(heading, []).extend(sentences)
    return "\n\n".join(
        f"# {heading}\n\n" + "\n".join(f"- {sentence}" for sentence in sentences)
        for heading, sentences in sections.items()
    )
