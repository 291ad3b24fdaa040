"""Choosing a set: by rules of thumb, or by playing out guesses at the other hands.

Suits do not matter, so a hand is how many cards it has at each height, and a play is a height and
a size.
"""

from collections.abc import Sequence

from parlour import Rng, Stop
from parlour.kit.cards import Cards
from parlour.kit.climbing import move_of
from parlour.kit.trials import best_tried
from parlour_president.game import President
from parlour_president.state import PASS, State

Play = tuple[int, int] | None  # None is a pass
_HIGH = 10  # the height from which a set is likely to win a trick


def beginner(game: President, view: State) -> str:
    """Always plays the lowest card that it can, even if that breaks up a set."""
    moves = _moves(game, view)
    return moves[min(filter(None, moves), default=None)]


def sound(game: President, view: State) -> str:
    counts, moves = _counts(view, view.hand), _moves(game, view)
    if view.debts:  # a low card that is alone is the hardest to be rid of
        return moves[min(filter(None, moves), key=lambda p: p[0] + 5 * (counts[p[0]] > 1))]
    return moves[_usual(counts, _top(view), game.equal_ranks)]


def searched(game: President, view: State, rng: Rng, stop: Stop) -> str:
    usual, moves = sound(game, view), _moves(game, view)
    if view.debts:
        return usual
    plays = sorted(moves, key=lambda play: moves[play] != usual)
    return moves[
        best_tried(
            plays,
            lambda: [_counts(view, hand) for hand in game.guess(view, rng).hands],
            lambda hands, play: _played_out(game, view, hands, play),
            stop,
        )
    ]


def _moves(game: President, view: State) -> dict[Play, str]:
    moves: dict[Play, str] = {
        (view.ladder.height(cards[0]), len(cards)): move_of(cards) for cards in game.sets(view)
    }
    return moves | {None: PASS} if view.climb.top else moves


def _counts(view: State, hand: Cards) -> list[int]:
    counts = [0] * len(view.ladder.ranks)
    for card in hand:
        counts[view.ladder.height(card)] += 1
    return counts


def _top(view: State) -> Play:
    return (view.ladder.height(top[0]), len(top)) if (top := view.climb.top) else None


def _usual(counts: Sequence[int], top: Play, equals: bool) -> Play:
    """Lead the lowest set whole. Follow with the lowest that fits, and split only high sets."""
    held = [height for height, count in enumerate(counts) if count]
    if top is None:
        # With two sets left, a sure winner first keeps the lead for the other.
        height = held[-1] if len(held) == 2 and held[-1] == len(counts) - 1 else held[0]
        return height, counts[height]
    least, size = top[0] + (not equals), top[1]
    for height in held:
        if height >= least and (
            counts[height] == size or (counts[height] > size and height >= _HIGH)
        ):
            # The last high cards are kept to win the lead when it will count.
            low = sum(each < _HIGH for each in held)
            is_early = height >= _HIGH and low > sum(counts[_HIGH:]) + 1
            return None if is_early else (height, size)
    return None


def _played_out(game: President, view: State, dealt: Sequence[list[int]], play: Play) -> float:
    """How many the mover goes out before, if all then play as usual."""
    hands, holding, climb, top = [*map(list, dealt)], view.holding, view.climb, _top(view)
    while True:
        if play is None:
            climb = climb.passing(holding)
        else:
            hand, top = hands[climb.seat], play
            hand[play[0]] -= play[1]
            if not any(hand):
                holding.remove(climb.seat)
                if climb.seat == view.seat or len(holding) == 1:
                    return len(holding) * (climb.seat == view.seat)
            if game.revolutions and play[1] == 4:
                hands, top = [each[::-1] for each in hands], (len(hand) - 1 - play[0], 4)
            # The trick needs to know only that there are cards on it.
            climb = climb.playing(view.hand, holding, final=game.passing_is_final)
        play = _usual(hands[climb.seat], top if climb.top else None, game.equal_ranks)
