"""Sets and runs, as in rummy, among the cards of one pack with no jokers.

The functions over cards are for rules. Those over `bits` are for opponents, which try thousands of
hands: there a hand is one number, with sixteen bits to a suit and a card's bit at its rank.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from parlour.kit.cards import ACE, KING, Card, Cards

__all__ = [
    "Arrangement",
    "among",
    "arrange",
    "bit",
    "bits",
    "completing",
    "deadwood",
    "each_bit",
    "extending",
    "highest",
    "in_order",
    "is_meld",
    "lays_off",
    "melded",
    "melds_in",
    "pips",
]

_SHORTEST = 3
_SUIT_AT = {"C": 0, "D": 16, "S": 32, "H": 48}
_EVERY_SUIT = sum(1 << at for at in _SUIT_AT.values())  # times a rank's bit, its four cards
_RANKS = (1 << KING + 1) - 2
_PACK, _ACES = _RANKS * _EVERY_SUIT, _EVERY_SUIT << ACE
# The cards whose value has each binary digit, so that a hand is added up in four counts.
_ONES, _TWOS, _FOURS, _EIGHTS = (
    sum(_EVERY_SUIT << rank for rank in range(ACE, KING + 1) if min(rank, 10) & digit)
    for digit in (1, 2, 4, 8)
)


class Arrangement(NamedTuple):
    """A hand as its `melds`, the cards `laid_off` on other melds, and the `loose` rest."""

    melds: tuple[Cards, ...]
    laid_off: Cards
    loose: Cards

    @property
    def deadwood(self) -> int:
        """What the loose cards count."""
        return pips(bits(self.loose))


def is_meld(cards: Sequence[Card], *, high_aces: bool = False) -> bool:
    """Whether they are a set or a run. With `high_aces` an ace may also follow the king."""
    hand = bits(cards)
    return hand.bit_count() == len(cards) and hand in _melds(hand, high_aces)


def melds_in(cards: Sequence[Card], *, high_aces: bool = False) -> list[Cards]:
    """Every meld that can be made of them, even those that overlap."""
    return [in_order(among(cards, meld)) for meld in _melds(bits(cards), high_aces)]


def lays_off(card: Card, meld: Iterable[Card], *, high_aces: bool = False) -> bool:
    """Whether the meld is still one with this card added."""
    return bool(bit(card) & extending(bits(meld), high_aces))


def in_order(meld: Iterable[Card]) -> Cards:
    """A meld as it lies on the table, with a high ace after its king."""
    cards = sorted(meld, key=bit)
    is_high = cards[0].rank == ACE and cards[-1].rank == KING and len(cards) < KING
    return tuple(cards[1:] + cards[:1] if is_high else cards)


def arrange(
    cards: Sequence[Card], onto: Iterable[Cards] = (), *, high_aces: bool = False
) -> Arrangement:
    """The way to meld a hand, and to lay it off `onto` other melds, that leaves least deadwood.

    Of equal ways, it takes the one whose melds give others the fewest cards to lay off.
    """
    hand = bits(cards)
    melds = _melds(hand, high_aces)
    chains = (chain for meld in onto for chain in _chains(bits(meld), hand, high_aces))
    weights = {chain: 1000 * pips(chain) - 30 * chain.bit_count() for chain in chains}
    for meld in melds:
        openings = extending(meld, high_aces) & ~hand
        weights[meld] = 1000 * pips(meld) - 10 * openings.bit_count() - 1
    parts = _heaviest(weights)
    loose = among(cards, hand - sum(parts))
    return Arrangement(
        tuple(in_order(among(cards, part)) for part in parts if part in melds),
        among(cards, sum(part for part in parts if part not in melds)),
        tuple(sorted(loose, key=lambda card: (card.rank, _SUIT_AT[card.suit]))),
    )


def bit(card: Card) -> int:
    """One card as a number."""
    return 1 << _SUIT_AT[card.suit] + card.rank


def bits(cards: Iterable[Card]) -> int:
    """Several as one number, leaving out any that are concealed."""
    return sum({bit(card) for card in cards if card.rank})


def among(cards: Iterable[Card], hand: int) -> Cards:
    """Those of the cards that are in the number."""
    return tuple(card for card in cards if bit(card) & hand)


def each_bit(hand: int) -> Iterator[int]:
    """Its cards, one at a time."""
    while hand:
        yield (card := hand & -hand)
        hand ^= card


def pips(hand: int) -> int:
    """What its cards count: an ace 1, a court card 10, and any other its number."""
    return (
        (hand & _ONES).bit_count()
        + 2 * (hand & _TWOS).bit_count()
        + 4 * (hand & _FOURS).bit_count()
        + 8 * (hand & _EIGHTS).bit_count()
    )


def highest(hand: int) -> int:
    """A card of its highest rank, or 0 if it is empty."""
    ranks = (hand | hand >> 16 | hand >> 32 | hand >> 48) & _RANKS
    cards = hand & _EVERY_SUIT << ranks.bit_length() >> 1
    return cards & -cards


def melded(hand: int) -> int:
    """The cards that its best arrangement melds, with aces low."""
    starts = hand & hand >> 1 & hand >> 2
    in_runs = starts | starts << 1 | starts << 2
    a, b, c = hand >> 16, hand >> 32, hand >> 48
    in_sets = hand & ((hand & a & (b | c) | b & c & (hand | a)) & _RANKS) * _EVERY_SUIT
    return _untangled(in_runs | in_sets) if in_runs & in_sets else in_runs | in_sets


def deadwood(hand: int) -> int:
    """The least that it can leave unmelded, with aces low."""
    return pips(hand ^ melded(hand))


def completing(hand: int, high_aces: bool = False) -> int:
    """The cards that would make a meld with two of its own, whether or not it holds them."""
    wide = _widened(hand, high_aces)
    runs = wide << 1 & wide << 2 | wide >> 1 & wide >> 2 | wide << 1 & wide >> 1
    # Each suit against the three others, by turning the suits round.
    a, b, c = ((hand << at | hand >> 64 - at) for at in (16, 32, 48))
    return _folded(runs, high_aces) | (a & b | a & c | b & c) & _PACK


def extending(meld: int, high_aces: bool = False) -> int:
    """The cards that can be laid off on a meld."""
    lowest = meld & -meld
    if not meld & (meld << 1):
        return (_EVERY_SUIT << (lowest.bit_length() - 1) % 16) & ~meld
    if lowest & _ACES and not meld & lowest << 1:  # its ace is high
        return meld >> 1 & _PACK & ~meld
    return _folded(meld << 1 | meld >> 1, high_aces) & ~meld


def _widened(hand: int, high_aces: bool) -> int:
    """With each ace above its king as well."""
    return hand | (hand & _ACES) << KING if high_aces else hand


def _folded(wide: int, high_aces: bool) -> int:
    return (wide | wide >> KING & _ACES if high_aces else wide) & _PACK


def _melds(hand: int, high_aces: bool) -> list[int]:
    wide, found = _widened(hand, high_aces), []
    for first in each_bit(wide & wide >> 1 & wide >> 2):
        run = first * 0b111
        while run & wide == run:
            found.append(_folded(run, high_aces))
            run |= run << 1
    for rank in range(ACE, KING + 1):
        alike = hand & _EVERY_SUIT << rank
        if alike.bit_count() >= _SHORTEST:
            found.append(alike)
        if alike.bit_count() > _SHORTEST:
            found += (alike ^ card for card in each_bit(alike))
    return list(dict.fromkeys(found))


def _chains(meld: int, hand: int, high_aces: bool) -> Iterator[int]:
    """Each series of cards from the hand that can go, one after another, on one end of a meld."""
    ends = extending(meld, high_aces)
    for card in each_bit(ends & hand):
        chain = 0
        while card:
            yield (chain := chain | card)
            card = extending(meld | chain, high_aces) & hand & ~ends


def _heaviest(weights: Mapping[int, int]) -> tuple[int, ...]:
    """The parts with no card in common that weigh most together."""
    starting: dict[int, list[int]] = {}
    for part in weights:
        starting.setdefault(part & -part, []).append(part)

    @cache
    def best(left: int) -> tuple[int, tuple[int, ...]]:
        if not left:
            return 0, ()
        first = left & -left
        found = best(left ^ first)
        for part in starting.get(first, ()):
            if part & left == part:
                weight, parts = best(left ^ part)
                found = max(found, (weight + weights[part], (part, *parts)))
        return found

    return best(sum({card for part in weights for card in each_bit(part)}))[1]


@lru_cache(maxsize=1 << 14)
def _untangled(hand: int) -> int:
    return sum(_heaviest({meld: pips(meld) for meld in _melds(hand, False)}))
