"""Keyboard-only play, and storms of input."""

import random

import attrs
import pytest

import parlour
from parlour._catalogue.registry import catalogue
from parlour._contract.scene import picks_in, pieces_of
from parlour._play.record import replay
from parlour.shell import Step, hands_scored
from parlour_arcade.table.screen import Table
from parlour_art.geometry import ARROWS
from parlour_art.scenery.layout import is_hand, spots
from support.mods import some_of
from support.players import seated

RUNS_OR_SWORDS = ("beleaguered-castle", "lancelot", "freecell")
# At random, chess takes hundreds of moves. This has a capture, a promotion and a mate.
LINES = {"chess": "a2a4 e7e5 a4a5 h7h6 a5a6 h6h5 a6b7 a7a6 b7a8n a6a5 f2f3 a5a4 g2g4 d8h4".split()}  # noqa: SIM905
GAMES = [
    name
    for name, listing in catalogue().games.items()
    if not listing.is_variant and listing.source != "parlour_patiences"
]


def sit(player, game, **options):
    session = parlour.start(game, deal=4, **options)
    player.sit(session, *[""] * session.game.players)


def tab_to(player, reached):
    for _ in range(400):
        if reached():
            return
        player.keys("tab")
    raise AssertionError("Tab never gets there")


def key_in(player, move):
    while player.app.top.focus:  # a hand's score, or the cover between two people's turns
        player.keys("enter")
    table = player.table
    held, wanted = set(table.selection.picker.chosen), player.gesture(move)
    for pick in [*sorted(held.difference(wanted)), *(each for each in wanted if each not in held)]:
        if pick in (tool.id for tool in table.stage.frame.scene.tools):
            player.keys("t")
        else:
            tab_to(player, lambda pick=pick: table.cursor.pick == pick)
            player.keys("enter")


@pytest.mark.parametrize("game", sorted({*RUNS_OR_SWORDS, "chess", "hex", *some_of(GAMES)}))
def test_every_game_is_played_by_keyboard_alone(player, game):
    options = {
        "lancelot": {"excalibur": True},
        "hex": {"size": 4},
        "texas-holdem": {"limit": "fixed limit"},
    }
    sit(player, game, **options.get(game, {}))
    session, chance = player.session, random.Random(1)
    line = iter(session.solve(120).moves if session.game.players == 1 else LINES.get(game, []))
    while not (session.outcome or hands_scored(player.table.stage.frame.scene)):
        if len(session.moves) == 16 and game not in (*RUNS_OR_SWORDS, "backgammon", "hex"):
            break
        move = next(line, None) or chance.choice(session.legal_moves())
        key_in(player, move)
        assert session.moves[-1] == move
    assert any(":" in move or "@" in move for move in session.moves) or game not in RUNS_OR_SWORDS


def test_the_arrows_move_the_cursor_across_the_board(player):
    sit(player, "lancelot")
    player.keys("up", "up", "right", "right", "enter")
    assert player.session.moves == ["c2"]


def test_the_launcher_and_its_forms_need_no_pointer(player):
    def focus(name):
        tab_to(player, lambda: player.app.top.focus == name)

    focus("lancelot")
    player.keys("enter")
    focus("players")
    player.keys("right")
    focus("name 0")
    player.type("Ada")
    focus("level 2")
    player.keys("left")
    focus("excalibur")
    player.keys("space")
    focus("size")
    for digit in "11":
        player.type(digit)
    player.keys("ctrl+enter")
    game, seats = player.session.game, player.table.sitting.seats
    assert (game.players, game.excalibur, game.size) == (3, True, 11)
    assert (seats[0].name, seats[2].level) == ("Ada", "4")
    player.type("?")
    assert "Ctrl+Z Undo" in player.words()
    player.keys("escape", "escape")
    player.type("board edition")
    focus("lancelot-board-edition customise")
    player.keys("enter", "enter")
    assert "my-lancelot-board-edition" in catalogue().games


def test_moves_made_during_an_animation_all_count(player):
    player.app.home.change(animation="slow")
    session = parlour.start("beleaguered-castle", deal=2)
    line = session.solve(60).moves[:25]
    player.app.sit(seated(session))
    session = player.session
    for move in line:
        assert player.table.motion.moving
        player.drag(*player.gesture(move))
    assert session.moves == line


def test_with_animation_off_nothing_is_drawn_in_flight(player):
    player.app.home.change(animation="off")
    player.click("klondike", "stock")
    player.app.frame()
    assert not player.table.motion.moving


KEYS = [*ARROWS, "tab", "enter", "space", "shift+enter", "t", "ctrl+z", "ctrl+z", "ctrl+y"]


def unsorted(place):
    """A storm may have dragged a hand's cards about."""
    return attrs.evolve(place, pieces=sorted(place.pieces, key=str)) if is_hand(place) else place


@pytest.mark.parametrize("game", sorted({*RUNS_OR_SWORDS, "hearts", "chess", *some_of(GAMES)}))
def test_after_a_storm_the_drawn_table_is_the_scene(player, game):
    options = {"lancelot": {"excalibur": True}, "hearts": {"passing": "none"}}
    player.app.home.change(show_time=False)  # or two frames could differ by a second
    sit(player, game, **options.get(game, {}))
    app, chance, table, most = player.app, random.Random(0), player.table, 0

    def somewhere():
        picks = table.selection.picker.options() if chance.random() < 0.7 else []
        handles = map(table.layout.handle, picks or sorted(picks_in(table.stage.frame.scene)))
        x, y = chance.choice([*filter(None, handles), table.layout.bounds.centre])
        return x + chance.gauss(0, 4), y + chance.gauss(0, 4)

    for _ in range(350):
        chance.choice(
            [
                lambda: player.click(somewhere()),
                lambda: player.click(somewhere()),
                lambda: player.drag(somewhere(), somewhere()),
                lambda: player.point(somewhere()),
                lambda: app.pointer and player.down(chance.choice(["left", "left", "right"])),
                lambda: app.pointer and (player.up("left"), player.up("right")),
                lambda: player.keys(chance.choice(KEYS)),
                lambda: app.tick(chance.random() * 0.1),
                lambda: chance.random() < 0.1 and app.resize(chance.randint(700, 900), 600),
            ]
        )()
        most = max(most, table.sitting.turn)
        if not isinstance(app.top, Table):
            assert "That did not work" not in player.words()
            player.keys("escape")
        if not any(isinstance(screen, Table) for screen in app.screens):
            sit(player, game, **options.get(game, {}))
        table = player.table  # once a game has ended, the keys may begin another
    player.up("left")
    player.up("right")
    table.selection.put_down()
    player.point((2, 300))
    player.keys(*["enter"] * (table.sitting.step is Step.HANDOVER))
    player.settle()

    assert most > 0
    afresh = seated(
        parlour.Session(replay(table.sitting.record())), *[""] * len(table.sitting.seats)
    )
    afresh.hand_over()
    scene = table.layout.scene
    assert list(map(unsorted, scene.places)) == list(map(unsorted, afresh.frame().scene.places))
    wanted = {
        p.id: s for place in scene.places for p, s in zip(place.pieces, spots(place), strict=True)
    }
    actors = table.motion.in_order()
    assert [actor.face for actor in actors] == [piece for _, piece in pieces_of(scene)]
    assert {a.piece.id: a.spot for a in actors} == wanted | table.pointer.playable(table.layout)
    drawn = app.frame().items
    table.motion.actors = {}
    table.motion.aim(scene, table.pointer.playable(table.layout))
    table.motion.finish()
    app.redraw()
    assert app.frame().items == drawn
