"""One decision: each plan is played out in many guesses at the hidden hands."""

from functools import cache
from itertools import combinations

import numpy as np

from parlour import Rng, Stop
from parlour.kit.cards import Cards
from parlour.kit.playouts import best_on_average, card_set
from parlour.kit.tricks import Round
from parlour_hearts.evaluation import danger, height
from parlour_hearts.game import Hearts, penalty
from parlour_hearts.opponent import playouts
from parlour_hearts.passing import PASSED, Pass

_WORTH_PASSING = 6  # cards


def best_move(game: Hearts, view: Round, rng: Rng, stop: Stop) -> object:
    seat = game.to_move(view)
    step = game.passing_step(view) if game.is_calling(view) else 0
    plans = _passes(view.hands[seat], seat) if step else _plays(game, view, seat)
    coded = np.array([(card_set(cards), shooter) for cards, shooter in plans])
    won = ([card for t in view.won(n) for card in t.cards] for n in range(game.players))
    taken = np.array(list(map(card_set, won)))
    trick = np.array([card_set([card]) for card in view.trick.cards], np.int64)
    rules = (
        game.jack_of_diamonds * playouts.JACK_COUNTS
        + game.queen_breaks * playouts.QUEEN_BREAKS
        + game.first_trick_points * playouts.FIRST_TRICK_POINTS
    )

    def worth(state: Round, seed: int) -> playouts.Array:
        hands = np.array(list(map(card_set, state.hands)))
        return playouts.worth(
            hands, taken, trick, view.trick.leader, seat, coded, step, rules, seed
        )

    codes = sorted(card.code for card in plans[best_on_average(game, view, rng, stop, worth)][0])
    return Pass(tuple(codes)) if step else codes[0]


def _passes(hand: Cards, seat: int) -> list[tuple[Cards, int]]:
    """Any three of the most dangerous cards, or a short suit, or low cards so as to shoot."""
    worst = sorted(hand, key=lambda card: -danger(card, hand))
    passes: list[Cards] = list(combinations(worst[:_WORTH_PASSING], PASSED))
    for suit in "CDH":
        short = [card for card in worst if card.suit == suit]
        if 0 < len(short) <= PASSED:
            passes.append((*short, *(card for card in worst if card.suit != suit))[:PASSED])
    feeble = sorted(hand, key=height)
    return [*((cards, playouts.NOBODY) for cards in passes), (tuple(feeble[:PASSED]), seat)]


def _plays(game: Hearts, view: Round, seat: int) -> list[tuple[Cards, int]]:
    spoilt = any(any(map(penalty, trick.cards)) for trick in view.tricks if trick.winner != seat)
    shooters = (playouts.NOBODY,) if spoilt else (playouts.NOBODY, seat)
    return [((card,), n) for n in shooters for card in game.playable(view, view.hands[seat])]


@cache
def warm_up() -> None:
    """Compile or load every kernel, by thinking a little."""
    game, rng = Hearts(), Rng("warm-up")
    best_move(game, game.view(game.setup(rng), 0), rng, Stop(0))
