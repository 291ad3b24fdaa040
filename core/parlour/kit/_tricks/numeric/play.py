"""Which cards may be played, and what they do. Search compiles these, so they use only numbers."""

from parlour.kit._tricks.numeric.numbers import (
    BY_RACE,
    FULL_DUTY,
    MISERE,
    NEVER,
    NO_DUTY,
    NONE,
    ONCE_STOCK_IS_GONE,
    PART_DUTY,
    TRUMP,
    Rules,
    Tally,
)

# What may be asked of a card, in order. A duty that no card can meet is waived.
OPENING, UNBROKEN, FOLLOWING, TRUMPING, BEATING, NO_POINTS, DUTIES = range(7)


def beaters(rules: Rules, mode: int, card: int) -> int:
    trumps = 0 if rules.group[mode][card] == TRUMP else rules.members[mode][TRUMP]
    return rules.above[mode][card] | trumps


def must_follow(rules: Rules, tally: Tally) -> bool:
    return rules.follow != NEVER and not (rules.follow == ONCE_STOCK_IS_GONE and tally.is_drawing)


def meeting(rules: Rules, tally: Tally, duty: int, cards: int) -> int:
    """Those of the cards that meet a duty, or all of them if it does not arise."""
    mode = tally.mode
    if tally.led == NONE:
        if duty == OPENING and tally.played == 0 and rules.opening != NONE:
            return cards & 1 << rules.opening
        if duty == UNBROKEN and not tally.played & (rules.unbroken[mode] | rules.breakers):
            return cards & ~rules.unbroken[mode]
        return cards
    if duty == NO_POINTS and tally.finished == 0 and not rules.first_trick_points:
        return cards & ~rules.penalties
    if not must_follow(rules, tally):
        return cards
    suit, trumps = rules.members[mode][rules.group[mode][tally.led]], rules.members[mode][TRUMP]
    if duty == FOLLOWING and cards & suit:
        return cards & (suit | trumps if rules.may_trump else suit)
    is_partner = tally.winning % rules.sides == tally.seat % rules.sides
    is_excused = rules.must_trump == NO_DUTY or (rules.must_trump == PART_DUTY and is_partner)
    if duty == TRUMPING and not (cards & suit or is_excused):
        return cards & trumps
    if duty == BEATING and rules.must_beat != NO_DUTY:
        in_trumps = not cards & ~trumps and (suit == trumps or not is_excused)
        if rules.must_beat == FULL_DUTY or in_trumps:
            return cards & beaters(rules, mode, tally.best)
    return cards


def playable(rules: Rules, tally: Tally, hand: int) -> int:
    for duty in range(DUTIES):
        hand = meeting(rules, tally, duty, hand) or hand
    return hand


def marriage(rules: Rules, tally: Tally, hand: int, card: int) -> int:
    """The card points that playing it declares."""
    spouse = rules.spouse[card]
    if spouse == NONE or not hand >> spouse & 1 or (rules.marriage and tally.led != NONE):
        return 0
    is_royal = rules.group[tally.mode][card] == TRUMP and rules.royal_marriage != 0
    return rules.royal_marriage if is_royal else rules.marriage


def tricks_of(rules: Rules, tally: Tally, side: int) -> int:
    count = 0
    for seat in range(side % rules.sides, rules.players, rules.sides):
        count += tally.tricks[seat]
    return count


def card_points(rules: Rules, tally: Tally, side: int) -> int:
    """In a race, what a side has declared counts only once it has a trick."""
    counts, total = rules.by != BY_RACE or tricks_of(rules, tally, side) > 0, 0
    for seat in range(side % rules.sides, rules.players, rules.sides):
        total += tally.points[seat] + (tally.declared[seat] if counts else 0)
    return total


def is_decided(rules: Rules, tally: Tally) -> bool:
    """Whether the hand is over though cards are left."""
    if tally.mode == MISERE:
        return tally.tricks[tally.declarer] > 0
    for side in range(rules.sides if rules.by == BY_RACE else 0):
        if card_points(rules, tally, side) >= rules.goal:
            return True
    return False
