"""What is left of a deal's calls, done by habit in a guessed deal so that its play can begin."""

from parlour._search.cards.kernel.compiling import count, first, inner
from parlour._search.cards.kernel.data import ANYBODY, TO_DEALER, TO_DECLARER, Deal
from parlour._search.cards.kernel.habits import favourite
from parlour._search.cards.kernel.prospects import next_seat, note_wants
from parlour._search.cards.kernel.strength import strength
from parlour.kit._tricks.numeric.numbers import (
    BY_BID_VALUE,
    BY_BIDS,
    BY_CONTRACT,
    BY_GAME_VALUE,
    MISERE,
    MODES,
    NO_TRUMPS,
    NONE,
    TRUMP,
    Rules,
)

SUITS = (1 << NO_TRUMPS) - 1  # as a set of modes
# The `standing` at which a player takes on a suit that is offered, or the best of several.
ACCEPTING, CHOOSING = 0.8, 1.45


@inner
def hand_strength(rules: Rules, mode: int, hand: int) -> float:
    out = rules.pack & ~hand
    return strength(
        rules, mode, hand, out, min(1.0, count(hand) * (rules.players - 1) / count(out))
    )


@inner
def standing(rules: Rules, deal: Deal, hand: int, mode: int) -> float:
    """How many deviations a hand is better than most, with those trumps."""
    above = (hand_strength(rules, mode, hand) - deal.mean[mode]) / deal.spread[mode]
    return -above - 0.6 if mode == MISERE else above - 0.5 * (mode == NO_TRUMPS)


@inner
def best_mode(rules: Rules, deal: Deal, hand: int, modes: int) -> tuple[int, float]:
    best, most = NO_TRUMPS, -9.0
    for mode in range(MODES):
        found = standing(rules, deal, hand, mode) if modes >> mode & 1 else most
        if found > most:
            best, most = mode, found
    return best, most


@inner
def expected_bid(rules: Rules, deal: Deal, hand: int) -> float:
    mode = NO_TRUMPS if deal.mode == NONE else deal.mode
    return max(0.0, deal.size / rules.players + hand_strength(rules, mode, hand) - deal.mean[mode])


@inner
def settle(rules: Rules, deal: Deal) -> bool:
    """False if everybody passes."""
    if deal.pass_count:
        _pass_cards(rules, deal)
    if deal.declarer == ANYBODY and not _find_declarer(rules, deal):
        return False
    if deal.turned != NONE and rules.turned_to == TO_DECLARER:
        deal.hands[deal.declarer], deal.turned = deal.hands[deal.declarer] | 1 << deal.turned, NONE
    for seat in range(rules.players if not deal.is_drawing else 0):
        owed = deal.size - count(deal.hands[seat]) if deal.discarder != seat else 0
        for _ in range(min(owed, deal.stock_size - deal.drawn) * (not deal.absent >> seat & 1)):
            deal.hands[seat] |= 1 << deal.stock[deal.drawn]
            deal.drawn += 1
    if deal.kitty and not (deal.left_kitty or rules.discards_first):
        deal.hands[deal.declarer], deal.kitty = deal.hands[deal.declarer] | deal.kitty, 0
    if deal.mode == NONE:
        seat = deal.declarer if deal.declarer >= 0 else next_seat(rules, deal, deal.dealer)
        deal.mode = best_mode(rules, deal, deal.hands[seat], rules.modes)[0]
    for seat in range(rules.players if rules.by == BY_BIDS else 0):
        if deal.bids[seat] == NONE:
            deal.bids[seat] = round(expected_bid(rules, deal, deal.hands[seat]))
    set_camps(rules, deal)
    _discard(rules, deal)
    _find_leader(rules, deal)
    return True


@inner
def set_camps(rules: Rules, deal: Deal) -> None:
    is_ganged_up = rules.by == BY_GAME_VALUE or rules.by == BY_CONTRACT or rules.by == BY_BID_VALUE
    for seat in range(rules.players):
        side = seat % rules.sides
        deal.camps[seat] = side != deal.declarer % rules.sides if is_ganged_up else side


@inner
def given_away(rules: Rules, deal: Deal, seat: int, number: int) -> int:
    """So many of a seat's cards, which leave its hand."""
    cards, mode = 0, deal.mode
    deal.seat, deal.mode = seat, NO_TRUMPS if mode == NONE else mode
    note_wants(rules, deal)
    for _ in range(number):
        card = favourite(rules, deal, deal.hands[seat], 0.15, False)
        deal.hands[seat], cards = deal.hands[seat] & ~(1 << card), cards | 1 << card
    deal.mode = mode
    return cards


@inner
def _pass_cards(rules: Rules, deal: Deal) -> None:
    set_camps(rules, deal)
    deal.hands[deal.me] &= ~deal.passed
    for seat in range(rules.players):  # `held` is free until the play begins
        deal.held[seat] = (
            deal.passed if seat == deal.me else given_away(rules, deal, seat, deal.pass_count)
        )
    for seat in range(rules.players):
        deal.hands[(seat + deal.pass_step) % rules.players] |= deal.held[seat]


@inner
def _find_declarer(rules: Rules, deal: Deal) -> bool:
    deal.need, deal.value = deal.least_need, deal.least_value
    offered = 0 if deal.offered == NONE else 1 << deal.offered
    for is_second in range(2):
        seats = deal.callers if is_second else deal.first_callers
        modes = rules.modes & ~offered & ~(1 << MISERE) if is_second else offered
        for turn in range(1, rules.players + 1):
            seat = (deal.dealer + turn) % rules.players
            if seats >> seat & 1:
                mode, found = best_mode(rules, deal, deal.hands[seat], modes)
                if found > (CHOOSING if is_second else ACCEPTING) or (
                    is_second and seat == deal.must_call
                ):
                    deal.declarer, deal.mode = seat, mode if deal.mode == NONE else deal.mode
                    deal.turned = (
                        NONE if is_second and rules.turned_to == TO_DEALER else deal.turned
                    )
                    return True
    return False


@inner
def _discard(rules: Rules, deal: Deal) -> None:
    is_for_turned = rules.turned_to == TO_DEALER
    seat = deal.dealer if is_for_turned else deal.declarer
    if is_for_turned and deal.turned != NONE and not deal.absent >> seat & 1:
        deal.aside |= given_away(rules, deal, seat, deal.to_discard)
        deal.hands[seat], deal.turned = deal.hands[seat] | 1 << deal.turned, NONE
    elif not is_for_turned and seat >= 0 and not deal.left_kitty:
        deal.aside |= given_away(rules, deal, seat, deal.to_discard)
        deal.hands[seat], deal.kitty = deal.hands[seat] | deal.kitty, 0
    deal.aside |= deal.kitty


@inner
def _find_leader(rules: Rules, deal: Deal) -> None:
    deal.seat = next_seat(rules, deal, deal.dealer)
    if rules.declarer_leads and deal.declarer >= 0:
        deal.seat = deal.declarer
    for seat in range(rules.players):
        deal.held[seat] = deal.hands[seat]
        if rules.opening != NONE and deal.hands[seat] >> rules.opening & 1:
            deal.seat = seat
    trumps = deal.hands[deal.seat] & rules.members[deal.mode][TRUMP]
    while trumps and rules.lead_makes_trumps:
        if not rules.above[deal.mode][first(trumps)] & deal.hands[deal.seat]:
            deal.first_card = first(trumps)
        trumps &= trumps - 1
