import pytest
from PIL import ImageColor

import parlour
from parlour import Domino, Theme
from parlour.kit.tables import heap
from parlour_art import chips, dominoes
from parlour_art.geometry import Rect
from parlour_art.scenery.layout import Layout, reach
from parlour_cli.terminal.drawing import draw
from support.players import Player


def scene_of(game, moves="", **options):
    session = parlour.start(game, deal=1, **options)
    for move in moves.split():
        session.play(move)
    return session.game.scene(session.game.view(session.state, session.to_move), session.to_move)


def text_of(scene):
    return [line.plain for line in draw(scene, (), list("ABCDEFGHI"), ())]


@pytest.mark.parametrize("pips", range(10))
def test_a_half_has_its_pips(pips):
    theme = Theme("plain")
    image = dominoes.domino(Domino(pips, 0, upright=False), 100, theme)
    x, y = image.width // 2 - 48, image.height // 2
    spots = [image.getpixel((x + a, y + b))[:3] for a in (-24, 0, 24) for b in (-24, 0, 24)]
    assert spots.count(ImageColor.getrgb(theme.black)) == pips


def test_chips_are_stacked_by_denomination():
    assert chips.stacks(191) == [(100, 1), (25, 3), (5, 3), (1, 1)]
    assert {chips.heap(amount, 12).size for amount in (0, 1, 8999)} == {(14, 14)}


def test_each_tile_is_hit_where_it_is_drawn():
    scene = scene_of("dominoes", "6-6 6-1 6-0 2-0 3-1")
    layout = Layout(scene, Rect(0, 0, 1000, 700), 1)
    for place in (place for place in scene.places if place.id != "boneyard"):
        for index, piece in enumerate(place.pieces):
            rect = layout.outline(place, index).inset(1)
            assert rect.height > rect.width if piece.face.upright else rect.width > rect.height
            assert layout.hit(rect[:2]) == layout.hit((rect.right, rect.bottom)) == (place, piece)


@pytest.mark.parametrize("players", range(2, 10))
def test_nothing_at_a_poker_table_covers_anything_else(players):
    scene = scene_of("texas-holdem", players=players)
    heaps = [heap(p.id, p.x, p.y, 99, "") for p in scene.places if p.vanishes]
    rects = [reach(p).inset(0.01) for p in heaps + [p for p in scene.places if not p.vanishes]]
    rects.append(Rect.around(scene.buttons[0].at, 4, 1.8))
    assert not [(a, b) for n, a in enumerate(rects) for b in rects[:n] if a.overlap(b).area]


def test_tiles_and_chips_as_text():
    assert "[3||1][1||6]6=6[6||0][0||2]" in text_of(scene_of("dominoes", "6-6 6-1 6-0 2-0 3-1"))
    assert "pot 4" in " ".join(text_of(scene_of("texas-holdem", "call check", players=2)))


def test_a_tile_that_fits_both_ends_is_lifted_and_then_placed():
    session = parlour.start("dominoes", deal=1)
    for move in ("6-6", "6-1", "6-0", "2-0", "3-1"):
        session.play(move)
    player = Player((1280, 800))
    player.sit(session, "Ann", "Bob")
    player.click("Show my hand")
    player.settle()
    player.click("3-2", "t5")
    assert player.session.moves[5] == "3-2:3"
