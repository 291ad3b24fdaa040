"""Poker Squares, in which every card counts in two hands."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import attrs

from parlour import Game, Gesture, Label, Outcome, Place, Refusal, Rng, Scene, Score, option, say
from parlour.kit.cards import Card, Cards, concealed, fill_in, shuffled_pack
from parlour.kit.poker import (
    FLUSH,
    FULL_HOUSE,
    HIGH_CARD,
    STRAIGHT_FLUSH,
    hand_name,
    hand_value,
    kind_of,
)
from parlour.kit.words import capitalised, the_card

SIDE = 5
CELLS = tuple(f"{column}{row + 1}" for row in range(SIDE) for column in "abcde")
_LINES = (
    *(range(row * SIDE, (row + 1) * SIDE) for row in range(SIDE)),
    *(range(column, SIDE * SIDE, SIDE) for column in range(SIDE)),
)
# From a high card up to a royal flush, and the total that wins.
_POINTS = {
    "American": ((0, 2, 5, 10, 15, 20, 25, 50, 75, 100), 200),
    "English": ((0, 1, 3, 6, 12, 5, 10, 16, 30, 30), 70),
}
_ACROSS, _DOWN = 1.12, 1.52


class Square(NamedTuple):
    cells: tuple[Card | None, ...]
    stock: Cards  # whose last card is the one to place


@attrs.frozen
class PokerSquares(Game[Square, str]):
    """Turn 25 cards one at a time, and put each in any empty place of a square five by five. A card
    stays where it is put. Each row and each column then scores as a poker hand.

    American scoring gives 2 for a pair, 5 for two pair, 10 for three of a kind, 15 for a straight,
    20 for a flush, 25 for a full house, 50 for four of a kind, 75 for a straight flush and 100 for
    a royal flush. You win with 200.

    English scoring gives 1 for a pair, 3 for two pair, 5 for a flush, 6 for three of a kind, 10 for
    a full house, 12 for a straight, 16 for four of a kind and 30 for a straight flush. You win with
    70.

    Click a place, or type its name, such as c3.
    """

    id = "poker-squares"
    family = "Other patiences"
    other_names = ("Poker Solitaire", "Poker Patience", "Poker Square")
    blurb = "Place 25 cards, one at a time, to make ten poker hands at once."
    for_score = True

    scoring: str = option("American", "What each hand is worth.", choices=tuple(_POINTS))

    def setup(self, rng: Rng) -> Square:
        return Square((None,) * len(CELLS), tuple(shuffled_pack(rng)))

    def to_move(self, state: Square) -> int:
        return 0

    def moves(self, state: Square) -> Sequence[str]:
        return [name for name, card in zip(CELLS, state.cells, strict=True) if card is None]

    def apply(self, state: Square, move: str, rng: Rng) -> Square:
        cells = list(state.cells)
        cells[CELLS.index(move)] = state.stock[-1]
        return Square(tuple(cells), state.stock[:-1])

    def outcome(self, state: Square) -> Outcome | None:
        if None in state.cells:
            return None
        total, goal = sum(map(self._points, _hands(state))), _POINTS[self.scoring][1]
        reason = say("the square is full, with a total of {total}", total=total)
        return Outcome([0] * (total >= goal), reason, payoffs=[total])

    def view(self, state: Square, seat: int) -> Square:
        unseen = len(state.stock) - (None in state.cells)
        return state._replace(stock=concealed(state.stock[:unseen]) + state.stock[unseen:])

    def guess(self, view: Square, rng: Rng) -> Square:
        return view._replace(stock=fill_in([view.stock, tuple(filter(None, view.cells))], rng)[0])

    def estimate(self, state: Square, seat: int) -> float:
        return sum(map(self._promise, _hands(state)))

    def playout_move(self, state: Square, moves: Sequence[str], rng: Rng) -> str:
        return max(moves, key=lambda move: self.search_priority(state, move))

    def search_priority(self, state: Square, move: str) -> float:
        """What the card adds to the promise of its row and its column."""
        row, column = divmod(CELLS.index(move), SIDE)
        hands = (_hand(state, _LINES[line]) for line in (row, SIDE + column))
        return sum(self._promise((*hand, state.stock[-1])) - self._promise(hand) for hand in hands)

    def scene(self, view: Square, seat: int) -> Scene:
        places = [
            Place(
                name,
                n % SIDE * _ACROSS,
                n // SIDE * _DOWN,
                [card.piece()] if card else [],
                shape="card",
                in_formation=True,
            )
            for n, (name, card) in enumerate(zip(CELLS, view.cells, strict=True))
        ]
        turned = view.stock[-1:] * (None in view.cells)
        rest = [card.turned(False).piece() for card in view.stock[: len(view.stock) - len(turned)]]
        places += [
            Place("stock", -1.9, _DOWN, rest, name=say("stock"), shape="card"),
            Place(
                "card",
                -1.9,
                2 * _DOWN,
                [card.piece("card") for card in turned],
                name=say("turned card"),
                shape="card",
            ),
        ]
        total = Score(sum(map(self._points, _hands(view))), say("points"), _POINTS[self.scoring][1])
        return Scene(places=places, labels=list(self._tallies(view)), scores=[total])

    def gestures(self, view: Square, move: str) -> Iterable[Gesture]:
        return [Gesture(move), Gesture("card", move)]

    def announce(self, state: Square, move: str, seat: int) -> str:
        return capitalised(
            say("{card} goes to {place}", card=the_card(state.stock[-1]), place=move)
        )

    def picks(self, text: str) -> tuple[str, ...] | None:
        return (text.lower(),) if text.lower() in CELLS else None

    def explain(self, view: Square, picks: tuple[str, ...]) -> Refusal | None:
        return Refusal(say("the turned card goes in an empty place, and no other card moves"))

    def _points(self, hand: Cards) -> int:
        kind = kind_of(hand_value(hand)) if hand else HIGH_CARD
        is_royal = kind == STRAIGHT_FLUSH and {1, 13} <= {card.rank for card in hand}
        return _POINTS[self.scoring][0][kind + is_royal]

    def _promise(self, hand: Cards) -> float:
        """About what a line will score: by its ranks, or else as a flush."""
        points, room = _POINTS[self.scoring][0], SIDE - len(hand)
        if not room:
            return self._points(hand)
        ranks = Counter(card.rank for card in hand)
        made, flush = (
            self._points(hand),
            points[FLUSH] * (0.25, 0.3, 0.45, 0.62, 0.8)[len(hand)],
        )
        hopes = points[FULL_HOUSE] * (0.2, 0.24, 0.2, 0.06, 0.02)[len(ranks)]
        if len(ranks) <= 2 < len(hand) or (len(ranks), len(hand)) == (1, 2):
            hopes = points[FULL_HOUSE] * (0.36 if len(ranks) == 2 else 0.45)
        return max(made + hopes, flush * (len({card.suit for card in hand}) < 2))

    def _tallies(self, view: Square) -> Iterator[Label]:
        for line, hand in enumerate(_hands(view)):
            if points := self._points(hand):
                is_row, name = line < SIDE, hand_name(hand_value(hand))
                x, y = (
                    (4.65 * _ACROSS, line * _DOWN)
                    if is_row
                    else ((line - SIDE) * _ACROSS, 4.6 * _DOWN)
                )
                where = (
                    say("Row {number}", number=line + 1)
                    if is_row
                    else say("Column {letter}", letter=CELLS[line - SIDE][0])
                )
                meaning = say(
                    "{line} has {hand}, for {points}", line=where, hand=name, points=points
                )
                yield Label(str(points), x, y, size=0.26, meaning=meaning)
        yield Label("", 4.9 * _ACROSS, 4.7 * _DOWN, size=0)  # the table keeps its size


def _hand(state: Square, line: range) -> Cards:
    return tuple(card for n in line if (card := state.cells[n]))


def _hands(state: Square) -> list[Cards]:
    return [_hand(state, line) for line in _LINES]
