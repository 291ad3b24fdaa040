"""The rules of Hearts."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

import attrs

from parlour import BadInput, Button, Gesture, Refusal, Scene, Score, option, say
from parlour.kit.cards import Card, Cards, pack
from parlour.kit.matches import Scorecard
from parlour.kit.tricks import Round, Trick, TrickGame
from parlour.kit.words import listed, the_card
from parlour_hearts.evaluation import danger, height
from parlour_hearts.passing import PASS, PASSED, UNSEEN, Pass, exchanged, passed_by, worst_of

QUEEN, JACK = Card(12, "S"), Card(11, "D")
MOON = 26
_LEFT_OUT = {3: ("2D",), 4: (), 5: ("2D", "2C")}


def penalty(card: Card) -> int:
    return 13 if card[:2] == QUEEN[:2] else card.suit == "H"


@attrs.frozen
class Hearts(TrickGame):
    """Take as few points as you can: each heart is 1, and the queen of spades is 13.

    - Before each hand, pass three cards: to the left, then to the right, then across. Every fourth
      hand is played as it was dealt.
    - The lowest club is led to the first trick.
    - Follow suit if you can. The highest card of the suit led takes the trick, and aces are high.
    - No heart may be led until one has been played, unless you hold nothing else.
    - No points may be played to the first trick, unless you hold nothing else.
    - Take all 26 points and you shoot the moon: you score none, and everybody else scores 26.
    - The game ends with the hand in which somebody reaches 100. The lowest total wins.

    Three play without the 2 of diamonds, and five without the 2 of clubs as well. They never pass
    across.
    """

    id = "hearts"
    blurb = "Dodge the hearts and the queen of spades, or take them all and shoot the moon."
    lowest_wins = True

    players: int = option(4, "Seats at the table.", between=(3, 5))
    target: int = option(100, "The total that ends the game.", between=(1, 500))
    passing: str = option(
        "rotating", "Where three cards go before each hand.", choices=("rotating", "left", "none")
    )
    moon: str = option(
        "add",
        "Whether shooting the moon adds 26 to the others, or subtracts it from you.",
        choices=("add", "subtract"),
    )
    jack_of_diamonds: bool = option(False, "Taking the jack of diamonds scores −10.")
    queen_breaks: bool = option(False, "The queen of spades breaks hearts too.")
    first_trick_points: bool = option(False, "Points may be played to the first trick.")

    def cards(self) -> Sequence[Card]:
        return [card for card in pack() if card.code not in _LEFT_OUT[self.players]]

    @property
    def opening_card(self) -> Card:
        return Card(3 if self.players == 5 else 2, "C")

    def passing_step(self, state: Round) -> int:
        """How many seats to the left the cards go in this hand."""
        rotating = (1, -1, 2, 0) if self.players == 4 else (1, -1, 0)
        steps = {"rotating": rotating, "left": (1,), "none": (0,)}[self.passing]
        return steps[state.scorecard.played % len(steps)]

    def begins_with_calls(self, state: Round) -> bool:
        return self.passing_step(state) != 0

    def calls(self, state: Round) -> Sequence[Pass]:
        codes = sorted(card.code for card in state.hands[self.to_move(state)])
        return list(map(Pass, combinations(codes, PASSED)))

    def begin_play(self, state: Round) -> Round:
        state, opening = exchanged(state, self.passing_step(state)), self.opening_card.code
        holders = (n for n, hand in enumerate(state.hands) for card in hand if card.code == opening)
        return state._replace(trick=Trick(next(holders)))

    def is_broken(self, state: Round) -> bool:
        """Whether hearts may be led."""
        played = state.played()
        return any(map(penalty, played)) if self.queen_breaks else "H" in (c.suit for c in played)

    def playable(self, state: Round, hand: Cards) -> Cards:
        cards = super().playable(state, hand)
        if state.trick.cards:
            free = state.tricks or self.first_trick_points
            return cards if free else tuple(card for card in cards if not penalty(card)) or cards
        if not state.tricks:
            return tuple(card for card in cards if card.code == self.opening_card.code)
        others = tuple(card for card in cards if card.suit != "H")
        return cards if not others or others == cards or self.is_broken(state) else others

    def objection(self, state: Round, card: Card) -> str:
        if card not in super().playable(state, state.hands[self.to_move(state)]):
            return super().objection(state, card)
        if state.trick.cards:
            return say("no heart, nor the queen of spades, may be played to the first trick")
        if not state.tricks:
            return say("the first trick is led with {card}", card=the_card(self.opening_card))
        return say("hearts are not broken yet, so none may be led while you hold another suit")

    def worth(self, card: Card) -> int:
        return -10 if self.jack_of_diamonds and card[:2] == JACK[:2] else penalty(card)

    def taken(self, state: Round, seat: int) -> int:
        """The points in the seat's tricks so far."""
        return sum(self.worth(card) for trick in state.won(seat) for card in trick.cards)

    def points(self, state: Round) -> Iterable[int]:
        points = [self.taken(state, seat) for seat in range(self.players)]
        takers = {trick.winner for trick in state.tricks if any(map(penalty, trick.cards))}
        if len(takers) > 1:
            return points
        shooter, others = (-MOON, MOON) if self.moon == "add" else (-2 * MOON, 0)
        return [n + (shooter if seat in takers else others) for seat, n in enumerate(points)]

    def is_over(self, scorecard: Scorecard) -> str | None:
        reached = max(scorecard.totals) >= self.target
        return (
            say("fewest points when {target} was reached", target=self.target) if reached else None
        )

    def estimate(self, state: Round, seat: int) -> float:
        expected = [self._expected(state, other) for other in range(self.players)]
        return sum(expected) / self.players - expected[seat]

    def _expected(self, state: Round, seat: int) -> float:
        if not any(state.hands):
            return state.scorecard.totals[seat]
        leaving = passed_by(state, seat) if self.is_calling(state) else ()
        hand = tuple(card for card in state.hands[seat] if card.code not in leaving)
        points = self.taken(state, seat) + sum(danger(card, hand) for card in hand)
        if state.trick.cards and self.winner(state) == seat:
            best = state.trick.cards[(seat - state.trick.leader) % self.players]
            to_come = self.players - len(state.trick.cards)
            holds = (height(best) / 14) ** to_come
            points += holds * (sum(map(self.worth, state.trick.cards)) + to_come)
        return state.scorecard.totals[seat] + points

    def view(self, state: Round, seat: int) -> Round:
        giver = seat if self.is_calling(state) else seat - self.passing_step(state)
        known = [state.call(seat), state.call(giver)]
        calls = tuple(call if call in known else UNSEEN for call in state.calls)
        return super().view(state, seat)._replace(calls=calls)

    def known_cards(self, view: Round) -> Iterable[tuple[int, Card]]:
        if not self.is_calling(view):
            for seat in range(self.players):
                receiver = (seat + self.passing_step(view)) % self.players
                yield from ((receiver, Card.parse(code)) for code in passed_by(view, seat))
            if not (view.tricks or view.trick.cards):
                yield view.trick.leader, self.opening_card

    def guess_call(self, state: Round, seat: int) -> object:
        if state.call(seat) != UNSEEN or not self.is_calling(state):
            return state.call(seat)
        hand = state.hands[seat]
        return worst_of(hand, lambda card: danger(card, hand))

    def announce(self, state: Round, move: Any, seat: int) -> str | None:
        if isinstance(move, Pass) and seat != self.to_move(state):
            return say("{name} passes three cards")
        if isinstance(move, Pass):
            cards = listed(the_card(Card.parse(code)) for code in move.codes)
            return say("{name} passes {cards}", cards=cards)
        return super().announce(state, move, seat)

    def scene(self, view: Round, seat: int) -> Scene:
        scene = super().scene(view, seat)
        if not (self.is_calling(view) and seat == self.to_move(view)):
            return scene
        name = {1: say("Pass left"), -1: say("Pass right"), 2: say("Pass across")}[
            self.passing_step(view)
        ]
        return attrs.evolve(scene, buttons=[Button(PASS, name)])

    def singled_out(self, view: Round, seat: int) -> Sequence[str]:
        if self.is_calling(view):
            return passed_by(view, seat)
        has_played = len(view.hands[seat]) < self.hand_size(view.scorecard)
        return () if has_played else passed_by(view, seat - self.passing_step(view))

    def prompt(self, view: Round) -> str:
        if self.is_calling(view):
            return say("Choose three cards to pass")
        if view.tricks or view.trick.cards:
            return super().prompt(view)
        return say("Lead {card}", card=the_card(self.opening_card))

    def note(self, view: Round, seat: int) -> str:
        taken = self.taken(view, seat)
        return (
            say("Points taken: {points}", points=str(taken).replace("-", "−"))
            if view.won(seat)
            else ""
        )

    def scoreboard(self, view: Round) -> Sequence[Score]:
        return [Score(total, say("points"), self.target) for total in view.scorecard.totals]

    def gestures(self, view: Round, move: Any) -> Iterable[Gesture]:
        if isinstance(move, Pass):
            return [Gesture(*move.codes, PASS, choosing=PASSED)]
        return super().gestures(view, move)

    def picks(self, text: str) -> tuple[str, ...] | None:
        words = re.findall(r"[^\s,:]+", text.lower())
        if len(words) == 1 and words != [PASS]:
            return super().picks(text)
        with suppress(BadInput):
            return (*sorted(Card.parse(word).code for word in words if word != PASS), PASS)
        return None

    def explain(self, view: Round, picks: tuple[str, ...]) -> Refusal | None:
        if not self.is_calling(view):
            late = Refusal(say("cards are passed only before a hand, so play one card"))
            return late if PASS in picks else super().explain(view, picks)
        seat = self.to_move(view)
        if set(picks) - {PASS, *(card.code for card in view.hands[seat])}:
            return Refusal(say("you can pass only cards from your own hand"), [f"h{seat}"])
        return Refusal(say("choose exactly three cards, and then pass them"), [f"h{seat}"])
