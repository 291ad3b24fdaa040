"""Dealing the unseen cards, in line with the play and with the bids."""

import math

from parlour._search.cards.kernel.compiling import count, first, inner
from parlour._search.cards.kernel.data import PILES, Deal, Unseen
from parlour._search.cards.kernel.habits import chance
from parlour._search.cards.kernel.settling import (
    ACCEPTING,
    CHOOSING,
    best_mode,
    expected_bid,
    hand_strength,
)
from parlour.kit._tricks.numeric.numbers import BY_BIDS, MODES, NONE, Rules

_CANDIDATES, _SAMPLES = 12, 120


@inner
def guess(rules: Rules, deal: Deal, unseen: Unseen) -> None:
    """Make `piles` one of several deals, each as likely as it makes the bids, if any is found."""
    total = 0.0
    for _ in range(_CANDIDATES if unseen.has_evidence else 1):
        for _ in range(20):
            if _shared_out(deal, unseen):
                weight = _likelihood(rules, deal, unseen) if unseen.has_evidence else 1.0
                total += weight
                if chance(deal) * total <= weight:
                    for pile in range(PILES):
                        unseen.piles[pile] = unseen.trial[pile]
                break


@inner
def _shared_out(deal: Deal, unseen: Unseen) -> bool:
    for pile in range(PILES):
        unseen.room[pile], unseen.trial[pile] = unseen.sizes[pile], 0
    for index in range(unseen.count):
        card, places = unseen.cards[index], 0
        for pile in range(PILES):
            places += unseen.room[pile] * (unseen.allowed[pile] >> card & 1)
        if places == 0:
            return False
        place, pile = int(chance(deal) * places), -1
        while place >= 0:
            pile += 1
            place -= unseen.room[pile] * (unseen.allowed[pile] >> card & 1)
        unseen.room[pile] -= 1
        unseen.trial[pile] |= 1 << card
    return True


@inner
def _likelihood(rules: Rules, deal: Deal, unseen: Unseen) -> float:
    """None is ruled out, since people do not all bid alike."""
    weight = 1.0
    for seat in range(rules.players):
        hand = unseen.trial[seat] | deal.held[seat]
        if unseen.sizes[seat] == 0:
            continue
        if unseen.took[seat]:
            weight *= 0.01 + _keenness(rules, deal, hand, unseen.took[seat], 0.25)
        if unseen.declined[seat]:
            weight *= 1.1 - _keenness(rules, deal, hand, unseen.declined[seat], 0.0)
        if rules.by == BY_BIDS and deal.bids[seat] != NONE and deal.nils[seat] < 2:
            miss = expected_bid(rules, deal, hand) - deal.bids[seat]
            weight *= 0.02 + math.exp(-miss * miss / (0.25 + 0.1 * deal.size))
    return weight


@inner
def _keenness(rules: Rules, deal: Deal, hand: int, modes: int, more: float) -> float:
    least = more + (ACCEPTING if count(modes) == 1 else CHOOSING)
    return 1 / (1 + math.exp(3.5 * (least - best_mode(rules, deal, hand, modes)[1])))


@inner
def measure_hands(rules: Rules, deal: Deal, size: int) -> None:
    """The mean and the spread of the strength of hands of that size."""
    for _ in range(_SAMPLES):
        hand = 0
        while count(hand) < size:
            hand |= rules.pack & 1 << int(chance(deal) * 54)
        for mode in range(MODES):
            found = hand_strength(rules, mode, hand)
            deal.mean[mode] += found / _SAMPLES
            deal.spread[mode] += found * found / _SAMPLES
    for mode in range(MODES):
        deal.spread[mode] = math.sqrt(max(0.01, deal.spread[mode] - deal.mean[mode] ** 2))


@inner
def lay_out(rules: Rules, deal: Deal, unseen: Unseen) -> None:
    """Put the guessed cards in their places."""
    for seat in range(rules.players):
        deal.hands[seat] |= unseen.piles[seat]
        deal.held[seat] |= unseen.piles[seat]
    deal.kitty |= unseen.piles[PILES - 2]
    deal.aside |= unseen.piles[PILES - 1] | (deal.kitty if deal.is_settled else 0)
    cards = unseen.piles[PILES - 3]
    deal.stock_size = count(cards)
    for place in range(deal.stock_size):
        other = int(chance(deal) * (place + 1))
        deal.stock[place] = deal.stock[other]
        deal.stock[other] = first(cards)
        cards &= cards - 1
