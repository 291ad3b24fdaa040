"""What release 1.0 played and stored. These files never change, and must work for ever."""

import gzip
import json
import shutil

import pytest

import parlour
from support.positions import CASES, fingerprint

RELEASE = CASES / "release-1.0"
GAMES = [json.loads(line) for line in gzip.open(RELEASE / "games.jsonl.gz")]  # noqa: SIM115
TOLD = json.loads(gzip.decompress((RELEASE / "told.json.gz").read_bytes()))


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(RELEASE / "home", home)


def part(new, old):
    """As much of what is told now as the release told. Later ones may add keys."""
    if isinstance(old, dict):
        return {key: part(new[key], value) for key, value in old.items()}
    if isinstance(old, list) and len(new) == len(old):
        return list(map(part, new, old))
    return new


@pytest.mark.parametrize("case", GAMES, ids=lambda case: f"{case['game']}-{case['deal']}")
def test_a_game_has_the_same_moves_and_tables(case):
    session = parlour.start(case["game"], deal=case["deal"], **case["options"])
    for step, move in zip(case["steps"], [*case["moves"], None], strict=True):
        assert [" ".join(session.legal_moves()), fingerprint(session)] == step
        if move:
            session.play(move)


def test_every_mod_loads_and_keeps_the_contract(run):
    assert "FAILED" not in run("plugins").stdout
    for game in ("golf", "easy", "other-suit", "open-klondike", "no-corners", "connect-four"):
        parlour.check(game, games=1, length=30)


def test_the_history_is_whole(run):
    result = run("history", "--json")
    assert result.stderr == ""
    assert part(json.loads(result.stdout), TOLD["history"]) == TOLD["history"]


def test_the_results_are_whole(run):
    counts = ("played", "won", "won_unaided", "streak", "best_streak", "recent")
    stats = json.loads(run("stats", "--json").stdout)
    for table, tallies in TOLD["stats"].items():
        assert stats[table].keys() == tallies.keys()
        for name, old in tallies.items():
            assert stats[table][name].keys() >= old.keys()
            assert [stats[table][name][key] for key in counts] == [old[key] for key in counts]
    for game in ("beleaguered-castle", "golf", "roomy-castle", "yukon"):
        assert (
            part(stats["games"][game], TOLD["stats"]["games"][game]) == TOLD["stats"]["games"][game]
        )


@pytest.mark.parametrize(("name", "summary"), TOLD["opened"].items(), ids=list(TOLD["opened"]))
def test_an_export_opens_at_the_same_position(run, home, name, summary):
    assert (
        part(json.loads(run("open", home / "exports" / name, "--json").stdout), summary) == summary
    )


def test_a_game_goes_on_with_its_redo_bookmark_and_settings(run, home):
    result = run("continue", 11, "--text", stdin="redo\nback\nundo\nback 1")
    assert (result.stderr, "1. late" in result.stdout) == ("", True)
    assert run("export", 11, home / "again.json").returncode == 0
    old, new = (json.loads((home / f).read_text()) for f in ("exports/game-11.json", "again.json"))
    assert (new["version"], new["moves"]) == (1, old["moves"] + old["undone"])
    assert (home / "settings.toml").read_bytes() == (RELEASE / "home/settings.toml").read_bytes()
