import random
import re

import pyspiel
import pytest

import parlour
from parlour import BadInput, IllegalMove, Rng
from parlour.kit.matches import Scorecard
from parlour.shell import board_of
from parlour_backgammon import Backgammon
from parlour_backgammon.checkers import Turn, side_of
from parlour_backgammon.refusals import mistimed
from parlour_backgammon.state import State
from parlour_backgammon.xgid import write_xgid
from support.players import Player, play, seated

START = {24: 2, 13: 5, 8: 3, 6: 5}


def at(mine, theirs, dice=(), totals=(0, 0), state=None, **options):
    """Seat 0 is to move, and each side's points go by its own numbers."""
    position = State((side_of(mine), side_of(theirs)), 0, Scorecard(totals), **state or {})
    position = position.rolled(*dice) if dice else position
    board = write_xgid(position, options.get("match", 0), position.crawford)
    return parlour.start("backgammon", board=board, **options)


def stacks(session, seat=0):
    return {point: n for point, n in enumerate(session.state.sides[seat]) if n and point}


def endings(turn):
    moves = turn.moves()
    return set().union(*(endings(turn.after(m)) for m in moves)) if moves else {turn[:2]}


def peers_sides(peer):
    points = range(24)
    sides = [
        {24 - n: peer.board(0, n) for n in points},
        {n + 1: peer.board(1, n) for n in points},
    ]
    bar = str(peer).partition("Bar:")[2].splitlines()[0]
    return tuple(side_of({**side, 25: bar.count(c)}) for side, c in zip(sides, "xo", strict=True))


def peers_endings(peer):
    """OpenSpiel plays a double as two decisions."""
    found = {}
    for action in peer.legal_actions():
        after = peer.child(action)
        again = after.current_player() == peer.current_player()
        found |= peers_endings(after) if again else {peers_sides(after): after}
    return found


def way_to(turn, ending):
    for move in turn.moves():
        if ending in endings(turn.after(move)):
            return [move, *way_to(turn.after(move), ending)]
    return []


def test_random_games_agree_with_open_spiel(games=2):
    other = pyspiel.load_game("backgammon", {"scoring_type": "full_scoring"})
    game, rng = Backgammon(cube=False), random.Random(1)
    for _ in range(games):
        peer, state = other.new_initial_state(), game.setup(Rng(1))
        while not peer.is_terminal():
            peer.apply_action(rng.choice(peer.chance_outcomes())[0])
            seat, dice = peer.current_player(), str(peer).partition("Dice: ")[2][:2]
            state = state._replace(seat=seat).rolled(*map(int, dice))
            theirs = peers_endings(peer)
            ours = endings(state.turn) if state.dice else {state.sides[:: -1 if seat else 1]}
            assert {ending[:: -1 if seat else 1] for ending in ours} == set(theirs)
            chosen = rng.choice(sorted(theirs))
            for move in way_to(state.turn, chosen[:: -1 if seat else 1]):
                state = game.apply(state, move, Rng(0))
            peer = theirs[chosen]
            assert state.sides == chosen
        assert list(game.outcome(state).payoffs) == peer.returns()


@pytest.mark.parametrize("options", [{"beavers": True}, {"match": 3}, {"cube": False}])
def test_it_keeps_the_contract(options):
    parlour.check("backgammon", games=1, length=40, options=options)


def test_the_higher_die_opens_and_a_tie_may_double():
    states = [Backgammon(automatic_double=True).setup(Rng(deal)) for deal in range(600)]
    assert {state.dice for state in states} == {(a, b) for a in range(7) for b in range(1, a)}
    assert 250 < sum(state.seat for state in states) < 350
    assert 70 < sum(state.cube == 2 for state in states) < 130
    assert {state.owner for state in states} == {None}


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "move", "reason"),
    [
        (START, START, (), "24/18", "roll the dice first"),
        (START, START, (6, 5), "roll", "have a 6 and a 5 to play"),
        (START, START, (6, 5), "double", "only before you roll"),
        (START, START, (6, 5), "24/19", "holds point 19"),
        (START, START, (6, 5), "24/20", "needs 4, and you have a 6 and a 5"),
        (START, START, (6, 5), "8/13", "only forwards"),
        (START, START, (6, 5), "12/6", "your rival's checkers"),
        (START, START, (6, 5), "7/1", "no checker on point 7"),
        (START, START, (6, 5), "6/off", "once all your checkers"),
        (START, START, (6, 5), "31: 8/5 6/5", "you rolled 6-5"),
        (START, START, (6, 5), "24/18 13/8 8/2", "more than the dice allow"),
        (START, START, (6, 5), "26/20", "from 1 to 24"),
        (START, START, (5, 5), "24/14", "must stop after each die"),
        ({25: 1, 13: 2}, START, (4, 2), "13/9", "must enter"),
        ({25: 2, 13: 2}, START, (4, 2), "bar/19", "holds point 19"),
        ({25: 2, 13: 2}, START, (4, 1), "bar/20", "must enter"),
        ({5: 1, 3: 2}, START, (6, 4), "3/off", "your highest point, the 5"),
        ({6: 1, 3: 2}, START, (2, 1), "6/off", "cannot bear off from point 6"),
        ({24: 1}, {12: 2}, (6, 5), "24/19", "the larger, the 6"),
        ({24: 1, 7: 1}, {7: 2, 8: 2}, (6, 1), "7/6", "must play both dice"),
        ({24: 1}, {7: 1, 6: 1}, (6, 5), "24/13", r"say where, as in 24/1[89]\*/13"),
    ],
)
def test_a_refusal_gives_the_rule(mine, theirs, dice, move, reason):
    session = at(mine, theirs, dice)
    with pytest.raises(IllegalMove, match=reason):
        session.play(move)
    assert not session.moves


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "typed", "after", "hit"),
    [
        ({24: 2, 13: 2}, START, (6, 2), "24/18 13/11", {24: 1, 18: 1, 13: 1, 11: 1}, 0),
        ({24: 2, 13: 2}, START, (6, 2), "62: 24-18, 13-11", {24: 1, 18: 1, 13: 1, 11: 1}, 0),
        ({24: 2, 13: 2}, START, (6, 2), "24 18 13 11", {24: 1, 18: 1, 13: 1, 11: 1}, 0),
        ({8: 2, 6: 2}, START, (3, 3), "8/5(2) 6/3 (2)", {5: 2, 3: 2}, 0),
        ({25: 1, 13: 1}, {3: 1}, (3, 2), "13/11 Bar/22", {22: 1, 11: 1}, 1),
        ({25: 1}, {3: 1}, (3, 2), "25/20", {20: 1}, 0),
        ({25: 1}, {3: 1}, (3, 2), "b/22*/20", {20: 1}, 1),
        ({25: 1}, {3: 1, 2: 2}, (3, 2), "bar/20", {20: 1}, 1),
        ({7: 1, 5: 1, 1: 1}, {1: 1}, (6, 2), "5/off 7/5", {5: 1, 1: 1}, 0),
        ({25: 2}, {10: 1}, (5, 5), "bar/15*(2)", {15: 2}, 1),
        ({8: 2, 1: 1}, {1: 1}, (4, 4), "8/off(2)", {1: 1}, 0),
        ({4: 3, 2: 2}, {1: 1}, (4, 4), "4/0(3) 2/o", {2: 1}, 0),
    ],
)
def test_a_turn_is_read_as_players_write_it(mine, theirs, dice, typed, after, hit):
    session = at(mine, theirs, dice)
    session.play(typed)
    assert (stacks(session), session.state.sides[1][25], session.to_move) == (after, hit, 1)


def test_the_last_checker_need_not_use_both_dice():
    assert Turn(side_of({5: 1}), side_of(START), (6, 1)).moves()[-1].dice == (6,)


def test_a_roll_that_cannot_be_played_passes_the_turn_and_stays_on_show():
    session = at({25: 1}, dict.fromkeys(range(1, 7), 2))
    session.play("roll")
    scene = session.game.scene(session.state, 0)
    assert session.to_move == 1
    assert [label.text for label in scene.labels] == ["No move is left"]
    assert "die0-1" in [place.id for place in scene.places]


@pytest.mark.parametrize(
    ("theirs", "options", "state", "points"),
    [
        ({19: 14}, {}, {}, 1),
        ({18: 15}, {}, {}, 2),
        ({19: 1, 6: 14}, {}, {}, 3),
        ({25: 1, 6: 14}, {}, {"cube": 4, "owner": 1}, 12),
        ({25: 1, 6: 14}, {"backgammons": False}, {}, 2),
        ({25: 1, 6: 14}, {"gammons": False}, {}, 1),
        ({18: 15}, {"jacoby": True}, {}, 1),
        ({18: 15}, {"jacoby": True}, {"cube": 2, "owner": 0}, 4),
    ],
)
def test_a_win_is_scored_by_its_kind_and_the_cube(theirs, options, state, points):
    session = at({1: 1}, theirs, (2, 1), state=state, **options)
    session.play("1/off")
    assert session.outcome.payoffs == (points, -points)
    assert session.summary()["scores"] == [points, 0]


def test_only_the_cubes_owner_redoubles():
    session = at(START, START, beavers=True)
    session.play("double")
    assert (session.to_move, session.legal_moves()) == (1, ["take", "drop", "beaver"])
    for answer, cube in (("take", 2), ("beaver", 4)):
        session.play(answer)
        assert (session.state.cube, session.state.owner, session.to_move) == (cube, 1, 0)
        with pytest.raises(IllegalMove, match="your rival owns the cube"):
            session.play("double")
        session.undo()
    session.play("Pass")
    assert session.outcome.payoffs == (1, -1)


@pytest.mark.parametrize("crawford", [True, False])
def test_the_crawford_game_comes_once(crawford):
    game = Backgammon(match=5, crawford=crawford)

    def won_by(seat, state):
        state = state._replace(seat=seat, dice=(), offered=True)
        return game.apply(state, "drop", Rng(1))._replace(seat=1, dice=())

    state = won_by(0, game.setup(Rng(1))._replace(scorecard=Scorecard((3, 2))))
    assert ("double" in game.moves(state)) is not crawford
    for trailing in (3, 4):
        state = won_by(1, state)
        assert (state.scorecard.totals, state.crawford) == ((4, trailing), False)
        assert ("double" in game.moves(state)) is (trailing == 3)
    assert game.outcome(won_by(1, state)).winners == (1,)


def test_boards_are_xgids():
    xgid = "XGID=aa--BBBB----dE---d-e----B-:1:-1:-1:52:2:4:0:7:10"
    session = parlour.start("backgammon", board=f"Position 12\r\n{xgid}\r\n", match=7)
    assert stacks(session, 1) == {25: 1, 24: 1, 13: 4, 8: 4, 6: 5}
    assert (session.to_move, session.state.cube, session.state.owner) == (1, 2, 1)
    assert xgid in board_of(session)
    session.play("bar/23")
    with pytest.raises(BadInput, match="half a turn"):
        board_of(session)
    assert parlour.start("backgammon", board=xgid).game.match == 7
    with pytest.raises(BadInput, match="match=7"):
        parlour.start("backgammon", board=xgid, match=5)
    with pytest.raises(BadInput, match="not 16"):
        parlour.start("backgammon", board=xgid.replace("aa", "ba"), match=7)


def test_people_who_share_a_screen_each_see_their_own_numbers():
    sitting = seated(at(START, START, (6, 5)), "Ann", "Bob")
    before = {place.id: place for place in sitting.frame().scene.places}
    after = {place.id: place for place in play(sitting, "24/13").frame().scene.places}
    assert (before["p1"].legend, after["p1"].legend) == ("1", "24")
    assert before["p1"].y == after["p1"].y


def test_checkers_are_dragged_clicked_and_double_clicked():
    player = Player()
    player.sit(at(START, START, (2, 2)), "Ann", "Bob")
    player.drag("p24", "p20")
    player.click("p13", "p12")
    assert "Your rival holds point 12" in player.words()
    player.settle()
    player.click("p13", "p11")
    player.settle()
    player.double_click("p6")
    player.settle()
    player.click("pick roll")
    assert player.session.moves == ["24/20", "13/11", "6/4", "roll"]


def test_a_refusal_before_the_roll_names_no_dice():
    state = parlour.start("backgammon", deal=1).state
    assert mistimed(state._replace(dice=()), "roll", None) == "roll the dice first"


def test_only_the_dice_just_thrown_are_read_out():
    sitting = seated(parlour.start("backgammon", deal=1), "Ada", "Bo")
    while "roll" not in (legal := sitting.frame().legal):
        play(sitting, next(iter(legal)))
    play(sitting, "double", "take", "roll")
    doubled, _, rolled = (sitting.event(sitting.turn - back).effects for back in (3, 2, 1))
    assert doubled == ()
    assert re.fullmatch(r"the dice show \d and \d", *rolled)
