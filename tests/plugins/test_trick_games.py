import random
import sys

import pyspiel
import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour.kit._tricks.rounds import Terms
from parlour.kit.cards import Card
from parlour.kit.matches import Scorecard
from parlour.kit.tricks import Round, Trick
from support.mods import ROOT
from support.trick_words import GAMES

sys.path.insert(0, str(ROOT / "tests/benchmarks"))
from card_peers import Euchre, OhHell


def cards(text):
    return tuple(Card.parse(code) for code in text.split())


def game_of(name, **options):
    return parlour.start(name, **options).game


def in_lockstep(game, kind, deal):
    """Our hand's points, and theirs."""
    state, chance = game.setup(Rng(deal)), random.Random(deal)
    peer = kind(game, state)
    while not state.scorecard.played:
        moves = game.moves(state)
        assert game.to_move(state) == peer.state.current_player()
        assert sorted({*map(peer.action, moves)}) == peer.state.legal_actions()
        peer.follow(
            move := "pass" if "pass" in moves and chance.random() < 0.7 else chance.choice(moves)
        )
        state = game.apply(state, move, Rng(0))
    return list(state.scorecard.last), peer.state.returns()


@pytest.mark.parametrize("stick", [False, True])
def test_euchre_agrees_with_open_spiel(stick):
    game = game_of("euchre", stick_the_dealer=stick)
    for deal in range(1, 200):
        ours, theirs = in_lockstep(game, Euchre, deal)
        assert [ours[seat] - ours[seat - 1] for seat in range(4)] == theirs


@pytest.mark.parametrize("players", range(3, 8))
def test_oh_hell_agrees_with_open_spiel(players):
    for deal in range(1, 25):
        game = game_of("oh-hell", players=players, most_cards=1 + deal % 10)
        ours, theirs = in_lockstep(game, OhHell, deal)
        assert ours == theirs


def skat_action(code):
    return "DHSC".index(code[1]) * 8 + "789QKTAJ".index(code[0])


@pytest.mark.parametrize("mode", ["diamonds", "hearts", "spades", "clubs", "grand", "null"])
def test_the_play_at_skat_agrees_with_open_spiel(mode):
    game, other = game_of("skat"), pyspiel.load_game("skat")
    for deal in range(1, 20):
        state, peer, chance = game.setup(Rng(deal)), other.new_initial_state(), random.Random(deal)
        rounds = [(0, 3), "skat", (3, 7), (7, 10)]
        for part in rounds:
            dealt = (
                state.terms.kitty
                if part == "skat"
                else [c for h in state.hands for c in h[slice(*part)]]
            )
            for card in dealt:
                peer.apply_action(skat_action(card.code))
        peer.apply_action(
            33 + ["diamonds", "hearts", "spades", "clubs", "grand", "null"].index(mode)
        )
        for call in ("pass", "pass", "18", "take"):
            state = game.apply(state, call, Rng(0))
        while not state.scorecard.played:
            if state.terms.stage == "late naming":
                state = game.apply(state, mode, Rng(0))
            moves = game.moves(state)
            assert game.to_move(state) == peer.current_player()
            assert sorted(map(skat_action, moves)) == peer.legal_actions()
            peer.apply_action(skat_action(move := chance.choice(moves)))
            state = game.apply(state, move, Rng(0))
        assert peer.is_terminal()
        assert (state.scorecard.last[0] > 0) == (peer.returns()[0] > 0)


@pytest.mark.parametrize("name", GAMES)
def test_a_random_game_ends_and_its_sheet_adds_up(name):
    game, chance = game_of(name), random.Random(name)
    state = game.setup(Rng(1))
    while not game.outcome(state):
        state = game.apply(state, chance.choice(game.moves(state)), Rng(chance.randrange(1, 10**6)))
    entries = [entry for hand in game.scene(game.view(state, 0), 0).sheet for entry in hand]
    assert all(entry.reason for entry in entries)
    sums = [sum(e.points or 0 for e in entries if seat in e.seats) for seat in range(game.players)]
    assert tuple(sums) == state.scorecard.totals


@pytest.mark.parametrize(
    ("name", "pack", "hand"),
    [("five-hundred", 43, 10), ("black-maria", 51, 17), ("schnapsen", 20, 5), ("belote", 32, 5)],
)
def test_the_pack_and_the_deal(name, pack, hand):
    session = parlour.start(name, deal=1)
    assert (len(session.game.cards()), len(session.state.hands[0])) == (pack, hand)


def playable(name, hand, trick, mode, stock=""):
    """What the seat after these cards may play."""
    game = game_of(name)
    state = Round(Scorecard.blank(game.players), (), Trick(0, cards(trick)), stock=cards(stock))
    state = state._replace(terms=Terms(mode="CSHD*".index(mode)))
    return " ".join(card.code for card in game.playable(state, cards(hand)))


@pytest.mark.parametrize(
    ("name", "hand", "trick", "mode", "allowed"),
    [
        ("euchre", "JD 9D AS", "AH", "H", "JD"),
        ("euchre", "JD AS", "AD", "H", "JD AS"),
        ("pitch", "2H 5S KD", "AS", "H", "2H 5S"),
        ("belote", "7H 9H AS", "AH", "H", "9H"),
        ("belote", "7H JH AS", "AD 9H", "H", "JH"),
        ("belote", "7H AS", "AD 9H", "H", "7H"),
        ("belote", "7H AS", "AD 9D", "H", "7H AS"),
        ("schnapsen", "JS AS TH", "TS", "H", "AS"),
        ("schnapsen", "JC TH", "TS", "H", "TH"),
        ("briscola", "2S AH", "3S", "H", "2S AH"),
        ("five-hundred", "JK 5S", "AS", "*", "5S"),
        ("skat", "JS 7S", "JD", "*", "JS"),
    ],
)
def test_what_must_be_played(name, hand, trick, mode, allowed):
    assert playable(name, hand, trick, mode) == allowed


def test_at_schnapsen_nobody_need_follow_while_the_stock_lasts():
    assert playable("schnapsen", "JS AS TH", "TS", "H", stock="QC") == "JS AS TH"


def points(name, won, mode, **terms):
    """For a hand in which each seat took these cards, in tricks of four or three."""
    game = game_of(name)
    size, mode = game.players, "CSHD*-".index(mode)
    tricks = [
        Trick(seat, held[n : n + size], seat)
        for seat, held in enumerate(map(cards, won))
        for n in range(0, len(held), size)
    ]
    state = Round(Scorecard.blank(size), ((),) * size, Trick(tricks[-1].winner), tuple(tricks))
    return list(game.points(state._replace(terms=Terms(mode=mode, **terms))))


def test_five_hundred_scores_by_the_table():
    ladder = {bid.text: bid.value for bid in game_of("five-hundred").plan.ladder(10)}
    assert [ladder[bid] for bid in ("6-spades", "7-hearts", "10-no-trumps")] == [40, 200, 520]
    order = list(ladder)
    assert order[order.index("misere") - 1 :][:3] == ["7-no-trumps", "misere", "8-spades"]
    trick = "5S 6S 7S 8S "
    for taken, scored in [(7, [200, 30]), (6, [-200, 40]), (10, [250, 0])]:
        won = [trick * taken, trick * (10 - taken)]
        assert points("five-hundred", won, "H", declarer=0, need=7, value=200) == scored * 2


def test_pitch_scores_high_low_jack_and_game_and_sets_the_bidder_back():
    won = ["AH 5S 6S 7S JH 3H 4D 5D", "2H TS TD 3C"]
    assert points("pitch", won, "H", declarer=0, value=2) == [2, 2, 2, 2]
    assert points("pitch", won, "H", declarer=0, value=3) == [-3, 2, -3, 2]


def test_at_belote_takers_who_fall_short_lose_all_but_their_marriage():
    won = ["KH QH 7S 8S", "JH 9H AS TS"]  # 7 against 55, and 10 for the last trick
    assert points("belote", won, "H", declarer=1, married=((0, 20),)) == [27, 65, 27, 65]
    assert points("belote", won, "H", declarer=0, married=((0, 20),)) == [20, 72, 20, 72]


def test_a_skat_game_is_worth_its_base_times_its_matadors_and_extras():
    # The declarer led each trick that it took, and so held JC, JS, AS, TS, AH, TH and AD.
    own = "JC 7C 8C JS 9C QC AS 7S 8S TS 9S QS AH 7H 8H TH 9H QH AD 7D 8D"
    won = [own, "", "JH JD KC AC TC KS KH 9D QD"]
    kitty = cards("TD KD")
    assert points("skat", won, "C", declarer=0, value=18, discards=kitty) == [36, 0, 0]
    assert points("skat", won, "*", declarer=0, value=18, kitty=kitty, left_kitty=True)[0] == 96
    assert points("skat", won, "D", declarer=0, value=30, discards=kitty)[0] == -72  # overbid


def test_the_auction_at_skat_is_held_two_at_a_time():
    session, movers = parlour.start("skat", deal=1), []
    for call in ("18", "hold", "20", "pass", "22", "hold", "pass"):
        movers.append(session.to_move)
        session.play(call)
    assert movers == [1, 0, 1, 0, 2, 1, 2]
    assert (session.to_move, session.legal_moves()) == (1, ["take", "hand"])


def test_whoever_takes_no_trick_is_knocked_out():
    session = parlour.start("knockout-whist", deal=4, players=7)
    while not session.state.scorecard.played:
        session.play(session.legal_moves()[0])
    state = session.state
    assert [len(hand) for hand in state.hands] == [6 * bool(n) for n in state.scorecard.last]
    assert 0 in state.scorecard.last
    assert state.scorecard.last[session.to_move] == max(state.scorecard.last)


def test_a_debt_at_sergeant_major_is_paid_with_the_best_of_the_suit():
    session = parlour.start("sergeant-major", deal=1)
    while not session.state.scorecard.played:
        session.play(session.legal_moves()[0])
    before, giver = session.state, session.to_move
    assert before.scorecard.last[giver] > 0
    debtor = next(s for s in (1, 2, 0) if before.scorecard.last[s] < 0)
    given = min(before.hands[giver], key=lambda card: (card.rank - 2) % 13)
    suit = [card for card in (*before.hands[debtor], given) if card.suit == given.suit]
    session.play(given.code)
    assert max(suit, key=lambda card: (card.rank - 2) % 13) in session.state.hands[giver]


def test_a_blind_nil_is_bid_unseen_for_double():
    session = parlour.start("spades", deal=1, blind_nil=True)
    assert session.legal_moves() == ["look", "blind-nil"]
    assert not any(card.rank for card in session.game.view(session.state, 0).hands[0])
    for call in ("blind-nil", "look", "3", "look", "3", "look", "3"):
        session.play(call)
    while not session.state.scorecard.played:
        session.play(session.legal_moves()[0])
    assert abs(session.state.scorecard.sheet[0][0].points) == 200


def test_calls_are_typed_as_people_say_them_and_refused_with_the_reason():
    session = parlour.start("five-hundred", deal=1)
    for typed in ("6 Hearts", "bid 7 nt", "Misère"):
        session.play(typed)
    assert session.moves == ["6-hearts", "7-no-trumps", "misere"]
    with pytest.raises(IllegalMove, match="you may say pass, 8-spades"):
        session.play("6 spades")
    hell = parlour.start("oh-hell", deal=1)
    for bid in "333":
        hell.play(bid)
    with pytest.raises(IllegalMove, match="add up to the tricks"):
        hell.play("1")
