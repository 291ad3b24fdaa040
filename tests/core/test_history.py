"""What is kept, and how it is counted."""

import json
import shutil
import sqlite3

import attrs
import pytest

import parlour
from parlour import BadInput
from parlour._play.record import replay
from parlour._play.seats import Seat, read_seats
from parlour._store.database import file
from parlour._store.statistics import by_game, by_player
from parlour.shell import Home, Wish, read_export
from support.mods import TIC_TAC_TOE, write_mod
from support.players import play, session_of
from support.positions import CASES, board

# t1-t3 wins, with the rest playing itself out; t2-t3 leaves only a shuffle to and fro.
ENDING = board("QH KH", "KS", "", count=3)


def patience(home):
    return home.begin(parlour.start("beleaguered-castle", board=ENDING, piles=3))


def win(sitting):
    for move in session_of(sitting).solve(60).moves:
        play(sitting, move)


def tally(home):
    found = by_game(home.history.database).get("parlour:beleaguered-castle")
    return found and (found.played, found.won, found.won_unaided)


def test_continuing_restores_seats_undo_and_redo():
    seats = [Seat("Zoë", None, 3), Seat("Hal", "easy", 1)]
    sitting = Home().begin(parlour.start("lancelot", deal=10**20, diagonals=True), seats)
    for _ in range(2):
        play(sitting, next(iter(sitting.frame().legal))).advance()
    moves = sitting.bookmark("here").moves
    sitting.undo()
    home = Home()
    (saved,) = home.history.newest(unfinished=True)
    again = home.resume(saved)
    assert again.summary() == sitting.summary()
    assert (list(again.seats), again.frame().turn) == (seats, 2)
    again.redo()
    assert again.record().moves == moves
    again.seek(0)
    play(again, "h8").return_to(again.record().bookmarks[0])
    assert (again.record().moves, len(moves), home.history.count()) == (moves, 4, 1)


def test_a_game_counts_once_whatever_led_to_its_end():
    home = Home()
    sitting = patience(home)
    win(sitting)
    sitting.undo()
    sitting.redo()
    sitting.seek(0)
    sitting.leave()
    sitting = home.resume(home.history.find(1))
    win(sitting)
    sitting.undo()
    sitting.leave(abandon=True)
    assert tally(home) == (1, 1, 1)


@pytest.mark.parametrize("abandon", [False, True])
def test_leaving_during_the_final_animation_is_a_win(abandon):
    home = Home()
    sitting = patience(home)
    play(sitting, "t1-t3")
    sitting.leave(abandon)
    assert tally(home) == (1, 1, 1)


@pytest.mark.parametrize(
    ("moves", "abandon", "counted"), [(1, True, (1, 0, 0)), (1, False, None), (0, True, None)]
)
def test_only_abandoning_after_a_move_closes_a_game(moves, abandon, counted):
    home = Home()
    sitting = home.begin(parlour.start("beleaguered-castle", deal=1))
    for move in session_of(sitting).legal_moves()[:moves]:
        play(sitting, move)
    sitting.leave(abandon)
    assert tally(home) == counted
    assert home.history.count(unfinished=True) == (not abandon)


def test_wins_with_help_are_told_apart_and_streaks_are_counted():
    home = Home()
    for how in ("clean", "hint", "undo", "abandon", "played on"):
        sitting = patience(home)
        if how == "hint":
            sitting.ask(Wish.HINT)
        if how in ("undo", "abandon"):
            play(sitting, "t2-t3")
            sitting.undo()
        if how == "played on":
            sitting = home.play_on(home.history.find(1).record, 1)
        sitting.leave(abandon=True) if how == "abandon" else win(sitting)
    found = by_player(home.history.database)["Player"]
    assert (found.recent, found.streak, found.best_streak) == ("Www-w", 1, 3)


def test_a_helped_win_never_takes_an_unaided_record():
    home = Home()
    helped = home.begin(parlour.start("freecell", deal=1, cells=4))
    helped.ask(Wish.HINT)
    win(helped)
    assert home.statistics.players()["Player"].fewest_moves == helped.frame().turn
    alone = home.begin(parlour.start("freecell", deal=1))
    play(alone, "t1-c1", *["c1-c2", "c2-c1"] * 30)
    win(alone)
    assert alone.frame().turn > helped.frame().turn
    assert home.statistics.players()["Player"].fewest_moves == alone.frame().turn


def test_each_named_player_has_their_own_results():
    home = Home()
    session = parlour.start("lancelot", players=3, target=1)
    for move in ("a1", "b1", "h8", "c1", "h7", "h6"):
        session.play(move)
    play(home.begin(session, read_seats(["Ada", "Bea", "computer"])), "d1")
    assert {name: t.won for name, t in by_player(home.history.database).items()} == {
        "Ada": 1,
        "Bea": 0,
    }


def test_a_name_is_one_player_however_its_accent_is_typed():
    home = Home()
    for name in ("Zo\u00eb", "Zoe\u0308"):
        session = parlour.start("beleaguered-castle", board=ENDING, piles=3)
        win(home.begin(session, read_seats([name])))
    assert {name: t.won for name, t in by_player(home.history.database).items()} == {"Zoë": 2}


def test_a_game_whose_plugin_or_rules_changed_stays_and_says_why(run):
    mod, home = write_mod("noughts.py", TIC_TAC_TOE), Home()
    for game, move in (("tic-tac-toe", "c3"), ("tic-tac-toe", "a1"), ("lancelot", "d4")):
        play(home.begin(parlour.start(game)), move)

    def problems():
        return [entry["problem"] for entry in json.loads(run("history", "--json").stdout)]

    write_mod("noughts.py", TIC_TAC_TOE.replace("Grid(3, 3)", "Grid(2, 2)"))
    assert problems()[:2] == [None, None]
    assert "at move 1, cannot play 'c3'" in problems()[2]
    mod.unlink()
    assert "the plugin 'noughts.py'" in problems()[1]
    assert "noughts.py" in run("continue", 1, "--text").stderr
    assert "Computer plays" in run("continue", 3, "--text").stdout


def test_an_export_opens_without_the_senders_variant(run, tmp_path):
    write_mod("roomy.toml", 'base = "beleaguered-castle"\n[options]\ncells = 1')
    run("play", "roomy", "--text", f"--deal={10**20}", stdin="t1-c1")
    summary = run("show", "roomy", f"--deal={10**20}", "--moves=t1-c1", "--json").stdout
    (entry,) = json.loads(run("history", "--json").stdout)
    assert (entry["game"], entry["moves"], entry["outcome"]) == ("roomy", ["t1-c1"], None)
    file = tmp_path / "game.json"
    assert run("export", entry["id"], file).returncode == 0
    assert str(tmp_path) not in file.read_text()
    assert run("open", file, "--json", PARLOUR_HOME=str(tmp_path / "theirs")).stdout == summary
    (tmp_path / "essay.txt").write_text("mine")
    assert "not an export of this game" in run("export", 1, tmp_path / "essay.txt").stderr
    assert "no game '9'" in run("export", 9, file).stderr


@pytest.mark.parametrize("name", ["[bold]O'Neil\"; --", "Ольга 花子", "\x1b[2J\x1b]0;x\x07\x9b"])
def test_a_name_stays_text(run, tmp_path, name):
    seats = ("--seat", name, "--seat", "B", "--set=target=1")
    played = run("play", "lancelot", "--text", *seats, stdin="a1\nb1\nc1\nh8\nd1")
    run("export", 1, tmp_path / "game.json")
    assert read_export(tmp_path / "game.json").seats[0].name == name
    for printed in (played.stdout, run("history").stdout, run("stats").stdout):
        assert not set(printed) & set("\x1b\x07\x9b")
        assert name in printed or "\x1b" in name


def test_version_1_files_open_whole(home):
    home.mkdir()
    shutil.copyfile(CASES / "version-1.sqlite", home / "games.sqlite")
    history = Home().history
    games = history.newest()
    assert [(s.record.game, s.status, len(replay(s.record).moves)) for s in games] == [
        ("crazy-eights", "open", 118),
        ("lancelot", "open", 2),
        ("klondike", "abandoned", 3),
        ("beleaguered-castle", "finished", 80),
    ]
    assert by_game(history.database)["parlour:beleaguered-castle"].won == 1
    assert history.recall_form("parlour:lancelot")[0] == {"excalibur": True}
    exported = read_export(CASES / "version-1.json")
    assert exported == games[1].record
    assert (exported.seats[0].name, exported.undone) == ("Zoë", ("a1", "b3"))
    assert exported.bookmarks[0].moves == ("x@d4", "e5")


def test_migrations_bring_old_files_forward(home, monkeypatch):
    home.mkdir()
    shutil.copyfile(CASES / "version-1.sqlite", home / "games.sqlite")
    monkeypatch.setattr(file, "MIGRATIONS", [*file.MIGRATIONS, "ALTER TABLE games ADD note"])
    assert len(Home().history.newest()) == 4
    with sqlite3.connect(home / "games.sqlite") as connection:
        assert connection.execute("SELECT count(note), count(*) FROM games").fetchone() == (0, 4)


def test_one_damaged_record_leaves_the_rest():
    home = Home()
    win(patience(home))
    win(patience(home))
    home.history.database.write(lambda c: c.execute("UPDATE games SET record = '{' WHERE id = 1"))
    assert [bool(home.history.obstacle(saved)) for saved in home.history.newest()] == [False, True]
    with pytest.raises(BadInput, match="damaged"):
        home.history.find(1)
    assert attrs.evolve(home.history.find(2).record, moves=()).board == ENDING
