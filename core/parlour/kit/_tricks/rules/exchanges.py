"""The stages in which cards change hands: passing, debts, the kitty and discarding."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from parlour._base.phrases import counted, listed, say
from parlour.kit._piles.card_names import the_card
from parlour.kit._tricks.numeric.numbers import NO_TRUMPS, NONE, number_of
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.stage import DONE, Stage, card_named, gaining, losing, with_terms
from parlour.kit.cards import Card

PASS, TAKE, HAND = "pass", "take", "hand"


class Pass(NamedTuple):
    codes: tuple[str, ...]

    def __str__(self) -> str:
        return f"{PASS}:{','.join(self.codes)}"


class Passing(Stage):
    """Each seat's cards stay in its hand, unseen, until all have chosen."""

    name = "passing"

    def step(self, state: Round) -> int:
        steps = self.plan.passing_steps
        return steps[state.scorecard.played % len(steps)]

    def begin(self, state: Round) -> Round:
        return with_terms(state, actor=self.in_turn(state)[0] if self.step(state) else DONE)

    def calls(self, state: Round) -> Sequence[Pass]:
        codes = sorted(card.code for card in state.hands[state.terms.actor])
        return list(map(Pass, combinations(codes, self.words["passing.cards"])))

    def apply(self, state: Round, call: Pass) -> Round:
        seats, passes = self.in_turn(state), (*state.terms.passes, call.codes)
        if len(passes) < len(seats):
            return with_terms(state, passes=passes, actor=seats[len(passes)])
        for giver, codes in zip(seats, passes, strict=True):
            cards = tuple(card for card in state.hands[giver] if card.code in codes)
            taker = (giver + self.step(state)) % len(seats)
            state = gaining(losing(state, giver, cards), taker, cards, (giver, taker))
        return with_terms(state, passes=(), actor=DONE)

    def prompt(self, view: Round) -> str:
        count = self.words["passing.cards"]
        if count == 3:
            return say("Choose three cards to pass")
        return counted(count, "Choose 1 card to pass", "Choose {count} cards to pass")

    def announce(self, state: Round, call: Pass, seat: int) -> str:
        if seat == state.terms.actor:
            cards = listed(the_card(Card.parse(code)) for code in call.codes)
            return say("{name} passes {cards}", cards=cards)
        if len(call.codes) == 3:
            return say("{name} passes three cards")
        return counted(len(call.codes), "{name} passes 1 card", "{name} passes {count} cards")


class Debts(Stage):
    """`debts` has each seat's tricks over its quota in the last deal, or under it."""

    name = "debts"

    def begin(self, state: Round) -> Round:
        debts = state.terms.debts if min(state.terms.debts, default=0) < 0 else ()
        owed = (seat for seat in self.in_turn(state) if debts and debts[seat] > 0)
        return with_terms(state, actor=next(owed, DONE))

    def debtor(self, state: Round) -> int:
        return next(seat for seat in self.in_turn(state) if state.terms.debts[seat] < 0)

    def calls(self, state: Round) -> Sequence[str]:
        return [card.code for card in state.hands[state.terms.actor]]

    def apply(self, state: Round, call: str) -> Round:
        rules, debts = self.plan.numbers, list(state.terms.debts)
        both = giver, debtor = state.terms.actor, self.debtor(state)
        given = card_named(state, giver, call)
        state = gaining(losing(state, giver, (given,)), debtor, (given,), both)
        suit = (card for card in state.hands[debtor] if card.suit == given.suit)
        best = max(suit, key=lambda card: rules.power[NO_TRUMPS][number_of(card)])
        state = gaining(losing(state, debtor, (best,)), giver, (best,), both)
        debts[giver], debts[debtor] = debts[giver] - 1, debts[debtor] + 1
        return self.begin(with_terms(state, debts=tuple(debts)))

    def prompt(self, view: Round) -> str:
        return say("You beat your quota. Give a card, and get back the best of its suit")

    def announce(self, state: Round, call: str, seat: int) -> str:
        if seat in (state.terms.actor, self.debtor(state)):
            return say(
                "{name} gives {card} for the best of its suit", card=the_card(Card.parse(call))
            )
        return say("{name} exchanges a card")


class KittyOffer(Stage):
    name = "kitty"

    def begin(self, state: Round) -> Round:
        is_offered = state.terms.kitty and self.words["kitty.optional"]
        return with_terms(state, actor=state.terms.declarer if is_offered else DONE)

    def calls(self, state: Round) -> Sequence[str]:
        return TAKE, HAND

    def apply(self, state: Round, call: str) -> Round:
        return with_terms(state, left_kitty=call == HAND, actor=DONE)

    def prompt(self, view: Round) -> str:
        return say("Take the kitty, or play with the hand that you have")

    def announce(self, state: Round, call: str, seat: int) -> str:
        return say("{name} takes the kitty") if call == TAKE else say("{name} leaves the kitty")


class Discarding(Stage):
    """The declarer discards for the kitty, or the dealer for the turned card, one at a time."""

    name = "discarding"

    @property
    def is_for_turned(self) -> bool:
        return bool(self.words["bidding.turned_card"] == "dealer")

    @property
    def count(self) -> int:
        return 1 if self.is_for_turned else int(self.words["kitty.cards"])

    def begin(self, state: Round) -> Round:
        terms, dealer = state.terms, state.scorecard.dealer
        if self.is_for_turned:
            seat = dealer if terms.turned and dealer not in state.trick.absent else NONE
        else:
            seat = terms.declarer if terms.kitty and not terms.left_kitty else NONE
        state = with_terms(state, actor=seat, discarder=seat)
        is_first = (
            seat != NONE and not self.is_for_turned and self.words["kitty.discard"] == "after"
        )
        return self._taken(state) if is_first else state

    def calls(self, state: Round) -> Sequence[str]:
        return [card.code for card in state.hands[state.terms.actor]]

    def apply(self, state: Round, call: str) -> Round:
        card = card_named(state, state.terms.actor, call)
        discards = (*state.terms.discards, card)
        state = with_terms(losing(state, state.terms.actor, (card,)), discards=discards)
        return state if len(discards) < self.count else with_terms(self._taken(state), actor=DONE)

    def prompt(self, view: Round) -> str:
        left = self.count - len(view.terms.discards)
        return counted(left, "Discard 1 card", "Discard {count} cards, one at a time")

    def announce(self, state: Round, call: str, seat: int) -> str:
        if seat == state.terms.actor:
            return say("{name} discards {card}", card=the_card(Card.parse(call)))
        return say("{name} discards a card")

    def _taken(self, state: Round) -> Round:
        terms, seat = state.terms, state.terms.actor
        if self.is_for_turned and terms.turned:
            return with_terms(gaining(state, seat, (terms.turned,), ()), turned=None)
        return with_terms(gaining(state, seat, terms.kitty, (seat,)), kitty=())
