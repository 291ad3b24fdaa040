import random

import pyspiel
import pytest

import parlour
from parlour import IllegalMove, Rng, Stop
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour.kit.cards import pack
from parlour.kit.matches import Scorecard
from parlour.kit.melds import arrange, bits
from parlour_rummy import FiveHundredRummy, GinRummy, Rummy, parlour_advisers
from parlour_rummy.state import State

TAKE, DRAW, PASS, KNOCK, FIRST_MELD = 52, 53, 54, 55, 56
UTILS = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)
GIN, BASIC, FIVE_HUNDRED = parlour_advisers()


def position(*hands, discards="", melds=(), stock=20, **more):
    spare = {card.code: card._replace(number=n) for n, card in enumerate(pack())}
    hands, melds, (discards,) = (
        tuple(tuple(map(spare.pop, text.split())) for text in texts)
        for texts in (hands, melds, [discards])
    )
    stock, laid = tuple(spare.values())[:stock], ((),) * len(hands)
    return State(Scorecard.blank(len(hands)), hands, stock, discards, 0, laid, 0, melds, **more)


def played(game, state, moves):
    for move in moves.split():
        state = game.apply(state, *Position(game, state).recognise(move), Rng(0))
    return state


def refusal(game, state, move):
    with pytest.raises(IllegalMove) as raised:
        Position(game, state).recognise(move)
    return str(raised.value).partition(": ")[2]


def action(move):
    words = {"take": TAKE, "draw": DRAW, "pass": PASS}
    return words.get(move) or "A23456789TJQK".index(move[0]) + 13 * "SCDH".index(move[1])


def lay(peer, melds):
    for meld in melds:
        cards = [action(card.code) for card in meld]
        while cards:  # OpenSpiel splits a run of more than five
            size = 3 if len(cards) > 5 else len(cards)
            peer.apply_action(FIRST_MELD + UTILS.meld_to_int(cards[:size]))
            cards = cards[size:]
    peer.apply_action(PASS)


def knock(peer, state, code):
    """Show both hands in OpenSpiel as we arrange them, and give whether they are level."""
    ours = arrange(state.discarding(code).hand)
    theirs = arrange(state.hands[1 - state.seat], ours.melds if ours.deadwood else ())
    peer.apply_action(action(code))
    lay(peer, ours.melds)
    if ours.deadwood:
        left = {action(card.code) for card in theirs.laid_off}
        while left:
            peer.apply_action(card := min(left.intersection(peer.legal_actions())))
            left.remove(card)
        peer.apply_action(PASS)
    lay(peer, theirs.melds)
    return ours.deadwood == theirs.deadwood > 0


@pytest.mark.parametrize("oklahoma", [False, True])
def test_hands_of_gin_agree_with_open_spiel(oklahoma):
    game, rng = GinRummy(oklahoma=oklahoma, last_discard=True), random.Random(1)
    other, scores = pyspiel.load_game("gin_rummy", {"oklahoma": oklahoma}), set()
    for deal in range(1, 70):
        state, peer = game.setup(Rng(deal)), other.new_initial_state()
        for card in (*state.hands[0], *state.hands[1], *state.discards):
            peer.apply_action(action(card.code))
        is_level = False
        while not state.scorecard.played:
            moves, legal = game.moves(state), set(peer.legal_actions())
            assert state.seat == peer.current_player()
            is_wall = len(state.stock) == 2 and not state.has_drawn
            knocks = {action(move[-2:]) for move in moves if ":" in move}
            thrown_back = {action(state.taken.code)} if state.taken else set()
            if len(state.stock) == 2 and state.taken:
                assert knocks == legal - thrown_back
            elif is_wall:
                assert "take" not in moves or KNOCK in legal
            else:
                assert {action(m) for m in moves if ":" not in m} == legal - thrown_back - {KNOCK}
                allowed = peer.child(KNOCK).legal_actions() if KNOCK in legal else ()
                assert knocks == set(allowed) - thrown_back
            is_careless = rng.random() < deal % 3 / 4
            move = (
                rng.choice(moves) if is_careless else GIN.choose_gently(game, state, rng, "medium")
            )
            if move[-2:] in moves and deal % 2 and rng.random() < 0.7:
                move = move[-2:]  # waiting leads to undercuts
            if ":" in move:
                if KNOCK in legal:
                    peer.apply_action(KNOCK)
                is_level = knock(peer, state, move[-2:])
            else:
                peer.apply_action(KNOCK if is_wall and move == "take" else action(move))
            if move == "draw":
                peer.apply_action(action(state.stock[0].code))
            state = game.apply(state, move, Rng(0))
        first, second = state.scorecard.last
        assert peer.is_terminal()
        assert peer.returns()[0] == (0 if is_level else first - second)
        scores.add(state.scorecard.sheet[0][-1].reason.split()[0])
    assert scores >= {"Knock:", "Undercut:", "Gin:"}


KNOCKER = "5H 6H 7H 9C 9D 9S JC QC KC 4D KD"


@pytest.mark.parametrize(
    ("knocker", "defender", "points", "why"),
    [
        (KNOCKER, "8H 9H 2C 2D 2S 3S 5S 6C AD AH", (12, 0), "Knock: 16 less 4"),
        (KNOCKER, "8H 9H TC 2C 2D 2S 4H 3H 3S AD", (0, 25), "Undercut: 0 and a bonus of 25"),
        (
            KNOCKER.replace("4D", "4H"),
            "8H 9H 2C 2D 2S 3S 4S 5S AD AH",
            (44, 0),
            "Gin: 19 and a bonus of 25",
        ),
    ],
)
def test_scoring_a_knock(knocker, defender, points, why):
    card = played(GinRummy(), position(knocker, defender, has_drawn=True), "knock:kd").scorecard
    assert (card.totals, card.sheet[0][-1].reason) == (points, why)


def test_the_bonuses_at_the_end_of_a_match_of_gin():
    game = GinRummy(target=10, game_bonuses=True)
    state = position(KNOCKER, "8H 9H 2C 2D 2S 3S 5S 6C AD AH", has_drawn=True)
    assert game.outcome(played(game, state, "knock:KD")).payoffs == (12 + 200 + 25, 0)


def test_gin_groups_the_hand_and_explains_itself():
    game, state = GinRummy(), position(KNOCKER[:-3], "AS", discards="KD")
    assert refusal(game, state, "4D") == "begin your turn by taking a card"
    scene = game.scene(game.view(state, 0), 0)
    assert scene.labels[0].text == "9♣ 9♦ 9♠ · J♣ Q♣ K♣ · 5♥ 6♥ 7♥ · Deadwood 4"
    state = played(game, state, "take")
    assert refusal(game, state, "KD") == "you cannot discard the card that you have just taken"
    assert refusal(game, state, "knock:5H") == (
        "that leaves 27 in deadwood, and a knock needs 10 or less"
    )
    assert refusal(game, state, "knock") == "choose the card to discard as you knock"


def test_taking_discards_for_ever_ends_a_match():
    session = parlour.start("gin-rummy", deal=1)
    while not session.outcome:
        session.play("take" if "take" in (moves := session.legal_moves()) else moves[0])
    assert (len(session.moves), session.outcome.reason) == (400, "four dead hands in a row")


def test_going_out_at_once_scores_double():
    state = position("3H 4H 5H 8S KD", "AC QD", "7C", melds=["5S 6S 7S"], has_drawn=True)
    game, moves = Rummy(players=3), "meld:5h,3h,4h lay:8S KD"
    assert played(game, state, moves).scorecard.totals == (36, 0, 0)
    assert played(Rummy(players=3, rummy_doubles=False), state, moves).scorecard.last == (18, 0, 0)
    assert refusal(game, state, "lay:KD:1") == "the king of diamonds does not fit there"
    assert refusal(Rummy(players=3, meld_first=True), state, "lay:8S") == (
        "you may lay off only once you have put down a meld"
    )


def test_a_card_that_could_be_melded_can_still_be_discarded_by_clicks():
    picker = Picker(Position(Rummy(), position("3H 4H 5H KD", "AC", has_drawn=True)), 0)
    assert [picker.pick(pick) for pick in ("4H", "discards")] == [None, "4H"]
    assert [picker.pick(pick) for pick in ("5H", "3H", "4H", "meld")][-1] == "meld:3H,4H,5H"


def test_the_stock_is_remade_once_and_then_the_hand_is_blocked():
    game, state = Rummy(), position("2C 9H", "KD 5S", discards="QS AH", stock=0)
    card = played(game, state, "draw QS").scorecard
    assert (card.totals, card.sheet[0][-1].reason) == ((4, 0), "Lowest in a blocked hand")


def test_a_deep_discard_must_be_melded_at_once():
    game = FiveHundredRummy()
    state = position("QS KS 2D", "AH 9C", discards="4C AS 7D 8H", stock=0)
    assert game.moves(state) == ["pass", "take", "take:AS"]
    assert refusal(game, state, "take:4C") == (
        "you can take the 4 of clubs only to meld it or lay it off at once"
    )
    state = played(game, state, "take:AS")
    assert game.moves(state) == ["meld:QS,KS,AS"]
    assert refusal(game, state, "7D") == "first meld or lay off the ace of spades"
    assert played(game, state, "meld:QS,KS,AS 8H pass").scorecard.totals == (35 - 9, -24)


def test_a_low_ace_counts_one_and_a_lay_off_scores_for_its_player():
    state = position("AS 4D 4H 4C", "9C", melds=["2S 3S 4S"], has_drawn=True)
    moves = "lay:AS meld:4D,4H,4C"
    assert played(FiveHundredRummy(), state, moves).scorecard.totals == (13, -9)
    assert played(FiveHundredRummy(fives=True), state, moves).scorecard.totals == (20, -5)


@pytest.mark.parametrize("game", [GinRummy(), Rummy(players=5), FiveHundredRummy(players=3)])
def test_guesses_keep_what_everybody_knows(game):
    state, rng = game.setup(Rng(3)), Rng(1)
    for _ in range(250):
        guess = game.guess(game.view(state, 0), rng)
        piles = (*guess.hands, guess.stock, guess.discards, *guess.melds)
        assert len({card.code for pile in piles for card in pile}) == 52
        for real, guessed in zip(state.hands, guess.hands, strict=True):
            assert bits(real) & bits(state.seen) == bits(guessed) & bits(state.seen)
        assert not state.recycled or not bits(guess.stock) & ~bits(state.recycled)
        state = game.apply(state, rng.choice(game.moves(state)), rng)


@pytest.mark.parametrize(
    ("adviser", "game"),
    [
        (GIN, GinRummy(oklahoma=True, last_discard=True, target=30)),
        (BASIC, Rummy(players=3, target=60)),
        (BASIC, Rummy(players=6, one_meld_a_turn=True, meld_first=True, block=True)),
        (FIVE_HUNDRED, FiveHundredRummy(players=3, target=200, meld_first=True)),
    ],
)
def test_every_level_plays_a_legal_match(adviser, game):
    state, rng = game.setup(Rng(1)), Rng(1)
    while not game.outcome(state):
        view, level = game.view(state, state.seat), rng.choice(["easy", "medium", "hard", "rushed"])
        if level in ("easy", "medium"):
            move = adviser.choose_gently(game, view, rng, level)
        else:
            move = adviser.choose(game, view, rng, Stop(1000 * (level == "hard")))
        assert move in game.moves(state)
        state = game.apply(state, move, rng)
    assert max(state.scorecard.totals) >= game.target


def test_hard_does_not_feed_a_meld_that_it_has_seen_begun():
    state = position("5H 6H 7H 2C 2D 2S AD 3S 9C KD QS", "KC KH 4S", has_drawn=True)
    view = GinRummy().view(state._replace(seen=state.hands[1][:2]), 0)
    assert GIN.choose_gently(GinRummy(), view, Rng(0), "medium") == "KD"
    assert GIN.choose(GinRummy(), view, Rng(0), Stop(1000)) == "QS"


@pytest.mark.parametrize("game", ["gin-rummy", "rummy", "five-hundred-rummy"])
def test_the_contract_is_kept(game):
    parlour.check(game, games=1, length=25)
