import itertools
import random
from typing import NamedTuple

import attrs
import pytest

import parlour
from parlour import (
    BrokenContract,
    Button,
    Game,
    Gesture,
    Label,
    Notation,
    Outcome,
    Piece,
    Place,
    Scene,
    option,
)
from parlour._catalogue.registry import catalogue, listing_of
from parlour._check import runner
from parlour._check.option_values import other_settings
from parlour._contract.options import resolved
from parlour._play import line
from parlour._play.announcements import Announcement
from parlour._play.frames.building import FrameBuilder
from parlour.kit.boards import PlacingGame
from parlour.kit.cards import pack
from parlour.kit.grids import Grid
from parlour_eights import CrazyEights
from support.mods import some_of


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


class Endless(Game):
    id = "endless"
    players = 2

    def setup(self, rng):
        return 0

    def to_move(self, state):
        return state % 2

    def moves(self, state):
        return ["up", "on"]

    def apply(self, state, move, rng):
        return state + 1

    def outcome(self, state):
        return None

    def scene(self, view, seat):
        return Scene(buttons=[Button(move, move) for move in self.moves(view)])

    def gestures(self, view, move):
        return [Gesture(move)]


class Trapped(Endless):
    id = "trapped"

    def apply(self, state, move, rng):
        return state ^ 1 if state > 1 else state + (2 if move == "on" else 1)

    def outcome(self, state):
        return Outcome([0], "up") if state == 1 else None


class Uphill(Endless):
    """Random play only slips back, but it is easily ended."""

    id = "uphill"

    def apply(self, state, move, rng):
        return state + (1 if move == "up" else -9)

    def outcome(self, state):
        return Outcome([0], "top") if state == 40 else None


class Late(Endless):
    id = "late"

    def outcome(self, state):
        return 1 / 0 if state > 300 else None


@attrs.frozen
class Optional(Endless):
    id = "optional"
    size: int = option(3, "How many.", between=(2, 40))
    style: str = option("plain", "How.", choices=("plain", "odd", "fancy"))

    def outcome(self, state):
        return Outcome([0], f"{1 / (self.size - 40)}") if state > 3 else None


def test_a_game_that_cannot_end_is_reported_and_one_that_can_is_not():
    with pytest.raises(BrokenContract, match="never ends: outcome is still None"):
        parlour.check(Endless)
    with pytest.raises(BrokenContract, match="never ends: every move leads back"):
        parlour.check(Trapped)
    parlour.check(Uphill, games=1)
    parlour.check(Endless, length=50)


def test_a_late_failure_is_said_before_it_is_shortened(monkeypatch, caplog):
    monkeypatch.setattr(runner, "_SILENT_SECONDS", 0)
    monkeypatch.setattr(runner, "_SHRINKING_SECONDS", 0)
    with pytest.raises(BrokenContract, match="ZeroDivisionError") as raised:
        parlour.check(Late)
    assert len(raised.value.moves) == 301
    assert "ZeroDivisionError" in caplog.text


def test_each_option_is_tried():
    with pytest.raises(BrokenContract, match="--set size=40"):
        parlour.check(Optional)
    parlour.check(Optional, options={"size": 5})
    tried = list(other_settings(listing_of(Optional), {}))
    assert {"style": "odd"} in tried
    assert {"style": "fancy"} in tried


class Hands(NamedTuple):
    hands: tuple
    played: tuple = ()


class Deducible(Endless):
    """Two are dealt all the cards, so each knows the other's hand, and its view says so."""

    id = "deducible"
    cards = tuple(pack()[:6])

    def setup(self, rng):
        cards = rng.shuffled(self.cards)
        hands = (sorted(cards[seat :: self.players]) for seat in range(self.players))
        return Hands(tuple(map(tuple, hands)))

    def to_move(self, state):
        return len(state.played) % self.players

    def moves(self, state):
        return state.hands[self.to_move(state)]

    def apply(self, state, move, rng):
        hands = (tuple(card for card in hand if card != move) for hand in state.hands)
        return Hands(tuple(hands), (*state.played, move))

    def outcome(self, state):
        return None if any(state.hands) else Outcome([], "all are played")

    def view(self, state, seat):
        return state

    def scene(self, view, seat):
        def piece(owner, index, card):
            code = card.code if owner == seat else "??"
            return Piece(f"{owner} {len(view.played)} {index}", code, code, pick=code)

        return Scene(
            places=[
                Place(f"hand{n}", n, 0, [piece(n, *each) for each in enumerate(hand)], seat=n)
                for n, hand in enumerate(view.hands)
            ]
        )


class ShortDeal(Deducible):
    """One card is left out of each hand, so the other's is not known."""

    id = "short-deal"

    def setup(self, rng):
        return Hands(tuple(hand[1:] for hand in super().setup(rng).hands))


def test_what_follows_from_public_facts_is_no_leak():
    parlour.check(Deducible)
    with pytest.raises(BrokenContract, match="a hidden card leaks"):
        parlour.check(type("Three", (Deducible,), {"id": "three", "players": 3}))
    with pytest.raises(BrokenContract, match="a hidden card leaks"):
        parlour.check(ShortDeal)


class Blabbing(CrazyEights):
    id = "blabbing"

    def announce(self, state, move, seat):
        if str(move) == "draw" and state.stock:
            return f"{{name}} draws the {state.stock[-1].name}"
        return super().announce(state, move, seat)


class Annotating(CrazyEights):
    id = "annotating"

    class Marks(Notation):
        def write_move(self, game, state, move):
            return f"{move}{'!' * any(card.rank == 8 for card in state.stock[-9:])}"

        def read_moves(self, game, view, text):
            return [text.rstrip("!")]

    notation = Marks()


@pytest.mark.parametrize(
    ("game", "leak"), [(Blabbing, "but is told '{name} draws the"), (Annotating, "notation")]
)
def test_words_that_tell_more_than_the_view_are_found(game, leak):
    with pytest.raises(BrokenContract, match=leak):
        parlour.check(game)


def told_if_the_view_differs(before, move, after, seat, rng):
    """Cards' numbers make each last pass of Hearts leave a view of its own."""
    game, seen = before.game, after.view(seat)
    others = (game.apply(before.state, m, rng) for text, m in before.legal.items() if text != move)
    is_secret = any(game.view(state, seat) == seen for state in others)
    return Announcement(
        None if is_secret else move, game.announce(before.state, before.legal[move], seat)
    )


@pytest.mark.parametrize(
    ("owner", "name", "leaky", "found"),
    [
        (line, "told", told_if_the_view_differs, "the move's text"),
        (FrameBuilder, "_keeps_secrets", lambda self, line: False, "the pieces' ids"),
    ],
)
def test_the_leaks_of_release_1_1_would_be_found(monkeypatch, owner, name, leaky, found):
    monkeypatch.setattr(owner, name, leaky)
    monkeypatch.setattr(runner, "shrink", lambda start, breach, moves, _: (breach, moves, True))
    with pytest.raises(BrokenContract, match=f"a secret leaks: .* by {found}"):
        parlour.check("hearts", games=1, length=4, options={"players": 4})


PATIENCES = {
    name
    for name, listing in catalogue().games.items()
    if listing.is_variant or listing.source == "parlour_patiences"
}


@pytest.mark.parametrize("game", some_of(catalogue().games.keys() - PATIENCES) + some_of(PATIENCES))
def test_a_built_in_game_keeps_the_contract(game):
    """`benchmarks/checks.py` plays each to its end, with every option."""
    if game in PATIENCES:
        parlour.check(game, games=1, length=6, options=resolved(catalogue().find(game).build()))
    else:
        parlour.check(game, games=1, length=8)
