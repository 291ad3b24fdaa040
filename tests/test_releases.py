"""What each release played and stored. These files never change, and must work for ever."""

import gzip
import json
import shutil
from functools import cache
from unittest.mock import ANY

import pytest

import parlour
from parlour.kit.tricks import TrickGame
from parlour_cli.group import launcher
from support.hosts import Guest
from support.positions import CASES, fingerprint

RELEASES = sorted(folder.name for folder in CASES.glob("release-*"))
pytestmark = pytest.mark.usefixtures("old_home")
each_release = pytest.mark.parametrize("release", RELEASES)


def games_of(release):
    lines = gzip.decompress((CASES / release / "games.jsonl.gz").read_bytes()).splitlines()
    return list(map(json.loads, lines))


@cache
def told_by(release):
    return json.loads(gzip.decompress((CASES / release / "told.json.gz").read_bytes()))


@pytest.fixture
def old_home(home, release):
    shutil.copytree(CASES / release / "home", home)


def part(new, old):
    """As much of what is told now as the release told. Later ones may add keys."""
    if isinstance(old, dict):
        return {key: part(new[key], value) for key, value in old.items()}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(part, new, old))
    return new


def withheld(old):
    """An old summary, less the secrets of an unfinished game, which those releases gave away."""
    if old["game"] not in ("hearts", "crazy-eights") or old["outcome"]:
        return old
    moves = [ANY if move.startswith("pass:") else move for move in old["moves"]]
    return old | {"deal": None, "moves": moves}


def has_cleared_a_trick(session):
    """A hand's last trick used to lie on the table through the calls of the next."""
    return (
        isinstance(game := session.game, TrickGame)
        and game.is_calling(session.state)
        and session.state.last
    )


@each_release
@pytest.mark.parametrize("share", range(3))
def test_each_game_has_the_same_moves_and_tables(release, share):
    for case in games_of(release)[share::3]:
        session = parlour.start(case["game"], deal=case["deal"], **case["options"])
        for (legal, table), move in zip(case["steps"], [*case["moves"], None], strict=True):
            where = case["game"], case["deal"], session.moves
            assert " ".join(session.legal_moves()) == legal, where
            is_looked_at = move is None or len(session.moves) % 7 == 0  # all would take a minute
            if is_looked_at and not has_cleared_a_trick(session):
                assert fingerprint(session) == table, where
            if move:
                session.play(move)


@each_release
def test_every_mod_loads_and_keeps_the_contract(run):
    assert "FAILED" not in run("plugins").stdout
    for game in ("golf", "easy", "other-suit", "open-klondike", "no-corners", "connect-four"):
        parlour.check(game, games=1, length=30)


@each_release
def test_the_history_is_whole(run, release):
    result, history = run("history", "--json"), told_by(release)["history"]
    history = list(map(withheld, history))
    assert result.stderr == ""
    assert part(json.loads(result.stdout), history) == history


@each_release
def test_the_results_are_whole(run, release):
    counts = ("played", "won", "won_unaided", "streak", "best_streak", "recent")
    stats, told = json.loads(run("stats", "--json").stdout), told_by(release)["stats"]
    for table in ("games", "players"):
        assert stats[table].keys() == told[table].keys()
        for name, old in told[table].items():
            assert stats[table][name].keys() >= old.keys()
            assert [stats[table][name][key] for key in counts] == [old[key] for key in counts]
    for game in ("beleaguered-castle", "golf", "roomy-castle", "yukon"):
        assert part(stats["games"][game], told["games"][game]) == told["games"][game]


@each_release
def test_each_export_opens_at_the_same_position(home, release, capsys):
    for name, told in told_by(release)["opened"].items():
        launcher.main(["open", str(home / "exports" / name), "--json"], standalone_mode=False)
        assert part(json.loads(capsys.readouterr().out), withheld(told)) == withheld(told), name


@each_release
def test_a_game_goes_on_with_its_redo_bookmark_and_settings(run, home, release):
    result = run("continue", 11, "--text", stdin="redo\nback\nundo\nback 1")
    assert (result.stderr, "1. late" in result.stdout) == ("", True)
    assert run("export", 11, home / "again.json").returncode == 0
    old, new = (json.loads((home / f).read_text()) for f in ("exports/game-11.json", "again.json"))
    assert new["moves"] == old["moves"] + old["undone"]
    settings = CASES / release / "home/settings.toml"
    assert (home / "settings.toml").read_bytes() == settings.read_bytes()


@pytest.mark.parametrize("release", RELEASES[1:])
def test_a_hosted_game_resumes_with_its_links(host, home):
    (file,) = home.glob("tables/*.json")
    token = json.loads(file.read_text())["links"]["0"]
    base = host("--resume", file.stem, "--listen=127.0.0.1:0")[0].link.rpartition("/")[0]
    frame = Guest(f"{base}/{token}").frame()
    assert (frame["seat"], frame["moves"], frame["seats"][0]["name"]) == (0, 4, "Zoë")
