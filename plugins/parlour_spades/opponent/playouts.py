"""Playing a guessed deal out by habit, in which nobody looks at another's hand."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.kit.cards import Card
from parlour.kit.kernels import kernel
from parlour.kit.playouts import above, below, card_set, count, highest, lowest, whole_suit
from parlour_spades.game import BAG_PENALTY, BAGS, NIL_POINTS

Array = NDArray[Any]

_SPADES = card_set(Card(rank, "S") for rank in range(1, 14))
_SEATS = 4
_PLAYOUTS = 4
_WHIM = 0.4  # so that the playouts of one deal differ
_WIN, _SAVE, _DUCK = range(3)  # a trick is wanted, not worth a good card, or to be avoided


@kernel()
def _beaters(card: int) -> int:
    return above(card) if card & _SPADES else above(card) | _SPADES


@kernel()
def _favourite(cards: int, hand: int, out: int, aim: int, leading: bool) -> int:
    """The card to lead, or to throw away."""
    best, most = 0, -99.0
    while cards:
        card = lowest(cards)
        cards ^= card
        under, over = count(out & below(card)), count(out & above(card))
        height, trump = under / (under + over + 0.5), card & _SPADES != 0
        length = count(hand & whole_suit(card))
        if aim == _DUCK:
            appeal = -3 * height - 2 * (over == 0) - trump if leading else 3 * height + trump
        elif leading and over == 0 and (trump or under >= 3 or not out & _SPADES):
            appeal = 2.0 if trump else 3.0
        else:
            appeal = -2 * height - (over == 0) - length / 4 - (1 if leading else 9) * trump
        appeal += _WHIM * np.random.random()
        if appeal > most:
            best, most = card, appeal
    return best


@kernel()
def _follow(hand: int, out: int, led: int, best: int, last: bool, aim: int) -> int:
    suit = hand & whole_suit(led)
    cards = suit or hand
    winners, losers = cards & _beaters(best), cards & ~_beaters(best)
    if aim == _DUCK:
        if losers:
            return highest(losers) if suit else _favourite(losers, hand, out, aim, False)
        return highest(cards) if last else lowest(cards)
    if aim == _WIN and winners:
        if last or not suit or not out & above(lowest(winners)):
            return lowest(winners)
        if not out & above(highest(winners)):
            return highest(winners)
        return lowest(winners)
    return lowest(suit) if suit else _favourite(losers or hand, hand, out, _SAVE, False)


@kernel()
def _needed(bids: Array, won: Array, side: int, sides: int) -> int:
    needed = 0
    for seat in range(side % sides, _SEATS, sides):
        needed += bids[seat] - won[seat] if bids[seat] else 0
    return needed


@kernel()
def _aim(bids: Array, won: Array, seat: int, winner: int, sure: bool, sides: int) -> int:
    """`winner` holds the trick so far, or is the seat itself if it leads."""
    partner = (seat + sides) % _SEATS
    if bids[seat] == 0 and won[seat] == 0:
        return _DUCK
    if bids[partner] == 0 and won[partner] == 0:
        return _WIN
    if bids[winner] == 0 and won[winner] == 0:
        return _DUCK
    own, theirs = _needed(bids, won, seat, sides), _needed(bids, won, seat + 1, sides)
    if own <= 0 and not 0 < theirs >= 12 - won.sum():
        return _DUCK
    return _SAVE if winner == partner != seat and sure else _WIN


@kernel()
def _play_out(
    hands: Array,
    bids: Array,
    won: Array,
    trick: Array,
    leader: int,
    first: int,
    sides: int,
    free: bool,
) -> None:
    """Play on from the `trick` so far with the card `first`, if there is one, adding to `won`."""
    left = hands[0] | hands[1] | hands[2] | hands[3]
    while left:
        led, best, winner = 0, 0, leader
        for turn in range(_SEATS):
            seat = (leader + turn) % _SEATS
            hand, last = hands[seat], turn == _SEATS - 1
            out = left & ~hand
            if turn < len(trick):
                card = trick[turn]
            elif first:
                card, first = first, 0
            elif turn:
                aim = _aim(bids, won, seat, winner, last or not out & above(best), sides)
                card = _follow(hand, out, led, best, last, aim)
            else:
                aim = _aim(bids, won, seat, seat, False, sides)
                card = _favourite(hand if free else hand & ~_SPADES or hand, hand, out, aim, True)
            hands[seat], left, free = hand & ~card, left & ~card, free or card & _SPADES != 0
            if turn == 0 or card & _beaters(best):
                led, best, winner = led or card, card, seat
        won[winner] += 1
        leader, trick = winner, trick[:0]


@kernel()
def _score(bids: Array, won: Array, side: int, sides: int, bag: float) -> float:
    needed = _needed(bids, won, side, sides)
    score = bag * max(0, -needed)
    for seat in range(side, _SEATS, sides):
        if bids[seat]:
            score += 10 * bids[seat] if needed <= 0 else -10 * bids[seat]
        else:
            score += bag * won[seat] - NIL_POINTS if won[seat] else NIL_POINTS
    return float(score)


@kernel()
def worth(
    hands: Array,
    bids: Array,
    won: Array,
    trick: Array,
    leader: int,
    seat: int,
    plans: Array,
    sides: int,
    free: bool,
    bags: bool,
    seed: int,
) -> Array:
    """The value of each plan, which is a bid and a card or none. Spades may be led if `free`."""
    values, bag = np.zeros(len(plans)), 1 - 0.8 * BAG_PENALTY / BAGS if bags else 1.0
    for plan in range(len(plans)):
        bids[seat], card = plans[plan]
        np.random.seed(seed)  # every plan meets the same whims
        for _ in range(_PLAYOUTS):
            tricks = won.copy()
            _play_out(hands.copy(), bids, tricks, trick, leader, card, sides, free)
            for side in range(sides):
                score = _score(bids, tricks, side, sides, bag)
                values[plan] += score if side == seat % sides else -score / (sides - 1)
    return values
