"""Scenes laid out for an upright screen."""

import random
from itertools import combinations

import pytest

import parlour
from parlour import Label, Piece, Place, Scene
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, is_there, reach
from parlour_art.upright import stood_upright

PHONE = Rect(0, 0, 390, 600)


def scene_of(game, moves=8):
    session, chance = parlour.start(game, deal=1), random.Random(1)
    while len(session.moves) < moves and not session.outcome:
        session.play(chance.choice(session.legal_moves()))
    return session.scene(0)


def overlapping(scene):
    pairs = combinations(filter(is_there, scene.places), 2)
    return {(a.id, b.id) for a, b in pairs if reach(a).overlap(reach(b)).area > 0.01}


@pytest.mark.parametrize(
    ("game", "pixels"),
    {
        "klondike": 52,
        "beleaguered-castle": 45,
        "la-belle-lucie": 56,
        "bakers-dozen": 46,
        "yacht": 43,
        "chess": 46,
        "hearts": 50,
        "gin-rummy": 58,
        "texas-holdem": 38,
        "dominoes": 38,
        "kalah": 54,
        "scopa": 50,
        "backgammon": 33,
    }.items(),
)
def test_things_grow_and_nothing_is_lost_or_covered(game, pixels):
    scene = scene_of(game)
    laid = stood_upright(scene, 0).scene
    assert Layout(scene, PHONE, 1).unit < pixels <= Layout(laid, PHONE, 1).unit
    assert [(p.id, p.pieces) for p in laid.places] == [(p.id, p.pieces) for p in scene.places]
    assert overlapping(laid) <= overlapping(scene)


@pytest.mark.parametrize("game", ["four-in-a-row", "hex", "pyramid", "montana"])
def test_where_directions_matter_nothing_changes_sides(game):
    def order(scene):
        return [sorted(scene.places, key=lambda p: getattr(p, axis)) for axis in "xy"]

    def ids(scene):
        return [[place.id for place in row] for row in order(scene)]

    assert ids(stood_upright(scene := scene_of(game), 0).scene) == ids(scene)


def test_a_board_stays_put_when_its_badges_appear():
    scenes = [stood_upright(scene_of("lancelot", moves), 0).scene for moves in (0, 1, 20)]
    assert len({Layout(scene, PHONE, 1).bounds for scene in scenes}) == 1


def test_a_strangers_label_stays_by_its_pile_or_becomes_a_note():
    card = [Piece("c", "AS", "ace")]
    piles = [Place(name, x, 0, card, shape="card") for name, x in [("west", -6), ("east", 6)]]
    labels = [Label("Mine", 6, 0.9), Label("Round 2", 0, -5)]
    laid, notes = stood_upright(Scene(places=piles, labels=labels), 0)
    (mine,) = (label for label in laid.labels if label.text)
    assert (notes, mine.text, mine.x) == (["Round 2"], "Mine", laid.places[1].x)
    assert mine.x < 3
