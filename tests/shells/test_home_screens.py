"""The launcher, history, replay, statistics and settings."""

import pytest

from parlour.shell import Home
from support.mods import write_mod
from support.players import Player


def play_lancelot(player, *moves):
    player.click("lancelot", "name 0")
    player.type("[b]Zoë\x1b")
    player.click("kind 1-1", "target+1", "Start", *moves)


def test_a_game_is_continued_and_the_form_remembers_its_answers(player):
    play_lancelot(player, "a1", "b1", "c1", "Undo")
    player.app.quit()
    later = Player()
    later.click("continue 1", "Redo")
    assert later.session.moves == ["a1", "b1", "c1"]
    assert "[b]Zoë\ufffd" in later.words()
    later.click("Back", "lancelot", "New game", "Start")
    assert (later.table.sitting.seats, later.session.game) == (
        player.app.home.history.find(1).record.seats,
        type(later.session.game)(target=1),
    )
    later.app.quit()


def test_a_finished_game_is_replayed_played_on_and_counted(player):
    play_lancelot(player, "a1", "b1", "c1", "h8", "d1", "Back")
    player.click("side Statistics", "Players")
    assert "100%" in player.words()
    player.click("Back", "side History", "Review 1")
    assert "Move 5 of 5" in player.words()
    track = player.app.frame().controls["scrubber"].rect
    player.drag("scrubber", (track.x + track.width * 0.4, track.y))
    assert "Move 2 of 5" in player.words()
    player.click("Export", "OK", "Play on from here", "e5")
    history = player.app.home.history
    assert [saved.record.moves[-1] for saved in history.newest()] == ["e5", "d1"]
    assert (player.app.home.settings_file.parent / "exports/game-1.json").exists()


def test_a_new_deal_after_a_move_closes_the_game_and_going_back_does_not(player):
    player.click("klondike", "stock")
    player.keys("ctrl+n", "enter")
    player.click("stock", "Back")
    assert [saved.status for saved in player.app.home.history.newest()] == ["open", "abandoned"]


def test_a_bookmark_brings_back_its_position(player):
    player.click("klondike", "stock")
    player.keys("ctrl+b", "enter")
    player.click("stock", "stock")
    player.keys("b", "enter")
    assert player.session.moves == ["draw"]


def test_the_table_says_when_it_cannot_save(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "file"))
    player = Player()
    player.click("klondike", "stock", "stock")
    assert ("Cannot save" in player.words(), len(player.session.moves)) == (True, 2)


def test_the_player_is_told_of_a_damaged_file(home):
    home.mkdir()
    (home / "games.sqlite").write_text("rubbish" * 99)
    player = Player()
    player.settle()
    assert "could not be read" in player.words()


def test_typing_replaces_a_search_after_ctrl_a_or_a_game(player):
    search = player.app.top.search
    player.type("hex")
    player.keys("ctrl+a")
    player.type("klondike")
    assert search.text == "klondike"
    player.keys("enter", "escape")
    player.type("lance")
    assert search.text == "lance"


def test_search_favourites_recent_games_and_families(player):
    launcher = player.app.top
    player.type("penelopes")
    assert [game.id for game in launcher.sections()[0][1]] == ["penelopes-web"]
    player.click("penelopes-web favourite", "search")
    player.keys("enter", "escape", "escape")
    for shelf in ("Favourites", "Recent"):
        player.click(f"side {shelf}")
        assert [game.id for game in launcher.sections()[0][1]] == ["penelopes-web"]
    player.click("side Card games")
    assert {game.id for game in launcher.sections()[0][1]} > {"crazy-eights", "hearts", "euchre"}
    assert Home().settings.favourites == ("penelopes-web",)


def test_a_theme_from_a_plugin_can_be_chosen(player):
    hook = (
        "@parlour.hookimpl\ndef parlour_themes(): return [parlour.Theme('plum', table='#402040')]"
    )
    write_mod("plum.py", f"import parlour\n{hook}")
    player.keys("f5")
    player.click("side Settings", "theme-1", "Done", "klondike")
    assert player.app.frame().image().getpixel((400, 380)) == pytest.approx((64, 32, 64), abs=12)
    assert Home().settings.theme == "plum"


def test_mute_silences_moves(player):
    player.click("klondike", "stock")
    assert player.app.sounds.pop() == "move"
    player.keys("ctrl+m")
    player.click("stock")
    assert player.app.sounds == []


def test_a_misspelt_theme_is_reported(home):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "ligth"\nname = ""')
    player = Player()
    player.settle()
    words = " ".join(player.words().split())
    assert "the nearest is 'light'" in words and "name must be quoted text of 1 to" in words
