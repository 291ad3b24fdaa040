import random
from collections import Counter

import pytest
from hypothesis import given, strategies as st

import parlour
from parlour import BadInput, IllegalMove
from parlour.kit.cards import RANKS, pack
from support.positions import SEVENTEEN, board, cases, play_randomly

DEALS = cases("deals.jsonl")


def castle(text=None, **options):
    return parlour.start("beleaguered-castle", board=text, **options)


@pytest.mark.parametrize("case", DEALS, ids=lambda case: f"{case['game']}-{case['deal']}")
def test_reference_deals(case):
    session = parlour.start(case["game"], deal=case["deal"])
    dealt = {i: [card.code for card in session.state.pile(i)] for i in session.state.ids}
    assert [cards for i, cards in dealt.items() if i[0] == "t"] == case["tableau"]
    if "foundations" in case:
        assert [cards for i, cards in dealt.items() if i[0] == "f"] == case["foundations"]
    assert dealt.get("stock") == case.get("stock")


def test_the_legal_moves_of_a_deal():
    assert castle(deal=1).legal_moves() == [*("t3-t6", "t6-t4", "t7-f", "t7-t2")]


@given(st.integers(1, 10**20))
def test_no_card_is_lost_or_doubled(deal):
    for session in play_randomly(castle(deal=deal, cells=1), deal, 40):
        codes = Counter(code for pile in session.summary()["places"].values() for code in pile)
        assert codes == Counter(card.code for card in pack())


def reachable_singly(session, goal):
    game, seen, edge = session.game, {session.state}, [session.state]
    for state in edge:
        if state == goal:
            return True
        for move in game.moves(state):
            after = game.apply(state, move, None)
            if move.cards == 1 and move.target != "f" and after not in seen:
                seen.add(after)
                edge.append(after)
    return False


@given(st.integers(0, 10**6), st.sampled_from([(0, 2), (0, 1), (1, 1), (2, 0)]))
def test_each_shortcut_equals_some_series_of_single_moves(seed, room):
    chance, (cells, spaces) = random.Random(seed), room
    length = chance.randint(2, 5)
    run = " ".join(RANKS[-2 - n] + "H" for n in range(length))
    session = castle(board(f"KH {run}", "KS", count=2 + spaces), piles=2 + spaces, cells=cells)
    shortcuts = [move for move in session.legal_moves() if ":" in move]
    assert (f"t1-t2:{length}" in shortcuts) == (length <= (cells + 1) * 2**spaces)
    for move in shortcuts:
        session.play(move)
        goal = session.state
        session.undo()
        assert reachable_singly(session, goal), move


RUN = board("KH QH JH TH 9H", "KS", "KC", "KD", "QS", "QC", "QD")


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        (SEVENTEEN, "t5-t3", "a 6 goes only on a 7"),
        (SEVENTEEN, "t7-t3", "a king goes on no other card"),
        (SEVENTEEN, "t3-f", "the foundation needs the 2 of hearts next"),
        (SEVENTEEN, "t2-t3:2", "the 9 of diamonds is covered"),
        (SEVENTEEN, "t1-t2:2", "moving 2 cards needs 1 empty pile"),
        (SEVENTEEN, "t1-f:2", "one at a time"),
        (SEVENTEEN, "f1-t1", "a card on a foundation stays there"),
        (SEVENTEEN, "t9-t1", "there is no pile t9"),
        (SEVENTEEN, "t2-t1:9", "pile 2 holds 4 cards"),
        (SEVENTEEN, "t2-t2", "there already"),
        (RUN, "t1-t2:4", "moving 4 cards needs 2 empty piles"),
        (RUN, "t1-t8:2", "moving 2 cards there needs 1 other empty pile"),
        (RUN, "t8-t1", "pile 8 is empty"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_says_why(text, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        castle(text).play(move)


def test_the_game_is_won_or_lost():
    session = castle(board("KH"))
    session.play("t1-f")
    assert session.summary()["outcome"]["winners"] == [0]
    assert session.summary()["to_move"] is None
    stuck = castle(board("QH KH", "QS KS", count=2), piles=2)
    assert stuck.summary()["outcome"] == {"winners": [], "reason": "no move is left"}


@pytest.mark.parametrize(
    "saved",
    [
        SEVENTEEN.replace("\n", "\r\n"),
        "\ufeff" + SEVENTEEN,
        SEVENTEEN.lower(),
        SEVENTEEN.replace("T", "10"),
        SEVENTEEN.replace(" ", "\t"),
        SEVENTEEN.replace("\n", "\n\n  \n"),
        "# a note: mine\n" + SEVENTEEN.replace("\n", " # another\n"),
        SEVENTEEN.replace("\n: ", "\n"),
    ],
    ids=["crlf", "bom", "lower", "ten", "tabs", "blank", "comments", "no-colons"],
)
def test_a_board_reads_the_same_however_it_was_saved(saved):
    assert castle(saved).summary() == castle(SEVENTEEN).summary()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (" 4H", "", "is missing 4H"),
        (" 4H", " 4H 4H", "repeats 4H"),
        (" 4H", " AH", "repeats AH and is missing 4H"),
        (" 4H", " H4", "line 4 of the board: 'H4' is not a card; the nearest is '4H'"),
        ("Foundations", "Fundations", "the nearest is 'Foundations'"),
        ("H-A", "HA", "not a foundation"),
        ("Freecells: ", "Freecells: 4H", "more cells"),
        ("\n: 2S", " 2S", "7 piles, and this game has 8"),
        ("\n", "\n" + " " * 70000, "64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_board_names_its_cause(old, new, cause):
    with pytest.raises(BadInput, match=cause):
        castle(SEVENTEEN.replace(old, new, 1))
