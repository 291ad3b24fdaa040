import pytest

import parlour
from parlour import IllegalMove
from parlour._catalogue.registry import catalogue
from support.positions import board


def test_all_23_games_deal_their_whole_packs():
    family = [game for game in catalogue().games.values() if game.family == "Castle family"]
    assert len(family) == 23
    for listing in family:
        session = parlour.start(listing.id, deal=7)
        assert sum(map(len, session.state.piles)) == 52 * session.game.decks


@pytest.mark.parametrize(
    ("game", "sizes"),
    [
        ("bastion", {"t10": 5, "c1": 1, "c2": 1}),
        ("castles-end", {"t1": 5, "r1": 1, "r2": 1}),
        ("castle-of-indolence", {"t4": 7, "t5": 6, "r4": 13}),
        ("palace", {"t12": 11, "t13": 10, "f16": 1}),
    ],
)
def test_side_cards_are_dealt_last(game, sizes):
    state = parlour.start(game, deal=1).state
    assert {pile: len(state.pile(pile)) for pile in sizes} == sizes


def test_chessboard_reads_its_base_off_the_foundations():
    session = parlour.start("chessboard", deal=1)
    assert sum(move.endswith("-f") for move in session.legal_moves()) == 10
    session.play("t2-f")  # the 6 of hearts
    assert [move for move in session.legal_moves() if move.endswith("-f")] == ["t5-f", "t9-f"]
    session.undo()
    assert "t1-f" in session.legal_moves()


def test_castles_end_allows_nothing_before_the_base_is_chosen():
    session = parlour.start("castles-end", deal=1)
    assert {move[-2:] for move in session.legal_moves()} == {"-f"}
    with pytest.raises(IllegalMove, match="choose the base"):
        session.play("t1-t2")


def test_a_board_with_a_chosen_base_wraps_from_king_to_ace():
    text = "Foundations: C-8 S-8 D-8 H-K\n: 8H 7H 6H 5H 4H 3H 2H AH"
    session = parlour.start("chessboard", board=text, piles=1)
    for _ in range(8):
        session.play("t1-f")
    assert session.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("options", "piles", "move", "legal"),
    [
        ({"direction": "both"}, ["KH QH JH", "KS", "", ""], "t1-t2:2", False),
        ({"direction": "both"}, ["KH", "KS QS"], "t1-t2", True),
        ({"direction": "both", "group": "run"}, ["KS QH KH", "QS JS"], "t1-t2:2", True),
        ({"direction": "both", "group": "run"}, ["QH KH", "KS"], "t1-t2:2", False),
        ({"group": "run"}, ["QS KH QH JS", "KS"], "t1-t2:2", True),
        ({"group": "suited"}, ["QS KH QH JS", "KS", ""], "t1-t2:2", False),
        ({"suit": "alt"}, ["KH QH", "KD"], "t1-t2", False),
        ({"empty": "king"}, ["KH QH", ""], "t1-t2", False),
        ({"empty": "king"}, ["KH QH JH", "KS", ""], "t1-t2:2", False),
        ({"empty": "king", "cells": 1}, ["KH QH JH", "KS"], "t1-t2:2", True),
        ({"take_back": True}, ["KH"], "f3-t1", True),
    ],
)
def test_each_option_changes_what_may_move(options, piles, move, legal):
    text = board(*piles, count=len(piles))
    session = parlour.start("beleaguered-castle", board=text, piles=len(piles), **options)
    assert (move in session.legal_moves()) == legal
