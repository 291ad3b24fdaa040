from itertools import count, cycle

from parlour import Stop
from parlour.kit.trials import best_tried


def test_a_clear_lead_wins_early():
    guesses = count()
    assert best_tried([1, 3, 2], guesses.__next__, lambda n, gain: n + gain, Stop(1e6)) == 3
    assert next(guesses) == 12


def test_the_first_choice_stands_against_luck_and_when_there_is_no_time():
    luck = cycle([10, -9]).__next__
    assert best_tried([0, 1], luck, lambda n, risk: n * risk, Stop(1e6), most=20) == 0
    assert best_tried([0, 1], luck, lambda _, gain: gain, Stop(0)) == 0
