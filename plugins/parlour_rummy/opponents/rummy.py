"""Strong rummy: keep the cards with most ways out, starve the next player, and hold melds back."""

from functools import cache

from parlour import Stop
from parlour.kit.melds import arrange, bit, bits, completing, each_bit, extending, melded, pips
from parlour_rummy.opponents.counting import CODES, Count
from parlour_rummy.opponents.habits import next_play, played_out
from parlour_rummy.rummy import Rummy
from parlour_rummy.state import DRAW, TAKE, State

_DRAWS = 6.0  # that a pair has to fill
_PIP = 0.03  # the cost of a pip, where a loose card costs 1
_DANGER = 1.0  # the cost of a discard that the next player can put down
_SHOWING = 0.1  # the cost of taking a discard in the others' sight
_ALARM = 2  # cards in a rival's hand, at which melds are no longer held back


def best_move(game: Rummy, view: State, stop: Stop) -> str:
    count = Count.of(view)
    onto = view.melds if game.may_lay_off(view) else ()
    melds, _, rest = arrange(view.hand, onto)
    loose = bits(rest)
    # Cards that fit a meld are as good as gone, whether it is on the table or still in the hand.
    ends = 0
    for meld in (*melds, *played_out(game, view).melds):
        ends |= extending(bits(meld))
    unseen = list(each_bit(count.unseen or bits(view.discards)))

    @cache
    def cost(cards: int) -> float:
        """Of the cards that are loose, less what the draws to come are likely to take off it."""
        now = _burden(cards, ends)
        outs = each_bit((completing(cards) | ends) & count.unseen)
        gains = sum(max(0, now + 1 - _burden(cards | card, ends)) for card in outs)
        return now - min(now * 0.9, _DRAWS * gains / len(unseen))

    def after(cards: int, free: int) -> float:
        if _loose(cards, ends).bit_count() <= 1:
            return -1
        return min(cost(cards ^ card) for card in each_bit(free))

    if not view.has_drawn:
        top = bit(view.discards[-1])
        if len(played_out(game, view.taking()).hand) <= min(1, len(rest)):
            return TAKE
        drawing = []
        for card in unseen:
            drawing.append(after(loose | card, loose | card))
            if stop():
                break
        is_better = loose and after(loose | top, loose) + _SHOWING < sum(drawing) / len(drawing)
        return TAKE if is_better else DRAW
    free = loose & ~bits(filter(None, [view.taken]))
    if (len(rest) <= 1 or not _holds_back(game, view)) and (play := next_play(game, view)):
        return play
    if not free:
        return game.discardable(view)[0]
    share = min(1, len(view.hands[(view.seat + 1) % game.players]) / len(unseen))
    return CODES[
        min(each_bit(free), key=lambda c: cost(loose ^ c) + _DANGER * count.danger(c, share))
    ]


def _holds_back(game: Rummy, view: State) -> bool:
    """Melds in the hand give nobody a place to lay off, and may yet score double."""
    if game.one_meld_a_turn or (game.is_last_stock(view) and len(view.stock) <= game.players):
        return False
    return all(len(hand) > _ALARM for seat, hand in enumerate(view.hands) if seat != view.seat)


def _loose(cards: int, ends: int) -> int:
    return cards & ~melded(cards) & ~ends


def _burden(cards: int, ends: int) -> float:
    loose = _loose(cards, ends)
    return loose.bit_count() + _PIP * pips(loose)
