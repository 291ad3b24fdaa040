"""Nothing of a player's is overwritten or lost, and no record is set by the solver."""

import json
import stat

import pytest

import parlour
from parlour import BadInput, IllegalMove
from parlour._store import exports
from parlour.shell import Home, Step, Wish, read_export, read_seats, write_export
from support.players import play
from support.positions import board

FOUR_KINGS = board("KH", "KC", "KD", "KS")


def kept(home, game, *moves, names=("Ada", "Bo"), **more):
    session = parlour.start(game, **more)
    play(home.begin(session, read_seats(names[: session.game.players])), *moves).leave()
    return home.history.newest()[0]


@pytest.mark.parametrize("ending", ["json", "pgn"])
def test_an_export_overwrites_only_its_own(tmp_path, ending):
    home, file = Home(), tmp_path / f"one.{ending}"
    first, second = kept(home, "chess", "e4"), kept(home, "chess", "e4", "e5")
    home.export(first, file)
    with pytest.raises(BadInput, match="--force"):
        home.export(second, file)
    play(home.resume(first), "c5").leave()
    home.export(home.history.find(first.slot.id), file)
    assert read_export(file).moves == ("e2e4", "c7c5")
    home.export(second, file, force=True)
    assert read_export(file).moves == ("e2e4", "e7e5")


def test_notes_that_mention_the_format_are_not_overwritten(tmp_path):
    (file := tmp_path / "notes.json").write_text(text := '{"about": "parlour-game"}')
    with pytest.raises(BadInput, match="not an export of this game"):
        write_export(kept(Home(), "chess", "e4").record, file)
    assert file.read_text() == text


def test_starting_a_match_again_can_be_undone():
    home = Home()
    sitting = home.begin(parlour.start("hex"), read_seats(["Ada", "Bo"]))
    play(sitting, "a1", "b2", "c3").restart()
    sitting = home.resume(home.history.newest()[0])
    play(sitting, "e5").undo()
    sitting.undo()
    assert sitting.record().moves == ("a1", "b2", "c3")


def test_the_limit_on_moves_stops_play_and_what_was_saved_opens(monkeypatch):
    monkeypatch.setattr("parlour.shell._table.sitting.MOVE_LIMIT", 3)
    monkeypatch.setattr(exports, "MOVE_LIMIT", 2)
    home = Home()
    sitting = play(home.begin(parlour.start("hex"), read_seats(["A", "B"])), "a1", "b2", "c3")
    with pytest.raises(IllegalMove, match="limit of 3 moves"):
        play(sitting, "d4")
    assert home.resume(home.history.newest()[0]).turn == 3


@pytest.mark.posix
def test_the_database_is_its_owners_alone_even_if_it_was_not(home):
    for _ in range(2):
        kept(opened := Home(), "hex", "a1")
        assert {stat.S_IMODE(file.stat().st_mode) for file in home.glob("games.sqlite*")} == {0o600}
        opened.close()
        (home / "games.sqlite").chmod(0o644)


@pytest.mark.parametrize("again", ["", "again\n{moves}"])
def test_a_deal_whose_solution_was_shown_sets_no_record(run, again):
    moves = "\n".join(parlour.start("freecell", deal=1).solve(60).moves)
    run("play", "freecell", "--text", "--deal=1", stdin=f"solve\n{again.format(moves=moves)}")
    stats = json.loads(run("stats", "--json").stdout)["games"]["freecell"]
    assert stats["won"] == 1 + bool(again)
    assert [stats[key] for key in ("best_seconds", "fewest_moves", "best_streak")] == [
        None,
        None,
        0,
    ]


def test_the_solvers_win_does_not_end_a_streak():
    home = Home()
    for solved in (False, True, False):
        start = {"deal": 1} if solved else {"board": FOUR_KINGS}
        sitting = home.begin(parlour.start("freecell", **start))
        if solved:
            sitting.ask(Wish.SOLUTION)
        else:
            sitting.play(0, "t1-f")
        while sitting.step is not Step.END:
            sitting.advance()
    tally = home.statistics.games()["freecell"]
    assert (tally.won, tally.streak) == (3, 2)


def test_a_game_from_a_board_has_fresh_dice_which_its_record_keeps(tmp_path):
    xgid, home = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10", Home()
    games = [kept(home, "backgammon", "roll", board=xgid) for _ in range(8)]
    rolls = [home.resume(saved).frame().scene for saved in games]
    assert len(set(map(repr, rolls))) > 1
    write_export(games[0].record, file := tmp_path / "game.json")
    assert home.play_on(read_export(file), 1).frame().scene == rolls[0]
