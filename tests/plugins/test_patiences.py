"""The library of patiences, beside games recorded from PySolFC 3.6.1 (its output, and no code)."""

import gzip
import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import parlour
import parlour_patiences
from parlour._catalogue.registry import catalogue
from parlour._contract.options import options_of
from parlour.shell import Step
from support.mods import ROOT
from support.players import play, seated

with gzip.open(ROOT / "tests/cases/pysolfc-games.jsonl.gz", "rt") as lines:
    CASES = {case["game"]: case for case in map(json.loads, lines)}
# There the place of the card that was dragged is refilled first. Here a pair is one move.
REFILLED_OTHERWISE = {"simple-pairs", "thirteens", "block-ten"}
FILES = sorted(Path(parlour_patiences.__file__).parents[1].glob("parlour_*/**/*.toml"))


def neutral(move, case):
    move = re.sub(r"-f\d+", "-f", move)
    return frozenset(move.split("-")) if case["pairs"] else move


def recorded(move, places, case):
    """Whether the recording would list the move, if it is legal."""
    if move in ("draw", "redeal"):
        return True
    source, target, count = [*re.split("[-:]", move), 1][:3]
    whole, shortcut = len(places[source]) == int(count), case["singly"] and int(count) > 1
    shuffles_piles = source[0] == target[0] and whole and not places.get(target)
    pointless = shuffles_piles and (int(count) > 1 or source[0] == "c")
    return not (source[0] == "f" or pointless or (shortcut and target[0] != "f"))


def ours(session, step, case):
    """Our text for a recorded move, in which `@7H` names a foundation by its top card."""
    move, named, top = step.partition("@")
    for legal in (m for m in session.legal_moves() if neutral(m, case) == neutral(move, case)):
        home = session.summary()["places"].get(legal.partition("-")[2]) if named else None
        if not named or home is None or "".join(home[-1:]) == top:
            return legal
    raise AssertionError(f"{step} is not offered")


@pytest.mark.parametrize("game", sorted(CASES.keys() - REFILLED_OTHERWISE))
def test_a_recorded_game_has_the_same_moves(game):
    case = CASES[game]
    session = parlour.start(game, deal=case["deal"])
    for step, legal in case["steps"]:
        places = dict(zip(session.state.ids, session.state.piles, strict=True))
        offered, wanted = (
            {neutral(move, case) for move in moves if recorded(move, places, case)}
            for moves in (session.legal_moves(), legal.split())
        )
        assert offered == wanted, session.moves
        session.play(ours(session, step, case))
    for pile, cards in zip(session.state.ids, session.state.piles, strict=True):
        if pile[0] in "tcr":
            codes = [card.code if card.face_up else card.code.lower() for card in cards]
            assert codes == case["end"].get(pile, "").split()
    assert bool(session.outcome and session.outcome.winners) == case["won"]


def test_a_pair_is_refilled_in_the_order_of_the_piles():
    session = parlour.start("simple-pairs", deal=1)
    session.play("t4-t1")
    places = session.summary()["places"]
    assert (session.moves, places["t1"], places["t4"]) == (["t1-t4"], ["KC"], ["9S"])


def test_nine_in_ten_are_files_and_each_has_its_own_blurb():
    games = [catalogue().games[name] for name in CASES]
    assert sum(game.is_variant for game in games) >= 0.9 * len(games)
    assert len({game.blurb for game in games}) == len(games)
    assert not [game.id for game in games if game.blurb.startswith("A variant of")]


def test_a_listing_from_an_index_says_what_its_file_says():
    assert len(FILES) > 190
    for path in FILES:
        written, game = tomllib.loads(path.read_text("utf-8")), catalogue().games[path.stem]
        for key in written.keys() & {"title", "blurb", "family"}:
            assert getattr(game, key) == written[key]
        assert list(game.other_names) == written.get("other_names", [])
        assert list(game.defaults) == list(options_of(game.game)), path
        assert game.build().players in game.seats


def test_a_game_is_found_by_its_other_name():
    assert catalogue().find("Three Peaks").id == "tri-peaks"


def before_a_whole_suit():
    """A session one move before a suit is finished, that move, and the one that sends it home."""
    for game, case in CASES.items():
        steps = [step.removesuffix("@") for step, _ in case["steps"]]
        for turn, step in enumerate(steps):
            if step.endswith("-f:13") and step not in case["steps"][turn - 1][1]:
                session = parlour.start(game, deal=case["deal"])
                for made in steps[: turn - 1]:
                    session.play(made)
                return session, steps[turn - 1], step
    raise AssertionError("no recorded game finishes a suit")


def test_a_finished_suit_goes_home_at_once_and_is_undone_with_its_move():
    session, finishing, homeward = before_a_whole_suit()
    sitting, turn = play(seated(session), finishing), len(session.moves)
    assert sitting.step is Step.AT_ONCE
    assert sitting.advance().move == homeward
    sitting.undo()
    assert finishing in sitting.frame().legal
    assert sitting.frame().turn <= turn


@pytest.mark.parametrize("named", [True, False])
def test_a_script_may_name_the_move_that_is_made_at_once(run, named):
    session, finishing, homeward = before_a_whole_suit()
    script = "\n".join([*session.moves, finishing, *[homeward] * named])
    result = run("play", session.listing.id, "--deal", session.deal, "--text", stdin=script)
    assert f"{homeward} plays itself." in result.stdout
    assert (result.returncode, result.stderr) == (0, "")


def test_the_rules_command_tells_the_options_that_are_set(run):
    assert "turns 3 cards at a time" in run("rules", "klondike", "--set", "draw=3").stdout
    assert "not while any is empty" in run("rules", "spider").stdout


def test_listing_the_games_loads_none_of_their_rules():
    code = "import sys; from parlour.shell import catalogue; catalogue(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "parlour._catalogue.registry" in loaded
    assert not {"parlour.kit._language", "parlour_patiences", "parlour_chess"} & set(loaded)
