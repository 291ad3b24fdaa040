"""The computer's play: take what is worth most, and for `hard` play out guesses at the hands."""

from collections.abc import Sequence

from parlour import Rng, Stop
from parlour.kit.cards import Card, Cards, short_pack
from parlour.kit.fishing import forty_value
from parlour_scopa.game import Scopa
from parlour_scopa.scoring import COINS, is_settebello
from parlour_scopa.state import Play, State

_GUESSES = 60
_CARD, _COIN = 0.07, 0.13  # in points, what each adds to the chance of having the most
_PRIME = {7: 0.25, 6: 0.1, 1: 0.06, 5: 0.03}
_SWEEP_RISK = 0.35  # the chance that the next player holds the card for a scopa
_WORTH = {
    card[:2]: _CARD + _COIN * (card.suit == COINS) + _PRIME.get(card.rank, 0) + is_settebello(card)
    for card in short_pack(40)
}


def habitual_play(game: Scopa, view: State, rng: Rng, is_beginner: bool) -> Play:
    """Weigh the cards, and leave no easy sweep. A beginner at best takes the most."""
    moves = rng.shuffled(game.moves(view))
    if is_beginner:
        return moves[0] if rng.below(2) else max(moves, key=lambda move: len(move.taken))
    return max(moves, key=lambda move: _appeal(game, move.card, move.taken, view.table))


def best_play(game: Scopa, view: State, rng: Rng, stop: Stop) -> Play:
    moves = game.moves(view)
    leads = [_appeal(game, move.card, move.taken, view.table) / 100 for move in moves]
    # With no stock, the one other hand is known.
    for _ in range(1 if game.players == 2 and not view.stock else _GUESSES):
        if stop():
            break
        state = game.guess(view, rng)
        for index, move in enumerate(moves):
            leads[index] += _played_out(game, state, move)
    return moves[leads.index(max(leads))]


def _played_out(game: Scopa, state: State, move: Play) -> float:
    """The side's gain if all go by habit after this move, until one turn into the next deal."""
    hands, seat, taker = [list(hand) for hand in state.hands], state.seat, state.taker
    card, taken, table, lead = move.card, move.taken, state.table, 0.0
    while True:
        hands[seat].remove(card)
        is_last = not (state.stock or any(hands))
        if taken:
            gain = _worth((card, *taken)) + (len(taken) == len(table) and not is_last)
            lead, taker = lead + (-gain if (seat - state.seat) % 2 else gain), seat
        table, seat = _left(card, taken, table), (seat + 1) % game.players
        if not hands[seat]:
            break
        card, taken = _by_habit(game, hands[seat], table)
    if state.stock:
        card, taken = _by_habit(game, state.stock[:3], table)
        # Only part of it counts, since the turns after it would give some back.
        gain = 0.6 * (_worth((card, *taken)) + (len(taken) == len(table))) if taken else 0
    else:
        gain, seat = _worth(table), taker or 0
    return lead + (-gain if (seat - state.seat) % 2 else gain)


def _by_habit(game: Scopa, hand: Sequence[Card], table: Cards) -> tuple[Card, Cards]:
    ways = [(card, taken) for card in hand for taken in game.captures(card, table) or [()]]
    return max(ways, key=lambda way: _appeal(game, way[0], way[1], table)) if ways[1:] else ways[0]


def _appeal(game: Scopa, card: Card, taken: Cards, table: Cards) -> float:
    left = _left(card, taken, table)
    if not left:
        return 1 + _worth((card, *taken))
    pips = sum(map(forty_value, left))
    risk = _SWEEP_RISK * (5 <= pips < 15 if game.fifteens else pips <= 10)
    return (_worth((card, *taken)) if taken else -_worth([card]) / 2) - risk


def _left(card: Card, taken: Cards, table: Cards) -> Cards:
    return tuple([each for each in table if each not in taken]) if taken else (*table, card)


def _worth(cards: Sequence[Card]) -> float:
    return sum([_WORTH[card.rank, card.suit] for card in cards])
