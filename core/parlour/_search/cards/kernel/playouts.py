"""Playing guessed deals out, and what each plan comes to in them."""

from parlour._search.cards.kernel.compiling import count, entry, first, inner
from parlour._search.cards.kernel.data import Deal, Records
from parlour._search.cards.kernel.guessing import guess, lay_out, measure_hands
from parlour._search.cards.kernel.habits import chance, habitual
from parlour._search.cards.kernel.prospects import next_seat, note_wants
from parlour._search.cards.kernel.settling import given_away, set_camps, settle
from parlour.kit._tricks.numeric.numbers import NONE, Rules
from parlour.kit._tricks.numeric.play import (
    beaters,
    card_points,
    is_decided,
    marriage,
    must_follow,
    tricks_of,
)
from parlour.kit._tricks.numeric.scoring import score

_WHIM = 0.6  # so that no plan profits by one habit
_BAG = 0.8  # of its share of the penalty, as the game may end first
_SURVIVAL = 4.0  # tricks


@entry
def play_out(
    books: Records, plans: Records, unseens: Records, last: Records, values: Records, seed: int
) -> None:
    """Give each plan a value in each of as many guesses. `last` is left with the final playout."""
    rules, unseen, deal = books[0], unseens[0], last[0]
    for row in range(len(values)):
        last[0] = plans[0]
        deal.chance = seed + 7919 * row
        chance(deal)
        deal.bids[deal.me] = NONE
        guess(rules, deal, unseen)
        luck = deal.chance
        for index in range(len(plans)):
            last[0] = plans[index]
            deal.chance = luck
            lay_out(rules, deal, unseen)
            values[row, index] = worth(rules, deal) if deal.is_settled or settle(rules, deal) else 0


@entry
def look_over(books: Records, deals: Records, size: int, giving: int, whim: float) -> int:
    """Measure hands of that size. Gives the set of cards that habit would give away, or play."""
    rules, deal = books[0], deals[0]
    measure_hands(rules, deal, size)
    set_camps(rules, deal)
    if giving:
        hand = deal.hands[deal.me]
        cards = given_away(rules, deal, deal.me, giving)
        deal.hands[deal.me] = hand
        return cards
    if not deal.is_settled or deal.mode == NONE:
        return 0
    note_wants(rules, deal)
    return 1 << habitual(rules, deal, whim)


@inner
def worth(rules: Rules, deal: Deal) -> float:
    """The lead that the hand gives the searching side over the others."""
    set_camps(rules, deal)
    if deal.closes:
        deal.closer, deal.is_drawing = deal.me, 0
        deal.closed_tricks = tricks_of(rules, deal, deal.me + 1)
        deal.closed_points = card_points(rules, deal, deal.me + 1)
    while deal.hands[deal.seat] and not is_decided(rules, deal):
        note_wants(rules, deal)
        card = habitual(rules, deal, _WHIM) if deal.first_card == NONE else deal.first_card
        deal.first_card = NONE
        play(rules, deal, card)
    own, lead = deal.me % rules.sides, 0.0
    score(rules, deal)
    for index in range(deal.line_count):
        side, points = deal.lines[index][0], deal.lines[index][1] * rules.sign
        lead += points if side == own else -points / (rules.sides - 1)
    for side in range(rules.sides if rules.bags else 0):
        cost = _BAG * rules.bag_penalty * deal.bags[side] / rules.bags
        lead -= cost if side == own else -cost / (rules.sides - 1)
    return lead + _SURVIVAL * (rules.is_knockout and deal.tricks[deal.me] > 0)


@inner
def play(rules: Rules, deal: Deal, card: int) -> None:
    seat, mode = deal.seat, deal.mode
    points = marriage(rules, deal, deal.hands[seat], card)
    deal.married[seat], deal.declared[seat] = (
        deal.married[seat] + points,
        deal.declared[seat] + points,
    )
    if deal.led == NONE or beaters(rules, mode, deal.best) >> card & 1:
        deal.best, deal.winning = card, seat
    deal.led = card if deal.led == NONE else deal.led
    group = rules.group[mode][deal.led]
    if (
        rules.group[mode][card] != group
        and must_follow(rules, deal)
        and not (rules.may_trump or deal.is_drawing)
    ):
        deal.voids[seat] |= 1 << group
    deal.hands[seat] &= ~(1 << card)
    deal.played, deal.on_table = deal.played | 1 << card, deal.on_table | 1 << card
    deal.table_appeal += rules.appeal[mode][card]
    deal.history[deal.history_size] = card
    deal.history_size, deal.in_trick = deal.history_size + 1, deal.in_trick + 1
    deal.seat = next_seat(rules, deal, seat)
    if deal.in_trick == rules.players - count(deal.absent):
        _gather(rules, deal)


@inner
def _gather(rules: Rules, deal: Deal) -> None:
    winner, cards = deal.winning, deal.on_table
    deal.tricks[winner] += 1
    deal.early[winner] += deal.is_drawing
    deal.taken[winner] |= cards
    while cards:
        deal.points[winner] += rules.worth[deal.mode][first(cards)]
        cards &= cards - 1
    deal.seat, deal.led, deal.finished = winner, NONE, deal.finished + 1
    deal.on_table, deal.in_trick, deal.table_appeal = 0, 0, 0.0
    for turn in range(rules.players if deal.is_drawing else 0):
        if deal.turned != NONE and (rules.stock_is_open or deal.drawn == deal.stock_size):
            card, deal.turned = deal.turned, NONE
        else:
            card, deal.drawn = deal.stock[deal.drawn], deal.drawn + 1
        deal.hands[(winner + turn) % rules.players] |= 1 << card
    deal.is_drawing = deal.is_drawing and deal.drawn < deal.stock_size
    if deal.is_drawing and rules.stock_is_open:
        deal.turned, deal.drawn = deal.stock[deal.drawn], deal.drawn + 1
    if not deal.hands[winner]:
        deal.points[winner] += rules.last_trick
