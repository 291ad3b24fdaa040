"""One decision: each plan is played out in many guesses at the hidden hands."""

import math
from functools import cache

import numpy as np

from parlour import Rng, Stop
from parlour.kit.cards import Cards
from parlour.kit.playouts import best_on_average, card_set
from parlour.kit.tricks import Round
from parlour_spades.evaluation import likely_tricks
from parlour_spades.game import NIL, TRICKS, Spades, bid_of
from parlour_spades.opponent import playouts

_BID_SPREAD = 1.2  # tricks, between a player's bid and what their hand seems to be worth


def best_move(game: Spades, view: Round, rng: Rng, stop: Stop) -> str:
    seat, seats = game.to_move(view), range(game.players)
    plans, bids = _plans(game, view, seat), [bid_of(view, n) for n in seats]
    coded = np.array(list(plans.values()))
    won = np.array([len(view.won(n)) for n in seats])
    trick = np.array([card_set([card]) for card in view.trick.cards], np.int64)
    free = not game.breaking or any(card.suit == "S" for card in view.played())
    played = [_played_by(view, n) for n in seats]

    def worth(state: Round, seed: int) -> playouts.Array:
        hands = np.array(list(map(card_set, state.hands)))
        likely = [likely_tricks(state.hands[n] + played[n]) for n in seats]
        made = np.array([max(1, round(likely[n])) if bids[n] is None else bids[n] for n in seats])
        # A guess counts for less the worse that it fits the others' bids.
        misfit = sum(
            (bid - likely[n]) ** 2 for n, bid in enumerate(bids) if bid is not None and n != seat
        )
        rules = len(game.teams), free, game.bags
        values = playouts.worth(
            hands, made, won, trick, view.trick.leader, seat, coded, *rules, seed
        )
        return values * math.exp(-misfit / 2 / _BID_SPREAD**2)

    return list(plans)[best_on_average(game, view, rng, stop, worth)]


def _plans(game: Spades, view: Round, seat: int) -> dict[str, tuple[int, int]]:
    """The moves that are worth a thought, each as a bid and a card."""
    hand = view.hands[seat]
    if (bid := bid_of(view, seat)) is not None:
        return {card.code: (bid, card_set([card])) for card in game.playable(view, hand)}
    likely = round(likely_tricks(hand))
    near = {str(n): (n, 0) for n in range(max(1, likely - 2), min(TRICKS, likely + 2) + 1)}
    return {**near, NIL: (0, 0)} if game.nil else near


def _played_by(view: Round, seat: int) -> Cards:
    turns = ((trick, (seat - trick.leader) % 4) for trick in (*view.tricks, view.trick))
    return tuple(trick.cards[turn] for trick, turn in turns if turn < len(trick.cards))


@cache
def warm_up() -> None:
    """Compile or load every kernel, by thinking a little."""
    game, rng = Spades(), Rng("warm-up")
    best_move(game, game.view(game.setup(rng), 0), rng, Stop(0))
