"""Poker hands: ranking them, naming them, and how likely one is to win.

For speed, a set of cards is a number with 13 bits for each suit, from the 2 up to the ace. A hand's
value is a number too: its kind, then the ranks that make it, and then its kickers.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations

from parlour._base.phrases import say
from parlour._contract.rng import Rng
from parlour.kit.cards import Card, Cards, rank_name

__all__ = [
    "FLUSH",
    "FOUR_OF_A_KIND",
    "FULL_HOUSE",
    "HIGH_CARD",
    "PAIR",
    "STRAIGHT",
    "STRAIGHT_FLUSH",
    "THREE_OF_A_KIND",
    "TWO_PAIR",
    "best_five",
    "bits_of",
    "drawn",
    "equity",
    "hand_name",
    "hand_value",
    "kind_of",
    "outs",
    "plural_rank",
    "strengths",
    "value_of",
]

HIGH_CARD, PAIR, TWO_PAIR, THREE_OF_A_KIND, STRAIGHT = range(5)
FLUSH, FULL_HOUSE, FOUR_OF_A_KIND, STRAIGHT_FLUSH = range(5, 9)
_SUIT, _ACE = 0x1FFF, 12


def bits_of(cards: Iterable[Card]) -> int:
    """The cards as a set of bits."""
    return sum(1 << (card.rank - 2) % 13 + 13 * "CDHS".index(card.suit) for card in cards)


def hand_value(cards: Iterable[Card]) -> int:
    """The worth of the best five of up to seven cards. The greater wins, and equals tie."""
    return value_of(bits_of(cards))


def value_of(bits: int) -> int:
    """`hand_value`, for a set of bits."""
    a, b, c, d = suits = bits & _SUIT, bits >> 13 & _SUIT, bits >> 26 & _SUIT, bits >> 39
    for suit in suits:
        if suit.bit_count() >= 5:  # which leaves too few cards for a full house
            top = _straight(suit)
            return _value(STRAIGHT_FLUSH, top, 0) if top else _value(FLUSH, _highest(suit, 5), 0)
    ranks = a | b | c | d
    twice, thrice = a & b | c & d | (a | b) & (c | d), a & b & (c | d) | c & d & (a | b)
    if four := a & b & c & d:
        return _value(FOUR_OF_A_KIND, four, _highest(ranks ^ four, 1))
    if thrice and twice != (three := _highest(thrice, 1)):
        return _value(FULL_HOUSE, three, _highest(twice ^ three, 1))
    if top := _straight(ranks):
        return _value(STRAIGHT, top, 0)
    if thrice:
        return _value(THREE_OF_A_KIND, thrice, _highest(ranks ^ thrice, 2))
    if not twice:
        return _value(HIGH_CARD, _highest(ranks, 5), 0)
    pairs = _highest(twice, 2)
    count = pairs.bit_count()
    return _value(PAIR if count == 1 else TWO_PAIR, pairs, _highest(ranks ^ pairs, 5 - 2 * count))


def kind_of(value: int) -> int:
    """From `HIGH_CARD` up to `STRAIGHT_FLUSH`."""
    return value >> 26


def best_five(cards: Sequence[Card]) -> Cards:
    """The cards that play, with the largest group first."""
    five = max(combinations(cards, min(5, len(cards))), key=hand_value)
    counts = Counter(card.rank for card in five)
    ace_is_low = counts.keys() == {1, 2, 3, 4, 5}
    return tuple(sorted(five, key=lambda c: (-counts[c.rank], -((c.rank - 2 + ace_is_low) % 13))))


def hand_name(value: int) -> str:
    """'a full house, kings over fours'."""
    kind, main, rest = kind_of(value), value >> 13 & _SUIT, value & _SUIT
    top = main.bit_length() - 1
    rank, ranks = rank_name(_top_rank(main)), plural_rank(_top_rank(main))
    if kind == STRAIGHT_FLUSH and top == _ACE:
        return say("a royal flush")
    others = plural_rank(_top_rank(main ^ 1 << top if kind == TWO_PAIR else rest))
    return (
        say("{rank} high", rank=rank),
        say("a pair of {ranks}", ranks=ranks),
        say("two pair, {ranks} and {others}", ranks=ranks, others=others),
        say("three {ranks}", ranks=ranks),
        say("a straight, {rank} high", rank=rank),
        say("a flush, {rank} high", rank=rank),
        say("a full house, {ranks} over {others}", ranks=ranks, others=others),
        say("four {ranks}", ranks=ranks),
        say("a straight flush, {rank} high", rank=rank),
    )[kind]


def plural_rank(rank: int) -> str:
    """'aces', 'twos' … 'kings'."""
    return (
        *(say("aces"), say("twos"), say("threes"), say("fours"), say("fives"), say("sixes")),
        *(say("sevens"), say("eights"), say("nines"), say("tens"), say("jacks"), say("queens")),
        say("kings"),
    )[rank - 1]


@lru_cache(maxsize=16)
def strengths(board: int) -> Mapping[int, float]:
    """For each two cards that are not on the board, the share of all such hands that they beat.

    With no board they are ranked by their promise.
    """
    free = [1 << n for n in range(52) if not board >> n & 1]
    holes = map(sum, combinations(free, 2))
    values = {hole: value_of(hole | board) if board else _promise(hole) for hole in holes}
    order = sorted(values.values())
    shares = {
        value: (bisect_left(order, value) + bisect_right(order, value)) / 2 / len(order)
        for value in set(order)
    }
    return {hole: shares[value] for hole, value in values.items()}


def outs(hole: int, board: int) -> int:
    """About how many cards would complete a flush or a straight that the board alone would not."""
    both, count, ranks, shared = hole | board, 0, 0, 0
    for shift in range(0, 52, 13):
        suit = both >> shift & _SUIT
        ranks, shared = ranks | suit, shared | board >> shift & _SUIT
        count += 9 * (suit.bit_count() == 4 and hole >> shift & _SUIT > 0)
    return count + (3 if count else 4) * (_gaps(ranks) & ~_gaps(shared)).bit_count()


def drawn(count: int, taken: int, rng: Rng) -> int:
    """That many cards at random, from those that are not taken."""
    cards = 0
    while cards.bit_count() < count:
        cards |= 1 << rng.below(52) & ~taken
    return cards


def equity(hole: Cards, board: Cards, rivals: int, rng: Rng, trials: int = 200) -> float:
    """The share of the pot that the hand wins against random ones, with a board of five."""
    own, shown, won = bits_of(hole), bits_of(board), 0.0
    for _ in range(trials):
        whole = shown | drawn(5 - len(board), own | shown, rng)
        taken, values = own | whole, [value_of(own | whole)]
        for _ in range(rivals):
            taken |= (theirs := drawn(len(hole), taken, rng))
            values.append(value_of(theirs | whole))
        won += (values[0] == max(values)) / values.count(values[0])
    return won / trials


def _value(kind: int, main: int, kickers: int) -> int:
    return kind << 26 | main << 13 | kickers


def _top_rank(ranks: int) -> int:
    return ranks.bit_length() % 13 + 1


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _straight(ranks: int) -> int:
    """The top rank of the best straight, as a bit, or 0."""
    run = ranks << 1 | ranks >> _ACE
    run &= run >> 1 & run >> 2 & run >> 3 & run >> 4
    return run and 4 << run.bit_length()


@lru_cache(maxsize=8192)
def _gaps(ranks: int) -> int:
    """The ranks that would make a straight where there is none."""
    return 0 if _straight(ranks) else sum(1 << n for n in range(13) if _straight(ranks | 1 << n))


def _indices(bits: int) -> Iterator[int]:
    while bits:
        yield (top := bits.bit_length() - 1)
        bits ^= 1 << top


def _promise(hole: int) -> int:
    """High cards count most, and then the chances of a flush and of a straight."""
    (suit, first), (other, second) = (divmod(n, 13) for n in _indices(hole))
    high, low = max(first, second), min(first, second)
    if high == low:
        return 56 + 5 * high
    near = {1: 5, 2: 3, 3: 1}.get(high - low, 0)
    return 4 * high + 2 * low + 8 * (suit == other) + near + 5 * (high == _ACE) + 3 * (low >= 8)
