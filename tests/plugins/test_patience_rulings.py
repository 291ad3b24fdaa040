"""Rulings that random play seldom reaches, each from a position that is set out by hand."""

import pytest

import parlour
from parlour._contract.rng import Rng
from parlour.kit.cards import ACE, Card, pack


def position(name, **piles):
    """A game, and a state in which only the named piles have cards."""
    session = parlour.start(name, deal=1)
    held = (piles.get(i, "") for i in session.state.ids)
    cards = (map(Card.parse, pile.split()) if isinstance(pile, str) else pile for pile in held)
    return session.game, session.state._replace(piles=tuple(map(tuple, cards)))


def moves(game, state):
    return {str(move): move for move in game.moves(state)}


@pytest.mark.parametrize("name", ["aces-up", "fortunes"])
def test_the_aces_must_each_have_a_pile(name):
    discards = [card for card in pack() if card.rank != ACE]
    game, state = position(name, t1="AC AS", t2="AH", t3="AD", f1=discards)
    assert game.outcome(state) is None
    parted = game.apply(state, moves(game, state)["t1-t4"], Rng(1))
    assert list(game.outcome(parted).winners) == [0]
    assert "a pile to itself" in game.rules()


def test_a_card_crosses_between_the_windmills_hub_and_a_corner():
    corner = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H"
    game, state = position("windmill", f1="AC 2C", f2=corner, f3="KS")
    assert set(moves(game, state)) == {"f2-f1", "f1-f2"}
    after = game.apply(state, moves(game, state)["f2-f1"], Rng(1))
    assert (after.pile("f1")[-1].code, after.pile("f2")[-1].code) == ("3H", "4H")


def test_the_windmills_hub_keeps_its_first_ace():
    game, state = position("windmill", f1="AC", f2="KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H")
    assert set(moves(game, state)) == {"f2-f1"}


@pytest.mark.parametrize(
    ("name", "said", "unsaid"),
    [
        ("grandfathers-clock", "Each takes 5 cards", "thirteen ranks"),
        ("terrace", "The first move must be to a foundation", "first card to go home"),
        ("block-ten", "A space is filled at once", "stays empty"),
    ],
)
def test_a_rules_page_says_what_is_played(name, said, unsaid):
    page = parlour.start(name, deal=1).game.rules()
    assert said in page
    assert unsaid not in page
