import pytest

import parlour
from parlour import Rng, Stop
from parlour._search.computers.opponents import choose_move
from parlour.kit.matches import Scorecard
from parlour_backgammon import Backgammon
from parlour_backgammon.checkers import side_of
from parlour_backgammon.opponent import Opponent
from parlour_backgammon.stakes import Chances
from parlour_backgammon.state import State

START = {24: 2, 13: 5, 8: 3, 6: 5}


def position(mine, theirs, totals=(0, 0), **more):
    return State((side_of(mine), side_of(theirs)), 0, Scorecard(totals), **more)


def advice(state, **options):
    return Opponent().choose(Backgammon(**options), state, Rng(1), Stop(60))


def whole_turn(state):
    while state.dice and not state.turn.won:
        state = state.moved(advice(state))
    return state.sides[0]


@pytest.mark.parametrize(
    ("dice", "after"),
    [
        ((3, 1), {24: 2, 13: 5, 8: 2, 6: 4, 5: 2}),
        ((6, 1), {24: 2, 13: 4, 8: 2, 7: 2, 6: 5}),
        ((4, 2), {24: 2, 13: 5, 8: 2, 6: 4, 4: 2}),
        ((6, 6), {18: 2, 13: 3, 8: 3, 7: 2, 6: 5}),
    ],
)
def test_hard_has_learned_the_openings_that_all_players_agree_on(dice, after):
    assert whole_turn(position(START, START).rolled(*dice)) == side_of(after)


def test_hard_bears_off_briskly_though_the_race_is_won():
    state = position({6: 1, 5: 1, 2: 2, 1: 2}, {6: 14}).rolled(2, 1)
    assert whole_turn(state) == side_of({6: 1, 5: 1, 2: 1, 1: 1})


@pytest.mark.parametrize(
    ("mine", "theirs", "offer", "answer"),
    [
        (START, START, "roll", "take"),
        ({5: 1, 2: 1}, {1: 1}, "double", "take"),  # 19 rolls in 36 win
        ({2: 1, 1: 1}, {1: 1}, "double", "drop"),
        ({6: 1, 5: 1}, {1: 1}, "roll", "beaver"),
    ],
)
def test_hard_handles_the_cube(mine, theirs, offer, answer):
    state = position(mine, theirs)
    assert advice(state) == offer
    assert advice(state._replace(offered=True), beavers=answer != "take") == answer


def test_hard_doubles_at_once_after_the_crawford_game():
    assert advice(position(START, START, (1, 4)), match=5) == "double"
    assert advice(position(START, START, (1, 1)), match=5) == "roll"


def test_the_take_point_runs_from_a_quarter_to_a_fifth_as_the_cube_comes_alive():
    stakes = Backgammon().stakes(position(START, START))
    assert stakes.playing_on(0, Chances(0.75), 2, 1, life=0) == pytest.approx(1)
    assert stakes.playing_on(0, Chances(0.8), 2, 1, life=1) == pytest.approx(1, abs=0.002)


def test_a_lead_in_a_match_is_worth_more_as_it_grows():
    stakes = Backgammon(match=25).stakes(position(START, START))
    equities = [stakes.winning(0, points) for points in range(26)]
    assert equities == sorted(set(equities))
    assert (equities[0], equities[25]) == (0, 1)


def test_hard_has_a_legal_move_with_no_time_at_all():
    state = position(START, START).rolled(2, 2)
    assert Opponent().choose(Backgammon(), state, Rng(1), Stop(0)) in state.turn.moves()


def test_easy_beats_random_play():
    for deal in (1, 2):
        session, rng = parlour.start("backgammon", deal=deal, cube=False), Rng(deal)
        while not session.outcome:
            moves = session.legal_moves()
            session.play(
                rng.choice(moves) if session.to_move else choose_move(session._line, "easy")
            )
        assert session.outcome.winners == (0,)
