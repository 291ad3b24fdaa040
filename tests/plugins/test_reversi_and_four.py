import random

import pyspiel
import pytest

import parlour
from parlour import BadInput, IllegalMove, Rng, Stop
from parlour._search import boards
from parlour._search.generic.endgame import perfect_move
from parlour._search.generic.teams import Teams
from parlour_four_in_a_row import FourInARow
from parlour_reversi import Reversi
from support.positions import played


def test_reversi_has_the_published_move_counts():
    game, counts = Reversi(), []
    states = [game.setup(None)]
    for _ in range(6):
        states = [game.apply(s, move, None) for s in states for move in game.moves(s)]
        counts.append(len(states))
    counts.append(sum(len(game.moves(state)) for state in states))
    assert counts == [4, 12, 56, 244, 1396, 8200, 55092]


@pytest.mark.parametrize(
    ("game", "name", "text"),
    [
        (Reversi(), "othello", lambda peer, action: peer.action_to_string(action)),
        (FourInARow(), "connect_four", lambda peer, action: "abcdefg"[action]),
    ],
    ids=["reversi", "four-in-a-row"],
)
def test_random_games_agree_with_open_spiel(game, name, text):
    chance, results = random.Random(1), set()
    for _ in range(1000 if name == "connect_four" else 100):
        state, peer = game.setup(None), pyspiel.load_game(name).new_initial_state()
        while not peer.is_terminal():
            theirs = {text(peer, action): action for action in peer.legal_actions()}
            ours = {str(move): move for move in game.moves(state)}
            assert (game.outcome(state), game.to_move(state)) == (None, peer.current_player())
            assert ours.keys() == theirs.keys()
            move = chance.choice(list(ours))
            state = game.apply(state, ours[move], None)
            peer.apply_action(theirs[move])
        results.add(winners := game.outcome(state).winners)
        assert winners == tuple(seat for seat in (0, 1) if peer.returns()[seat] > 0)
    assert results == {(), (0,), (1,)}


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("reversi", {"size": 4, "opening": "placed"}),
        ("reversi", {"size": 6, "opening": "parallel", "fewest_wins": True}),
        ("four-in-a-row", {"columns": 4, "rows": 4, "pop_out": True}),
        ("four-in-a-row", {"columns": 5, "connect": 3}),
    ],
)
def test_house_rules_keep_the_contract(game, options):
    parlour.check(game, games=2, options=options)


def test_a1_is_top_left_and_a_turned_disc_keeps_its_id():
    session = played("reversi", "")
    before = {place.id: place for place in session.game.scene(session.state, 0).places}
    assert session.legal_moves() == ["d3", "c4", "f5", "e6"]
    assert (before["a1"].x < before["h8"].x, before["a1"].y < before["h8"].y) == (True, True)
    session.play("d3")
    after = {place.id: place for place in session.game.scene(session.state, 0).places}
    (old,), (new,) = before["d4"].pieces, after["d4"].pieces
    assert (old.id, old.seat, new.seat) == (new.id, 1, 0)
    assert session.summary()["scores"] == [4, 1]


@pytest.mark.parametrize(("fewest", "winner", "lead"), [(False, 0, 13), (True, 1, -13)])
def test_the_shortest_game_of_reversi_pays_its_lead(fewest, winner, lead):
    outcome = played("reversi", "e6 f4 e3 f6 g5 d6 e7 f5 c5", fewest_wins=fewest).outcome
    assert (outcome.winners, outcome.payoffs) == ((winner,), (lead, -lead))


@pytest.mark.parametrize(
    ("game", "moves", "options", "move", "reason"),
    [
        ("reversi", "", {}, "pass", "only when you cannot outflank"),
        ("reversi", "", {}, "d4", "d4 is taken"),
        ("reversi", "", {}, "a1", "next to one of your rival's"),
        ("reversi", "", {}, "c3", "no line of your rival's discs runs from c3"),
        ("reversi", "d4", {"opening": "placed"}, "c3", "centre squares"),
        ("four-in-a-row", "a a a a a a", {}, "a", "column a is full"),
        ("four-in-a-row", "", {}, "h", "from a to g"),
        ("four-in-a-row", "a b", {}, "pop-a", "only under the pop out rule"),
        ("four-in-a-row", "a b", {"pop_out": True}, "pop-b", "a disc of your own"),
    ],
)
def test_a_refusal_says_why(game, moves, options, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        played(game, moves, **options).play(move)


def test_boards_that_make_no_game_are_refused():
    with pytest.raises(BadInput, match="4, 6, 8, 10 or 12"):
        parlour.start("reversi", size=7)
    with pytest.raises(BadInput, match="does not fit"):
        parlour.start("four-in-a-row", columns=4, rows=4, connect=5)


def test_any_hole_plays_its_column():
    session = played("four-in-a-row", "c c")
    picks = [gesture.picks for gesture in session.game.gestures(session.state, "c")]
    assert picks == [(f"c{row}",) for row in (3, 4, 5, 6, 1, 2)]


def test_a_pop_may_drop_the_rivals_disc_into_a_line():
    session = played("four-in-a-row", "a a g b g c f d pop-a", pop_out=True)
    assert session.outcome.winners == (1,)
    fallen = session.game.scene(session.state, 0).places[0].pieces
    session.undo()
    assert session.game.scene(session.state, 0).places[7].pieces == fallen


def test_a_threat_is_a_hole_that_would_make_a_line():
    chance = random.Random(2)
    for connect in (3, 4, 5):
        frame = FourInARow(connect=connect).frame
        holes = [1 << n for n in range(49) if 1 << n & frame.whole]
        for discs in (sum(chance.sample(holes, 3 * connect)) for _ in range(50)):
            winning = sum(hole for hole in holes if frame.lines(discs | hole) & hole)
            assert frame.threats(discs) & ~discs == winning & ~discs


def test_the_top_level_plays_endings_as_well_as_an_exhaustive_search():
    game, chance, results = FourInARow(columns=5, rows=4), random.Random(3), []

    player = boards.player_for(parlour.start("four-in-a-row", columns=5, rows=4)._line, 10)

    def result(state, choose):
        seat = state.turns.seat
        while not game.outcome(state):
            move = choose(state) if state.turns.seat == seat else perfect(state)
            state = game.apply(state, move, None)
        return game.outcome(state).winners

    def perfect(state):
        return perfect_move(Teams(game), state, game.moves(state), Stop(600), 10**6, 20)

    while len(results) < 15:
        state = game.setup(None)
        while not game.outcome(state) and state.played < 11:
            state = game.apply(state, chance.choice(game.moves(state)), None)
        if not game.outcome(state):
            results.append(result(state, lambda s: player(s, game.moves(s), Rng("a"), Stop(600))))
            assert results[-1] == result(state, perfect)
    assert len(set(results)) == 3
