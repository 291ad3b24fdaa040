"""A finished hand's score, line by line. Search compiles these, so they use only numbers."""

from parlour.kit._tricks.numeric.numbers import (
    BY_BID_VALUE,
    BY_BIDS,
    BY_CARD_CONTRACT,
    BY_CARDS,
    BY_CONTRACT,
    BY_HONOURS,
    BY_RACE,
    BY_TRICKS,
    MISERE,
    MOON_ADDS,
    NO_MOON,
    NO_TRUMPS,
    NONE,
    TRUMP,
    Rules,
    Tally,
)
from parlour.kit._tricks.numeric.play import card_points, tricks_of

MOST_LINES = 48
# Why a line scores. `rules.sheet` has each one's sentence, which may use the line's two numbers.
TAKEN, OVER_BOOK, QUOTA, CARD_POINTS, MOON, MOON_SUFFERED, MADE, FAILED, OVERTRICKS = range(9)
BAGS, NIL_MADE, NIL_FAILED, EVERY_TRICK, SET, MISERE_MADE, MISERE_FAILED = range(9, 16)
HIGH, LOW, JACK, GAME, SET_BACK, INSIDE, DECLARED, RACE_WON, CLOSING_FAILED = range(16, 25)
LAST_TRICK, GAME_WON, GAME_LOST, OVERBID = range(25, 29)


def note(tally: Tally, side: int, points: int, why: int, first: int, second: int) -> None:
    line = tally.lines[tally.line_count]
    line[0], line[1], line[2], line[3], line[4] = side, points, why, first, second
    tally.line_count += 1


def score(rules: Rules, tally: Tally) -> None:
    """Fill in the tally's `lines`, and bring its `bags` up to date."""
    tally.line_count = 0
    if rules.by == BY_TRICKS:
        by_tricks(rules, tally)
    elif rules.by == BY_CARDS:
        by_cards(rules, tally)
    elif rules.by == BY_BIDS:
        for side in range(rules.sides):
            by_bids(rules, tally, side)
    elif rules.by == BY_CONTRACT:
        by_contract(rules, tally)
    elif rules.by == BY_BID_VALUE:
        by_bid_value(rules, tally)
    elif rules.by == BY_HONOURS:
        by_honours(rules, tally)
    elif rules.by == BY_CARD_CONTRACT:
        by_card_contract(rules, tally)
    elif rules.by == BY_RACE:
        by_race(rules, tally)
    else:
        by_game_value(rules, tally)


def by_tricks(rules: Rules, tally: Tally) -> None:
    for side in range(rules.sides):
        taken = quota = 0
        for seat in range(side, rules.players, rules.sides):
            taken += tally.tricks[seat] - (0 if rules.while_drawing else tally.early[seat])
            quota += tally.bids[seat]
        if rules.has_quotas:
            note(tally, side, rules.trick * (taken - quota), QUOTA, taken, quota)
        elif taken > rules.book:
            why = OVER_BOOK if rules.book else TAKEN
            note(tally, side, rules.trick * (taken - rules.book), why, taken, rules.book)


def by_cards(rules: Rules, tally: Tally) -> None:
    shooter, all_points = NONE, rules.penalty_points
    for side in range(rules.sides):
        points = card_points(rules, tally, side)
        note(tally, side, points // rules.divide, CARD_POINTS, points, 0)
        if rules.penalties and rules.penalties & ~cards_of(rules, tally, side) == 0:
            shooter = side
    if rules.moon == NO_MOON or shooter == NONE:
        return
    penalty = all_points // rules.divide
    note(tally, shooter, -penalty if rules.moon == MOON_ADDS else -2 * penalty, MOON, 0, 0)
    for side in range(rules.sides if rules.moon == MOON_ADDS else 0):
        if side != shooter:
            note(tally, side, penalty, MOON_SUFFERED, 0, 0)


def cards_of(rules: Rules, tally: Tally, side: int) -> int:
    cards = 0
    for seat in range(side, rules.players, rules.sides):
        cards |= tally.taken[seat]
    return cards


def by_bids(rules: Rules, tally: Tally, side: int) -> None:
    """The tricks of a player who has bid nil are overtricks, and no help to a partner."""
    bid = taken = over = bidders = 0
    for seat in range(side, rules.players, rules.sides):
        won, stake = tally.tricks[seat], rules.nil * tally.nils[seat]
        if tally.nils[seat]:
            over += won
            note(tally, side, -stake if won else stake, NIL_FAILED if won else NIL_MADE, won, 0)
        elif not tally.absent >> seat & 1:
            bid, taken, bidders = bid + tally.bids[seat], taken + won, bidders + 1
    if taken == bid if rules.exact else taken >= bid:
        over += taken - bid
        if bidders:
            note(tally, side, rules.made + rules.bid_trick * bid, MADE, taken, bid)
    else:
        note(tally, side, -rules.bid_trick * bid, FAILED, taken, bid)
    if taken and rules.trick:
        note(tally, side, rules.trick * taken, TAKEN, taken, 0)
    if over and (rules.overtrick or rules.bags):
        note(tally, side, rules.overtrick * over, OVERTRICKS, over, 0)
    if rules.bags:
        full, tally.bags[side] = divmod(tally.bags[side] + over, rules.bags)
        if full:
            note(tally, side, -rules.bag_penalty * full, BAGS, rules.bags * full, 0)


def by_contract(rules: Rules, tally: Tally) -> None:
    own, need = tally.declarer % rules.sides, tally.need or tally.finished // 2 + 1
    taken, march = tricks_of(rules, tally, own), rules.all_tricks
    march = max(march, rules.alone) if tally.absent else march
    if taken == tally.finished and march > rules.made:
        note(tally, own, march, EVERY_TRICK, 0, 0)
    elif taken >= need:
        note(tally, own, rules.made, MADE, taken, need)
    for side in range(rules.sides if taken < need else 0):
        if side != own:
            note(tally, side, rules.set, SET, taken, need)


def by_bid_value(rules: Rules, tally: Tally) -> None:
    own, value = tally.declarer % rules.sides, tally.value
    taken = tricks_of(rules, tally, own)
    if tally.mode == MISERE:
        note(tally, own, -value if taken else value, MISERE_FAILED if taken else MISERE_MADE, 0, 0)
        return
    if taken == tally.finished and rules.all_tricks > value:
        note(tally, own, rules.all_tricks, EVERY_TRICK, 0, 0)
    elif taken >= tally.need:
        note(tally, own, value, MADE, taken, tally.need)
    else:
        note(tally, own, -value, FAILED, taken, tally.need)
    for side in range(rules.sides if rules.trick else 0):
        if side != own and tricks_of(rules, tally, side):
            won = tricks_of(rules, tally, side)
            note(tally, side, rules.trick * won, TAKEN, won, 0)


def by_honours(rules: Rules, tally: Tally) -> None:
    """A point each for taking the highest trump, the lowest, the jack, and most card points."""
    mode, high, low, leader, most = tally.mode, NONE, NONE, NONE, 0
    trumps = rules.members[mode][TRUMP] & tally.played
    for card in range(54 if trumps else 0):
        if trumps >> card & 1:
            high = card if not rules.above[mode][card] & trumps else high
            low = card if trumps & ~rules.above[mode][card] == 1 << card else low
    for side in range(rules.sides):
        points = card_points(rules, tally, side)
        leader, most = (
            side if points > most else NONE if points == most else leader,
            max(most, points),
        )
    for side in range(rules.sides):
        cards, first = cards_of(rules, tally, side), tally.line_count
        for why, card in ((HIGH, high), (LOW, low), (JACK, int(rules.jack[mode]))):
            if card != NONE and cards >> card & 1:
                note(tally, side, 1, why, card, 0)
        if side == leader:
            note(tally, side, 1, GAME, most, 0)
        count = tally.line_count - first
        if tally.declarer != NONE and side == tally.declarer % rules.sides and count < tally.value:
            note(tally, side, -tally.value - count, SET_BACK, count, tally.value)


def by_card_contract(rules: Rules, tally: Tally) -> None:
    """The declarer's side must have as many card points as any other, or it loses them to them."""
    own, best, total = tally.declarer % rules.sides, NONE, 0
    for side in range(rules.sides):
        if side != own and (
            best == NONE or card_points(rules, tally, side) > card_points(rules, tally, best)
        ):
            best = side
    for seat in range(rules.players):
        total += tally.points[seat]
    ours, theirs = card_points(rules, tally, own), card_points(rules, tally, best)
    for side in range(rules.sides):
        if side != own or ours >= theirs:
            points = card_points(rules, tally, side)
            note(tally, side, points, CARD_POINTS, points, 0)
        if tricks_of(rules, tally, side) == tally.finished and rules.all_tricks > total:
            note(tally, side, rules.all_tricks - total, EVERY_TRICK, 0, 0)
    if ours < theirs:
        kept = 0
        for seat in range(own, rules.players, rules.sides):
            kept += tally.married[seat]
        note(tally, best, ours - kept, INSIDE, ours, theirs)
        if kept:
            note(tally, own, kept, DECLARED, 0, 0)


def by_race(rules: Rules, tally: Tally) -> None:
    """Whoever has closed the stock must win, and is paid by how the other side stood then."""
    winner = NONE
    for side in range(rules.sides):
        if card_points(rules, tally, side) >= rules.goal:
            winner = side
    closer = NONE if tally.closer == NONE else tally.closer % rules.sides
    if closer != NONE and winner != closer:
        points = card_points(rules, tally, closer)
        note(tally, 1 - closer, 2 if tally.closed_tricks else 3, CLOSING_FAILED, points, 0)
    elif winner == NONE:
        note(tally, tally.winning % rules.sides, 1, LAST_TRICK, 0, 0)
    else:
        tricks, points = tricks_of(rules, tally, 1 - winner), card_points(rules, tally, 1 - winner)
        if closer != NONE:
            tricks, points = tally.closed_tricks, tally.closed_points
        prize = 1 if 2 * points >= rules.goal else 2 if tricks else 3
        note(tally, winner, prize, RACE_WON, card_points(rules, tally, winner), points)


def by_game_value(rules: Rules, tally: Tally) -> None:
    """The mode's value, times the top trumps that are held or lacked in a row and the extras."""
    seat, mode, bid = tally.declarer, tally.mode, tally.value
    taken = tally.tricks[seat]
    if mode == MISERE:
        value = rules.null_value[tally.left_kitty + 2 * tally.is_open]
        note(
            tally,
            seat,
            -2 * value if taken else value,
            MISERE_FAILED if taken else MISERE_MADE,
            0,
            0,
        )
        return
    points, total, cards = tally.points[seat], 0, tally.held[seat] | tally.aside
    for card in range(54):
        total += rules.worth[mode][card] * (rules.pack >> card & 1)
        points += rules.worth[mode][card] * (tally.aside >> card & 1)
    trumps, matadors = rules.members[mode][TRUMP], 0
    for card in range(54):
        run = rules.above[mode][card] | 1 << card
        matadors += trumps >> card & 1 and (run & cards == run or run & cards == 0)
    schneider = 4 * points >= 3 * total or 4 * points <= total
    schwarz = taken == 0 or taken == tally.finished
    base = rules.game_value[min(mode, NO_TRUMPS)]
    times = matadors + 1 + tally.left_kitty + schneider + schwarz
    if base * times < bid:
        note(tally, seat, -2 * base * ((bid + base - 1) // base), OVERBID, base * times, bid)
    elif 2 * points > total:
        note(tally, seat, base * times, GAME_WON, points, times)
    else:
        note(tally, seat, -2 * base * times, GAME_LOST, points, times)
