import json

import pytest
from hypothesis import given, strategies as st

import parlour
from parlour import BadInput, IllegalMove, Rng
from parlour.kit.turns import Turns
from support.positions import play_randomly


def test_the_summary_is_json_with_the_documented_keys():
    session = parlour.start("lancelot", deal=1, players=3, diagonals=True)
    session.play("d4")
    summary = json.loads(json.dumps(session.summary()))
    assert list(summary) == [
        *("game", "deal", "options", "moves", "to_move", "legal", "places", "scores", "outcome")
    ]
    assert summary["options"]["size"] == 10
    assert summary["options"]["supply"] == "unlimited"
    assert (summary["moves"], summary["to_move"], summary["scores"]) == (["d4"], 1, [0, 0, 0])
    assert (summary["places"]["d4"], summary["places"]["a1"]) == (["p0"], [])
    assert len(summary["legal"]) == 99
    assert session.summary(seat=2)["legal"] == []


def test_start_stores_nothing_and_picks_a_deal(home):
    assert len({parlour.start("beleaguered-castle").summary()["deal"] for _ in range(5)}) > 1
    assert not home.exists()


@given(st.sampled_from(["beleaguered-castle", "lancelot"]), st.integers(1, 10**20))
def test_undo_and_redo_pass_through_the_same_states(game, deal):
    session = parlour.start(game, deal=deal)
    states = [s.state for s in play_randomly(session, deal, 25)]
    for state in reversed(states[:-1]):
        assert session.undo()
        assert session.state == state
    assert not session.undo()
    for state in states[1:]:
        assert session.redo()
        assert session.state == state
    assert not session.redo()


def test_a_new_move_drops_the_undone_ones():
    session = parlour.start("lancelot")
    session.play("a1")
    session.undo()
    session.play("B2")
    assert not session.redo()
    assert session.moves == ["b2"]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("d4", "d4 is taken"),
        ("dd5", "nearest is .d5"),
        ("d55", "has no cell d55"),
        ("zzz", "not a legal move$"),
        ("", "not a legal move"),
        (None, "is text"),
    ],
)
def test_an_illegal_move_changes_nothing(move, cause):
    session = parlour.start("lancelot")
    session.play("d4")
    session.play("e5")
    session.undo()
    before = session.summary()
    with pytest.raises(IllegalMove, match=cause):
        session.play(move)
    assert session.summary() == before
    assert session.redo()


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("lancalot", {}, "no game 'lancalot'; the nearest is 'lancelot'"),
        ("lancelot", {"diagonal": True}, "no option 'diagonal'; the nearest is 'diagonals'"),
        ("lancelot", {"players": 6}, "players must be a whole number from 2 to 5, not 6"),
        ("lancelot", {"players": True}, "players must be"),
        ("lancelot", {"players": "auto"}, "players must be"),
        ("lancelot", {"diagonals": 1}, "diagonals must be false or true, not 1"),
        ("lancelot", {"size": 3.0}, "4 to 19 or auto"),
        ("yacht", {"board": ": AC"}, "cannot start from a board"),
        ("beleaguered-castle", {"suit": "sme"}, "the nearest is 'same'"),
        ("beleaguered-castle", {"players": 2}, "is for 1 player"),
        ("beleaguered-castle", {"deal": 0}, r"1 to 10\^20"),
        ("beleaguered-castle", {"deal": 10**20 + 1}, r"1 to 10\^20"),
        ("beleaguered-castle", {"deal": 10**5000}, r"1 to 10\^20"),
        ("beleaguered-castle", {"deal": 1, "board": ""}, "not both"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_arguments_name_their_cause(game, arguments, cause):
    with pytest.raises(BadInput, match=cause):
        parlour.start(game, **arguments)


def test_auto_and_unlimited_are_spelt_as_words():
    game = parlour.start("lancelot", players=4, size="auto", supply="unlimited").game
    assert (game.size, game.target, game.supply) == (12, 9, None)


def test_the_generator_never_changes():
    # Saved games replay only while these hold.
    assert Rng(1).shuffled(range(8)) == [2, 5, 3, 6, 0, 4, 7, 1]
    assert Rng("617:3").shuffled(range(8)) == [5, 2, 3, 4, 6, 0, 7, 1]


def test_turns_reverse_and_skip_those_who_dropped_out():
    turns = Turns(4).next()
    assert turns.reversed().next().next().seat == 3
    assert turns.without(2).next().seat == 3
    assert turns.without(1).seat == 2
    assert turns.without(1).playing == (0, 2, 3)
