"""A built-in game never displaces somebody else's."""

import shutil

import pytest

import parlour
from parlour.shell import Home, Sieve, catalogue, read_export
from support.mods import TIC_TAC_TOE, write_mod
from support.players import play
from support.positions import CASES
from support.stores import spoil


def lose(home, game):
    sitting = home.begin(parlour.start(game, deal=2))
    play(sitting, next(iter(sitting.frame().legal))).leave(abandon=True)


def played(home):
    return {game: tally.played for game, tally in home.statistics.games().items()}


def test_saves_and_statistics_stay_with_their_own_game():
    home = Home()
    lose(home, "klondike")
    mod = write_mod("klondike.py", TIC_TAC_TOE.replace("tic-tac-toe", "klondike"))
    assert not catalogue().faults
    lose(home, "klondike")
    lose(home, "klondike-standard")
    assert played(home) == {"klondike-standard": 2, "klondike": 1}
    opened = [home.resume(home.history.find(number)) for number in (1, 2, 3)]
    assert [(s.listing.id, len(s.seats)) for s in opened] == [
        *(("klondike-standard", 1), ("klondike", 2), ("klondike-standard", 1))
    ]
    mod.unlink()
    assert played(home) == {"klondike": 2, "klondike-removed": 1}
    assert home.resume(home.history.find(3)).listing.id == "klondike"
    assert "needs the plugin 'klondike.py'" in home.history.obstacle(home.history.find(2))


def test_a_variant_keeps_its_id_and_may_build_on_the_game_that_it_displaces():
    home = Home()
    lose(home, "fortress")
    write_mod("fortress.toml", 'base = "fortress"\noptions.cells = 2')
    lose(home, "fortress")
    assert [parlour.start(game).game.cells for game in ("fortress", "fortress-standard")] == [2, 0]
    assert played(home) == {"fortress": 1, "fortress-standard": 1}


def test_a_built_in_base_is_built_in_and_a_players_is_the_listed_one():
    write_mod("mine.py", TIC_TAC_TOE.replace("tic-tac-toe", "beleaguered-castle"))
    write_mod("on-mine.toml", 'base = "beleaguered-castle"')
    write_mod("on-theirs.toml", 'base = "beleaguered-castle-standard"')
    players = [parlour.start(game).game.players for game in ("citadel", "on-mine", "on-theirs")]
    assert players == [1, 2, 1]


def test_the_standard_name_can_be_taken_too():
    for name in ("klondike", "klondike-standard"):
        write_mod(f"{name}.toml", 'base = "freecell"')
    assert "draw" in parlour.start("klondike-standard-standard").legal_moves()


@pytest.mark.parametrize("release", ["release-1.0", "release-1.1"])
@pytest.mark.parametrize("damaged", [False, True])
def test_what_was_stored_under_a_bare_id_stays_with_the_built_in_game(home, release, damaged):
    shutil.copytree(CASES / release / "home", home)
    if damaged:
        spoil(home, 1)
    write_mod("freecell.toml", 'base = "lancelot"')
    opened = Home()
    assert (played(opened)["freecell-standard"] >= 3, "freecell" in played(opened)) == (True, False)
    saved = opened.history.newest(99, among=Sieve(game="parlour:freecell"))
    assert {opened.resume(each).listing.id for each in saved} == {"freecell-standard"}
    export = read_export(home / f"exports/game-{saved[0].slot.id}.json")
    assert opened.review(export).listing.id == "freecell-standard"
    lose(opened, "freecell")
    assert opened.resume(opened.history.newest()[0]).game.players == 2
