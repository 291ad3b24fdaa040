"""Two games that differ only in what a seat may not know must look the same to it.

A move's twin is a move that leaves the seat the same view, made in the real state or in one that
the seat cannot tell from it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Any

import attrs

from parlour._base.blame import blame
from parlour._base.errors import ParlourError
from parlour._catalogue.listing import Listing
from parlour._check.invariants import Breach
from parlour._contract import checked
from parlour._contract.game import AnyGame
from parlour._contract.rng import Rng, move_rng
from parlour._contract.scene import compare, pieces_of
from parlour._play.announcements import look_alike
from parlour._play.frames.building import FrameBuilder
from parlour._play.line import Line
from parlour._play.seats import read_seats

_TEXT_LEAK, _FRAME_LEAK = "a secret leaks through a move's text", "a secret leaks"
_CURE = "have announce say less, or else keep it in the view"
_GUESSES, _MOST_MOVES, _MOST_TWINS = 2, 30, 2


@attrs.frozen(slots=False)
class Witnessed:
    """One move, as it reaches a seat."""

    listing: Listing
    game: AnyGame
    state: Any
    move: Any
    seat: int

    @cached_property
    def after(self) -> Any:
        return self.game.apply(self.state, self.move, move_rng(None, 0))

    @cached_property
    def view(self) -> Any:
        return self.game.view(self.after, self.seat)

    @cached_property
    def sentence(self) -> str | None:
        return checked.announce(self.game, self.state, self.move, self.seat)

    @property
    def said(self) -> str:
        return self.sentence or str(self.move)

    @cached_property
    def line(self) -> Line:
        line = Line(self.listing, self.game, None, first=self.state)
        line.extend(str(self.move), line.after(str(self.move)))
        return line

    @cached_property
    def received(self) -> dict[str, object]:
        """All that the seat is given, by what a report calls it."""
        line, seat = self.line, self.seat
        frame = FrameBuilder(read_seats([""] * self.game.players)).frame(line, seat)
        return {
            "the move's text": [event.move for event in frame.events],
            "the move's notation": [event.written for event in frame.events],
            "the narration": [event.account for event in frame.events],
            "the pieces' ids": [piece.id for _, piece in pieces_of(frame.scene)],
            "the scene": frame.scene,
            "the gestures": frame.legal,
            "the frame": frame,
            "the summary": frame.outcome or line.summary(seat),
        }


def check_twins(real: Witnessed, knows_all: bool, closely: bool) -> None:
    """A seat that `knows_all` has seen, or can work out, every card.

    The same move in another state seldom looks different, and is only compared `closely`.
    """
    for twin in islice(_twins(real), _MOST_TWINS):
        if twin.said != real.said and not knows_all:
            _check_announcement(real, twin)
        is_suspect = closely or str(twin.move) != str(real.move)
        if is_suspect and twin.sentence == real.sentence and _is_comparable(real, twin):
            _check_received(real, twin)


def _twins(real: Witnessed) -> Iterator[Witnessed]:
    game, seat, text = real.game, real.seat, str(real.move)
    view, is_mover = game.view(real.state, seat), game.to_move(real.state) == seat
    if view == real.state and real.view == real.after:
        return
    guesses = (game.guess(view, Rng(f"twin {text} {number}")) for number in range(_GUESSES))
    for state in (real.state, *guesses):
        found = None
        with suppress(ParlourError), blame():  # a guess may be a state that play never reaches
            moves = list(game.moves(state))
            same = [move for move in moves if str(move) == text and state != real.state]
            others = [move for move in moves if str(move) != text and not is_mover]
            tried = same + others[:: 1 + len(others) // _MOST_MOVES]
            twins = (attrs.evolve(real, state=state, move=move) for move in tried)
            found = next((each for each in twins if look_alike(each.view, real.view)), None)
        if found:
            yield found


def _check_announcement(real: Witnessed, twin: Witnessed) -> None:
    """A seat may be told no more of a move than its view shows."""
    told = f"but is told {real.said!r}; {_CURE}"
    if code := _unseen_piece(real):
        raise Breach(_TEXT_LEAK, f"seat {real.seat} cannot see {code}, {told}")
    if twin.state is real.state and twin.view == real.view and twin.after != real.after:
        detail = f"seat {real.seat} sees no difference between {real.move} and {twin.move}"
        raise Breach(_TEXT_LEAK, f"{detail}, {told}")
    if str(twin.move) == str(real.move):
        detail = f"seat {real.seat}'s view does not rule out {twin.said!r}"
        raise Breach(_TEXT_LEAK, f"{detail}, {told}")


def _unseen_piece(real: Witnessed) -> str | None:
    """A piece that has moved and is named, though the seat has not seen its face."""
    before, after = real.line.at(0), real.line.at(1)
    mover = before.to_move or 0
    changes = compare(before.scene(mover), after.scene(mover))
    seen = {piece.code for at in (before, after) for _, piece in pieces_of(at.scene(real.seat))}
    for _, piece in (*changes.left, *changes.removed):
        names = (rf"(?<![^\W_]){re.escape(name)}(?![^\W_])" for name in (piece.code, piece.name))
        if piece.code not in seen and re.search("|".join(names), real.said):
            return piece.code
    return None


def _is_comparable(real: Witnessed, twin: Witnessed) -> bool:
    """Whose turn it is and how the game ended are public, whatever they follow from."""
    with suppress(ParlourError):
        ours, theirs = real.line.position, twin.line.position
        if (ours.to_move, ours.outcome) != (theirs.to_move, theirs.outcome):
            return False
        # Whether a text is withheld rests on a sample of moves, which is not the same for both.
        hidden = {each.line.told(0, real.seat).move is None for each in (real, twin)}
        return len(hidden) == 1 and (real.said == twin.said or hidden == {True})
    return False


def _check_received(real: Witnessed, twin: Witnessed) -> None:
    for name, ours in real.received.items():
        if ours != twin.received[name]:
            detail = f"seat {real.seat} can tell {real.move} from {twin.move}"
            if twin.state is not real.state:
                detail += " with other cards hidden"
            raise Breach(_FRAME_LEAK, f"{detail} by {name}, though its view is the same")
