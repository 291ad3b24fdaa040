"""How every seat plays in a playout: by one look ahead, and never at another's hand.

A card's merit is what the trick is then likely to bring, less what the card would have been worth
later. Each seat `wants` a trick more or less, and the cards in it have an `appeal` of their own.
"""

from parlour._search.cards.kernel.compiling import count, first, inner
from parlour._search.cards.kernel.data import Deal
from parlour.kit._tricks.numeric.numbers import (
    BY_BID_VALUE,
    BY_BIDS,
    BY_CONTRACT,
    BY_HONOURS,
    BY_TRICKS,
    MISERE,
    NEVER,
    NONE,
    TRUMP,
    Rules,
)
from parlour.kit._tricks.numeric.play import beaters, marriage, must_follow, playable

_KEEPING = 0.85  # below 1, so that a sure winner is cashed


@inner
def chance(deal: Deal) -> float:
    """From 0 to 1. Every plan starts from the same seed, and so meets the same whims."""
    deal.chance = deal.chance * 6364136223846793005 + 1442695040888963407
    return (deal.chance >> 40 & 0xFFFFFF) / 0x1000000


@inner
def mastery(rules: Rules, mode: int, card: int, hand: int, out: int, density: float) -> float:
    """The chance that a card takes a trick. `density` is the share of `out` that is in hands."""
    group = rules.group[mode][card]
    suit, above = rules.members[mode][group], rules.above[mode][card]
    higher, own_higher = count(out & above) * density, count(hand & above)
    if group == TRUMP:
        rivals = count(out & suit) * density / (rules.players - 1)
        return max(
            0.3 + 0.7 / (1 + higher * higher * 0.7), min(0.92, 0.55 + 0.3 * (own_higher - rivals))
        )
    guards = count(hand & suit & ~above) - 1
    sure = 1 / (1 + higher * higher * (0.8 if guards >= higher else 2.2))
    if not out & rules.members[mode][TRUMP]:
        return max(sure, 0.75 * (own_higher * (rules.players - 1) >= count(out & suit)))
    # It must come before anybody has run out of the suit.
    rounds = count(out & suit) * density / (rules.players - 1) - own_higher - higher
    return sure * min(0.92, max(0.15, 0.35 + 0.22 * rounds))


@inner
def strength(rules: Rules, mode: int, hand: int, out: int, density: float) -> float:
    """Roughly the tricks that a hand will take."""
    total, cards = 0.0, hand
    while cards:
        total += mastery(rules, mode, first(cards), hand, out, density)
        cards &= cards - 1
    trumps = count(hand & rules.members[mode][TRUMP])
    for group in range(TRUMP if trumps else 0):
        if rules.members[mode][group] and count(hand) > 3:
            total += (
                0.1
                * min(trumps, 3)
                * max(0, 1 + count(hand) // 8 - count(hand & rules.members[mode][group]))
            )
    return total


@inner
def _want(rules: Rules, deal: Deal, seat: int) -> float:
    """What one more trick is worth to a seat, as far as everybody can see."""
    if deal.mode == MISERE:
        return -3.0 if seat == deal.declarer else 0.0
    if seat == deal.shooter:
        return 3.0
    if rules.by == BY_BIDS:
        if deal.nils[seat]:
            return -0.3 if deal.tricks[seat] else -3.0
        need = 0
        for partner in range(seat % rules.sides, rules.players, rules.sides):
            need += 0 if deal.nils[partner] else deal.bids[partner] - deal.tricks[partner]
        left = deal.size - deal.finished
        if need > left or need < 0 or (need == 0 and not rules.exact):
            return 0.1 * (rules.trick + rules.overtrick) - 0.45 * (rules.bags > 0 and need <= 0)
        return -1.5 if need == 0 else 0.3 + 1.6 * need / left
    if rules.by == BY_TRICKS or rules.by == BY_CONTRACT or rules.by == BY_BID_VALUE:
        return float(rules.sign if rules.trick >= 0 else -rules.sign)
    return 0.0 if rules.mean_appeal[deal.mode] < 0 else 0.3 if rules.by == BY_HONOURS else 0.1


@inner
def note_wants(rules: Rules, deal: Deal) -> None:
    for seat in range(rules.players):
        deal.wants[seat] = _want(rules, deal, seat)


@inner
def _gain(deal: Deal, taker: int, appeal: float, rivalry: float) -> float:
    """What the seat to move gains if that seat takes a trick."""
    worth = deal.wants[taker] + (abs(appeal) if taker == deal.shooter else appeal)
    return worth if deal.camps[taker] == deal.camps[deal.seat] else -rivalry * worth


@inner
def _overtaking(
    rules: Rules, deal: Deal, seat: int, led: int, best: int, out: int, keen: bool
) -> float:
    """The chance that a seat which is yet to play beats the best card."""
    mode, misses = deal.mode, deal.misses
    group = rules.group[mode][led]
    suit, higher = out & rules.members[mode][group], out & beaters(rules, mode, best)
    suit = 0 if deal.voids[seat] >> group & 1 else suit
    in_suit = 1 - misses[count(higher & suit)]
    ruffs = 0 if deal.voids[seat] >> TRUMP & 1 else higher & ~rules.members[mode][group]
    if not must_follow(rules, deal):
        return (1 - misses[count(higher & suit) + count(ruffs) // 2]) * (1.0 if keen else 0.3)
    if not keen:
        return in_suit * misses[count(suit & ~higher)]
    return in_suit + misses[count(suit)] * (1 - misses[count(ruffs)])


@inner
def _prospect(rules: Rules, deal: Deal, card: int, out: int, rivalry: float) -> float:
    """What this trick is likely to bring."""
    mode, seat = deal.mode, deal.seat
    is_ahead = deal.led == NONE or beaters(rules, mode, deal.best) >> card & 1 != 0
    led = card if deal.led == NONE else deal.led
    winner, best = (seat, card) if is_ahead else (deal.winning, deal.best)
    later = rules.players - count(deal.absent) - deal.in_trick - 1
    appeal = deal.table_appeal + rules.appeal[mode][card] + later * rules.mean_appeal[mode] * 0.7
    heavy = rules.heavy[mode]
    if heavy != NONE and out >> heavy & 1:
        is_under = (
            rules.group[mode][heavy] == rules.group[mode][led]
            and rules.above[mode][heavy] >> best & 1
        )
        share = (
            1.0
            if is_under
            else 0.7 * deal.misses[count(out & rules.members[mode][rules.group[mode][led]])]
        )
        appeal += rules.appeal[mode][heavy] * later * (1 - deal.misses[1]) * share
    value, stays, other = 0.0, 1.0, seat
    for _ in range(later):
        other = next_seat(rules, deal, other)
        is_rival = deal.camps[other] != deal.camps[winner]
        keen = deal.wants[other] + appeal > 0 and (is_rival or deal.wants[winner] < 0)
        taking = _overtaking(rules, deal, other, led, best, out, keen)
        # A partner's card is usually answered by a rival's that comes after it.
        taking *= 0.7 if keen and deal.camps[other] == deal.camps[seat] else 1.0
        value, stays = (
            value + stays * taking * _gain(deal, other, appeal, rivalry),
            stays * (1 - taking),
        )
    return value + stays * _gain(deal, winner, appeal, rivalry)


@inner
def next_seat(rules: Rules, deal: Deal, seat: int) -> int:
    seat = (seat + 1) % rules.players
    while deal.absent >> seat & 1:
        seat = (seat + 1) % rules.players
    return seat


@inner
def favourite(rules: Rules, deal: Deal, cards: int, whim: float, is_playing: bool) -> int:
    """The card to play, or else to give away."""
    mode, seat, hand = deal.mode, deal.seat, deal.hands[deal.seat]
    out = rules.pack & ~deal.played & ~hand
    share = min(1.0, count(hand) / max(1, count(out)))
    density = min(
        1.0, share * (rules.players - count(deal.absent) - 1) * (2 if deal.is_drawing else 1)
    )
    deal.misses[0] = 1.0
    for n in range(1, len(deal.misses)):
        deal.misses[n] = deal.misses[n - 1] * (1 - share)
    usual = deal.wants[seat]
    if rules.by == BY_BIDS and rules.exact and usual > 0.3:
        need = deal.bids[seat] - deal.tricks[seat]
        deal.wants[seat] = min(1.5, 0.5 + need - strength(rules, mode, hand, out, density))
    rivals, theirs, typical = 0, 0.0, rules.mean_appeal[mode] * rules.players
    for other in range(rules.players):
        rivals += deal.camps[other] != deal.camps[seat]
    rivalry = 1.0 if deal.camps.max() < 2 else 0.3 if rules.exact else 1 / (rules.sides - 1)
    for other in range(rules.players):
        theirs += (
            _gain(deal, other, typical, rivalry) * (deal.camps[other] != deal.camps[seat]) / rivals
        )
    swing = _gain(deal, seat, typical, rivalry) - theirs
    if deal.is_drawing and not rules.while_drawing:  # only the card that is drawn is at stake
        prize = 0.3 if deal.turned == NONE else mastery(rules, mode, deal.turned, hand, out, 1.0)
        deal.wants[: rules.players] = prize - 0.3
    best, most, trumps = NONE, -1e9, rules.members[mode][TRUMP]
    while cards:
        card = first(cards)
        cards &= cards - 1
        sure = mastery(rules, mode, card, hand, out, density)
        kept = 0.25 + 0.6 * sure
        own = rules.appeal[mode][card] * (kept - (1 - kept) * rivalry)
        merit = (
            whim * chance(deal)
            - _KEEPING * sure * swing
            - (abs(own) if seat == deal.shooter else own)
        )
        # Of cards that are alike, go with the one that is least like what is wanted.
        merit -= (
            0.01
            * swing
            * count(out & rules.members[mode][rules.group[mode][card]] & ~rules.above[mode][card])
        )
        is_trump, length = (
            trumps >> card & 1,
            count(hand & rules.members[mode][rules.group[mode][card]]),
        )
        if not is_trump and rules.follow != NEVER and (swing < 0 or hand & trumps):
            merit += (0.12 if is_playing else 0.3) / length
        merit += 0.05 * marriage(rules, deal, hand, card) * (1 if is_playing else -1)
        if is_playing:
            merit += _prospect(rules, deal, card, out, rivalry)
            if is_trump and deal.led == NONE and deal.declarer >= 0 and out & trumps:
                merit += 0.25 * swing * (1 if deal.camps[seat] == deal.camps[deal.declarer] else -1)
        if merit > most:
            best, most = card, merit
    deal.wants[seat] = usual
    return best


@inner
def habitual(rules: Rules, deal: Deal, whim: float) -> int:
    cards = playable(rules, deal, deal.hands[deal.seat])
    return first(cards) if count(cards) == 1 else favourite(rules, deal, cards, whim, True)
