"""Moves that are chosen during another's turn."""

import pytest

import parlour
from parlour.shell import Favour, Home, as_guest, read_seats


def timed(game, clock="5+3", **options):
    session = parlour.start(game, deal=1, **options)
    seats = [as_guest(s, n) for n, s in enumerate(read_seats([""] * session.game.players))]
    return Home().begin(session, seats, clock=clock, known_deal=True)


def click(sitting, seat, *picks):
    assert [sitting.selection(seat).click(pick) for pick in picks] == [None] * len(picks)
    return sitting.selection(seat).premove


def test_a_premove_is_made_at_once_even_onto_a_piece_that_is_yet_to_be_taken():
    table = timed("chess")
    for seat, move in [(0, "e2e4"), (1, "d7d5")]:
        table.play(seat, move)
    assert click(table, 1, "d8", "d5") == ("d8", "d5")
    assert table.play(0, "e4d5").move == "e4d5"
    assert table.record().moves[2:] == ("e4d5", "d8d5")
    assert table.selection(1).premove == ()


def test_one_that_has_become_illegal_is_dropped():
    table = timed("chess")
    table.selection(1).drag("d8")
    table.selection(1).drop("d4")
    assert table.selection(1).premove == ("d8", "d4")
    table.play(0, "e2e4")
    assert (table.turn, table.selection(1).premove) == (1, ())


@pytest.mark.parametrize("pick", ["", "h4", "g8"])
def test_another_click_withdraws_it(pick):
    table = timed("chess")
    assert click(table, 1, "e7", "e5", pick) == ()
    table.play(0, "e2e4")
    assert table.turn == 1


def test_a_take_back_withdraws_it():
    table = timed("chess")
    table.play(0, "e2e4")
    click(table, 0, "d2", "d4")
    for seat in (0, 1):
        table.arbiter.ask(Favour.UNDO, seat)
    assert table.selection(0).premove == ()


def test_a_lifted_piece_stays_in_hand_when_the_turn_comes():
    table = timed("chess")
    click(table, 1, "e7")
    table.play(0, "e2e4")
    assert table.selection(1).click("e5") == "e7e5"


@pytest.mark.parametrize(("game", "first", "pick"), [("go", "c3", "d4"), ("kalah", "a", "b2")])
def test_one_pick_is_enough_where_nothing_is_lifted(game, first, pick):
    table = timed(game)
    assert click(table, 1, pick) == (pick,)
    table.play(0, first)
    assert table.turn == 2


def test_a_card_waits_through_the_others_turns():
    table, ahead = timed("whist"), parlour.start("whist", deal=1)
    moves = []
    for _ in range(4):
        moves.append((ahead.to_move, ahead.legal_moves()[0]))
        ahead.play(moves[-1][1])
    click(table, *moves[3])
    for seat, move in moves[:3]:
        table.play(seat, move)
    assert list(table.record().moves) == ahead.moves


def test_with_no_clock_there_are_none():
    table = timed("chess", clock="off")
    assert click(table, 1, "e7", "e5") == ()
    assert "not your move" in table.selection(1).refusal.reason
