import statistics

import pytest

import parlour
from parlour import BadInput, IllegalMove, Rng, Stop
from parlour._search.computers.opponents import choose_move
from parlour.shell import Wish
from parlour_yacht import Yacht
from parlour_yacht.boxes import BOXES
from parlour_yacht.opponent import Opponent
from parlour_yacht.opponent.planning import prospects
from parlour_yacht.state import State
from support.players import Player, play, seated


def faces(text):
    return tuple(map(int, text))


def column(*open_boxes, each=0):
    return tuple(None if box in open_boxes else each for box in BOXES)


@pytest.mark.parametrize(
    ("dice", "options", "scores"),
    [
        ("33355", {}, {"threes": 9, "fives": 10, "full-house": 19, "choice": 19}),
        ("26666", {}, {"twos": 2, "sixes": 24, "four-of-a-kind": 24, "choice": 26}),
        (
            "26666",
            {"fifth_die": True},
            {"twos": 2, "sixes": 24, "four-of-a-kind": 26, "choice": 26},
        ),
        ("44444", {}, {"fours": 20, "four-of-a-kind": 16, "choice": 20, "yacht": 50}),
        (
            "11111",
            {"yacht_is_full_house": True},
            {"ones": 5, "full-house": 5, "four-of-a-kind": 4, "choice": 5, "yacht": 50},
        ),
    ],
)
def test_dice_score_in_these_boxes_alone(dice, options, scores):
    offers = Yacht(**options).offers(State((column(*BOXES),), thrown=1, dice=faces(dice)))
    assert {box: points for box, points in offers.items() if points} == scores


@pytest.mark.parametrize(
    ("dice", "usual", "short"),
    [
        ("52341", (30, 0), (15, 30)),
        ("23456", (0, 30), (15, 30)),
        ("13456", (0, 0), (15, 0)),
        ("12356", (0, 0), (0, 0)),
    ],
)
def test_straights(dice, usual, short):
    for game, scores in ((Yacht(), usual), (Yacht(short_straight=True), short)):
        assert tuple(game.scoring.points(box, faces(dice)) for box in BOXES[8:10]) == scores


def test_the_bonus_needs_63():
    for ones, total in ((3, 98), (2, 62)):
        assert Yacht(bonus=35).tally((ones, 6, 9, 12, 15, 18, *[None] * 6)).total == total


@pytest.mark.parametrize("options", [{"players": 1}, {"players": 3, "bonus": 35, "in_order": True}])
def test_it_keeps_the_contract(options):
    parlour.check("yacht", games=1, length=20, options=options)


def test_typed_moves_and_their_refusals():
    session = parlour.start("yacht", deal=1, players=1)

    def refused(move, reason):
        with pytest.raises(IllegalMove, match=reason):
            session.play(move)

    refused("choice", "roll all five dice first")
    session.play("roll")
    dice = session.state.dice
    refused("keep 7", "name dice by their faces")
    refused(f"keep {''.join(map(str, dice))}", "to keep all five")
    session.play(f"Keep {dice[4]}, {dice[0]}")
    assert session.state.dice[:2] == (dice[0], dice[4])
    dice = session.state.dice
    session.play(f"reroll {dice[2]}")
    assert session.state.dice[:4] == tuple(sorted(dice[:2] + dice[3:]))
    refused("roll", "your last throw")
    session.play("Full house")
    session.play("roll")
    refused("full-house", "filled Full house already")
    session = parlour.start("yacht", deal=1, in_order=True)
    session.play("roll")
    refused("chance", "Ones is next")


def test_dice_are_kept_and_boxes_filled_with_the_mouse():
    player = Player()
    player.sit(parlour.start("yacht", deal=1), "Ann", "Bob")
    player.click("pick roll")
    dice = player.session.state.dice
    player.click("die5", "die3", "die1", "die3", "pick roll", "choice1")
    assert "your own column" in player.words()
    player.click("choice0")
    assert player.session.moves == ["roll", f"keep:{dice[0]}{dice[4]}", "choice"]


def test_a_lone_players_hint_knows_nothing_of_the_dice_to_come():
    hints = {}
    for deal in range(1, 80):
        sitting = play(seated(parlour.start("yacht", deal=deal, players=1), "Ann"), "roll")
        hints.setdefault(sitting._line.position.state.dice, []).append(sitting.ask(Wish.HINT).move)
    repeated = [moves for moves in hints.values() if len(moves) > 1]
    assert len(repeated) > 5 and all(len(set(moves)) == 1 for moves in repeated)
    with pytest.raises(BadInput, match="played for a score"):
        sitting.ask(Wish.SOLUTION)


def test_expected_scores_are_the_known_ones():
    expected = prospects(Yacht().scoring, 3, in_order=False)
    alone = {box: expected[1 << index] for index, box in enumerate(BOXES)}
    assert alone["sixes"] == pytest.approx(30 * (1 - (5 / 6) ** 3))
    assert alone["choice"] == pytest.approx(5 * 14 / 3)
    assert alone["yacht"] == pytest.approx(50 * 2_783_176 / 6**10)


@pytest.mark.parametrize(("to_beat", "move"), [(24, "choice"), (26, "keep:5666")])
def test_hard_plays_the_last_turn_to_win(to_beat, move):
    rival = (to_beat, *column()[1:])
    state = State((rival, column("choice")), 1, 2, faces("25666"), faces("12345"))
    assert str(Opponent().choose(Yacht(), state, Rng(1), Stop(1))) == move


@pytest.mark.parametrize(
    ("boxes", "thrown", "dice", "moves"),
    [
        (("ones", "choice", "yacht"), 3, "11236", ("choice", "ones", "ones")),
        (("ones", "sixes", "yacht"), 3, "12346", ("sixes", "sixes", "ones")),
        (("ones", "sixes"), 1, "11136", ("keep:111", "keep:6", "keep:6")),
    ],
)
def test_each_level_thinks_further_ahead(boxes, thrown, dice, moves):
    game, state = Yacht(players=1), State((column(*boxes),), 0, thrown, faces(dice))
    gentle = [Opponent().choose_gently(game, state, Rng(1), n) for n in ("easy", "medium")]
    assert tuple(map(str, (*gentle, Opponent().choose(game, state, Rng(1), Stop(1))))) == moves


def test_easy_scores_like_a_beginner():
    def total(deal):
        session = parlour.start("yacht", deal=deal, players=1)
        while not session.outcome:
            session.play(choose_move(session._line, "easy"))
        return session.outcome.payoffs[0]

    assert 120 < statistics.mean(map(total, range(1, 25))) < 160
