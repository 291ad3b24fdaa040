"""Who acts next, and what each seat may see and do."""

import json
import random

import attrs
import pytest

import parlour
from parlour import Button, Game, Gesture, IllegalMove, Outcome, Scene
from parlour.shell import Home, Step, Wish, read_seats
from parlour_eights import CrazyEights
from support.players import play, seated, session_of


def eights(*names, deal=2):
    return seated(parlour.start("crazy-eights", deal=deal, players=len(names)), *names)


def faces(frame):
    """The seats whose cards can be read."""
    shown = (p for p in frame.scene.places if any(piece.code != "??" for piece in p.pieces))
    return {place.seat for place in shown} - {None}


def test_a_move_is_taken_only_from_the_seat_that_may_make_it():
    sitting = seated(parlour.start("lancelot", players=3), "Ada", "Bo", "computer:easy")
    with pytest.raises(IllegalMove, match="Ada is to move"):
        sitting.play(1, "a1")
    assert (sitting.advance(), sitting.frame(1).legal, sitting.picker(1).options()) == (
        None,
        {},
        [],
    )
    play(sitting, "a1", "b2")
    for seat in range(3):
        with pytest.raises(IllegalMove, match="Computer 3 is to move"):
            sitting.play(seat, "c3")
    assert (sitting.advance().seat, sitting.step) == (2, Step.PERSON)
    assert [event.seat for event in sitting.frame().events] == [0, 1, 2]
    assert [event.seat for event in sitting.frame(1).events] == [1, 2]


def test_the_session_that_began_a_sitting_cannot_move_in_it():
    sitting = seated(session := parlour.start("lancelot"))
    session.play("a1")
    assert sitting.frame().turn == 0


@pytest.mark.parametrize("names", [("Ada", "computer:easy"), ("computer:easy", "Ada", "Bo")])
def test_no_travel_shows_a_hand_but_the_holders(names):
    sitting, chance, holder = eights(*names), random.Random(1), names.index("Ada")
    steps = set()
    for _ in range(80):
        frame, record = sitting.frame(), sitting.record()
        steps.add(sitting.step)
        assert faces(frame) <= (set() if sitting.step is Step.HANDOVER else {holder})
        assert bool(frame.legal) == (sitting.step is Step.PERSON)
        if chance.random() < 0.2 or sitting.step is Step.END:
            sitting.seek(chance.randint(0, len(record.moves + record.undone)))
        elif sitting.step is Step.PERSON:
            sitting.play(holder, chance.choice(list(frame.legal)))
        else:
            with pytest.raises(IllegalMove):
                sitting.ask(Wish.HINT)
            with pytest.raises(IllegalMove):
                sitting.play(frame.to_move, session_of(sitting).legal_moves()[0])
            sitting.hand_over() if sitting.step is Step.HANDOVER else sitting.advance()
            holder = sitting.viewer if frame.status.startswith("Pass") else holder
    assert Step.COMPUTER in steps
    assert (Step.HANDOVER in steps) == ("Bo" in names)


def test_the_terminal_tells_nothing_of_a_computers_hand(run, tmp_path):
    typed = "QD\ngoto 1\nmoves\nshow\nhint\nwinnable\nZZ\n{}\n"
    session = parlour.start("crazy-eights", deal=2, players=2)
    session.play("QD")
    theirs = session.legal_moves()[0]
    result = run(
        "play", "crazy-eights", "--text", "--deal=2", "--set=players=2", stdin=typed.format(theirs)
    )
    after_goto = result.stdout.partition("Type 'go'")[2]
    assert "You have none" in after_goto
    assert not any(card.code in after_goto for card in session.state.hands[1])
    assert result.stderr.count("Computer is to move") == 3
    run("export", 1, tmp_path / "game.json")
    summary = json.loads(run("open", tmp_path / "game.json", "--json").stdout)
    assert (summary["to_move"], summary["legal"], set(summary["places"]["h1"])) == (1, [], {"??"})
    assert "Computer plays" in run("continue", "--text", stdin="goto 1\ngo").stdout


@pytest.mark.parametrize("finished", [False, True])
def test_a_replay_shows_every_persons_hand_only_once_the_game_is_over(finished):
    sitting = eights("Ada", "Bo")
    while sitting.step is not Step.END and (finished or sitting.frame().turn < 9):
        play(sitting, session_of(sitting).legal_moves()[0])
    review, seen = Home().review(sitting.record()), set()
    assert (review.step is Step.HANDOVER) != finished
    review.hand_over()
    for turn in range(9):
        review.seek(turn)
        seen |= faces(review.frame())
    assert seen == ({0, 1} if finished else {sitting.viewer})


class Sealed(Game):
    id = "sealed"
    players = 2

    def setup(self, rng):
        return ()

    def to_move(self, state):
        return len(state)

    def moves(self, state):
        return ["high", "low"]

    def apply(self, state, move, rng):
        return (*state, move)

    def outcome(self, state):
        return Outcome([], "opened") if len(state) == 2 else None

    def view(self, state, seat):
        return ("?",) if len(state) == 1 == seat else state

    def scene(self, view, seat):
        return Scene(buttons=[Button(move, move) for move in self.moves(view)])

    def gestures(self, view, move):
        return [Gesture(move)]


class FaceDown(CrazyEights):
    """Cards are played unseen."""

    id = "face-down"

    def view(self, state, seat):
        view = super().view(state, seat)
        return view._replace(discards=tuple(card.concealed() for card in state.discards), suit="H")

    def guess(self, view, rng):
        *hands, discards = parlour.kit.cards.fill_in([*view.hands, view.discards], rng)
        return view._replace(hands=tuple(hands), discards=discards)

    def fits(self, state, card):
        return True


@pytest.mark.parametrize("game", [Sealed, FaceDown])
def test_a_secret_move_is_told_only_to_its_maker(game):
    sitting = seated(parlour.start(game, deal=3, players=2), "Ada", "Bo")
    play(sitting, move := session_of(sitting).legal_moves()[0])
    assert sitting.frame(0).events[-1].move == move
    assert move not in repr(attrs.astuple(sitting.frame(1).events[-1]))


def test_a_patience_plays_itself_out_and_undo_passes_over_that():
    board = "Foundations: H-J C-Q D-K S-K\n: QH KC\n: KH" + "\n:" * 6
    sitting = Home().begin(parlour.start("freecell", board=board), read_seats(["Ada"]))
    play(sitting, "t1-c1")
    assert sitting.step is Step.AUTOPLAY
    assert len(list(iter(sitting.advance, None))) == 3
    assert sitting.frame().status == "You won. Every card is on the foundations"
    sitting.undo()
    assert (sitting.frame().turn, sitting.step) == (0, Step.PERSON)
