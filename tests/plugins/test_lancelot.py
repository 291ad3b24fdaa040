import random

import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour._contract.stop import Stop
from parlour._search.generic.alpha_beta import AlphaBeta
from parlour._search.generic.teams import Teams
from support.positions import cases


def lancelot(moves="", **options):
    session = parlour.start("lancelot", **options)
    for move in moves.split():
        session.play(move)
    return session


@pytest.mark.parametrize("case", cases("lancelot-games.jsonl"))
def test_reference_games(case):
    session = lancelot(**case["options"])
    for seat, legal, move, captures in case["steps"]:
        assert (session.to_move, len(session.legal_moves())) == (seat, legal)
        session.play(move)
        assert session.state.captured[seat] == captures
    end = session.summary()
    assert (end["scores"], end["outcome"]["winners"]) == (case["scores"], case["winners"])
    assert {square: held[0] for square, held in end["places"].items() if held} == case["board"]


@pytest.mark.parametrize(
    ("moves", "options", "move", "reason"),
    [
        ("a1 h8 b1 h7", {}, "c1", "you would lead row 1 by more than two"),
        ("a1 h7 b2 h6", {"diagonals": True}, "c3", "the diagonal a1–h8"),
        ("", {}, "pass", "only when no square is open"),
        ("", {}, "x@a1", "Excalibur is not in this game"),
        ("x@a1 b2", {"excalibur": True}, "x@c3", "Excalibur is taken"),
    ],
)
def test_a_refusal_says_why(moves, options, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        lancelot(moves, **options).play(move)


def test_a_hint_takes_the_winning_capture():
    session = lancelot("a1 b1 c1 h8", target=1)
    session.play(session.hint(0.5))
    assert session.outcome.winners == (0,)


def test_search_beats_random_play():
    wins = 0
    for number in range(6):
        session, chance, seat = lancelot(), random.Random(number), number % 2
        while session.outcome is None:
            if session.to_move == seat:
                search = AlphaBeta(Teams(session.game), session.state, Rng(number), Stop(60), 200)
                move = search.best(session.game.moves(session.state))
            else:
                move = chance.choice(session.legal_moves())
            session.play(str(move))
        wins += session.outcome.winners == (seat,)
    assert wins == 6
