"""Runs and fours, which the side that has the best declares as the play begins."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from parlour._base.phrases import say
from parlour._contract.scene import Entry
from parlour.kit._tricks.numeric.numbers import mode_of
from parlour.kit._tricks.rounds import Round
from parlour.kit._tricks.rules.plan import Plan
from parlour.kit._tricks.rules.stage import showing, with_terms
from parlour.kit.cards import ACE, KING, SUITS, Card, Cards, by_suit, rank_name
from parlour.kit.tables import on_record

_SHORTEST_RUN = 3


class Declaration(NamedTuple):
    points: int
    merit: tuple[int, ...]  # among those of equal points
    cards: Cards


def with_declarations(plan: Plan, state: Round) -> Round:
    seats = state.trick.seats(plan.players)
    held = [(s, each) for s in seats for each in _declarations(plan, state.hands[s], state)]
    best = max(held, key=lambda pair: pair[1][:2], default=None)  # of equals, the earliest seat's
    for seat, (points, _, cards) in held:
        if best and (seat - best[0]) % plan.sides == 0:
            told = Entry(
                seat,
                None,
                say("declared, for {points} card points", points=points),
                on_record(cards),
            )
            state = showing(state._replace(scorecard=state.scorecard.noting([told])), seat, cards)
            state = with_terms(state, declared=(*state.terms.declared, (seat, points)))
    return state


def _height(card: Card) -> int:
    return KING + 1 if card.rank == ACE else card.rank


def _declarations(plan: Plan, hand: Cards, state: Round) -> Iterator[Declaration]:
    """A card that is in a four is in no run."""
    for rank, points in plan.words["points.fours"].items():
        if len(four := by_suit(card for card in hand if rank_name(card.rank) == rank)) == len(
            SUITS
        ):
            hand = tuple(card for card in hand if card not in four)
            yield Declaration(points, (1, _height(four[0])), four)
    values, cards = plan.words["points.runs"], by_suit(hand, aces_high=True)
    for _, group in groupby(enumerate(cards), lambda p: (p[1].suit, _height(p[1]) - p[0])):
        if values and len(run := tuple(card for _, card in group)) >= _SHORTEST_RUN:
            is_trumps = mode_of(run[0].suit) == state.terms.mode
            points = values[min(len(run) - _SHORTEST_RUN, len(values) - 1)]
            yield Declaration(points, (0, len(run), _height(run[-1]), is_trumps), run)
