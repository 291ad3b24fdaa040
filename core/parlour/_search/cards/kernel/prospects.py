"""What a trick is worth to each seat, and who is likely to take it, by what everybody can see.

Each seat `wants` a trick more or less, and the cards in it have an `appeal` of their own.
"""

from parlour._search.cards.kernel.compiling import count, inner
from parlour._search.cards.kernel.data import Deal
from parlour.kit._tricks.numeric.numbers import (
    BY_BID_VALUE,
    BY_BIDS,
    BY_CONTRACT,
    BY_HONOURS,
    BY_TRICKS,
    MISERE,
    NONE,
    TRUMP,
    Rules,
)
from parlour.kit._tricks.numeric.play import beaters, must_follow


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
def gain(deal: Deal, taker: int, appeal: float, rivalry: float) -> float:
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
def prospect(
    rules: Rules, deal: Deal, card: int, out: int, rivalry: float
) -> tuple[float, float, float]:
    """What this trick is likely to bring, and the chances that the seat or its partner takes it."""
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
    value, stays, helped, other = 0.0, 1.0, 0.0, seat
    for _ in range(later):
        other = next_seat(rules, deal, other)
        is_rival = deal.camps[other] != deal.camps[winner]
        keen = deal.wants[other] + appeal > 0 and (is_rival or deal.wants[winner] < 0)
        taking = _overtaking(rules, deal, other, led, best, out, keen)
        # A partner's card is usually answered by a rival's that comes after it.
        taking *= 0.7 if keen and deal.camps[other] == deal.camps[seat] else 1.0
        helped += stays * taking * (deal.camps[other] == deal.camps[seat])
        value, stays = (
            value + stays * taking * gain(deal, other, appeal, rivalry),
            stays * (1 - taking),
        )
    helped += stays * (winner != seat and deal.camps[winner] == deal.camps[seat])
    return value + stays * gain(deal, winner, appeal, rivalry), stays * is_ahead, helped


@inner
def next_seat(rules: Rules, deal: Deal, seat: int) -> int:
    seat = (seat + 1) % rules.players
    while deal.absent >> seat & 1:
        seat = (seat + 1) % rules.players
    return seat
