import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour._play.position import Position
from parlour.kit.dominoes import Bone
from parlour_dominoes import AllFives, Dominoes, tactics


def bones(text):
    return tuple(sorted(map(Bone.parse, text.split())))


def position(game, hands, moves="", boneyard=""):
    state = game.setup(Rng(1))._replace(seat=0, leads_heaviest=False, boneyard=bones(boneyard))
    at = Position(game, state._replace(hands=tuple(map(bones, hands.split("/")))))
    for move in moves.split():
        at = at.after(*at.recognise(move), Rng("next"))
    return at


def scored(at):
    return [(e.seats, e.points) for e in at.state.scorecard.sheet[0] if e.points is not None]


def test_the_highest_double_leads():
    session = parlour.start("dominoes", deal=1)
    assert (session.to_move, session.legal_moves()) == (1, ["6-6"])


def test_an_end_is_named_only_where_there_is_a_choice():
    at = position(Dominoes(), "63 31 00/61 64 55", "6-3 1-6:6")
    assert set(at.legal) == {"3-1:3", "3-1:1"}
    assert {g.picks for gs in at.gestures(0).values() for g in gs} == {("3-1", "t1"), ("3-1", "t2")}
    assert at.recognise("13:1") == ["3-1:1"]
    for text, reason in [("3-1", "played as 3-1:1 or 3-1:3"), ("00", "1 or 3"), ("draw", "fits")]:
        with pytest.raises(IllegalMove, match=reason):
            at.recognise(text)


@pytest.mark.parametrize(
    ("options", "move"), [({}, "draw"), ({"style": "block"}, "pass"), ({"reserve": 2}, "pass")]
)
def test_a_player_who_cannot_play_draws_or_passes(options, move):
    assert list(position(Dominoes(**options), "66 61/22", "6-6", "63 00").legal) == [move]


def test_going_out_scores_the_other_hands_and_leads_next():
    at = position(Dominoes(players=3), "66 31/62 55/63 10", "6-6 6-2 6-3 3-1")
    assert scored(at) == [((0,), 11)]
    assert (at.to_move, len(at.legal)) == (0, 5)


def test_a_blocked_line_goes_to_the_lightest_hand_or_pair():
    assert scored(position(Dominoes(), "66 55/21", "6-6")) == [((1,), 7)]
    assert scored(position(Dominoes(), "66 30/21", "6-6")) == []
    pairs = Dominoes(players=4, partners=True)
    assert scored(position(pairs, "66 10/21/55/31", "6-6")) == [((1, 3), 4)]


def test_all_fives_scores_the_ends_and_rounds_the_pips_left():
    at = position(AllFives(), "55 53 32/50 52 62", "5-5 5-0 5-3 5-2 3-2:3")
    assert scored(at) == [((0,), 10), ((1,), 10), ((1,), 5), ((0,), 10)]


def test_a_double_is_another_end_than_a_half_of_its_number():
    at = position(AllFives(), "55 43 51/54 53 00", "5-5 5-4 4-3 5-3:3")
    assert set(at.legal) == {"5-1:5", "5-1:5-5"}


def test_all_fives_can_end_in_the_middle_of_a_hand():
    assert position(AllFives(target=10), "64 11/22", "6-4").outcome.winners == (0,)


def test_a_guess_gives_a_seat_none_of_the_numbers_that_it_passed_on():
    game = Dominoes(style="block")
    view = position(game, "65 61 00/11 22 33 44", "6-5 pass").view(0)
    guessed = {
        pips for n in range(20) for bone in game.guess(view, Rng(n)).hands[1] for pips in bone
    }
    assert guessed == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("played_out", [tactics._played_out, tactics._two_ends_played_out])
def test_playing_out_scores_a_hand_as_the_rules_do(played_out):
    game = Dominoes()
    at = position(game, "66 31/62 55", boneyard="63 00")
    assert played_out(game, at.state, game.plays(at.state)["6-6"]) == 10
    at = position(game, "66 31/62 55", "6-6 6-2 draw 6-3 draw pass 3-1", "00 63")
    assert scored(at) == [((0,), 10)]
