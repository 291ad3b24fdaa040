from itertools import product

import pytest
from hypothesis import given, strategies as st

import parlour
from parlour import Refusal
from parlour._contract.scene import picks_in
from parlour._play.picker import Picker
from support.players import seated
from support.positions import play_randomly


def every_attempt(session):
    """What comes of each path of one or two picks that the scene offers."""
    scene, picker = (
        session._line.position.scene(session.to_move),
        Picker(session._line.position, session.to_move),
    )
    for first, second in product(picks_in(scene), repeat=2):
        picker.picks = ()
        result = picker.pick(first)
        yield ((first,), result) if result else ((first, second), picker.pick(second))


@given(st.integers(1, 10**6), st.integers(0, 2))
def test_castle_gestures_make_the_legal_moves_and_no_others(deal, cells):
    *_, session = play_randomly(
        parlour.start("beleaguered-castle", deal=deal, cells=cells), deal, 12
    )
    if session.outcome:
        session.undo()
    made = {picks: move for picks, move in every_attempt(session) if isinstance(move, str)}
    assert set(made.values()) == set(session.legal_moves())
    for (lifted, target), move in made.items():
        source, colon, count = lifted.partition(":")
        assert move == f"{source}-{'f' if target[0] == 'f' else target}{colon}{count}"


@given(st.integers(0, 10**6))
def test_lancelot_gestures_make_the_legal_moves_and_no_others(seed):
    *_, session = play_randomly(parlour.start("lancelot", size=4, excalibur=True), seed, seed % 9)
    if session.outcome:
        session.undo()
    attempts = dict(every_attempt(session))
    made = {picks: move for picks, move in attempts.items() if isinstance(move, str)}
    assert set(made.values()) == set(session.legal_moves())
    assert all(move == "@".join(p).replace("excalibur", "x") for p, move in made.items())
    assert all(isinstance(attempts[p], Refusal) for p in attempts if p not in made)


def test_a_preview_shows_what_would_be_captured():
    session = parlour.start("lancelot")
    for move in ("a1", "b1", "c1", "h8"):
        session.play(move)
    changes = Picker(session._line.position, session.to_move).preview("d1")
    assert [place.id for place, _ in changes.removed] == ["b1"]
    assert session.summary()["places"]["b1"] == ["p1"]


@pytest.mark.parametrize(
    ("seats", "undone_to"), [(["A", "computer", "computer"], 3), (["A", "B", "computer"], 4)]
)
def test_undo_goes_back_to_the_last_human_decision(seats, undone_to):
    session = parlour.start("lancelot", players=3)
    for move in ("a1", "b2", "c3", "d4", "e5", "f6"):
        session.play(move)
    sitting = seated(session, *seats)
    sitting.undo()
    assert sitting.frame().turn == undone_to
    sitting.redo()
    assert sitting.frame().turn == 6


def test_several_cards_are_chosen_in_any_order_and_a_second_pick_takes_one_back():
    sitting = seated(parlour.start("hearts", deal=3), "Ada", *["computer"] * 3)
    picker = sitting.picker()
    for card in ("AH", "6C", "QS", "6C", "TC"):
        assert picker.pick(card) is None
    assert set(picker.chosen) == {"AH", "QS", "TC"}
    assert isinstance(picker.pick("6C"), Refusal)
    (button,) = sitting.frame().scene.buttons
    assert set(picker.pick(button.id).removeprefix("pass:").split(",")) == {"AH", "QS", "TC"}
