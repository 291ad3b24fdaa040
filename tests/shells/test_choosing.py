"""Finding a game, learning it, and tidying up afterwards."""

import configparser

import pytest

import parlour
from parlour.shell import (
    Home,
    Sieve,
    catalogue,
    changes_in,
    featured,
    lessons,
    read_seats,
    search_games,
    usual_figures,
)
from support.mods import TIC_TAC_TOE, write_mod
from support.players import play


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("solitaire", "klondike"),
        ("checkers", "draughts"),
        ("beleagered", "beleaguered-castle"),
        ("othello", "reversi"),
    ],
)
def test_search_knows_other_names_and_forgives_spelling(typed, first):
    assert search_games(typed, catalogue().games.values())[0].id == first


def test_the_first_shelf_is_short_and_begins_with_our_own_games():
    shelf = [game.id for game in featured()]
    assert shelf[:2] == ["beleaguered-castle", "lancelot"] and len(shelf) <= 12


def test_tiles_are_sorted_and_filtered_by_their_figures(player):
    player.click("side All games", "order+1", "length+1")
    figures = [usual_figures(game) for game in player.app.top.sections()[0][1]]
    chances = [each.won / each.total for each in figures]
    assert len(figures) > 5 and chances == sorted(chances, reverse=True)
    assert all(each.moves < 70 for each in figures)


def test_a_game_offers_its_unfinished_deal_and_a_new_one_asks_first(player):
    player.click("klondike", "stock", "Back", "klondike")
    assert "unfinished game" in player.words()
    player.click("Continue")
    player.keys("ctrl+n")
    assert "Abandon this game?" in player.words()
    player.keys("escape")
    assert player.session.moves == ["draw"]


def test_a_variant_says_what_it_changed_and_can_be_deleted(player, home):
    write_mod("deep.toml", 'base = "klondike"\ntitle = "Deep"\n[options]\ndraw = 3\n')
    assert "3" in changes_in(catalogue().games["deep"])
    player.keys("f5")
    player.click("side My variants", "deep delete", "Delete")
    assert "deep" not in catalogue().games
    assert [file.name for file in (home / "deleted").iterdir()] == ["deep-1.toml"]


def test_history_is_searched_filtered_and_deleted_from():
    home = Home()
    play(home.begin(parlour.start("four-in-a-row"), read_seats(["Zoë", "100%"])), *"abababa")
    play(home.begin(parlour.start("klondike", deal=77)), "draw")

    def found(**sieve):
        return [saved.slot.id for saved in home.history.newest(among=Sieve(**sieve))]

    assert [found(words=words) for words in ("zoë", "klond", "%", "77")] == [[1], [2], [1], [2]]
    assert (found(kind="unfinished"), found(kind="won")) == ([2], [1])
    home.history.delete(1)
    assert (found(), found(kind="won")) == ([2], [])


@pytest.mark.parametrize("game", ["beleaguered-castle", "lancelot", "tic-tac-toe"])
def test_any_game_is_taught_from_its_own_scenes(game):
    write_mod("tic_tac_toe.py", TIC_TAC_TOE)
    home = Home()
    search = home.demonstration(parlour.start(game))
    assert search.ready()
    pages = lessons(record := search.answer)
    assert [page.title for page in pages][:2] == ["The aim", "Making a move"]
    assert pages[-1].title == "The end" and all(page.words for page in pages)
    watched = home.review(record)
    assert all(watched.event(n).account.endswith(".") for n in range(len(record.moves)))


def test_a_newcomer_is_offered_the_lessons_and_watching_saves_nothing(player):
    player.click("freecell", "How to play")
    player.settle()
    player.click("Next", "Watch it played")
    player.wait(lambda: getattr(player.app.top, "cursor", 0) == 2)
    assert " goes to " in player.words()
    assert player.app.home.history.count() == 0


def test_a_plugin_offers_a_felt(player):
    hook = "@hookimpl\ndef parlour_looks(): return [Felt('plum', colour='#402040')]"
    write_mod("plum.py", f"from parlour import Felt, hookimpl\n{hook}")
    player.keys("f5")
    player.click("side Settings", "felt-1", "Done", "klondike")
    assert player.app.theme.table == "#402040"
    assert player.app.frame().image().getpixel((400, 380)) == pytest.approx((64, 32, 64), abs=12)


@pytest.mark.posix
def test_the_desktop_gets_an_entry_and_icons_and_loses_them_again(run, tmp_path):
    data = {"XDG_DATA_HOME": str(tmp_path / "data")}
    run("desktop", **data)
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "data/applications/parlour.desktop", "utf-8")
    assert entry["Desktop Entry"]["Exec"].endswith('" -P -m parlour_cli')
    assert entry["Desktop Entry"]["Comment[de]"] == "Karten- und Brettspiele"
    assert len(list(tmp_path.glob("data/icons/**/parlour.png"))) == 3
    run("desktop", "--remove", **data)
    assert not [file for file in (tmp_path / "data").rglob("*") if file.is_file()]
