import random
from itertools import combinations

import pyspiel
import pytest

from parlour.kit.cards import Card, pack
from parlour.kit.fishing import captures, forty_value, sums
from parlour.kit.melds import (
    among,
    arrange,
    bit,
    bits,
    completing,
    deadwood,
    highest,
    in_order,
    is_meld,
    lays_off,
    melds_in,
)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def text(some):
    return " ".join(card.code for card in some)


@pytest.mark.parametrize(
    ("meld", "low", "high"),
    [
        ("7C 7D 7H", True, True),
        ("3S AS 2S", True, True),
        ("QS KS AS", False, True),
        ("KS AS 2S", False, False),
        ("7C 8C", False, False),
        ("7C 8C 9D", False, False),
        ("7C 7C 7D 7H", False, False),
        ("QC KC AD", False, False),
    ],
)
def test_what_is_a_meld(meld, low, high):
    assert (is_meld(cards(meld)), is_meld(cards(meld), high_aces=True)) == (low, high)


def test_melds_are_listed_and_laid_in_order():
    assert len(melds_in(cards("5H 6H 7H 8H 8C 8D 8S"))) == 3 + 5
    assert text(in_order(cards("AS KS QS"))) == "QS KS AS"


@pytest.mark.parametrize("high", [False, True])
def test_the_quick_answers_agree_with_the_plain_ones(high):
    for meld in random.Random(1).sample(melds_in(pack(), high_aces=high), 90):
        for card in pack():
            assert lays_off(card, meld, high_aces=high) == is_meld((*meld, card), high_aces=high)
    hand = cards("AS KS 2S QH AH 7C 9C 7D KD QD")
    threes = ((*two, card) for two in combinations(hand, 2) for card in pack())
    assert completing(bits(hand), high) == bits(t[2] for t in threes if is_meld(t, high_aces=high))


def test_deadwood_agrees_with_open_spiel():
    rng, peer = random.Random(2), pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
    for _ in range(600):
        low = rng.randrange(1, 10)  # a narrow pack makes melds that overlap
        hand = rng.sample([card for card in pack() if low <= card.rank <= low + 5], 10)
        least = peer.min_deadwood([c.rank - 1 + 13 * "SCDH".index(c.suit) for c in hand])
        assert deadwood(bits(hand)) == arrange(hand).deadwood == least


def test_a_meld_is_broken_up_if_that_lays_more_off():
    melds, laid_off, loose = arrange(cards("2H 2C 2D 2S AH JS"), [cards("3H 4H 5H")])
    assert (list(map(text, melds)), text(laid_off), text(loose)) == (["2C 2D 2S"], "2H AH", "JS")


def test_of_equal_arrangements_the_harder_to_lay_off_on_is_taken():
    assert list(map(text, arrange(cards("6H 7H 8H 7C 7D")).melds)) == ["7C 7D 7H"]


def test_the_highest_card():
    assert text(among(pack(), highest(bits(cards("AS 9H JD 3C"))))) == "JD"
    assert (highest(0), highest(bit(Card.parse("KH")))) == (0, bit(Card.parse("KH")))


def test_a_match_is_taken_before_a_sum():
    seven, table = Card.parse("7H"), cards("3C 4D 7S 2H 5S")
    assert list(map(text, captures(seven, table))) == ["7S"]
    assert list(map(text, captures(seven, table, singles_first=False))) == ["7S", "3C 4D", "2H 5S"]
    assert list(map(text, captures(seven, table, total=15))) == ["3C 5S"]
    assert [forty_value(card) for card in cards("AS 7S JS QS KS")] == [1, 7, 8, 9, 10]
    assert sums((1, 1, 2), 2) == ((2,), (0, 1))
