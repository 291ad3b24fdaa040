"""A part of a deal that comes before the play, such as passing or an auction."""

from collections.abc import Sequence
from typing import Any, ClassVar

from parlour.kit._tricks.rounds import Known, Round
from parlour.kit._tricks.rules.plan import Described
from parlour.kit.cards import Card, Cards

DONE = -1  # as the actor, once a stage is over


class Stage:
    name: ClassVar[str]

    def __init__(self, game: Described) -> None:
        self.game, self.plan, self.words = game, game.plan, game.plan.words

    def begin(self, state: Round) -> Round:
        """The state with the first actor, or with none if this deal has no such stage."""
        raise NotImplementedError

    def calls(self, state: Round) -> Sequence[Any]:
        raise NotImplementedError

    def apply(self, state: Round, call: Any) -> Round:
        """The state with the next actor, if there is one."""
        raise NotImplementedError

    def prompt(self, view: Round) -> str:
        raise NotImplementedError

    def announce(self, state: Round, call: Any, seat: int) -> str:
        raise NotImplementedError

    def in_turn(self, state: Round) -> list[int]:
        """The seats that are playing, from the dealer's left."""
        eldest = state.trick._replace(leader=state.scorecard.dealer + 1)
        return eldest.seats(self.plan.players)


def with_terms(state: Round, **changes: Any) -> Round:
    return state._replace(terms=state.terms._replace(**changes))


def card_named(state: Round, seat: int, code: str) -> Card:
    return next(card for card in state.hands[seat] if card.code == code)


def losing(state: Round, seat: int, cards: Cards) -> Round:
    """The cards leave the seat's hand."""
    hands = list(state.hands)
    hands[seat] = tuple(card for card in hands[seat] if card not in cards)
    return state._replace(hands=tuple(hands))


def gaining(state: Round, seat: int, cards: Cards, witnesses: Sequence[int] | None = None) -> Round:
    """The cards join the seat's hand, seen by any `witnesses`. An empty list is everybody."""
    hands = list(state.hands)
    hands[seat] += cards
    state = state._replace(hands=tuple(hands))
    return state if witnesses is None else showing(state, seat, cards, witnesses)


def showing(state: Round, seat: int, cards: Cards, witnesses: Sequence[int] = ()) -> Round:
    seen = (Known(seat, Card(*card[:2]), tuple(witnesses)) for card in cards)
    return with_terms(state, known=(*state.terms.known, *seen))
