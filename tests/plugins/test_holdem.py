import random

import pyspiel
import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour.kit.cards import Card
from parlour.kit.matches import Scorecard
from parlour_poker import TexasHoldem


def card_action(card):
    return (card.rank - 2) % 13 * 4 + "CDHS".index(card.suit)


def peer_of(stacks, limit):
    players = len(stacks)
    rules = {
        "numPlayers": players,
        "stack": " ".join(map(str, stacks)),
        "blind": "2 1" if players == 2 else "1 2" + " 0" * (players - 2),
        "firstPlayer": "2 1 1 1" if players == 2 else "3 1 1 1",
        "numRounds": 4,
        "numSuits": 4,
        "numRanks": 13,
        "numHoleCards": 2,
        "numBoardCards": "0 3 1 1",
    }
    if limit:
        rules |= {"betting": "limit", "raiseSize": "2 2 4 4", "maxRaises": "3 4 4 4"}
    else:
        rules |= {"betting": "nolimit", "bettingAbstraction": "fullgame"}
    return pyspiel.load_game("universal_poker", rules).new_initial_state()


def action(state, move, limit):
    """OpenSpiel names a raise by all that the seat has then staked in the hand."""
    if not move.startswith("raise"):
        return int(move != "fold")
    seat = state.betting.seat
    return 2 if limit else int(move[6:]) + state.betting.paid[seat] - state.betting.bets[seat]


# OpenSpiel crashes on loading a game with a fixed limit for more than four.
@pytest.mark.parametrize(
    ("players", "limit"), [*((n, False) for n in range(2, 10)), (2, True), (3, True), (4, True)]
)
def test_random_hands_agree_with_open_spiel(players, limit):
    game = TexasHoldem(
        players=players,
        hands=1,
        limit="fixed limit" if limit else "no limit",
        short_raises_reopen=True,
    )
    chance, side_pots = random.Random(players), 0
    for deal in range(15 if limit else 60):
        stacks = [200 if limit else chance.randint(3, 60) for _ in range(players)]
        start = Scorecard(tuple(stack - 200 for stack in stacks))
        state, peer = game.deal(start, players - 2, Rng(f"{deal}")), peer_of(stacks, limit)
        cards = [card for pile in (*state.hands, state.stock) for card in pile]
        while not peer.is_terminal():
            if peer.is_chance_node():
                peer.apply_action(card_action(cards.pop(0)))
                continue
            moves = game.moves(state)
            assert not game.outcome(state) and game.to_move(state) == peer.current_player()
            assert [action(state, move, limit) for move in moves] == peer.legal_actions()
            move = chance.choice([*moves[:3], *moves[:2], moves[-1], chance.choice(moves)])
            peer.apply_action(action(state, move, limit))
            state = game.apply(state, move, Rng(0))
        pots = state.betting.pots()
        side_pots += sum(len(pot.seats) > 1 for pot in pots[1:])
        is_shared = any("shared" in entry.reason for entry in state.scorecard.sheet[0])
        # OpenSpiel splits an odd chip.
        margin = len(pots) if is_shared else 0
        assert list(state.scorecard.last) == pytest.approx(peer.returns(), abs=margin)
        assert sum(state.scorecard.last) == 0
    assert side_pots > 10 or limit or players == 2


def play(session, moves):
    for move in moves.split():
        session.play(move)
    return session


def test_a_showdown_explains_each_pot_and_never_shows_a_folded_hand():
    game = TexasHoldem(players=4, hands=1)
    state = game.deal(Scorecard((-190, -150, 0, 340)), 2, Rng("x"))
    *hands, board = (
        tuple(map(Card.parse, text.split()))
        for text in ("AC AD", "KC KD", "QC QD", "JC JD", "2H 7S 9H 3S 4D")
    )
    state = state._replace(hands=tuple(hands), stock=board)
    for move in ("raise:60", "fold", "call", "call"):
        state = game.apply(state, move, Rng(0))
    assert [(e.seats, e.points, e.reason) for e in state.scorecard.sheet[0][1:]] == [
        ((0,), 20, "won the pot with a pair of aces"),
        ((1,), 30, "won a side pot with a pair of kings"),
        ((2,), -50, "lost with a pair of queens"),
    ]
    assert not any("JC" in repr(game.view(state, seat)) for seat in range(3))


def test_a_pot_that_is_not_contested_shows_no_cards_and_the_next_hand_is_dealt():
    session = play(parlour.start("texas-holdem", deal=1, players=3), "raise:6 fold fold")
    entries = session.state.scorecard.sheet[0]
    assert [(e.seats, e.points, e.pieces) for e in entries] == [
        ((2,), 3, ()),
        ((0,), -1, ()),
        ((1,), -2, ()),
    ]
    assert (session.state.dealer, session.state.betting.bets) == (0, (0, 1, 2))


def test_limits_antes_and_rising_blinds():
    session = parlour.start("texas-holdem", deal=1, players=3, limit="pot limit", ante=1)
    assert session.legal_moves() == ["fold", "call", *(f"raise:{n}" for n in range(4, 11))]
    session = play(parlour.start("texas-holdem", deal=1, players=2, blinds_double=1), "fold")
    assert (session.to_move, session.state.betting.bets) == (0, (2, 4))


def test_deep_stacks_have_a_modest_number_of_moves():
    game = TexasHoldem(players=9, chips=1000)
    moves = game.moves(game.deal(Scorecard((-1000,) * 7 + (-993, 7993)), 7, Rng("x")))
    assert (len(moves), moves[-2:]) == (359, ["raise:8900", "raise:8993"])


@pytest.mark.parametrize(
    ("typed", "made"),
    [("allin", "raise:200"), ("pot", "raise:7"), ("bet:40", "raise:40"), ("12", "raise:12")],
)
def test_bets_may_be_typed_in_other_ways(typed, made):
    assert play(parlour.start("texas-holdem", deal=1), typed).moves == [made]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("check", "it costs 1 to stay in"),
        ("raise:3", "name a total from 4 to 200"),
        ("call fold", "no bet to match"),
        ("allin raise:300", "you cannot raise now"),
    ],
)
def test_refusals(moves, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(parlour.start("texas-holdem", deal=1, players=2), moves)


def test_a_click_on_the_table_never_bets():
    position = parlour.start("texas-holdem", deal=1)._line.position
    picks = {way.picks[0] for ways in position.gestures(2).values() for way in ways}
    assert {"half-pot", "whole-pot", "all-in"} < picks
    assert picks.isdisjoint(place.id for place in position.scene(2).places)
