import random
from collections import Counter
from itertools import combinations

import pytest

from parlour import Rng
from parlour.kit import poker
from parlour.kit.betting import Betting, Pot
from parlour.kit.cards import Card, pack, short_pack


def cards(text):
    return tuple(map(Card.parse, text.split()))


RISING = {
    "7C 5D 4H 3S 2C": "7 high",
    "AC KD QH JS 9C": "ace high",
    "2C 2D 5H 4S 3C": "a pair of twos",
    "2C 2D AH 4S 3C": "a pair of twos",
    "KC KD QH QS JC JD 2C": "two pair, kings and queens",
    "AC AD 2H 2S 3C": "two pair, aces and twos",
    "6C 6D 6H AS KC": "three sixes",
    "AC 2D 3H 4S 5C KD QD": "a straight, 5 high",
    "AC 2D 3H 4S 5C 6D": "a straight, 6 high",
    "TC JD QH KS AC": "a straight, ace high",
    "2H 3H 4H 5H 7H 6C": "a flush, 7 high",
    "4C 4D 4H 3S 3C 3D AC": "a full house, fours over threes",
    "4C 4D 4H KS KC 2D 2C": "a full house, fours over kings",
    "9C 9D 9H 9S 2C": "four nines",
    "AS 2S 3S 4S 5S KS": "a straight flush, 5 high",
    "TD JD QD KD AD": "a royal flush",
}


def test_hands_are_ranked_and_named():
    values = [poker.hand_value(cards(text)) for text in RISING]
    assert values == sorted(set(values))
    assert list(map(poker.hand_name, values)) == list(RISING.values())


def test_every_hand_of_a_short_pack_is_of_its_kind():
    hands = combinations([poker.bits_of([card]) for card in short_pack(24)], 5)
    kinds = Counter(poker.kind_of(poker.value_of(sum(hand))) for hand in hands)
    assert [kinds[kind] for kind in range(9)] == [4080, 23040, 8640, 3840, 2040, 16, 720, 120, 8]


def test_seven_cards_are_worth_their_best_five():
    chance = random.Random(1)
    for _ in range(400):
        seven = chance.sample(chance.choice([pack(), short_pack(24)]), 7)
        assert poker.hand_value(seven) == poker.hand_value(poker.best_five(seven))
    assert poker.best_five(cards("AC 2D 3H 4S 5C KD KH")) == cards("5C 4S 3H 2D AC")


def test_strength_outs_and_equity():
    def bits(text):
        return poker.bits_of(cards(text))

    before = poker.strengths(0)
    assert before[bits("AC AD")] > before[bits("AC KC")] > 0.95 > 0.05 > before[bits("3C 2D")]
    assert poker.strengths(bits("AH KH QH"))[bits("JH TH")] == pytest.approx(1, abs=0.001)
    assert poker.outs(bits("8C 9D"), bits("TH JS 2C")) == 8
    assert poker.outs(bits("AH 3H"), bits("TH 8H KC")) == 9
    assert poker.equity(cards("AC AD"), (), 1, Rng("x"), 1500) == pytest.approx(0.85, abs=0.03)


def test_side_pots_hold_what_each_could_match():
    betting = Betting.begin([10, 50, 100, 100]).opened(3, 2)
    betting = betting.raise_to(10).raise_to(50).call().raise_to(100).fold()
    assert betting.pots() == [Pot(40, (0, 1, 3)), Pot(120, (1, 3)), Pot(50, (3,))]
    assert betting.waiting == ()


def test_odd_chips_go_clockwise():
    assert Pot(11, (0, 1, 2, 3)).shared({0: 5, 1: 5, 2: 1, 3: 5}, first=1) == {1: 4, 3: 4, 0: 3}


def test_a_short_all_in_does_not_reopen_the_betting():
    bet = Betting.begin([100, 14, 100]).opened(2, 2).raise_to(10)
    assert bet.raises_allowed() == range(14, 15)
    assert bet.raise_to(14).raises_allowed() == range(24, 101)
    assert not bet.raise_to(14).call().raises_allowed()
    assert bet.raise_to(14, reopens=True).call().raises_allowed() == range(20, 101)
