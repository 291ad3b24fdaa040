"""Crazy Eights."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, cast

import attrs

from parlour import Game, Gesture, Outcome, Refusal, Rng, Scene, Score, option, say
from parlour.kit.cards import SUITS, Card, Cards, fill_in, reshuffled, shuffled_pack
from parlour.kit.matches import Scorecard, ranked
from parlour.kit.turns import Turns
from parlour.kit.words import a_card, capitalised, the_card
from parlour_eights import scene

EIGHT = 8
DRAW, PASS = "draw", "pass"
_SUIT_NAMED = {name: suit for suit, name in SUITS.items()}
_TWO, _QUEEN = 2, 12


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


class _MatchState(NamedTuple):
    """A `State`, with the totals of a match."""

    hands: tuple[Cards, ...]
    stock: Cards
    discards: Cards
    suit: str | None
    turns: Turns
    scorecard: Scorecard

    @property
    def hand(self) -> Cards:
        return self.hands[self.turns.seat]

    def holding(self, hand: Cards) -> State:
        return State.holding(cast(State, self), hand)


@attrs.frozen
class CrazyEights(Game[State, str]):
    """Two players get seven cards each, and more get five. One card, never an eight, starts the
    discards.

    - On your turn, play a card of the same suit or rank as the top discard.
    - An eight may be played on anything. Its player then names the suit to follow.
    - If you cannot play, draw until you can. When the stock runs out, all the discards but the top
      one are shuffled to make a new one; if there are none, you pass.
    - The first to play their last card wins.

    # A match

    Whoever goes out scores the cards left in the other hands: 50 for an eight, 10 for a court card,
    and any other its number. The cards are dealt again until somebody reaches the total.
    """

    id = "crazy-eights"
    blurb = "Match the suit or the rank and be first out of cards. Eights are wild."
    family = "Card games"
    other_names = ("Mau-Mau", "Switch", "Eights")

    players: int = option(3, "Seats at the table.", between=(2, 5))
    when_stuck: str = option(
        "keep drawing",
        "What you do when you cannot play. After drawing one that does not fit, your turn ends.",
        choices=("keep drawing", "draw one"),
    )
    twos_draw_two: bool = option(False, "After a 2, the next player draws two and misses the turn.")
    queens_skip: bool = option(False, "After a queen, the next player misses the turn.")
    match_points: int = option(
        0, "The total that wins a match. With 0, one hand is played.", between=(0, 1000)
    )

    def setup(self, rng: Rng) -> State:
        return self._deal(rng, Scorecard.blank(self.players))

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
            state = _drawn(state, rng)
            stuck = self.when_stuck == "draw one" and not self.fits(state, state.hand[-1])
            return state._replace(turns=state.turns.next()) if stuck else state
        if move == PASS or move in _SUIT_NAMED:
            return state._replace(suit=_SUIT_NAMED.get(move, state.suit), turns=state.turns.next())
        card = next(card for card in state.hand if card.code == move)
        state = state.holding(tuple(other for other in state.hand if other != card))
        state = state._replace(discards=(*state.discards, card))
        if self.match_points and not state.hand:
            return self._scored(state, rng)
        if card.rank == EIGHT:
            return state._replace(suit=None)
        state = state._replace(suit=card.suit, turns=state.turns.next())
        if card.rank == _TWO and self.twos_draw_two:
            state = _drawn(_drawn(state, rng), rng)
        return state._replace(turns=state.turns.next()) if self._skips(card) else state

    def outcome(self, state: State) -> Outcome | None:
        if (winner := _gone_out(state)) is None:
            return None
        if self.match_points:
            return ranked(
                _scorecard(state).totals, say("first to {target}", target=self.match_points)
            )
        return Outcome([winner], say("first out of cards"))

    def drop_out(self, state: State, seat: int) -> State | None:
        """Its cards go under the stock. A match is scored from every hand, and so cannot go on."""
        if self.match_points:
            return None
        hands = tuple(() if n == seat else hand for n, hand in enumerate(state.hands))
        suit = state.suit or (state.discards[-1].suit if seat == state.turns.seat else None)
        stock = state.hands[seat] + state.stock
        return state._replace(hands=hands, stock=stock, suit=suit, turns=state.turns.without(seat))

    def estimate(self, state: State, seat: int) -> float | None:
        """One hand is short enough to play out, and a match is not."""
        if not self.match_points:
            return None
        held = (sum(15 + _worth(card) for card in hand) / 2 for hand in state.hands)
        standing = [
            total - cards for total, cards in zip(_scorecard(state).totals, held, strict=True)
        ]
        return standing.pop(seat) - max(standing)

    def announce(self, state: State, move: str, seat: int) -> str | None:
        if move in _SUIT_NAMED:
            return say("{name} names {suit}", suit=SUITS[_SUIT_NAMED[move]])
        if move in (DRAW, PASS):
            return None
        card = Card.parse(move)
        if len(state.hand) == 1:
            return say("{name} goes out with {card}", card=the_card(card))
        if card.rank == _TWO and self.twos_draw_two:
            return say("{name} plays {card}, and the next player draws two", card=the_card(card))
        if self._skips(card):
            return say("{name} plays {card}, and the next player is skipped", card=the_card(card))
        return None

    def view(self, state: State, seat: int) -> State:
        hands = (hand if s == seat else _concealed(hand) for s, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=_concealed(state.stock))

    def guess(self, view: State, rng: Rng) -> State:
        *hands, stock, _ = fill_in([*view.hands, view.stock, view.discards], rng)
        return view._replace(hands=tuple(hands), stock=stock)

    def scene(self, view: State, seat: int) -> Scene:
        moves = self.moves(view) if seat == view.turns.seat and not self.outcome(view) else ()
        scores = [Score(len(hand), say("in hand")) for hand in view.hands]
        if self.match_points:
            scores = [Score(n, say("points"), self.match_points) for n in _scorecard(view).totals]
        named = view.suit if view.discards[-1].rank == EIGHT else None
        return Scene(
            places=scene.places(view.hands, view.stock, view.discards, seat),
            labels=[scene.suit_to_follow(named)] if named else [],
            scores=scores,
            buttons=scene.buttons(moves),
            prompt=capitalised(self._prompt(view, moves)),
        )

    def gestures(self, view: State, move: str) -> Iterable[Gesture]:
        return [Gesture(move), Gesture("stock")] if move == DRAW else [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (text.lower() if len(text) > 3 else text.upper().replace("10", "T"),)

    def explain(self, view: State, picks: tuple[str, ...]) -> Refusal | None:
        if picks[0] in (DRAW, "stock") and view.suit:
            return Refusal(
                say("you may draw only when you cannot play and there is a card to draw")
            )
        return Refusal(self._prompt(view, self.moves(view)), ["discards"])

    def _prompt(self, view: State, moves: Sequence[str]) -> str:
        if not moves:
            return ""
        if view.suit is None:
            return say("name the suit to follow")
        if moves[0] in (DRAW, PASS):
            return (
                say("nothing fits, so draw") if moves[0] == DRAW else say("nothing fits, so pass")
            )
        suit, rank = SUITS[view.suit], view.discards[-1].rank
        if rank == EIGHT:
            return say("play {suit} or an 8 from your hand", suit=suit)
        return say("play {suit}, {card} or an 8 from your hand", suit=suit, card=a_card(rank))

    def _skips(self, card: Card) -> bool:
        return {_TWO: self.twos_draw_two, _QUEEN: self.queens_skip}.get(card.rank, False)

    def _deal(self, rng: Rng, scorecard: Scorecard) -> State:
        first = 52 * scorecard.played  # no identity outlasts a shuffle
        pack = [card._replace(number=first + card.number) for card in shuffled_pack(rng)]
        size = 7 if self.players == 2 else 5
        hands = tuple(tuple(pack.pop() for _ in range(size)) for _ in range(self.players))
        starter = next(card for card in reversed(pack) if card.rank != EIGHT)
        stock = tuple(card for card in pack if card != starter)
        turns = Turns(self.players, scorecard.played % self.players)
        state = State(hands, stock, (starter,), starter.suit, turns)
        return cast(State, _MatchState(*state, scorecard)) if self.match_points else state

    def _scored(self, state: State, rng: Rng) -> State:
        points = sum(_worth(card) for hand in state.hands for card in hand)
        scorecard = _scorecard(state).adding(0 if hand else points for hand in state.hands)
        if max(scorecard.totals) < self.match_points:
            return self._deal(rng, scorecard)
        return cast(State, _MatchState(*state[:5], scorecard))


def _gone_out(state: State) -> int | None:
    if all(state.hands):
        return None
    return next((seat for seat in state.turns.playing if not state.hands[seat]), None)


def _scorecard(state: State) -> Scorecard:
    return cast(_MatchState, state).scorecard


def _worth(card: Card) -> int:
    return 50 if card.rank == EIGHT else min(card.rank, 10)


def _drawn(state: State, rng: Rng) -> State:
    """The seat to move has one more card, if there is one to be had."""
    if not state.stock:
        stock = reshuffled(state.discards[:-1], rng)
        state = state._replace(stock=stock, discards=state.discards[-1:])
    return state.holding(state.hand + state.stock[-1:])._replace(stock=state.stock[:-1])


def _concealed(cards: Cards) -> Cards:
    return tuple(card.concealed() for card in cards)
