import random

import pyspiel
import pytest

import parlour
import parlour_go_fish
import parlour_scopa
from parlour import IllegalMove, Rng, Stop
from parlour._play.picker import Picker
from parlour._play.position import Position
from parlour.kit.cards import ALL_RANKS, Card, short_pack
from parlour.kit.matches import Scorecard
from parlour_go_fish import GoFish
from parlour_go_fish.state import Ask
from parlour_scopa import Scopa
from parlour_scopa.scoring import scores
from parlour_scopa.state import State


def cards(text):
    return tuple(map(Card.parse, text.split()))


def scopa(first, second, table, stock=6, **options):
    spare = {card.code: card._replace(number=n) for n, card in enumerate(short_pack(40))}
    *hands, table = (tuple(map(spare.pop, text.split())) for text in (first, second, table))
    state = State(Scorecard.blank(2), tuple(hands), tuple(spare.values())[:stock], table, 0)
    return Position(Scopa(**options), state)


def test_a_card_must_take_its_match_and_may_choose_among_sums():
    position = scopa("7H JC AS", "2C", "7S 3C 4D 5H")
    assert list(position.legal) == ["7H", "JC", "AS"]
    with pytest.raises(IllegalMove, match="the 7 of hearts must take 7S"):
        position.recognise("7H:3C,4D")
    assert position.recognise("jc:5h,3c") == ["JC"]
    position = scopa("7H", "2C", "2S 3C 4D 5H")
    assert list(position.legal) == ["7H:2S,5H", "7H:3C,4D"]
    picker = Picker(position, 0)
    assert [picker.pick(pick) for pick in ("7H", "4D", "3C")] == [None, None, "7H:3C,4D"]
    assert list(scopa("7H", "2C", "7S JC 3C 5H", fifteens=True).legal) == ["7H:JC", "7H:3C,5H"]


def test_a_sweep_scores_unless_it_is_the_last_card():
    assert scopa("7H", "2C", "3C 4D").after("7H", Rng(0)).state.scorecard.totals == (1, 0)
    last = scopa("7H", "", "3C 4D", stock=0).after("7H", Rng(0)).state.scorecard
    assert "Scopa" not in [entry.reason for entry in last.sheet[0]]


def test_the_points_for_a_hand_of_scopa():
    piles = cards("7D AD 2D 3D 7C 7H"), cards("KC KH KS 4D 5D 6D")
    assert told(scores(piles, [(0,), (1,)], napola=True)) == [
        ((0, 1), None, "Cards: 6 to 6"),
        ((0,), 1, "Diamonds: 4 to 3"),
        ((0,), 1, "Settebello"),
        ((1,), 1, "Primiera: 48 to 0"),
        ((0,), 3, "Napola of 3 cards"),
    ]


def told(entries):
    return [(entry.seats, entry.points, entry.reason) for entry in entries]


@pytest.mark.parametrize("players", [2, 4])
def test_every_card_is_taken_by_the_end_of_a_match(players):
    game, rng = Scopa(players=players), Rng(1)
    state, moves = game.setup(Rng(5)), 0
    while not game.outcome(state):
        state, moves = game.apply(state, rng.choice(game.moves(state)), rng), moves + 1
    assert (moves, sum(map(len, state.piles))) == (36 * state.scorecard.played, 40)
    assert len(game.outcome(state).winners) == players // 2


@pytest.mark.parametrize("first_out", [False, True])
@pytest.mark.parametrize("players", range(2, 7))
def test_games_of_go_fish_agree_with_open_spiel(players, first_out):
    game, rng = GoFish(players=players, first_out_ends=first_out), random.Random(players)
    other = pyspiel.load_game("go_fish", {"players": players, "end_on_first_out": first_out})
    for deal in range(1, 7):
        state, peer = game.setup(Rng(deal)), other.new_initial_state()
        assert not any(state.books)  # OpenSpiel would deal more cards in a book's place
        for card in sum(state.hands, ()):
            peer.apply_action(card.rank - 1)
        stock = iter(state.stock)
        while not game.outcome(state):
            moves = {13 * move.seat + move.rank - 1: move for move in game.moves(state)}
            assert (state.seat, sorted(moves)) == (peer.current_player(), peer.legal_actions())
            peer.apply_action(action := rng.choice(list(moves)))
            state = game.apply(state, moves[action], Rng(0))
            while peer.is_chance_node():
                peer.apply_action(next(stock).rank - 1)
        books = [int(line.partition(":")[2]) for line in str(peer).split("\n")[2 : 2 + players]]
        assert peer.is_terminal()
        assert list(state.scorecard.totals) == books


@pytest.mark.parametrize(("players", "lucky"), [(2, True), (4, False), (6, True)])
def test_the_hands_and_every_guess_fit_what_the_asking_has_shown(players, lucky):
    game, rng = GoFish(players=players, lucky_draw=lucky), Rng(1)
    for deal in (1, 2):
        state = game.setup(Rng(deal))
        while not game.outcome(state):
            for each in (state, game.guess(game.view(state, state.seat), rng)):
                for seat, clues in enumerate(state.clues):
                    assert set(clues.shown) <= set(each.hands[seat])
                    for rank in ALL_RANKS:
                        assert (
                            clues.least(rank) <= len(each.of_rank(seat, rank)) <= clues.most(rank)
                        )
            state = game.apply(state, rng.choice(game.moves(state)), rng)


def test_asking_is_told_and_refused_in_words():
    game = GoFish()
    hands = cards("KC KD KH 2C"), cards("KS 3C"), cards("4C")
    state = game.setup(Rng(1))._replace(hands=hands, stock=cards("2D 5C"))
    assert game.announce(state, Ask(1, 13), 2) == (
        "{name} asks seat 2 for kings, and gets the rest. A book of kings"
    )
    assert game.announce(state, Ask(2, 2), 1).endswith("and fishes the 2 of diamonds")
    assert game.announce(state, Ask(2, 13), 1).endswith("and goes fishing")
    assert Position(game, state).recognise("3:k") == ["ask:3:K"]
    with pytest.raises(IllegalMove, match="only for a rank that you hold"):
        Position(game, state).recognise("ask:2:10")


@pytest.mark.parametrize(
    ("plugin", "game"),
    [
        (parlour_scopa, Scopa(target=3)),
        (parlour_scopa, Scopa(players=4, fifteens=True, target=3)),
        (parlour_go_fish, GoFish(players=4, asked_goes_next=True)),
    ],
)
def test_every_level_plays_a_legal_game(plugin, game):
    (opponent,), state, rng = plugin.parlour_advisers(), game.setup(Rng(1)), Rng(1)
    while not game.outcome(state):
        view, level = game.view(state, state.seat), rng.choice(["easy", "medium", "hard", ""])
        if level in ("easy", "medium"):
            move = opponent.choose_gently(game, view, rng, level)
        else:
            move = opponent.choose(game, view, rng, Stop(1000 if level else 0))
        assert move in game.moves(state)
        state = game.apply(state, move, rng)


@pytest.mark.parametrize("game", ["scopa", "go-fish"])
def test_the_contract_is_kept(game):
    parlour.check(game, games=1, length=15)
