"""A patience's rules page, from the sentences of the rules that it enforces."""

from collections import Counter

from parlour._base.phrases import joined, listed, looked_up, say
from parlour._base.text import capitalised, itemised, section
from parlour.kit.rulebook import Rulebook

_HEADINGS = {
    "t": say("Tableau"),
    "f": say("Foundations"),
    "c": say("Cells"),
    "r": say("Reserves"),
    "waste": say("Stock"),
}


def play_page(book: Rulebook, with_goal: bool) -> str:
    sections: dict[str, list[str]] = {}
    if with_goal:
        sections[say("Goal")] = [
            looked_up(book.goal.sentence),
            say("You lose when no move is left."),
        ]
    if book.points:
        start, each = book.points
        scoring = say(
            "You start with {start} points, and each card home is worth {each}.",
            start=start,
            each=each,
        )
        sections.setdefault(say("Goal"), []).append(scoring)
    if book.pairing:
        sections[say("Pairs")] = [looked_up(book.pairing.sentence)]
    groups = [group for group in book if group.ids]
    kinds = Counter(group.prefix for group in groups)
    alike: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for group in groups:
        sentences = tuple(looked_up(rule.sentence) for rule in group.rules if rule.sentence)
        alike.setdefault((group.prefix, sentences), []).extend(group.ids)
    for (prefix, sentences), ids in alike.items():
        name = next(group.name for group in groups if group.prefix == prefix)
        heading = _HEADINGS.get(prefix, capitalised(looked_up(name)))
        heading = (
            say("{heading}: {piles}", heading=heading, piles=listed(ids))
            if kinds[prefix] > 1
            else heading
        )
        sections.setdefault(heading, []).extend(sentences)
    return joined("\n\n", (section(heading, itemised(each)) for heading, each in sections.items()))
