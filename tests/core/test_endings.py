"""Resigning, draws and clocks, which belong to the sitting; and what is told of a move."""

import attrs
import pytest

import parlour
from parlour import BadInput, BrokenContract, IllegalMove
from parlour._play import clocks
from parlour._store.exports import from_json, to_json
from parlour.shell import Favour, Home, Step, catalogue, read_seats
from support.mods import ROOT, write_examples
from support.players import play, seated

REPEAT = (ROOT / "tests/cases/draughts-repeat.moves").read_text().split()


@pytest.fixture
def now(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(clocks, "monotonic", lambda: now[0])
    return now


def kept(game, *names, clock="off", **more):
    home = Home()
    home.change(clock=clock)
    return home, home.begin(parlour.start(game, **more), read_seats(names))


def test_a_resignation_is_saved_and_can_be_taken_back():
    home, sitting = kept("hex", "Ada", "Bo")
    play(sitting, "c3").arbiter.resign(0)
    assert sitting.frame().status == "Bo wins. Ada resigned"
    with pytest.raises(IllegalMove, match="the game is over"):
        sitting.play(1, "d4")
    saved = home.history.newest()[0]
    assert (saved.outcome.winners, saved.record.moves) == ((1,), ("c3",))
    again = home.resume(saved)
    assert again.step is Step.END
    again.undo()
    assert (again.step, again.frame().turn, again.record().ending) == (Step.PERSON, 1, None)


def test_a_partner_loses_with_whoever_resigns():
    sitting = seated(parlour.start("spades"), *"ABCD")
    sitting.arbiter.resign(2)
    assert sitting.frame(0).status == "B and D win. C resigned"


def test_a_draw_needs_everybody_and_a_move_declines_it():
    sitting = seated(parlour.start("lancelot", players=3), *"ABC")
    sitting.arbiter.ask(Favour.DRAW, 0)
    play(sitting, "a1")
    sitting.arbiter.ask(Favour.DRAW, 2)
    assert sitting.arbiter.request.awaits == (1,)
    play(sitting, "b2")
    assert sitting.arbiter.request is None
    for seat in range(3):
        assert sitting.step is Step.PERSON
        sitting.arbiter.ask(Favour.DRAW, seat)
    assert sitting.frame().outcome.winners == ()


def test_a_computer_accepts_a_draw_only_when_it_is_not_ahead():
    for board, accepts in [("4k3/8/8/8/8/8/8/Q3K3", True), ("q3k3/8/8/8/8/8/8/4K3", False)]:
        session = parlour.start("chess", board=f"{board} w - - 0 1")
        for move in ("e1e2", "e8e7", "e2e3", "e7e6"):
            session.play(move)
        sitting = seated(session, "Ada", "computer")
        if accepts:
            sitting.arbiter.ask(Favour.DRAW, 0)
        else:
            with pytest.raises(BadInput, match="declines"):
                sitting.arbiter.ask(Favour.DRAW, 0)
        assert (sitting.step is Step.END) == accepts


def test_a_draw_is_claimed_when_a_position_comes_three_times():
    sitting = seated(parlour.start("draughts"), "Ada", "Bo")
    with pytest.raises(BadInput, match="has not come three times"):
        sitting.arbiter.claim_draw(0)
    play(sitting, *REPEAT).arbiter.claim_draw(0)
    assert sitting.frame().status == "A draw. The same position has come three times"


def test_an_export_holds_its_ending():
    sitting = play(seated(parlour.start("hex"), "Ada", "Bo"), "c3")
    sitting.arbiter.resign(1)
    text = to_json(sitting.record())
    assert from_json(text).ending == sitting.record().ending
    for old, new, cause in [
        ("resigned", "sulked", "an ending is"),
        ('"seat": 1', '"seat": 7', "0 to 1"),
    ]:
        with pytest.raises(BadInput, match=cause):
            Home().review(from_json(text.replace(old, new)))


def test_clocks_run_in_turn_are_saved_and_end_the_game(now):
    home, sitting = kept("hex", "Ada", "Bo", clock="1+2")
    for move, seconds in [("c3", 100), ("d4", 10), ("e5", 5)]:
        now[0] += seconds
        play(sitting, move)
    assert [sitting.arbiter.time_left(seat) for seat in (0, 1)] == [57, 52]
    now[0] += 2
    sitting.leave()
    now[0] += 1000
    sitting = home.resume(home.history.newest()[0])
    assert (sitting.arbiter.time_left(1), sitting.arbiter.watch_clock()) == (50, False)
    now[0] += 51
    with pytest.raises(IllegalMove, match="the game is over"):
        sitting.play(1, "a1")
    assert sitting.frame().status == "Ada wins. Bo ran out of time"


def test_the_terminal_resigns_offers_and_claims(run):
    people = ("--seat", "Ada", "--seat", "Bo", "--shell", "text")
    assert "Ada resigned" in run("play", "hex", *people, stdin="resign\n").stdout
    assert "agreed to it" in run("play", "hex", *people, stdin="offer\nyes\n").stdout
    typed = "\n".join([*REPEAT, "claim\n"])
    assert "A draw. The same" in run("play", "draughts", *people, stdin=typed).stdout


def test_the_window_resigns_and_offers(player):
    for command, answer, result in [
        ("Resign…", "Resign", "Bo wins"),
        ("Offer a draw", "Accept", "A draw"),
    ]:
        player.sit(parlour.start("hex"), "Ada", "Bo")
        player.click("Menu", command, answer)
        assert player.table.sitting.frame().status.startswith(result)


def test_a_secret_move_is_announced_and_check_catches_one_that_is_not():
    write_examples()
    sitting = play(seated(parlour.start("standoff"), "Ada", "Bo"), "rock")
    assert [(e.move, e.words) for e in sitting.frame(1).events] == [(None, "Ada has chosen")]
    assert sitting._line.summary(1)["moves"] == ["?"]
    standoff = catalogue().find("standoff").game
    for said in (lambda move: None, lambda move: f"{{name}} thinks of {move}"):
        told = {"id": "told", "announce": lambda self, state, move, seat, said=said: said(move)}
        with pytest.raises(BrokenContract, match="a secret leaks through a move's text"):
            parlour.check(type("Told", (standoff,), told), games=1)


def test_check_refuses_teams_that_leave_a_seat_out():
    @attrs.frozen
    class Lonely(catalogue().find("hearts").game):
        id = "lonely"
        teams = ((0,), (1,))

    with pytest.raises(BrokenContract, match="teams"):
        parlour.check(Lonely, games=1)


def test_a_move_that_is_taken_back_takes_its_increment_with_it(now):
    _, sitting = kept("chess", "Ada", "Bo", clock="1+30")
    play(sitting, "e4", "e5", "d4")
    for _ in range(3):
        sitting.undo()
        play(sitting, "d4")
    assert sitting.arbiter.time_left(0) == 90


@pytest.mark.parametrize(
    ("fen", "winners"),
    [
        ("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", ()),  # no king can get through
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -", (1,)),
        ("4k3/8/8/8/8/8/8/Q3K3 w - -", ()),
        ("q3k3/8/8/8/8/8/8/Q3K3 w - -", (1,)),
    ],
)
def test_resigning_is_a_draw_if_no_moves_could_mate(fen, winners):
    _, sitting = kept("chess", "Ada", "Bo", board=fen)
    sitting.arbiter.resign(0)
    assert sitting.frame().outcome.winners == winners


@pytest.mark.parametrize("game", ["lancelot", "crazy-eights", "yacht"])
def test_two_of_three_play_on_when_one_resigns(game):
    home, sitting = kept(game, "Ada", "Bo", "Cy", players=3, deal=1)
    assert sitting.arbiter.resignation(1) == "Bo drops out, and the others play on."
    sitting.arbiter.resign(1)
    sitting = home.resume(home.history.newest()[0])
    while not sitting.frame().outcome:
        sitting.hand_over()
        assert sitting.viewer != 1
        sitting.play(sitting.viewer, list(sitting.frame().legal)[-1])
    assert 1 not in sitting.frame().outcome.winners


def test_a_resignation_that_ends_the_game_for_all_says_so_first():
    _, sitting = kept("hearts", "Ada", "Bo", "Cy", "Di")
    assert "ends here for everybody" in sitting.arbiter.resignation(1)
