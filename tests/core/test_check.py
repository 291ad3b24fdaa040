import itertools
import random

import attrs
import pytest

import parlour
from parlour import BrokenContract, Gesture, Label, Outcome, Piece
from parlour._catalogue.registry import catalogue
from parlour.kit.boards import PlacingGame
from parlour.kit.cards import pack
from parlour.kit.grids import Grid
from parlour_eights import CrazyEights


class Filling(PlacingGame):
    id = "filling"
    grid = Grid(4, 4)

    def outcome(self, state):
        return None if None in state.board else Outcome([], "full")


def spoilt(state):
    return state.board[5] is not None


class Mutating(Filling):
    id = "mutating"

    def setup(self, rng):
        return super().setup(rng)._replace(board=[None] * 16)

    def apply(self, state, move, rng):
        state.board[move] = 0
        return state


class Unhashable(Filling):
    id = "unhashable"

    def apply(self, state, move, rng):
        after = super().apply(state, move, rng)
        return after._replace(board=list(after.board))


class GlobalRandom(Filling):
    id = "global-random"

    def apply(self, state, move, rng):
        return super().apply(state, random.choice([move]) if move == 5 else move, rng)


class Counting(Filling):
    id = "counting"
    count = itertools.count()

    def apply(self, state, move, rng):
        after = super().apply(state, move, rng)
        return after._replace(last=next(self.count)) if move == 5 else after


class SameText(Filling):
    id = "same-text"

    def moves(self, state):
        return [*super().moves(state), *["pass", "pass"] * spoilt(state)]


class SameGesture(Filling):
    id = "same-gesture"

    def gestures(self, view, move):
        return [Gesture("a1" if spoilt(view) else move)]


class Stuck(Filling):
    id = "stuck"

    def moves(self, state):
        return [] if spoilt(state) else super().moves(state)


class Doubled(Filling):
    id = "doubled"

    def piece(self, state, square):
        return Piece("same" if square in (5, 6) else str(square), "p0", "counter", seat=0)


class Raising(Filling):
    id = "raising"

    def scene(self, view, seat):
        return 1 / 0 if spoilt(view) else super().scene(view, seat)


@pytest.mark.parametrize(
    ("game", "fault", "moves"),
    [
        (Mutating, "a changed state", 1),
        (Unhashable, "a state or move that can change", 1),
        (GlobalRandom, "unseeded randomness", 1),
        (Counting, "unseeded randomness", 1),
        (SameText, "two moves with one text", 1),
        (SameGesture, "two moves with one gesture", 1),
        (Stuck, "no move and no outcome", 1),
        (Doubled, "a piece drawn twice", 2),
        (Raising, r"an error: .*test_check.py, line \d+: ZeroDivisionError", 1),
    ],
)
def test_each_fault_is_found_and_shrunk(game, fault, moves):
    with pytest.raises(BrokenContract, match=fault) as raised:
        parlour.check(game)
    assert len(raised.value.moves) == moves
    assert f'--moves "{" ".join(raised.value.moves)}"' in str(raised.value)


class OpenView(CrazyEights):
    """The scene hides the other hands, but a computer could read them."""

    id = "open-view"

    def view(self, state, seat):
        return super().view(state, seat)._replace(hands=state.hands)

    def scene(self, view, seat):
        return super().scene(super().view(view, seat), seat)


class LateLeak(OpenView):
    id = "late-leak"

    def view(self, state, seat):
        view = CrazyEights.view(self, state, seat)
        return (
            view._replace(stock=view.stock[:-1] + state.stock[-1:]) if state.discards[2:] else view
        )


class TellingIdentity(CrazyEights):
    id = "telling-identity"

    def setup(self, rng):
        def numbered(cards):
            return tuple(c._replace(number=pack().index(c._replace(number=0))) for c in cards)

        state = super().setup(rng)
        hands, stock = tuple(map(numbered, state.hands)), numbered(state.stock)
        return state._replace(hands=hands, stock=stock, discards=numbered(state.discards))


class TellingLabel(CrazyEights):
    id = "telling-label"

    def view(self, state, seat):
        return super().view(state, seat), state.stock[-1].name

    def scene(self, view, seat):
        return attrs.evolve(super().scene(view[0], seat), labels=[Label(view[1], 0, 0)])


@pytest.mark.parametrize("game", [OpenView, LateLeak, TellingIdentity, TellingLabel])
def test_a_hidden_card_that_leaks_is_found(game):
    with pytest.raises(BrokenContract, match="a hidden card leaks"):
        parlour.check(game)


@pytest.mark.parametrize("game", catalogue().games)
def test_every_built_in_game_keeps_the_contract(game):
    listing = catalogue().find(game)
    if listing.source == "parlour_patiences":
        parlour.check(game, games=1, length=6 if listing.is_variant else 25)
    else:
        parlour.check(
            game, games=max(2, len(listing.seats)), length=25 if listing.is_variant else 90
        )
