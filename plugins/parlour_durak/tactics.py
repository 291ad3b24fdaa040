"""Choosing a card: by rules of thumb, or by playing out guesses at the other hands."""

from contextlib import suppress
from typing import NamedTuple

from parlour import Rng, Stop
from parlour.kit.cards import KING, Card
from parlour.kit.trials import best_tried
from parlour_durak.game import Durak
from parlour_durak.state import PASS, TAKE, TRANSFER, State, height

_TRUMP = 9  # what being a trump adds to a card's worth
_LATE = 10  # cards in the stock, above which luck drowns what playing out could tell
_DEEPEST = 200  # moves, well within the room for calls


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
        return _result(state, seat)

    plays = sorted(_plays(game, view), key=lambda play: play != usual)
    if view.stock or len(view.after(0)) != 2:
        return _move(view, best_tried(plays, lambda: game.guess(view, rng), escapes, stop))
    # With one rival and no stock, every card is known.
    state, ending = game.guess(view, rng), _Ending(game, seat, stop)
    plays.sort(key=lambda play: 1 if stop() else -escapes(state, play))
    worths = dict.fromkeys(plays, 0.25)  # one that is not worked out is better than a sure loss
    with suppress(TimeoutError):
        for play in plays:
            worths[play] = ending.worth(state, play)
            if worths[play] == 1:
                break
    return _move(view, max(plays, key=worths.__getitem__))


class _Ending:
    """Best play by both sides, when two are left and every card is known."""

    def __init__(self, game: Durak, seat: int, stop: Stop) -> None:
        self._game, self._seat, self._stop = game, seat, stop
        self._worths: dict[object, float] = {}

    def worth(self, state: State, play: _Play, depth: int = 0) -> float:
        """The result of the play. Raises `TimeoutError` when it must stop."""
        state = self._game.playing(state, play.card, transfers=play.transfers)
        if state.is_over or depth > _DEEPEST:
            return _result(state, self._seat) if state.is_over else 0.5
        key = *map(frozenset, state.hands), state.bout
        if key not in self._worths:
            if len(self._worths) % 16 == 0 and self._stop():
                raise TimeoutError
            self._worths[key] = 0.5  # which it is, if play comes round to it again
            goal, usual, found = int(state.bout.seat == self._seat), _usual(self._game, state), []
            for reply in dict.fromkeys([usual, *_plays(self._game, state)]):
                found.append(self.worth(state, reply, depth + 1))
                if found[-1] == goal:
                    break
            self._worths[key] = max(found) if goal else min(found)
        return self._worths[key]


def _result(state: State, seat: int) -> float:
    """0 for the fool, 1 for any other, and a half for a draw."""
    left = state.after(0)
    return 0 if left == [seat] else 0.5 if state.is_over and len(left) != 1 else 1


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
