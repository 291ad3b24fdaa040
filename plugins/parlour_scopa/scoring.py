"""The points for the cards that each side has taken."""

from collections.abc import Iterator, Sequence

from parlour import Entry, counted, say
from parlour.kit.cards import SUITS, Card, Cards
from parlour.kit.fishing import forty_value
from parlour.kit.tables import on_record

COINS = "D"
PRIMES = {7: 21, 6: 18, 1: 16, 5: 15, 4: 14, 3: 13, 2: 12, 11: 10, 12: 10, 13: 10}
_LEAST_NAPOLA = 3


def is_settebello(card: Card) -> bool:
    return card.rank == 7 and card.suit == COINS


def primiera(pile: Cards) -> Cards:
    """The best card of each suit, or none if a suit is missing."""
    suits = [[card for card in pile if card.suit == suit] for suit in SUITS]
    if not all(suits):
        return ()
    return tuple(max(cards, key=lambda card: PRIMES[card.rank]) for cards in suits)


def scores(piles: Sequence[Cards], teams: Sequence[Sequence[int]], napola: bool) -> Iterator[Entry]:
    coins = [tuple(sorted(card for card in pile if card.suit == COINS)) for pile in piles]
    best = [primiera(pile) for pile in piles]
    primes = [sum(PRIMES[card.rank] for card in cards) for cards in best]

    def contest(name: str, counts: Sequence[int], cards: Sequence[Cards]) -> Entry:
        why = say("{name}: {more} to {fewer}", name=name, more=max(counts), fewer=min(counts))
        if counts[0] == counts[1]:
            return Entry([seat for team in teams for seat in team], None, why)
        side = counts.index(max(counts))
        return Entry(teams[side], 1, why, on_record(cards[side]))

    yield contest(say("Cards"), list(map(len, piles)), [(), ()])
    yield contest(say("Diamonds"), list(map(len, coins)), coins)
    for team, cards in zip(teams, coins, strict=True):
        for card in filter(is_settebello, cards):
            yield Entry(team, 1, say("Settebello"), on_record([card]))
    yield contest(say("Primiera"), primes, best)
    for team, cards in zip(teams, coins, strict=True) if napola else ():
        run = [card for value, card in enumerate(cards, 1) if forty_value(card) == value]
        if len(run) >= _LEAST_NAPOLA:
            why = counted(len(run), "Napola of 1 card", "Napola of {count} cards")
            yield Entry(team, len(run), why, on_record(run))
