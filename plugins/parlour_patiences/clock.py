"""Clock, the patience that has no choices."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import attrs

from parlour import Game, Gesture, Label, Outcome, Place, Refusal, Rng, Scene, Score, say
from parlour.kit.cards import KING, RANKS, Card, Cards, fill_in, shuffled_pack

TURN = "turn"


class Dial(NamedTuple):
    """Each has a pile for every rank, from the aces."""

    waiting: tuple[Cards, ...]  # face down
    home: tuple[Cards, ...]
    hour: int  # the pile whose top card has been turned


@attrs.frozen
class Clock(Game[Dial, str]):
    """Twelve piles of four lie face down like the hours of a clock, with one more in the middle.
    Aces belong at one o'clock, jacks at eleven, queens at twelve, and kings in the middle.

    The top card of the middle pile is turned. Put it under the pile of its hour, and turn that
    pile's top card, and so on.

    The game ends with the fourth king. You win if every other card is home by then, as happens in
    one deal of thirteen. Click the turned card, or type turn.
    """

    id = "clock"
    family = "Other patiences"
    other_names = ("Clock Patience", "Sundial", "Travellers", "Four of a Kind")
    blurb = "Send each card to its hour, and hope that the fourth king comes last. It is pure luck."

    def setup(self, rng: Rng) -> Dial:
        cards = [card.turned(False) for card in reversed(shuffled_pack(rng))]
        return _turning(tuple(tuple(cards[n::KING]) for n in range(KING)), ((),) * KING, KING - 1)

    def to_move(self, state: Dial) -> int:
        return 0

    def moves(self, state: Dial) -> Sequence[str]:
        return [TURN] if state.waiting[state.hour] else []

    def apply(self, state: Dial, move: str, rng: Rng) -> Dial:
        waiting, home = list(state.waiting), list(state.home)
        card, waiting[state.hour] = _turned(state), waiting[state.hour][:-1]
        home[card.rank - 1] += (card,)
        return _turning(tuple(waiting), tuple(home), card.rank - 1)

    def outcome(self, state: Dial) -> Outcome | None:
        if state.waiting[state.hour]:
            return None
        if any(state.waiting):
            return Outcome([], say("the fourth king came too soon"))
        return Outcome([0], say("every card is at its hour"))

    def view(self, state: Dial, seat: int) -> Dial:
        piles = (tuple(c if c.face_up else c.concealed() for c in pile) for pile in state.waiting)
        return state._replace(waiting=tuple(piles))

    def guess(self, view: Dial, rng: Rng) -> Dial:
        return view._replace(waiting=tuple(fill_in([*view.waiting, *view.home], rng))[:KING])

    def estimate(self, state: Dial, seat: int) -> float:
        return sum(map(len, state.home))

    def scene(self, view: Dial, seat: int) -> Scene:
        places, labels = [], []
        for n, (waiting, home) in enumerate(zip(view.waiting, view.home, strict=True)):
            turn, reach = (n + 1) * math.tau / 12, n + 1 < KING
            x, y = 4.6 * math.sin(turn) * reach, -3.6 * math.cos(turn) * reach
            pieces = [card.piece() for card in home]
            pieces += [card.piece(_id(n) * card.face_up) for card in waiting]
            name = say("pile {number}", number=n + 1)
            places.append(
                Place(
                    _id(n),
                    x,
                    y,
                    pieces,
                    name=name,
                    shape="card",
                    fan="across",
                    room=0.75,
                    one_click=True,
                )
            )
            labels.append(Label(RANKS[n].replace("T", "10"), x, y + 0.88, size=0.2))
        home_so_far = Score(sum(map(len, view.home)), say("home"), 52)
        return Scene(places=places, labels=labels, scores=[home_so_far])

    def gestures(self, view: Dial, move: str) -> Iterable[Gesture]:
        source, target = _id(view.hour), _id(_turned(view).rank - 1)
        return [Gesture(source) if source == target else Gesture(source, target, default=True)]

    def explain(self, view: Dial, picks: tuple[str, ...]) -> Refusal | None:
        target = _id(_turned(view).rank - 1)
        return Refusal(say("the turned card goes to the pile of its hour"), [target])


def _id(pile: int) -> str:
    return f"t{pile + 1}"


def _turned(dial: Dial) -> Card:
    return dial.waiting[dial.hour][-1]


def _turning(waiting: tuple[Cards, ...], home: tuple[Cards, ...], hour: int) -> Dial:
    pile = (*waiting[hour][:-1], *(card.turned() for card in waiting[hour][-1:]))
    return Dial((*waiting[:hour], pile, *waiting[hour + 1 :]), home, hour)
