"""`parlour.study`, and `parlour.train` with the files that it keeps."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import attrs
import pytest

import parlour
from parlour import BadInput
from parlour._catalogue.registry import catalogue, reload_mods
from parlour._search import boards
from parlour._search.boards import self_play, training
from parlour._search.boards.kernel.search.features import PER_PIECE
from parlour._search.boards.levels import engine_of
from parlour._search.boards.tuning.knowledge import (
    Knowledge,
    digest_of,
    files_of,
    knowledge_of,
    own_path,
    read_knowledge,
    weights_beside,
    write_knowledge,
)
from support.mods import write_examples, write_mod

NOUGHTS = 'board = "3 by 3"\nends.win = "3 in a row"\n'


@pytest.mark.parametrize(
    ("game", "games", "slack"), [("noughts", 50_000, 0.01), ("tic-tac-toe", 600, 0.07)]
)
def test_random_tic_tac_toe_has_its_known_odds_in_the_kernel_and_in_python(game, games, slack):
    write_examples()
    write_mod("noughts.toml", NOUGHTS)
    found = parlour.study(game, games=games, levels=["random", "random"])
    shares = [each / games for each in (*found.wins, found.draws)]
    assert shares == pytest.approx([737 / 1260, 363 / 1260, 160 / 1260], abs=slack)
    assert (found.games, found.unfinished, found.length.least, found.length.most) == (
        games,
        0,
        5,
        9,
    )
    assert found.length.mean == pytest.approx(7.626, abs=3 * slack)
    assert found.branching.mean == pytest.approx(5.576, abs=2 * slack)


def test_the_deal_alone_decides_a_study():
    def study(**how):
        return parlour.study("y", games=45_000, levels="random", options={"size": 4}, **how)

    with ThreadPoolExecutor(2) as executor:
        assert study(deal=5) == study(deal=5, executor=executor) != study(deal=6)


def test_each_seat_keeps_its_level():
    assert parlour.study("four-in-a-row", games=6, levels=["random", 6]).wins == [0, 6]
    assert len(parlour.study("lancelot", games=20, levels=["random"] * 3).wins) == 3


@pytest.mark.parametrize(
    ("game", "how", "cause"),
    [
        ("hex", {"games": 0}, "games must be"),
        ("hex", {"levels": 11}, "a level is 1 to 10"),
        ("hex", {"levels": []}, "a level for each seat"),
        ("hex", {"levels": [1, 2, 3]}, "2 players"),
        ("hex", {"ladder": -1}, "ladder must be"),
        ("hex", {"levels": lambda seen: "a1", "jobs": 2}, "cannot be sent to other processes"),
    ],
)
def test_a_study_that_cannot_be_made_says_why(game, how, cause):
    with pytest.raises(BadInput, match=cause):
        parlour.study(game, **how)


def test_training_learns_that_corners_matter_and_is_used_at_once(monkeypatch):
    write_mod(
        "flips.toml",
        """board = "6 by 6"
        lines = "every line"
        pieces.counter.start = { first = "c3 d4", second = "c4 d3" }
        captures = { by = "flanking", flank = "any", fate = "turned", compulsory = "always" }
        turn.pass = "when stuck"
        ends.count = "pieces"
        """,
    )
    line, done = parlour.start("flips")._line, []
    assert not engine_of(line).knowledge.weights
    # A dozen games a round on any machine, and a match that is lost at first.
    clock, match = count(), [0, 1, 0]
    monkeypatch.setattr(self_play, "perf_counter", lambda: next(clock) / 50)
    monkeypatch.setattr(training, "lessons", lambda *given: self_play.lessons(*given[:3], 0.5))
    monkeypatch.setattr(training, "duel", lambda *_: match)
    assert parlour.train("flips", seconds=0).path is None and not own_path(line.listing).exists()
    match = [1, 0, 1]
    found = parlour.train("flips", seconds=0, progress=done.append)
    assert (found.path, found.points, found.played) == (own_path(line.listing), 2, 3)
    assert done == sorted(done) and len(done) > 3
    engine = engine_of(line)
    assert engine.knowledge.games == found.games
    corner, beside = (engine.k.weights[PER_PIECE + cell].astype("i4") for cell in (0, 7))
    assert corner > beside


def test_a_stale_or_damaged_file_is_noticed_and_the_bases_is_used(caplog):
    write_mod("mine.toml", 'base = "lancelot"\ncaptures.lead = 3')
    listing, inherited = (
        catalogue().find("mine"),
        knowledge_of(catalogue().find("lancelot")).weights,
    )
    write_knowledge(
        path := own_path(listing), Knowledge(digest_of(listing), weights={"to move": [1]})
    )
    assert knowledge_of(listing).weights == {"to move": [1]} != inherited
    write_mod(
        "mine.toml", 'title = "New"\nbase = "lancelot"\ncaptures.lead = 3\nlook.board = "wood"'
    )
    reload_mods()
    assert knowledge_of(catalogue().find("mine")).weights == {"to move": [1]} and not caplog.text
    write_mod("mine.toml", 'base = "lancelot"\ncaptures.lead = 4')
    reload_mods()
    listing = catalogue().find("mine")
    assert knowledge_of(listing).weights == inherited
    assert "trained under other rules; run: parlour train mine" in caplog.text
    for text in (
        "",
        "[]",
        '{"weights": {"a": [1e400]}}',
        '{"weights": {"a": 1}}',
        '{"games": "x"}',
        '{"settings": {"margin": []}}',
    ):
        path.write_text(text)
        caplog.clear()
        assert knowledge_of(listing).weights == inherited
        assert "not a file of weights" in caplog.text


def test_what_was_learnt_for_the_opposite_aim_is_not_inherited():
    write_mod("mine.toml", 'base = "draughts"\nends.win = "have no move"\nends.lose = []')
    assert knowledge_of(catalogue().find("mine")).weights
    assert engine_of(parlour.start("mine")._line).knowledge == Knowledge()


def test_no_built_in_weights_are_stale():
    games = [g for g in catalogue().games.values() if g.seats != (1,) and boards.covers(g.build())]
    paths = {game: weights_beside(files_of(game)[0]) for game in games}
    shipped = {game: read_knowledge(path) for game, path in paths.items() if path.exists()}
    assert len(shipped) > 60
    assert [game.id for game, each in shipped.items() if each.rules != digest_of(game)] == []


@pytest.mark.parametrize(
    ("game", "cause"), [("hearts", "cannot be trained"), ("ludo", "needs no training")]
)
def test_a_game_that_cannot_be_trained_says_so(game, cause):
    with pytest.raises(BadInput, match=cause):
        parlour.train(game)


def test_the_command_reports_its_match(run, tmp_path):
    (file := tmp_path / "noughts.toml").write_text(NOUGHTS)
    said = run("train", file, "--seconds", 1, "--jobs", 2, "--json", "--to", tmp_path / "w.json")
    found = json.loads(said.stdout)
    assert found.keys() == attrs.fields_dict(parlour.Trained).keys()
    assert (
        found["games"] > 0
        and (found["points"] >= found["played"] / 2) == (tmp_path / "w.json").exists()
    )


def test_a_place_that_cannot_be_written_is_refused_before_training(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="cannot write"):
        parlour.train("hex", seconds=10**6, to=tmp_path / "file" / "hex.json")
