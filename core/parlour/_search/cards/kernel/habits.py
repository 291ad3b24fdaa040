"""How every seat plays in a playout: at a glance, and never at another's hand.

A card's merit is a weighted sum of its features. There are weights for each *occasion*: leading,
following, throwing off or giving away, when tricks are wanted and when they are not.
"""

from parlour._search.cards.kernel.compiling import count, first, inner
from parlour._search.cards.kernel.data import FEATURES, Deal
from parlour._search.cards.kernel.prospects import gain, prospect
from parlour._search.cards.kernel.strength import mastery, strength
from parlour.kit._tricks.numeric.numbers import BY_BIDS, NONE, TRUMP, Rules
from parlour.kit._tricks.numeric.play import beaters, marriage, playable

LEADING, FOLLOWING, THROWING, GIVING = range(4)
_COUNT = len(FEATURES)


@inner
def chance(deal: Deal) -> float:
    """From 0 to 1. Every plan starts from the same seed, and so meets the same whims."""
    deal.chance = deal.chance * 6364136223846793005 + 1442695040888963407
    return (deal.chance >> 40 & 0xFFFFFF) / 0x1000000


@inner
def habitual(rules: Rules, deal: Deal, whim: float) -> int:
    cards = playable(rules, deal, deal.hands[deal.seat])
    return first(cards) if count(cards) == 1 else favourite(rules, deal, cards, whim, True)


@inner
def favourite(rules: Rules, deal: Deal, cards: int, whim: float, is_playing: bool) -> int:
    """The card to play, or else to give away."""
    weights, best, most = rules.habits[describe(rules, deal, cards, is_playing)], NONE, -1e9
    for index in range(count(cards)):
        merit = whim * chance(deal)
        for feature in range(_COUNT):
            merit += weights[feature] * deal.features[index, feature]
        if merit > most:
            best, most = first(cards), merit
        cards &= cards - 1
    return best


@inner
def describe(rules: Rules, deal: Deal, cards: int, is_playing: bool) -> int:
    """Fill in each card's `features`, and give the occasion."""
    mode, seat, hand = deal.mode, deal.seat, deal.hands[deal.seat]
    out = rules.pack & ~deal.played & ~hand
    share = min(1.0, count(hand) / max(1, count(out)))
    others = rules.players - count(deal.absent) - 1
    density = min(1.0, share * others * (2 if deal.is_drawing else 1))
    deal.misses[0] = 1.0
    for n in range(1, len(deal.misses)):
        deal.misses[n] = deal.misses[n - 1] * (1 - share)
    usual, lack = deal.wants[seat], 0.0
    if rules.by == BY_BIDS and deal.bids[seat] > deal.tricks[seat]:
        lack = deal.bids[seat] - deal.tricks[seat] - strength(rules, mode, hand, out, density)
        lack = max(-1.5, min(lack, 1.5))
        deal.wants[seat] = 0.5 + lack if rules.exact else usual
    rivalry = 1.0 if deal.camps.max() < 2 else 0.3 if rules.exact else 1 / (rules.sides - 1)
    rivals, theirs, voids, typical = 0, 0.0, 0, rules.mean_appeal[mode] * rules.players
    for other in range(rules.players):
        if deal.camps[other] != deal.camps[seat]:
            rivals, theirs = rivals + 1, theirs + gain(deal, other, typical, rivalry)
            voids |= deal.voids[other]
    swing = gain(deal, seat, typical, rivalry) - theirs / rivals  # from taking a usual trick
    if deal.is_drawing and not rules.while_drawing:  # only the card that is drawn is at stake
        prize = 0.3 if deal.turned == NONE else mastery(rules, mode, deal.turned, hand, out, 1.0)
        deal.wants[: rules.players] = prize - 0.3
    trumps, heavy, is_following = rules.members[mode][TRUMP], rules.heavy[mode], False
    side = 0 if deal.declarer < 0 else 1 if deal.camps[seat] == deal.camps[deal.declarer] else -1
    is_partners = deal.led != NONE and deal.camps[deal.winning] == deal.camps[seat]
    for index in range(count(cards)):
        card, row = first(cards), deal.features[index]
        cards &= cards - 1
        group, above, appeal = (
            rules.group[mode][card],
            rules.above[mode][card],
            rules.appeal[mode][card],
        )
        suit, is_trump = rules.members[mode][group], group == TRUMP
        is_following |= deal.led != NONE and group == rules.group[mode][deal.led]
        sure = mastery(rules, mode, card, hand, out, density)
        value, wins, helped = (
            prospect(rules, deal, card, out, rivalry) if is_playing else (0.0, 0.0, 0.0)
        )
        is_ahead = deal.led != NONE and beaters(rules, mode, deal.best) >> card & 1 != 0
        height, is_master = count(out & suit & ~above) / (count(out & suit) + 0.5), not out & above
        kept = 0.25 + 0.6 * sure
        own = appeal * (kept - (1 - kept) * rivalry)
        with_heavy = heavy != NONE and heavy != card and suit >> heavy & 1 != 0
        is_heavy_out = with_heavy and out >> heavy & 1 != 0
        # In the order of `FEATURES`.
        row[0], row[1], row[2] = value, sure * swing, abs(own) if seat == deal.shooter else own
        row[3], row[4], row[5], row[6] = height, 1 / count(hand & suit), is_trump, is_trump * side
        row[7], row[8], row[9], row[10] = is_master, wins, helped, sure
        row[11], row[12] = is_ahead, is_ahead and deal.in_trick == others
        row[13], row[14], row[15] = is_ahead and is_partners, height * is_ahead, height * is_trump
        row[16], row[17], row[18] = wins * lack, sure * lack, wins * count(hand) / deal.size
        row[19], row[20] = (
            is_heavy_out and not above >> heavy & 1,
            is_heavy_out and above >> heavy & 1 != 0,
        )
        row[21] = with_heavy and hand >> heavy & 1 != 0
        row[22], row[23], row[24] = appeal, appeal * wins, appeal * helped
        row[25], row[26] = count(hand & above) / 3, count(out & suit) * density / (count(hand) + 1)
        row[27] = marriage(rules, deal, hand, card) / 20
        row[28] = (hand & trumps != 0 and not is_trump) / count(hand & suit)
        row[29] = is_trump * count(hand & trumps) / count(hand)
        row[30], row[31] = is_master and not is_trump and out & trumps != 0, voids >> group & 1
    deal.wants[seat] = usual
    occasion = LEADING if deal.led == NONE else FOLLOWING if is_following else THROWING
    return 2 * (occasion if is_playing else GIVING) + (swing < 0)
