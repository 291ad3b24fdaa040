"""Crazy Eights."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

from parlour import Button, Game, Gesture, Label, Outcome, Place, Refusal, Rng, Scene, Score, option
from parlour.kit.cards import SUITS, Card, Cards, fill_in, rank_name, reshuffled, shuffled_pack
from parlour.kit.turns import Turns

EIGHT = 8
DRAW, PASS = "draw", "pass"
_SUIT_NAMED = {name: suit for suit, name in SUITS.items()}
_WIDTH = 7.6


class State(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards
    suit: str | None  # the suit to follow, or None while an eight's player has yet to name one
    turns: Turns

    @property
    def hand(self) -> Cards:
        return self.hands[self.turns.seat]

    def holding(self, hand: Cards) -> "State":
        seat = self.turns.seat
        return self._replace(hands=(*self.hands[:seat], hand, *self.hands[seat + 1 :]))


@attrs.frozen
class CrazyEights(Game[State, str]):
    """Two players get seven cards each, and more get five. One card, never an eight, starts the
    discards.

    - On your turn, play a card of the same suit or rank as the top discard.
    - An eight may be played on anything. Its player then names the suit to follow.
    - If you cannot play, draw until you can. When the stock runs out, all the discards but the top
      one are shuffled to make a new one; if there are none, you pass.
    - The first to play their last card wins.
    """

    id = "crazy-eights"
    blurb = "Match the suit or the rank and be first out of cards. Eights are wild."
    family = "Card games"

    players: int = option(3, "Seats at the table.", between=(2, 5))

    def setup(self, rng: Rng) -> State:
        pack = shuffled_pack(rng)
        size = 7 if self.players == 2 else 5
        hands = tuple(tuple(pack.pop() for _ in range(size)) for _ in range(self.players))
        starter = next(card for card in reversed(pack) if card.rank != EIGHT)
        stock = tuple(card for card in pack if card != starter)
        return State(hands, stock, (starter,), starter.suit, Turns(self.players))

    def to_move(self, state: State) -> int:
        return state.turns.seat

    def fits(self, state: State, card: Card) -> bool:
        return card.suit == state.suit or card.rank in (EIGHT, state.discards[-1].rank)

    def moves(self, state: State) -> Sequence[str]:
        if state.suit is None:
            return list(_SUIT_NAMED)
        playable = [card.code for card in state.hand if self.fits(state, card)]
        return playable or [DRAW if state.stock or len(state.discards) > 1 else PASS]

    def apply(self, state: State, move: str, rng: Rng) -> State:
        if move == DRAW:
            if not state.stock:
                stock = reshuffled(state.discards[:-1], rng)
                state = state._replace(stock=stock, discards=state.discards[-1:])
            return state.holding(state.hand + state.stock[-1:])._replace(stock=state.stock[:-1])
        if move == PASS or move in _SUIT_NAMED:
            return state._replace(suit=_SUIT_NAMED.get(move, state.suit), turns=state.turns.next())
        card = next(card for card in state.hand if card.code == move)
        state = state.holding(tuple(other for other in state.hand if other != card))
        state = state._replace(discards=(*state.discards, card))
        if card.rank == EIGHT:
            return state._replace(suit=None)
        return state._replace(suit=card.suit, turns=state.turns.next())

    def outcome(self, state: State) -> Outcome | None:
        return None if all(state.hands) else Outcome([state.hands.index(())], "first out of cards")

    def view(self, state: State, seat: int) -> State:
        hands = (hand if s == seat else _concealed(hand) for s, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=_concealed(state.stock))

    def guess(self, view: State, rng: Rng) -> State:
        *hands, stock, _ = fill_in([*view.hands, view.stock, view.discards], rng)
        return view._replace(hands=tuple(hands), stock=stock)

    def scene(self, view: State, seat: int) -> Scene:
        stock = [card.piece() for card in view.stock]
        discards = [card.piece() for card in view.discards]
        places = [
            Place("stock", -0.7, 2, stock, shape="card", caption="Shuffle"),
            Place("discards", 0.7, 2, discards, shape="card"),
            *(self._hand(view, owner, seat) for owner in range(self.players)),
        ]
        moves = self.moves(view) if seat == view.turns.seat and all(view.hands) else ()
        named = view.suit and view.discards[-1].rank == EIGHT
        return Scene(
            places=places,
            labels=[Label(f"Play {SUITS[view.suit or '']}", 2.2, 2)] if named else [],
            scores=[Score(len(hand), "in hand") for hand in view.hands],
            buttons=[Button(m, m.capitalize()) for m in moves if m in (DRAW, PASS, *_SUIT_NAMED)],
            prompt=self._prompt(view, moves),
        )

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        return [Gesture(move), Gesture("stock")] if move == DRAW else [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (text.lower() if len(text) > 3 else text.upper().replace("10", "T"),)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if picks[0] in (DRAW, "stock") and view.suit:
            return Refusal("you may draw only when you cannot play and there is a card to draw")
        return Refusal(self._prompt(view, self.moves(view)).lower(), ["discards"])

    def _prompt(self, view: State, moves: Sequence[str]) -> str:
        if not moves:
            return ""
        if view.suit is None:
            return "Name the suit to follow"
        if moves[0] in (DRAW, PASS):
            return f"Nothing fits, so {moves[0]}"
        rank = view.discards[-1].rank
        same_rank = "" if rank == EIGHT else f", any {rank_name(rank)}"
        return f"Play {SUITS[view.suit]}{same_rank} or an 8 from your hand"

    def _hand(self, view: State, owner: int, seat: int) -> Place:
        if owner == seat:
            cards = sorted(view.hands[owner], key=lambda card: ("CHSD".index(card.suit), card.rank))
            pieces, x, y, room = [card.piece(card.code) for card in cards], 0.0, 4.1, _WIDTH - 1
        else:
            share = (_WIDTH + 0.25) / (self.players - 1)
            pieces = [card.piece() for card in view.hands[owner]]
            x, y, room = ((owner - seat) % self.players - self.players / 2) * share, 0, share - 1.25
        return Place(
            f"h{owner}",
            x,
            y,
            pieces,
            name="hand",
            shape="card",
            fan="across",
            room=room,
            stacked=False,
            seat=owner,
        )


def _concealed(cards: Cards) -> Cards:
    return tuple(card.concealed() for card in cards)
