"""Accordion, in which one long row closes up on itself."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

from parlour import Game, Gesture, Outcome, Place, Refusal, Rng, Scene, Score, option, say
from parlour.kit.cards import Card, Cards, shuffled_pack

Row = tuple[Cards, ...]
_ACROSS, _REACHES = 9, (1, 3)


class Leap(NamedTuple):
    source: int
    target: int

    def __str__(self) -> str:
        return f"t{self.source + 1}-t{self.target + 1}"


@attrs.frozen
class Accordion(Game[Row, Leap]):
    """The whole pack is dealt face up in one row, which reads like the lines of a page.

    A pile may go onto the one just before it, or the third before it, if their top cards are of one
    suit or one rank. The row then closes up.

    You win when one pile is left. It helps to choose a rank whose four cards lie late in the row,
    and to keep those uncovered until the end.
    """

    id = "accordion"
    family = "Other patiences"
    other_names = ("Idle Year", "Methuselah", "Tower of Babel")
    blurb = "Squeeze a row of 52 cards into one pile, by leaps of one and three."

    piles_left: int = option(1, "The most piles that may be left in a win.", between=(1, 10))

    def setup(self, rng: Rng) -> Row:
        return tuple((card,) for card in reversed(shuffled_pack(rng)))

    def to_move(self, state: Row) -> int:
        return 0

    def moves(self, state: Row) -> Sequence[Leap]:
        return [
            Leap(n, n - reach)
            for reach in _REACHES
            for n in range(reach, len(state))
            if _agree(state[n][-1], state[n - reach][-1])
        ]

    def apply(self, state: Row, move: Leap, rng: Rng) -> Row:
        piles = list(state)
        piles[move.target] += piles.pop(move.source)
        return tuple(piles)

    def outcome(self, state: Row) -> Outcome | None:
        if len(state) <= self.piles_left:
            return Outcome([0], say("the row has closed up"))
        return None if self.moves(state) else Outcome([], say("no move is left"))

    def key(self, state: Row) -> object:
        return tuple(pile[-1].number for pile in state)

    def estimate(self, state: Row, seat: int) -> float:
        """Four of a rank at the end of the row can sweep up all that is before them."""
        places: dict[int, list[int]] = {}
        for behind, pile in enumerate(reversed(state)):
            places.setdefault(pile[-1].rank, []).append(behind)
        sweepers = min(sum(each) + 25 * (4 - len(each)) for each in places.values())
        return 0.15 * len(self.moves(state)) - len(state) - min(1, len(state) / 14) * 0.5 * sweepers

    def scene(self, view: Row, seat: int) -> Scene:
        places = [
            Place(
                id := f"t{n + 1}",
                n % _ACROSS * 1.12,
                n // _ACROSS * 1.56,
                [card.piece(id) for card in view[n]] if n < len(view) else [],
                name=say("place {number}", number=n + 1),
                shape="card",
                vanishes=True,
                in_formation=True,
            )
            for n in range(sum(map(len, view)))
        ]
        return Scene(places=places, scores=[Score(len(view), say("piles"))])

    def gestures(self, view: Row, move: Leap) -> Iterable[Gesture]:
        is_alone = sum(other.source == move.source for other in self.moves(view)) == 1
        return [Gesture(*str(move).split("-"), default=is_alone)]

    def picks(self, text: str) -> tuple[str, ...] | None:
        found = re.fullmatch(r"(t\d{1,2})-(t\d{1,2})", text.lower())
        return found.groups() if found else None

    def explain(self, view: Row, picks: tuple[str, ...]) -> Refusal | None:
        numbers = [int(pick[1:]) for pick in picks if re.fullmatch(r"t\d{1,2}", pick)]
        if len(set(numbers)) < 2:
            return Refusal(say("neither the pile before it nor the third before it matches"))
        if numbers[0] - numbers[-1] not in _REACHES or max(numbers) > len(view):
            return Refusal(say("a pile goes only onto the one before it, or the third before it"))
        return Refusal(say("those cards share neither suit nor rank"))


def _agree(one: Card, other: Card) -> bool:
    return one.rank == other.rank or one.suit == other.suit
