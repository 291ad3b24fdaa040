"""Playing a card, with the marriages, the drawing and the stock's own moves that go with it."""

from parlour._base.phrases import say
from parlour._contract.rng import Rng
from parlour._contract.scene import Entry
from parlour.kit._patience_language.kinds import rank_of
from parlour.kit._tricks.numeric import play
from parlour.kit._tricks.numeric.numbers import (
    BY_RACE,
    CARDS,
    MISERE,
    NO_TRUMPS,
    NONE,
    mode_of,
    number_of,
    set_of,
)
from parlour.kit._tricks.rounds import Round, Trick
from parlour.kit._tricks.rules.deals import Deals
from parlour.kit._tricks.rules.stage import card_named, gaining, losing, showing, with_terms
from parlour.kit._tricks.rules.tallies import Counts, Turn, is_drawing
from parlour.kit.cards import Card
from parlour.kit.tables import on_record

EXCHANGE, CLOSE = "exchange", "close"


class Tricks:
    def __init__(self, deals: Deals) -> None:
        self._deals, self._game, self._words = deals, deals.game, deals.words
        self._rules = deals.plan.numbers

    def stock_moves(self, state: Round) -> list[str]:
        if state.trick.cards or not is_drawing(self._game, state):
            return []
        return [EXCHANGE] * bool(self._exchanged(state)) + [CLOSE] * self._words["stock.close"]

    def marriage(self, state: Round, card: Card) -> int:
        """The card points that the seat to move declares by playing it."""
        if not (self._rules.marriage or self._rules.royal_marriage):
            return 0
        turn = Turn(self._game, self._with_first_lead(state, card))
        return play.marriage(self._rules, turn, set_of(state.hands[turn.seat]), number_of(card))

    def apply(self, state: Round, move: str, rng: Rng) -> Round:
        game, seat, turned = self._game, self._game.to_move(state), state.terms.turned
        if move == CLOSE:
            tally, rules = Counts(game, state), self._rules
            theirs = (
                play.tricks_of(rules, tally, seat + 1),
                play.card_points(rules, tally, seat + 1),
            )
            return with_terms(state, closed=(seat, *theirs))
        if move == EXCHANGE and turned and (low := self._exchanged(state)):
            return with_terms(gaining(losing(state, seat, (low,)), seat, (turned,), ()), turned=low)
        card = card_named(state, seat, move)
        state = self._married(self._with_first_lead(state, card), seat, card)
        trick = state.trick._replace(cards=(*state.trick.cards, card))
        state = losing(state, seat, (card,))._replace(trick=trick)
        if len(trick.cards) == game.players - len(trick.absent):
            trick = trick._replace(winner=(winner := game.winner(state)))
            state = state._replace(trick=Trick(winner, absent=trick.absent), last=None)
            state = self._drawn(state._replace(tricks=(*state.tricks, trick)))
        may_end_early = self._rules.by == BY_RACE or state.terms.mode == MISERE
        is_over = not (state.trick.cards or state.hands[state.trick.leader])
        if is_over or (may_end_early and play.is_decided(self._rules, Counts(game, state))):
            return self._deals.finish(state, rng)
        return state

    def _exchanged(self, state: Round) -> Card | None:
        """The trump that the leader could give for the turned card."""
        rank, turned = self._words["stock.exchange"], state.terms.turned
        wanted = turned and rank != "none" and (rank_of(rank), turned.suit)
        return next((card for card in state.hands[state.trick.leader] if card[:2] == wanted), None)

    def _with_first_lead(self, state: Round, card: Card) -> Round:
        """Where it makes the trumps. A joker makes none."""
        is_first = state.terms.mode == NONE
        return with_terms(state, mode=min(mode_of(card.suit), NO_TRUMPS)) if is_first else state

    def _married(self, state: Round, seat: int, card: Card) -> Round:
        if not (points := self.marriage(state, card)):
            return state
        couple = card, CARDS[self._rules.spouse[number_of(card)]]
        told = Entry(
            seat, None, say("declared, for {points} card points", points=points), on_record(couple)
        )
        state = showing(state._replace(scorecard=state.scorecard.noting([told])), seat, couple[1:])
        return with_terms(state, married=(*state.terms.married, (seat, points)))

    def _drawn(self, state: Round) -> Round:
        """The turned card is drawn first if it is the stock's top, and otherwise last."""
        if not is_drawing(self._game, state):
            return state
        is_top = self._words["deal.turn"] == "the top of the stock"
        for seat in state.trick.seats(self._rules.players):
            if (turned := state.terms.turned) and (is_top or not state.stock):
                state = with_terms(gaining(state, seat, (turned,), ()), turned=None)
            else:
                state = gaining(
                    state, seat, state.stock[:1], () if self._words["stock.shown"] else None
                )
                state = state._replace(stock=state.stock[1:])
        if is_top and state.stock:
            state = with_terms(state._replace(stock=state.stock[1:]), turned=state.stock[0])
        return with_terms(state, early=state.terms.early + 1)
