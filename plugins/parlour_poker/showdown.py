"""Who wins a hand's pots, as lines of the score sheet."""

from collections import Counter
from collections.abc import Iterator

from parlour import Entry, say
from parlour.kit.poker import hand_name, hand_value
from parlour.kit.tables import on_record
from parlour_poker.state import State


def entries(state: State) -> Iterator[Entry]:
    """Each seat's net winnings, with the cards of those who had to show them."""
    betting = state.betting
    if len(betting.live) == 1:
        (seat,) = betting.live
        yield Entry(seat, betting.pot - betting.paid[seat], say("everybody else folded"))
    else:
        yield Entry((), None, say("the board"), on_record(state.board))
        yield from _shown(state)
    for seat, paid in enumerate(betting.paid):
        if paid and seat not in betting.live:
            yield Entry(seat, -paid, say("folded"))


def _shown(state: State) -> Iterator[Entry]:
    betting = state.betting
    values = {seat: hand_value(state.hands[seat] + state.board) for seat in betting.live}
    won, reasons = Counter[int](), dict[int, str]()
    for number, pot in enumerate(betting.pots()):
        won.update(shares := pot.shared(values, state.dealer + 1))
        for seat in shares if len(pot.seats) > 1 else ():
            reasons.setdefault(seat, _reason(hand_name(values[seat]), number > 0, len(shares) > 1))
    for seat in sorted(values, key=lambda seat: -values[seat]):
        reason = reasons.get(seat) or say("lost with {hand}", hand=hand_name(values[seat]))
        cards = on_record(state.hands[seat])
        yield Entry(seat, won[seat] - betting.paid[seat], reason, cards)


def _reason(hand: str, is_side_pot: bool, is_shared: bool) -> str:
    if is_shared:
        return say("shared a pot with {hand}", hand=hand)
    if is_side_pot:
        return say("won a side pot with {hand}", hand=hand)
    return say("won the pot with {hand}", hand=hand)
