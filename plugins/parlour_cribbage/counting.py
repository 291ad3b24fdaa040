"""What cards score in the play and in the show, and how players say it."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import prod

from parlour import say
from parlour.kit.cards import JACK, Card
from parlour.kit.words import capitalised, joined, listed

FIFTEEN, THIRTY_ONE = 15, 31
Ranks = tuple[int, ...]

# fmt: off
_NUMBERS = (
    say("one"), say("two"), say("three"), say("four"), say("five"), say("six"), say("seven"),
    say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve"), say("thirteen"),
    say("fourteen"), say("fifteen"), say("sixteen"), say("seventeen"), say("eighteen"),
    say("nineteen"), say("twenty"), say("twenty-one"), say("twenty-two"), say("twenty-three"),
    say("twenty-four"), say("twenty-five"), say("twenty-six"), say("twenty-seven"),
    say("twenty-eight"), say("twenty-nine"),
)
# fmt: on
_ALIKE = {2: say("a pair"), 3: say("a pair royal"), 4: say("a double pair royal")}


def value(rank: int) -> int:
    return min(rank, 10)


def total(ranks: Ranks) -> int:
    return sum(map(value, ranks))


def pegged(ranks: Ranks) -> int:
    """What the last card of a count scores, apart from a go."""
    alike = _alike(ranks)
    return 2 * (total(ranks) in (FIFTEEN, THIRTY_ONE)) + alike * (alike - 1) + _run(ranks)


def pegging_words(ranks: Ranks) -> list[str]:
    """What that is for."""
    count, run = total(ranks), _run(ranks)
    found = [
        {FIFTEEN: _spelt(FIFTEEN), THIRTY_ONE: say("thirty-one")}.get(count),
        _ALIKE.get(_alike(ranks)),
        say("a run of {number}", number=_spelt(run)) if run else None,
    ]
    return [words for words in found if words]


def shown(hand: Sequence[Card], starter: Card, is_crib: bool = False) -> int:
    """What four cards score with the starter."""
    ranks = tuple(sorted([starter.rank, *[card.rank for card in hand]]))
    return by_rank(ranks) + _flush(hand, starter, is_crib) + _has_nob(hand, starter)


@cache
def by_rank(ranks: Ranks) -> int:
    """What any cards score for fifteens, pairs and runs, given their ranks in order."""
    pairs = sum(ranks.count(rank) - 1 for rank in ranks)
    return 2 * _fifteens(ranks) + pairs + prod(_runs(ranks))


def show_words(hand: Sequence[Card], starter: Card, is_crib: bool = False) -> str:
    """'Fifteen two, fifteen four and a pair is six'."""
    ranks = tuple(sorted(card.rank for card in (*hand, starter)))
    counts = range(2, 2 * _fifteens(ranks) + 1, 2)
    fifteens = [say("fifteen {number}", number=_spelt(count)) for count in counts]
    groups = sorted((ranks.count(rank) for rank in set(ranks)), reverse=True)
    rest = [say("two pairs")] if groups[:2] == [2, 2] else [_ALIKE[n] for n in groups if n > 1]
    length, ways = _runs(ranks)
    if ways == 1:
        rest.append(say("a run of {number}", number=_spelt(length)))
    elif ways:
        rest.append(say("{several} runs of {number}", several=_spelt(ways), number=_spelt(length)))
    if flush := _flush(hand, starter, is_crib):
        rest.append(say("a flush of {number}", number=_spelt(flush)))
    if _has_nob(hand, starter):
        if not (fifteens or rest):
            return capitalised(say("one for his nob"))
        rest.append(say("one for his nob"))
    if not rest:
        return capitalised(joined(", ", fifteens)) if fifteens else say("No score")
    points = _spelt(shown(hand, starter, is_crib))
    return capitalised(say("{scores} is {number}", scores=listed(fifteens + rest), number=points))


def _spelt(number: int) -> str:
    return _NUMBERS[number - 1]


def _alike(ranks: Ranks) -> int:
    """How many of one rank end a count."""
    return next((n for n, rank in enumerate(reversed(ranks)) if rank != ranks[-1]), len(ranks))


def _run(ranks: Ranks) -> int:
    """The longest run, in any order, that ends a count."""
    for length in range(len(ranks), 2, -1):
        last = ranks[-length:]
        if max(last) - min(last) == length - 1 and len(set(last)) == length:
            return length
    return 0


def _fifteens(ranks: Ranks) -> int:
    values = [value(rank) for rank in ranks]
    sizes = range(2, len(values) + 1)
    return sum(sum(some) == FIFTEEN for size in sizes for some in combinations(values, size))


def _runs(ranks: Ranks) -> tuple[int, int]:
    """The length of the run among five cards or fewer, and in how many ways it can be made."""
    for low in ranks:
        high = low
        while high in ranks:
            high += 1
        if high - low >= 3:
            return high - low, prod(map(ranks.count, range(low, high)))
    return 0, 0


def _flush(hand: Sequence[Card], starter: Card, is_crib: bool) -> int:
    if not hand[0].suit == hand[1].suit == hand[2].suit == hand[3].suit:
        return 0
    return 5 if starter.suit == hand[0].suit else 0 if is_crib else 4


def _has_nob(hand: Sequence[Card], starter: Card) -> bool:
    return any(card.rank == JACK and card.suit == starter.suit for card in hand)
