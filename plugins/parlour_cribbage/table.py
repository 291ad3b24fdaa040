"""How cribbage lies on the table: the board in the middle, and the count below it."""

from collections.abc import Iterable, Sequence

import attrs

from parlour import Button, Label, Piece, Place, Scene, Score, say
from parlour.kit.cards import RANKS, Cards
from parlour.kit.tables import Table
from parlour_cribbage.board import Board
from parlour_cribbage.counting import total
from parlour_cribbage.state import State

_NEAR, _COUNT_Y = 2.9, 0.95


def scene(
    view: State, seat: int, teams: Sequence[Sequence[int]], target: int, prompt: str
) -> Scene:
    players, scorecard = len(view.hands), view.scorecard
    table, seats = Table(players, seat), range(players)
    board = Board(9 if players == 2 else 5.8, -1.7, 1.75, len(teams), target)
    pegs = [(first, view.back_pegs[first], scorecard.totals[first]) for first, *_ in teams]
    hands = [attrs.evolve(table.cards_of(n, sorted(view.hands[n])), room=1.2) for n in seats]
    hands[seat] = attrs.evolve(hands[seat], room=3.1)
    dealer = None if view.is_over else scorecard.dealer
    notes = [table.note(n, _go(view, n), deals=n == dealer) for n in seats]
    # A finished count stays in sight until the next is led.
    count = view.pile or view.last_pile
    pips = total(tuple(card.rank for card in count))
    words = say("Count: {count}", count=pips) if view.pile else ""
    whose = say("Your crib") if any({seat, dealer} <= {*team} for team in teams) else ""
    return Scene(
        ranks=RANKS,
        shapes=board.with_pegs(pegs),
        places=[*_piles(view, count), *hands],
        labels=[
            *notes,
            Label(words, -1.75, _COUNT_Y, size=0.26, align="right"),
            Label(whose or say("Dealer's crib"), 4.2, _NEAR + 0.95, size=0.2),
        ],
        scores=[Score(points, say("points"), target) for points in scorecard.totals],
        buttons=[Button("crib", say("To the crib"))] if prompt and not view.starter else [],
        prompt=prompt,
        sheet=scorecard.sheet,
    )


def _go(view: State, seat: int) -> str:
    has_said = view.pile and view.hands[seat] and view.stuck_at[seat] >= view.room
    return say("Go", sense="cribbage") if has_said else ""


def _piles(view: State, count: Cards) -> list[Place]:
    starter = [view.starter.piece()] if view.starter else []
    earlier = [card.piece() for cards in view.played for card in cards if card not in count]
    return [
        Place("stock", -4.9, _NEAR, _backs(view.stock[::-1]), name=say("stock"), shape="card"),
        Place(
            "starter",
            -3.7,
            _NEAR,
            starter,
            name=say("starter"),
            shape="card",
            caption=say("Starter"),
        ),
        _fan("crib", say("crib"), (3.85, _NEAR), 0.7, _backs(view.crib)),
        _fan("count", say("count"), (-1.05, _COUNT_Y), 3.3, [card.piece() for card in count]),
        attrs.evolve(
            _fan("played", say("played cards"), (2.3, -_NEAR), 2.6, earlier), vanishes=True
        ),
    ]


def _fan(
    pick: str, name: str, at: tuple[float, float], room: float, pieces: Iterable[Piece]
) -> Place:
    return Place(pick, *at, tuple(pieces), name=name, shape="card", fan="right", room=room)


def _backs(cards: Cards) -> list[Piece]:
    return [card.turned(False).piece() for card in cards]
