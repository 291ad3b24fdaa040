"""Strong 500 rummy: weigh each depth of the discards, and keep what is likely to score."""

from math import sqrt

from parlour import Stop
from parlour.kit.cards import Card, Cards
from parlour.kit.melds import bit, bits, completing
from parlour_rummy.five_hundred import FiveHundredRummy
from parlour_rummy.opponents.counting import Count
from parlour_rummy.opponents.habits import next_play, played_out
from parlour_rummy.state import State

_PROMISE = 0.1  # the share of its worth that a held card gains or loses, with the whole hand to go
_SAFE_TURNS, _SAFE_CARDS = 6, 5  # with that many to draw and in each hand, the end is far off
_DRAW = 6.0  # in points, what an unseen card is likely to bring
_OUT = 5.0  # for each card that would complete a meld, as a share of the unseen
_DANGER = 35.0  # the cost of a discard that the next player can meld
_BURIED = 1.0  # an out among the discards, against one that is unseen


def best_move(game: FiveHundredRummy, view: State, stop: Stop) -> str:
    moves = game.moves(view)
    if view.has_drawn:
        return next_play(game, view) or _discard(game, view)
    time = _time_left(view)

    def standing(state: State) -> float:
        """Early on a card in the hand is a chance to score, and late it is a debt."""
        held = game.worth(state.hand) * ((1 + _PROMISE) * time - 1)
        return game.worth(state.laid[view.seat], state.melds) + held

    best, most = moves[0], standing(played_out(game, view)) + _DRAW * bool(view.stock)
    for move in moves[1:]:
        worth = standing(played_out(game, view.taking(game.depth(view, move))))
        if worth > most:
            best, most = move, worth
        if stop():
            break
    return best


def _time_left(view: State) -> float:
    """From 1 while the end of the hand is far off, to 0 when it is upon us."""
    fewest = min(len(hand) for seat, hand in enumerate(view.hands) if seat != view.seat)
    return sqrt(min(1, len(view.stock) / len(view.hands) / _SAFE_TURNS, fewest / _SAFE_CARDS))


def _discard(game: FiveHundredRummy, view: State) -> str:
    count, time, pile = Count.of(view, high_aces=True), _time_left(view), bits(view.discards)
    unseen = max(1, count.unseen.bit_count())
    share = min(1, len(view.hands[(view.seat + 1) % game.players]) / unseen)
    exposed = completing(pile | count.following, True)

    def prospects(cards: Cards) -> float:
        hand, total = bits(cards), 0.0
        outs = completing(hand, True)
        for card in cards:
            own = outs & ~completing(hand ^ bit(card), True)
            ways = (own & count.unseen).bit_count() + _BURIED * (own & pile).bit_count()
            chance = min(1, _OUT * ways / unseen) * time
            total += game.worth([card]) * (2 * chance - (1 - time))
        return total

    def worth(card: Card) -> float:
        danger = 1 if bit(card) & exposed else count.danger(bit(card), share)
        kept = tuple(other for other in view.hand if other != card)
        return prospects(kept) - _DANGER * danger * game.worth([card]) / 10

    codes = game.discardable(view)
    return max((card for card in view.hand if card.code in codes), key=worth).code
