"""Playing a guessed deal out by habit, in which nobody looks at another's hand."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour.kit.cards import Card
from parlour.kit.kernels import kernel
from parlour.kit.playouts import above, below, card_set, count, highest, lowest, whole_suit
from parlour_hearts.game import JACK, MOON, QUEEN

Array = NDArray[Any]

_HEARTS, _SPADES = (card_set(Card(rank, suit) for rank in range(1, 14)) for suit in "HS")
_QUEEN, _JACK = card_set([QUEEN]), card_set([JACK])
_POINTS = _HEARTS | _QUEEN
_OVER_QUEEN = _SPADES & -2 * _QUEEN
_PLAYOUTS = 4
_ALARMING = 4  # cards that score
_WHIM = 0.25  # so that the playouts of one deal differ

# The house rules, as bits.
JACK_COUNTS, QUEEN_BREAKS, FIRST_TRICK_POINTS = 1, 2, 4
NOBODY = -1


@kernel()
def _lead_appeal(card: int, hand: int, out: int) -> float:
    under, over = count(out & below(card)), count(out & above(card))
    if card == _QUEEN or (card & _OVER_QUEEN and out & _QUEEN):
        return -9.0 if under or not over else 2.0
    if not over:
        return -3.0 + under / 4
    appeal = -2.0 * under / (under + over) - count(hand & whole_suit(card)) / 6
    if card & _SPADES and (out | hand) & _QUEEN:
        appeal += -1.5 if hand & (_QUEEN | _OVER_QUEEN) else 1.2  # to smoke the queen out
    return appeal


@kernel()
def _burden(card: int, hand: int, out: int) -> float:
    """How much a player would like to be rid of it."""
    if card == _QUEEN or (card & _OVER_QUEEN and out & _QUEEN):
        return 9.0 if card == _QUEEN else 5.0
    under, over = count(out & below(card)), count(out & above(card))
    exposure = under / (under + over + 0.5) - count(hand & below(card)) / 8
    return 2 * exposure + (0.5 if card & _HEARTS else -0.5 if card & _SPADES else 0.0)


@kernel()
def _favourite(cards: int, hand: int, out: int, leading: bool, shooting: bool) -> int:
    best, most = 0, -99.0
    while cards:
        card = lowest(cards)
        cards ^= card
        if shooting:
            over = count(out & above(card))
            appeal = float(-over if leading else over - 9 * (card & _POINTS != 0))
        else:
            appeal = _lead_appeal(card, hand, out) if leading else _burden(card, hand, out)
        appeal += _WHIM * np.random.random()
        if appeal > most:
            best, most = card, appeal
    return best


@kernel()
def _follow(cards: int, out: int, table: int, best: int, to_come: int, prize: int) -> int:
    under, others = cards & below(best), cards & ~_QUEEN or cards
    if under & _QUEEN:
        return _QUEEN
    if table & prize and cards & above(best):
        return highest(others)
    harmless = not table & _POINTS and (
        to_come == 0 or (count(out & whole_suit(best)) > 5 + to_come and not best & _HEARTS)
    )
    safe = others & ~_OVER_QUEEN if to_come and out & _QUEEN else others
    if harmless and safe:
        return highest(safe)
    return highest(under) if under else lowest(others) if to_come else highest(others)


@kernel()
def _suspect(taken: Array) -> int:
    """The seat that has taken every point so far, if they are enough to alarm the others."""
    suspect = NOBODY
    for seat in range(len(taken)):
        if taken[seat] & _POINTS:
            if suspect != NOBODY or count(taken[seat] & _POINTS) < _ALARMING:
                return NOBODY
            suspect = seat
    return suspect


@kernel()
def _spoil(hand: int, table: int, best: int, beaten: bool) -> int:
    """Keep high cards to take a heart with, and give one to whoever has `beaten` the suspect."""
    suit = hand & whole_suit(best)
    if table & _POINTS and suit & above(best):
        return highest(suit)
    gifts = hand & _HEARTS if beaten else hand & ~_POINTS
    return lowest(suit or gifts or hand)


@kernel()
def _play_out(
    hands: Array, taken: Array, trick: Array, leader: int, first: int, shooter: int, rules: int
) -> None:
    """Play on from the `trick` so far with the card `first`, if there is one, adding to `taken`."""
    players, prize = len(hands), _JACK if rules & JACK_COUNTS else 0
    gone = left = 0
    for seat in range(players):
        gone, left = gone | taken[seat], left | hands[seat]
    while left:
        table = best = winner = 0
        suspect = _suspect(taken)
        for turn in range(players):
            seat = (leader + turn) % players
            hand = hands[seat]
            out, cards = left & ~hand, hand & whole_suit(best) if turn else 0
            if turn < len(trick):
                card = trick[turn]
            elif first:
                card, first = first, 0
            elif turn and suspect != NOBODY and suspect != seat:
                beaten = winner != suspect and (suspect - leader) % players < turn
                card = _spoil(hand, table, best, beaten)
            elif cards and seat == shooter:
                card = highest(cards) if cards & above(best) else lowest(cards)
            elif cards:
                card = _follow(cards, out, table, best, players - 1 - turn, prize)
            elif turn:
                barred = prize if gone or rules & FIRST_TRICK_POINTS else _POINTS | prize
                card = _favourite(hand & ~barred or hand, hand, out, False, seat == shooter)
            elif gone:
                barred = 0 if gone & (_POINTS if rules & QUEEN_BREAKS else _HEARTS) else _HEARTS
                card = _favourite(hand & ~barred or hand, hand, out, True, seat == shooter)
            else:
                card = lowest(hand)
            hands[seat], left, table = hand & ~card, left & ~card, table | card
            if turn == 0 or card & above(best):
                best, winner = card, seat
        taken[winner] |= table
        gone, leader, trick = gone | table, winner, trick[:0]
        if table & _POINTS and winner != shooter:
            shooter = NOBODY


@kernel()
def _lead_over_others(taken: Array, seat: int, rules: int) -> float:
    """The points that the others score on average, less the seat's own."""
    lead = 0.0
    for other in range(len(taken)):
        points = count(taken[other] & _HEARTS) + (13 if taken[other] & _QUEEN else 0)
        points = -MOON if points == MOON else points  # which is the same lead under either rule
        points -= 10 if rules & JACK_COUNTS and taken[other] & _JACK else 0
        lead += -points if other == seat else points / (len(taken) - 1)
    return lead


@kernel()
def _exchange(hands: Array, seat: int, chosen: int, step: int) -> int:
    """Pass the seat's chosen cards, and the others' by habit. Returns the seat that leads."""
    passes, pack = np.zeros_like(hands), 0
    for hand in hands:
        pack |= hand
    for giver in range(len(hands)):
        passes[giver] = chosen if giver == seat else 0
        while count(passes[giver]) < 3:
            kept = hands[giver] ^ passes[giver]
            passes[giver] |= _favourite(kept, kept, pack ^ kept, False, False)
    leader = 0
    for taker in range(len(hands)):
        hands[taker] ^= passes[taker] | passes[(taker - step) % len(hands)]
        leader = taker if hands[taker] & lowest(pack) else leader
    return leader


@kernel()
def worth(
    hands: Array,
    taken: Array,
    trick: Array,
    leader: int,
    seat: int,
    plans: Array,
    step: int,
    rules: int,
    seed: int,
) -> Array:
    """The value of each plan: the cards to pass `step` seats or the one to play, and a shooter."""
    values = np.zeros(len(plans))
    for plan in range(len(plans)):
        cards, shooter = plans[plan]
        np.random.seed(seed)  # every plan meets the same whims
        for _ in range(_PLAYOUTS):
            held, won = hands.copy(), taken.copy()
            first = _exchange(held, seat, cards, step) if step else leader
            _play_out(held, won, trick, first, 0 if step else cards, shooter, rules)
            values[plan] += _lead_over_others(won, seat, rules)
    return values
