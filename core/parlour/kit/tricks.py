"""A base for games of hands and tricks."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, ClassVar

import attrs

from parlour._base.errors import BadInput
from parlour._base.phrases import counted, say
from parlour._contract.game import Game, Gesture, Outcome, Refusal
from parlour._contract.rng import Rng
from parlour._contract.scene import Scene, Score
from parlour.kit._piles.card_names import the_card
from parlour.kit._tricks.rounds import Round, Trick
from parlour.kit._tricks.sharing import revealing, shared_out
from parlour.kit.cards import ACE, KING, SUITS, Card, Cards, concealed, deal_out, pack
from parlour.kit.matches import Scorecard, ranked

__all__ = ["Round", "Trick", "TrickGame"]


@attrs.frozen
class TrickGame(Game[Round, Any]):
    """Deal, let each seat make a call if there are any, play out the tricks, score, and again.

    Give it `points`. A card's move is its code, and a call's is whatever `calls` offers.
    """

    family = "Card games"
    players = 4
    trumps: ClassVar[str | None] = None  # a suit's letter
    lowest_wins: ClassVar[bool] = False
    _looks = ("facts", "note", "objection", "prompt", "singled_out", "suit_of")

    @abstractmethod
    def points(self, state: Round) -> Iterable[int]:
        """What each seat scores for a deal whose tricks have all been played."""

    def is_over(self, scorecard: Scorecard) -> str | None:
        """Why the match has ended, if it has. By default each seat deals once."""
        return say("everybody has dealt") if scorecard.played >= self.players else None

    def cards(self) -> Sequence[Card]:
        """The pack, in which no two cards are alike."""
        return pack()

    def hand_size(self, scorecard: Scorecard) -> int:
        """How many cards each seat is dealt. The rest stay in the `stock`."""
        return len(self.cards()) // self.players

    def calls(self, state: Round) -> Sequence[Any]:
        """What the next seat may bid or set aside, if this deal begins with a call from each."""
        return ()

    def begins_with_calls(self, state: Round) -> bool:
        """Whether this deal does. By default every deal of a game that has `calls` does."""
        return type(self).calls is not TrickGame.calls

    def begin_play(self, state: Round) -> Round:
        """The state in which the first card is led, once any calls have been made."""
        return state

    def playable(self, state: Round, hand: Cards) -> Cards:
        """The cards that the seat to move may play: by default it must follow suit if it can."""
        suit = state.trick.suit
        return tuple(card for card in hand if card.suit == suit) or hand

    def objection(self, state: Round, card: Card) -> str:
        """Why a card in hand is not `playable`."""
        suit = state.trick.suit
        if suit and card.suit != suit:
            return say("{suit} were led, and you must follow suit while you can", suit=SUITS[suit])
        return say("that card cannot be played now")

    def strength(self, state: Round, card: Card) -> int:
        """The strongest takes the trick: a trump, or else one of the suit led. Aces are high."""
        rank = KING + 1 if card.rank == ACE else card.rank
        return 100 + rank if card.suit == self.trumps else rank * (card.suit == state.trick.suit)

    def known_cards(self, view: Round) -> Iterable[tuple[int, Card]]:
        """Seats, each with a card that the viewer knows it to have been holding."""
        return ()

    def guess_call(self, state: Round, seat: int) -> object:
        """The call that a seat has made, given its guessed hand, if `view` hides calls."""
        return state.call(seat)

    def singled_out(self, view: Round, seat: int) -> Sequence[str]:
        """The codes of cards that stand apart at the end of the seat's own hand."""
        return ()

    def suit_of(self, view: Round, card: Card) -> str:
        """The suit with which a card is held in the hand."""
        return card.suit

    def facts(self, view: Round) -> Iterable[str]:
        """Lines that stay in sight, in a corner of the table."""
        return [say("Trumps: {suit}", suit=SUITS[self.trumps])] if self.trumps else []

    def note(self, view: Round, seat: int) -> str:
        """What is written by a seat's hand."""
        return counted(len(view.won(seat)), "1 trick", "{count} tricks")

    def scoreboard(self, view: Round) -> Sequence[Score]:
        return [Score(total, say("points")) for total in view.scorecard.totals]

    def prompt(self, view: Round) -> str:
        """What is asked of the seat to move."""
        if self.is_calling(view):
            return say("Make your call")
        suit, hand = view.trick.suit, view.hands[self.to_move(view)]
        if suit is None:
            return say("Lead a card")
        if any(card.suit == suit for card in hand):
            return say("Follow {suit}", suit=SUITS[suit])
        return say("You have no {suit}, so play another suit", suit=SUITS[suit])

    def is_calling(self, state: Round) -> bool:
        """Whether the calls are still being made."""
        if state.tricks or state.trick.cards or len(state.calls) == self.players:
            return False
        return self.begins_with_calls(state)

    def winner(self, state: Round) -> int:
        """The seat whose card is the strongest in the trick so far."""
        best = max(state.trick.cards, key=lambda card: self.strength(state, card))
        return state.trick.seats(self.players)[state.trick.cards.index(best)]

    def setup(self, rng: Rng) -> Round:
        return self._deal(Scorecard.blank(self.players), rng)

    def to_move(self, state: Round) -> int:
        if self.is_calling(state):
            return (state.scorecard.dealer + 1 + len(state.calls)) % self.players
        return (state.trick.leader + len(state.trick.cards)) % self.players

    def moves(self, state: Round) -> Sequence[Any]:
        if self.is_calling(state):
            return self.calls(state)
        return [card.code for card in self.playable(state, state.hands[self.to_move(state)])]

    def apply(self, state: Round, move: Any, rng: Rng) -> Round:
        if self.is_calling(state):
            state = state._replace(calls=(*state.calls, move))
            return state if len(state.calls) < self.players else self.begin_play(state)
        seat, hands = self.to_move(state), list(state.hands)
        card = next(card for card in hands[seat] if card.code == move)
        hands[seat] = tuple(other for other in hands[seat] if other is not card)
        trick = Trick(state.trick.leader, (*state.trick.cards, card))
        state = state._replace(hands=tuple(hands), trick=trick)
        return state if len(trick.cards) < self.players else self._gather(state, rng)

    def outcome(self, state: Round) -> Outcome | None:
        reason = None if any(state.hands) else self.is_over(state.scorecard)
        return ranked(state.scorecard.totals, reason, lowest=self.lowest_wins) if reason else None

    def view(self, state: Round, seat: int) -> Round:
        hands = (hand if n == seat else concealed(hand) for n, hand in enumerate(state.hands))
        return state._replace(hands=tuple(hands), stock=concealed(state.stock))

    def guess(self, view: Round, rng: Rng) -> Round:
        piles = [*view.hands, view.stock]
        seen = {card[:2] for cards in (*piles, view.played()) for card in cards}
        for seat, card in self.known_cards(view):
            if card[:2] not in seen:
                piles[seat] = revealing(piles[seat], card)
                seen.add(card[:2])
        unseen = [card for card in self.cards() if card[:2] not in seen]
        voids = [*view.voids(), set()]
        *hands, stock = shared_out(piles, unseen, lambda n, card: card.suit not in voids[n], rng)
        state, eldest = view._replace(hands=tuple(hands), stock=stock), view.scorecard.dealer + 1
        callers = ((eldest + n) % self.players for n in range(len(view.calls)))
        return state._replace(calls=tuple(self.guess_call(state, seat) for seat in callers))

    def announce(self, state: Round, move: Any, seat: int) -> str | None:
        if self.is_calling(state):
            return None
        cards = (*state.trick.cards, Card.parse(move))
        card = the_card(cards[-1])
        if len(cards) == len(seats := state.trick.seats(self.players)):
            whole = state._replace(trick=state.trick._replace(cards=cards))
            best = cards[seats.index(self.winner(whole))]
            if best is cards[-1]:
                return say("{name} plays {card}, which takes the trick", card=card)
            return say(
                "{name} plays {card}, and {best} takes the trick", card=card, best=the_card(best)
            )
        return (
            say("{name} plays {card}", card=card)
            if state.trick.cards
            else say("{name} leads {card}", card=card)
        )

    def scene(self, view: Round, seat: int) -> Scene:
        from parlour.kit._tricks.table.scenes import scene_of

        return scene_of(self, view, seat, self.outcome(view) is not None)

    def gestures(self, view: Round, move: Any) -> Iterable[Gesture]:
        return [Gesture(move)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        with suppress(BadInput):
            return (Card.parse(text).code,)
        return None

    def explain(self, view: Round, picks: tuple[str, ...]) -> Refusal | None:
        seat = self.to_move(view)
        hand = view.hands[seat]
        card = next((card for card in hand if card.code == picks[-1]), None)
        if self.is_calling(view):
            return Refusal(say("no card is played until everybody has made their call"))
        if card is None:
            return Refusal(say("you can play only a card from your own hand"), [f"h{seat}"])
        if card in self.playable(view, hand):
            return None
        led = [f"p{view.trick.leader}"] if view.trick.cards else []
        return Refusal(self.objection(view, card), led)

    def _deal(self, scorecard: Scorecard, rng: Rng, last: Trick | None = None) -> Round:
        eldest, sizes = (
            (scorecard.dealer + 1) % self.players,
            [self.hand_size(scorecard)] * self.players,
        )
        hands, stock = deal_out(self.cards(), sizes, rng, eldest=eldest, played=scorecard.played)
        state = Round(scorecard, hands, Trick(eldest), stock=stock, last=last)
        return state if self.is_calling(state) else self.begin_play(state)

    def _gather(self, state: Round, rng: Rng) -> Round:
        trick = state.trick._replace(winner=self.winner(state))
        state = state._replace(
            trick=Trick(trick.winner or 0), tricks=(*state.tricks, trick), last=None
        )
        if any(state.hands):
            return state
        scorecard = state.scorecard.adding(self.points(state))
        if self.is_over(scorecard):
            return state._replace(scorecard=scorecard)
        return self._deal(scorecard, rng, trick)
