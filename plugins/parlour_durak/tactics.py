"""Choosing a card: by rules of thumb, or by playing out guesses at the other hands."""

from typing import NamedTuple

from parlour import Rng, Stop
from parlour.kit.cards import KING, Card
from parlour.kit.trials import best_tried
from parlour_durak.game import Durak
from parlour_durak.state import PASS, TAKE, TRANSFER, State, height

_TRUMP = 9  # what being a trump adds to a card's worth
_LATE = 10  # cards in the stock, above which luck drowns what playing out could tell


class _Play(NamedTuple):
    card: Card | None = None  # none to pass, or to take
    transfers: bool = False


def beginner(game: Durak, view: State) -> str:
    """Always plays the lowest card that it can, with no care for trumps."""
    return _move(view, _Play(min(game.playable(view), key=height, default=None)))


def sound(game: Durak, view: State) -> str:
    return _move(view, _usual(game, view))


def searched(game: Durak, view: State, rng: Rng, stop: Stop) -> str:
    usual, seat = _usual(game, view), view.bout.seat
    if len(view.stock) > _LATE:
        return _move(view, usual)

    def escapes(state: State, play: _Play) -> float:
        """Whether the mover is spared being the fool, if all then play as usual."""
        state = game.playing(state, play.card, transfers=play.transfers)
        while not state.is_over and (state.hands[seat] or state.stock or state.bout.attacks):
            card, transfers = _usual(game, state)
            state = game.playing(state, card, transfers=transfers)
        left = state.after(0)
        return 0 if left == [seat] else 0.5 if state.is_over and len(left) != 1 else 1

    plays = sorted(_plays(game, view), key=lambda play: play != usual)
    # With one rival and no stock, every card is known.
    is_open = not view.stock and len(view.after(0)) == 2
    if is_open:
        state = game.guess(view, rng)
        return _move(view, max(plays, key=lambda play: -1 if stop() else escapes(state, play)))
    return _move(view, best_tried(plays, lambda: game.guess(view, rng), escapes, stop))


def _plays(game: Durak, state: State) -> list[_Play]:
    plays = [_Play(card) for card in game.playable(state)]
    plays += [_Play(card, True) for card in game.transferable(state)]
    return [*plays, _Play()] if state.bout.attacks else plays


def _usual(game: Durak, state: State) -> _Play:
    """Spend the cheapest card, lead from pairs, and keep trumps and high cards while any draw."""
    bout, trumps = state.bout, state.trumps

    def worth(card: Card) -> int:
        return height(card) + _TRUMP * (card.suit == trumps)

    cards = game.playable(state)
    if not bout.attacks:
        ranks = [card.rank for card in cards if card.suit != trumps]
        return _Play(min(cards, key=lambda card: worth(card) - 1.5 * ranks.count(card.rank)))
    if bout.is_defending:
        for card in game.transferable(state):
            if card.suit != trumps:
                return _Play(card, True)
        # A rank that is already on the table gives the attackers nothing new to add.
        ranks = [card.rank for card in bout.cards]
        return _Play(min(cards, key=lambda c: worth(c) - 3 * (c.rank in ranks), default=None))
    cheapest = min(cards, key=worth, default=None)
    if cheapest is None or (not state.stock and len(state.hand) <= 2):
        return _Play(cheapest)
    return _Play(cheapest if worth(cheapest) <= (KING - 1 if state.stock else KING + 1) else None)


def _move(view: State, play: _Play) -> str:
    if play.card is None:
        return TAKE if view.bout.is_defending else PASS
    return f"{TRANSFER}:{play.card.code}" if play.transfers else play.card.code
