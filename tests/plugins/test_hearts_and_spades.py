import random

import pyspiel
import pytest

import parlour
from parlour import IllegalMove, Rng
from parlour.kit._tricks.rounds import Terms
from parlour.kit.cards import Card
from parlour.kit.matches import Scorecard
from parlour.kit.tricks import Round, Trick
from parlour_hearts import Hearts
from parlour_spades import Spades
from support.players import play, seated

HIGH = "23456789TJQKA"


def cards(text):
    return tuple(Card.parse(code) for code in text.split())


def hearts_action(code):
    return HIGH.index(code[0]) * 4 + "CDHS".index(code[1])


def spades_action(move):
    if move == "nil" or move.isdecimal():
        return 52 + (0 if move == "nil" else int(move))
    return HIGH.index(move[0]) + 13 * "CDHS".index(move[1])


def deal_to(peer, state, action):
    for held in zip(*state.hands, strict=True):
        for card in held:
            peer.apply_action(action(card.code))


@pytest.mark.parametrize("hand", range(4))
@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({}, {}),
        ({"queen_breaks": True}, {"qs_breaks_hearts": True}),
        ({"jack_of_diamonds": True}, {"jd_bonus": True}),
        ({"first_trick_points": True}, {"no_pts_on_first_trick": False}),
    ],
)
def test_random_hands_of_hearts_agree_with_open_spiel(ours, theirs, hand):
    game, rng = Hearts(**ours), random.Random(hand)
    other = pyspiel.load_game("hearts", {"qs_breaks_hearts": False, **theirs})
    for deal in range(12):
        state = game._deal(Scorecard((0,) * 4, played=4 + hand), Rng(f"{hand} {deal}"))
        peer, passes = other.new_initial_state(), {}
        peer.apply_action(game.plan.passing_steps[hand] % 4)
        deal_to(peer, state, hearts_action)
        while game.is_calling(state):
            passes[game.to_move(state)] = move = rng.choice(game.moves(state))
            state = game.apply(state, move, Rng(0))
        for seat in sorted(passes):
            for code in passes[seat].codes:
                peer.apply_action(hearts_action(code))
        while not peer.is_terminal():
            assert game.to_move(state) == peer.current_player()
            assert sorted(map(hearts_action, game.moves(state))) == peer.legal_actions()
            peer.apply_action(hearts_action(move := rng.choice(game.moves(state))))
            state = game.apply(state, move, Rng(0))
        assert [26 - points for points in state.scorecard.last] == peer.returns()


def test_random_hands_of_spades_agree_with_open_spiel():
    game, rng, other = Spades(), random.Random(1), pyspiel.load_game("spades")
    for deal in range(1, 120):
        state, peer = game.setup(Rng(deal)), other.new_initial_state()
        deal_to(peer, state, spades_action)
        for bid in rng.choices(["nil", *"1223345"], k=4):
            peer.apply_action(spades_action(bid))
            state = game.apply(state, bid, Rng(0))
        while not peer.is_terminal():
            assert game.to_move(state) == peer.current_player()
            moves = game.moves(state)
            if not state.trick.cards and any(card.suit == "S" for card in state.played()):
                assert len(moves) == len(state.hands[game.to_move(state)])
                moves = [m for m in moves if m[1] != "S"] or moves  # OpenSpiel never breaks spades
            assert sorted(map(spades_action, moves)) == peer.legal_actions()
            peer.apply_action(spades_action(move := rng.choice(moves)))
            tricks, state = state, game.apply(state, move, Rng(0))
        if "nil" not in tricks.calls:  # there, a failed nil's tricks help the partner
            assert list(state.scorecard.last) == peer.returns()


def scored(game, bids, won, bags=()):
    tricks = tuple(Trick(0, (), seat) for seat, count in enumerate(won) for _ in range(count))
    state = Round(Scorecard.blank(4), ((),) * 4, Trick(0), tricks, bids, terms=Terms(bags=bags))
    return tuple(game.points(state))


def test_spades_scores_contracts_nils_and_bags():
    game = Spades()
    assert scored(game, ("3", "4", "2", "3"), (4, 3, 3, 3)) == (52, -70, 52, -70)
    assert scored(game, ("nil", "4", "5", "3"), (0, 4, 6, 3)) == (151, 70, 151, 70)
    assert scored(game, ("nil", "4", "5", "3"), (2, 4, 4, 3)) == (-148, 70, -148, 70)
    assert scored(game, ("3", "3", "2", "3"), (4, 3, 3, 3), (8, 0) * 2)[0] == -48
    assert scored(Spades(bags=False), ("3", "3", "2", "3"), (4, 3, 3, 3), (8, 0) * 2)[0] == 52
    assert scored(Spades(partners=False), ("3", "4", "2", "3"), (4, 3, 3, 3)) == (31, -40, 21, 30)


@pytest.mark.parametrize(
    ("totals", "winners"),
    [((490, -190), None), ((500, 510), (1, 3)), ((520, 520), None), ((-10, -200), (0, 2))],
)
def test_spades_ends_at_500_or_minus_200(totals, winners):
    assert bool(Spades().is_over(Scorecard(totals * 2))) == bool(winners)


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({}, (26, 0, 26, 26)),
        ({"moon": "subtract"}, (0, -26, 0, 0)),
        ({"jack_of_diamonds": True}, (26, 0, 16, 26)),
    ],
)
def test_shooting_the_moon(options, points):
    tricks = (Trick(0, cards(" ".join(f"{r}H" for r in HIGH) + " QS"), 1), Trick(0, cards("JD"), 2))
    state = Round(Scorecard.blank(4), ((),) * 4, Trick(0), tricks)
    assert tuple(Hearts(**options).points(state)) == points


@pytest.mark.parametrize("players", [3, 4, 5])
def test_hearts_is_played_to_100_and_the_lowest_wins(players):
    session, rng = parlour.start("hearts", deal=5, players=players), random.Random(5)
    while not session.outcome:
        assert max(session.state.scorecard.totals) < 100
        session.play(rng.choice(session.legal_moves()))
    scores = session.summary()["scores"]
    assert max(scores) >= 100
    assert scores[session.outcome.winners[0]] == min(scores)


def test_a_pass_is_typed_in_any_order_and_told_to_nobody():
    sitting = seated(parlour.start("hearts", deal=3), *"ABCD")
    play(sitting, "9h, 10c 4♥")
    assert sitting.record().moves == ("pass:4H,9H,TC",)
    assert [(e.move, e.words) for e in sitting.frame(1).events] == [(None, "A passes three cards")]
    for _ in range(3):
        sitting.hand_over()
        play(sitting, next(iter(sitting.frame().legal)))
    assert {piece.code for piece in sitting.frame(1).scene.places[5].pieces[-3:]} == {
        "4H",
        "9H",
        "TC",
    }
    assert "4H" not in repr(sitting._line.position.view(2))


def test_a_guess_keeps_to_what_was_passed_and_to_the_suits_that_were_not_followed():
    session, rng = parlour.start("hearts", deal=9), random.Random(9)
    game = session.game
    for turn in range(50):
        session.play(rng.choice(session.legal_moves()))
        state = session.state
        guess = game.guess(game.view(state, 0), Rng(turn))
        assert sorted(c.code for h in guess.hands for c in h) == sorted(
            c.code for h in state.hands for c in h
        )
        assert not any(
            c.suit in v for h, v in zip(guess.hands, state.voids(), strict=True) for c in h
        )
        given = {c.code for c in state.hands[1]} & set(
            session.moves[0].removeprefix("pass:").split(",")
        )
        assert given <= {c.code for c in guess.hands[1]}


def test_refusals_teach_the_rules():
    hearts = parlour.start("hearts", deal=3)
    for move, reason in [("TC", "exactly 3"), ("2C 3C 4C", "your own hand")]:
        with pytest.raises(IllegalMove, match=reason):
            hearts.play(move)
    game, blank = Hearts(passing="none"), Scorecard.blank(4)
    hands, done = (
        (cards("2C 5C 4H"), cards("QS 3D"), cards("9C 9D"), ()),
        (Trick(0, cards("AC"), 0),),
    )
    for trick, tricks, card, reason in [
        (Trick(0), (), "5C", "led with the 2 of clubs"),
        (Trick(0), done, "4H", "not broken"),
        (Trick(0, cards("3C")), (), "QS", "to the first trick"),
        (Trick(1, cards("3C")), done, "9D", "must follow suit"),
    ]:
        assert reason in game.explain(Round(blank, hands, trick, tricks), (card,)).reason
    spades = parlour.start("spades", deal=3)
    with pytest.raises(IllegalMove, match="from 1 to 13"):
        spades.play("14")
    for bid in ("bid 3", "0", "4", "Nil"):
        spades.play(bid)
    assert spades.moves == ["3", "nil", "4", "nil"]
    with pytest.raises(IllegalMove, match="not broken"):
        spades.play(next(card.code for card in spades.state.hands[0] if card.suit == "S"))


def test_the_last_card_of_a_trick_says_which_takes_it():
    sitting = seated(parlour.start("hearts", deal=1, passing="none"), "Ada", "Bo", "Cy", "Di")
    for _ in range(4):
        play(sitting, next(iter(sitting.frame(sitting.frame().to_move).legal)))
    cards = [Card.parse(sitting.event(index).move) for index in range(4)]
    best = max((card for card in cards if card.suit == "C"), key=lambda card: (card.rank - 2) % 13)
    assert sitting.event(3).words.replace(", which", "").endswith(f"{best.name} takes the trick")
    assert "trick" not in sitting.event(2).words
