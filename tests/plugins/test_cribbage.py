import random

import pyspiel
import pytest

import parlour
from parlour import IllegalMove, Rng, Stop
from parlour.kit.cards import Card, pack
from parlour.kit.matches import Scorecard
from parlour_cribbage import Cribbage, parlour_advisers
from parlour_cribbage.board import Board
from parlour_cribbage.counting import pegged, show_words, shown

PASS = 2756
(OPPONENT,) = parlour_advisers()


def cards(text):
    return tuple(map(Card.parse, text.split()))


def dealt(first, second, starter, totals=(0, 0)):
    spare = {card.code: card._replace(number=n) for n, card in enumerate(pack())}
    *hands, top = (tuple(map(spare.pop, text.split())) for text in (first, second, starter))
    state = Cribbage().deal(Scorecard(totals), totals, Rng(1))
    return state._replace(hands=tuple(hands), stock=(*top, *spare.values()))


def played(state, moves):
    for move in moves.split():
        assert move in Cribbage().moves(state)
        state = Cribbage().apply(state, move, Rng(0))
    return state


@pytest.mark.parametrize(
    ("hand", "points", "words"),
    [
        ("5C TD TH 2S 7C", 6, "Fifteen two, fifteen four and a pair is six"),
        ("7C 8D 2H KS QC", 2, "Fifteen two"),
        ("2C 4D 6H 8S QC", 0, "No score"),
        ("JC 4D 6H 8S QC", 1, "One for his nob"),
        ("9C TC JC QC TD", 14, "A pair, two runs of four and a flush of four is fourteen"),
        ("TC TD JH JS QC", 16, "Two pairs and four runs of three is sixteen"),
    ],
)
def test_the_show_is_said_as_players_say_it(hand, points, words):
    *held, starter = cards(hand)
    assert (shown(held, starter), show_words(held, starter)) == (points, words)


def test_the_best_hand_and_the_cribs_flush():
    *held, starter = cards("5C 5D 5H JS 5S")
    assert show_words(held, starter).endswith(
        "fifteen sixteen, a double pair royal and one for his nob is twenty-nine"
    )
    flush = cards("2C 4C 8C QC")
    assert [shown(flush, starter, is_crib=True) for starter in cards("KD KC")] == [0, 5]


@pytest.mark.parametrize(
    ("ranks", "points"),
    [((7, 8), 2), ((5, 5, 5), 8), ((4, 6, 5), 5), ((2, 3, 3, 4), 0), ((10, 13, 9, 1, 1), 4)],
)
def test_pegging(ranks, points):
    assert pegged(ranks) == points


def action(move):
    ids = ["A23456789TJQK".index(c[0]) + 13 * "CDHS".index(c[1]) for c in move[-5:].split(",")]
    return ids[0] if len(ids) == 1 else 52 + 52 * min(ids, key=rank) + max(ids, key=rank)


def rank(card):
    return card % 13, card


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_agree_with_open_spiel(players):
    game, rng = Cribbage(players=players), random.Random(players)
    other = pyspiel.load_game("cribbage", {"players": players, "winner_bonus_reward": 0.0})
    for deal in range(1, 9):
        # There the first seat deals first, and the seats throw in order whoever deals.
        state = game.deal(Scorecard((0,) * players, played=1), (0,) * players, Rng(deal))
        peer, flushes = other.new_initial_state(), [0] * players
        while not (state.is_over or peer.is_terminal()):
            for card in sum((*state.hands, state.crib), ()):
                peer.apply_action(action(card.code))
            throws, hand, dealer = {}, state.scorecard.played, state.scorecard.dealer
            while not state.starter:
                throws[state.seat] = move = rng.choice(game.moves(state))
                state = game.apply(state, move, Rng(0))
            for seat in sorted(throws):
                peer.apply_action(action(throws[seat].removeprefix("crib:")))
            peer.apply_action(action(state.starter.code))
            extra = shown(state.crib, state.starter) - shown(state.crib, state.starter, True)
            while state.scorecard.played == hand and not peer.is_terminal():
                assert state.seat == peer.current_player()
                assert sorted(map(action, game.moves(state))) == peer.legal_actions()
                peer.apply_action(action(move := rng.choice(game.moves(state))))
                state = game.apply(state, move, Rng(rng.randrange(10**6)))
                while peer.legal_actions() == [PASS]:
                    peer.apply_action(PASS)
                for seat in game.side(dealer) if state.scorecard.played > hand else ():
                    flushes[seat] += extra  # there, the crib scores a flush of four
                totals = [a + b for a, b in zip(state.scorecard.totals, flushes, strict=True)]
                assert totals == peer.returns() or max(peer.returns()) >= 121
        assert peer.is_terminal()


HANDS = "KC QD 9H 5S 2C 3C", "TD 8S 7H 6D AH 4H"
THROWS = "crib:2C,3C crib:4H,AH"


def test_a_go_is_said_for_you_and_guesses_respect_it():
    game, state = Cribbage(), played(dealt(*HANDS, "JS"), f"{THROWS} KC 6D QD")
    assert (state.seat, state.scorecard.totals, state.stuck_at) == (0, (0, 2), (0, 5))
    for seed in range(20):
        guess = game.guess(game.view(state, 0), Rng(seed))
        assert min(card.rank for card in guess.hands[1]) > 5
        assert {"2C", "3C"} < {card.code for card in guess.crib}
    assert game.explain(state, ("9H",)).reason == "that would make 35, which is over 31"
    assert game.announce(state, "5S", 1) == (
        "{name} plays the 5 of spades, making 31, and pegs 2 for thirty-one"
    )


def test_the_non_dealer_counts_out_first():
    state = played(dealt(*HANDS, "5D", (112, 112)), f"{THROWS} KC 6D QD 5S TD 9H 7H 8S")
    outcome = Cribbage().outcome(state)
    assert (outcome.winners, outcome.payoffs) == ((0,), (124, 114))


def test_throws_are_typed_in_any_order():
    session = parlour.start("cribbage", deal=1)
    first, second = session.legal_moves()[0][5:].split(",")
    with pytest.raises(IllegalMove, match="choose two cards"):
        session.play(first)
    session.play(f"{second} {first}".lower())
    assert list(session.moves) == [f"crib:{first},{second}"]


def test_hard_keeps_its_points_and_starves_the_crib():
    state = dealt("5C 5D JH QS 9C 2D", "TD 8S 7H 6D AH 4H", "3S")
    assert OPPONENT.choose(Cribbage(), state.seen_by(0), Rng(1), Stop(1000)) == "crib:2D,9C"


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_level_plays_a_legal_game(players):
    game, rng = Cribbage(players=players, target=61), Rng(1)
    state = game.setup(Rng(2))
    while not state.is_over:
        view, level = state.seen_by(state.seat), rng.choice(["easy", "medium"] * 3 + ["hard", ""])
        if level in ("easy", "medium"):
            move = OPPONENT.choose_gently(game, view, rng, level)
        else:
            move = OPPONENT.choose(game, view, rng, Stop(1000 if level else 0))
        assert move in game.moves(state)
        state = game.apply(state, move, rng)
    assert len(game.outcome(state).winners) == (2 if players == 4 else 1)


@pytest.mark.parametrize("target", [61, 121])
def test_every_hole_has_a_place_of_its_own_on_the_board(target):
    board = Board(6, 0, 2, 3, target)
    holes = {board.hole(lane, number) for lane in range(3) for number in range(target + 1)}
    assert len(holes) == 3 * (target + 1)
    assert all(abs(x) < 3 and 0 < y < 2 for x, y in holes)
    assert board.hole(0, target + 9) == board.hole(0, target)


def test_the_contract_is_kept():
    parlour.check("cribbage", games=1, length=12)
