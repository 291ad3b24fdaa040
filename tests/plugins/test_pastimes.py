"""The patiences that are not built from a file: Mahjong, Accordion, Clock and the rest."""

import re

import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour.kit.cards import Card
from parlour_patiences import Accordion, Mahjong, PokerSquares
from parlour_patiences.mahjong.layouts import NAMES, layout_of
from parlour_patiences.poker_squares import Square
from support.players import seated


def cards(text):
    return tuple(Card.parse(code)._replace(number=n) for n, code in enumerate(text.split()))


@pytest.mark.parametrize("layout", NAMES)
def test_a_mahjong_layout_stands_on_itself_and_its_deal_is_won(layout):
    spots = layout_of(layout).spots
    assert len(set(spots)) == len(spots) == (72 if layout == "garden" else 144)
    assert all(
        any(n >> i & 1 for n in layout_of(layout).above) for i, s in enumerate(spots) if s.layer
    )
    session = parlour.start("mahjong", deal=1, layout=layout)
    for move in session.solve(60).moves:
        session.play(move)
    assert session.outcome.winners == (0,) and not session.state.standing


def test_the_turtle_starts_with_35_free_tiles_and_says_why_the_rest_are_not():
    session, layout = parlour.start("mahjong", deal=1), layout_of("turtle")
    assert len(layout.free(layout.whole)) == 35
    named = {spot: f"t{n + 1}" for n, spot in enumerate(layout.spots)}
    for spot, reason in {
        (3, 6, 3): "lies on that one",
        (0, 1, 3): "a neighbour at each side",
    }.items():
        with pytest.raises(IllegalMove, match=reason):
            session.play(f"{named[spot]}-t144")


def test_any_flower_matches_any_other_but_no_season():
    game = Mahjong(layout="garden")
    state = game.setup(Rng(1))
    a, b, c = layout_of("garden").free(state.standing)[:3]
    faces = tuple({a: "f1", b: "f3", c: "s1"}.get(n, "o1") for n in range(72))
    assert game.moves(state._replace(faces=faces, standing=1 << a | 1 << b | 1 << c)) == [(a, b)]


def test_an_accordions_pile_leaps_one_or_three_and_the_row_closes():
    game, row = Accordion(), tuple((card,) for card in cards("5S 6S TD 5H KH"))
    moves = {str(move): move for move in game.moves(row)}
    assert set(moves) == {"t2-t1", "t4-t1", "t5-t4"}
    after = game.apply(row, moves["t4-t1"], Rng(1))
    assert [[card.code for card in pile] for pile in after] == [
        ["5S", "5H"],
        ["6S"],
        ["TD"],
        ["KH"],
    ]


def test_clock_ends_with_the_fourth_king_and_is_won_one_time_in_thirteen():
    game, wins = parlour.start("clock").game, 0
    for deal in range(1, 1301):
        state = game.setup(Rng(deal))
        while not (outcome := game.outcome(state)):
            state = game.apply(state, "turn", None)
        assert len(state.home[12]) == 4
        wins += bool(outcome.winners)
    assert 75 < wins < 125


def test_no_column_of_nestors_has_two_of_a_rank():
    for deal in range(1, 200):
        state = parlour.start("nestor", deal=deal).state
        assert [len({card.rank for card in pile}) for pile in state.group("t")] == [6] * 8
        assert len({card.code for pile in state.piles for card in pile}) == 52


def test_the_gallery_climbs_by_threes_and_loses_its_aces():
    session = parlour.start("picture-gallery", deal=3)
    while not session.outcome:
        session.play(
            min(session.legal_moves(), key=lambda move: (move[0] != "t", move == "draw", move))
        )
    state = session.state
    built = [(n, pile) for n, pile in enumerate(state.group("g")) if len(pile) > 1]
    assert len(built) > 5 and not state.pile("stock")
    for n, pile in built:
        base, suit = 4 - n // 8, pile[0].suit
        assert [card[:2] for card in pile] == [(base + 3 * k, suit) for k in range(len(pile))]
    assert all(pile[-1].rank != 1 for pile in (*state.group("g"), *state.group("t")) if pile)


@pytest.mark.parametrize("scoring", ["American", "English"])
def test_a_poker_square_scores_its_rows_and_columns(scoring):
    """Four royal flushes and two pair across, and five fours of a kind down."""
    rows = [f"T{s} J{s} Q{s} K{s} A{s}" for s in "CDHS"]
    square = Square(cards(" ".join([*rows, "2C 2D 3H 3S 7C"])), cards("9C"))
    outcome = PokerSquares(scoring=scoring).outcome(square)
    expected = {"American": 4 * 100 + 5 + 5 * 50, "English": 4 * 30 + 3 + 5 * 16}[scoring]
    assert (outcome.winners, list(outcome.payoffs)) == ((0,), [expected])


def test_a_hint_for_a_pair_names_both_cards():
    sitting = seated(parlour.start("nestor", deal=1))
    words = sitting.picker().spoken(next(iter(sitting.frame().legal)))
    assert re.fullmatch(r"(\w+) of \w+ pairs with \1 of \w+", words)
