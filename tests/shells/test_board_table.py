"""What a board's table has beside its pieces: a score sheet, captures, and a far side."""

import pytest
from PIL import ImageStat

import parlour
from parlour.shell import COMMANDS, Home, read_export, write_export
from parlour_art import materials
from support.players import seated
from support.positions import played


def test_the_board_turns_round_and_back_and_play_goes_on():
    sitting = seated(played("chess", "e4"), "Ada", "Bo")

    def a1_is_below_a8():
        y = {place.id: place.y for place in sitting.frame().scene.places}
        return y["a1"] > y["a8"]

    assert a1_is_below_a8()
    COMMANDS["flip"].run(sitting)
    sitting.play(1, "e5")
    assert not a1_is_below_a8()
    COMMANDS["flip"].run(sitting)
    assert a1_is_below_a8()
    assert not COMMANDS["flip"].is_allowed(seated(played("four-in-a-row", ""), "Ada", "Bo"))


def test_captures_are_named_and_shown():
    sitting = seated(played("chess", "e4 d5 exd5 Qxd5 Nc3 a6 Nxd5"), "Ada", "Bo")
    assert sitting.event(6).brief == "Ada plays Nxd5. That takes the queen."
    lost = sorted((piece.seat, piece.name) for piece in sitting.frame().captured)
    assert lost == [(0, "pawn"), (1, "pawn"), (1, "queen")]


def test_two_sides_get_a_numbered_score_sheet(player):
    player.sit(played("chess", "e4 e5 Nf3"), "Ada", "Bo")
    player.settle()
    words = player.app.frame().words
    assert words[words.index("e4") :][:5] == ["e4", "e5", "1", "Nf3", "2"]


def test_comments_come_through_a_pgn_and_go_with_their_moves(tmp_path):
    (source := tmp_path / "in.pgn").write_text(
        "{Before it all.} 1. e4 {Best by\ntest.} (1. d4 {Not kept.}) e5 ; Solid.\n2. Nf3 *\n"
    )
    write_export(read_export(source), export := tmp_path / "game.json")
    write_export(read_export(export), again := tmp_path / "out.pgn")
    moves = "{Before it all.} 1. e4 {Best by test.} 1... e5 {Solid.} 2. Nf3 *"
    assert again.read_text().strip().endswith(moves)
    sitting = Home().review(read_export(again))
    assert sitting.comments == {0: "Before it all.", 1: "Best by test.", 2: "Solid."}
    sitting.seek(1)
    sitting.play(1, "c5")
    assert list(sitting.comments) == [0, 1]


def test_foundations_that_go_by_steps_say_what_they_need():
    wanted = [
        " ".join(label.text.split())
        for label in parlour.start("calculation", deal=1).scene().labels
    ]
    assert wanted == ["4 6 8 10", "6 9 Q 2", "8 Q 3 7"]
    assert not parlour.start("beleaguered-castle", deal=1).scene().labels


@pytest.mark.parametrize("colour", ["#c9a06a", "#2f8f5b", "#808890"])
def test_a_material_has_a_grain_and_keeps_its_colour(colour):
    found = ImageStat.Stat(materials.cell(80, 80, colour, 3).convert("RGB"))
    assert found.mean == pytest.approx(list(bytes.fromhex(colour[1:])), abs=14)
    assert 0.5 < max(found.stddev) < 14


def test_export_converts_a_file(run, tmp_path):
    (source := tmp_path / "in.pgn").write_text("1. e4 {Good.} e5 1-0")
    assert run("export", source, tmp_path / "game.json").returncode == 0
    record = read_export(tmp_path / "game.json")
    assert (record.moves, record.comments[0].text) == (("e2e4", "e7e5"), "Good.")
