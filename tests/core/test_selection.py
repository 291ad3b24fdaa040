"""The input machine and the table of commands, as a stranger's shell uses them."""

import pytest

import parlour
from parlour import BadInput
from parlour.shell import COMMANDS, Home, as_guest, commands_for, read_seats
from support.players import play, seated
from support.positions import board


@pytest.fixture
def table():
    return seated(parlour.start("freecell", board=board("KH QS", "KD", "KS", "KC QH")))


def test_one_click_sends_a_card_and_the_second_of_a_double_click_is_ignored(table):
    table.play(0, table.selection().click("t1", when=0))
    assert table.record().moves == ("t1-f",)
    assert table.selection().click("t1", when=0.2, same_spot=True) is None
    assert table.selection().click("t1", when=2, same_spot=True) is not None


def test_a_drag_is_dropped_refused_or_put_back(table):
    selection = table.selection()
    for target, move, is_refused in [
        ("t1", None, False),
        ("t3", None, True),
        ("t2", "t1-t2", False),
    ]:
        selection.drag("t1")
        assert selection.is_holding
        assert (selection.drop(target), bool(selection.refusal)) == (move, is_refused)
        assert not selection.is_holding


def names(sitting, seat=None):
    return {command.name for command in commands_for(sitting, seat)}


def test_commands_are_allowed_as_the_game_goes(table):
    assert {"hint", "solve"} <= names(table)
    assert not {"undo", "resign", "offer"} & names(table)
    sitting = play(seated(parlour.start("hex"), "Ada", "Bo"), "a1")
    COMMANDS["offer"].run(sitting)
    assert {"accept", "decline", "undo"} <= names(sitting)
    COMMANDS["accept"].run(sitting)
    assert sitting.frame().outcome.winners == ()
    with pytest.raises(BadInput, match="the game is over"):
        COMMANDS["resign"].run(sitting)


def test_a_guest_may_only_ask_and_a_host_with_no_seat_speaks_for_nobody():
    seats = [as_guest(seat, index) for index, seat in enumerate(read_seats(["", ""]))]
    sitting = Home().begin(parlour.start("hex"), seats)
    sitting.play(0, "a1")
    assert names(sitting, 0) == {"undo", "offer", "resign"}
    COMMANDS["undo"].run(sitting, 0)
    assert (sitting.turn, names(sitting, 0)) == (1, {"cancel", "resign"})
    assert not {"accept", "cancel", "resign"} & names(sitting)
    COMMANDS["accept"].run(sitting, 1)
    assert sitting.turn == 0


@pytest.mark.parametrize("names", [["Ada", "Bo"], ["Ada", "computer:easy"]])
@pytest.mark.parametrize("has_ended", [False, True])
def test_a_command_that_is_offered_can_be_run(names, has_ended):
    def seated():
        session = parlour.start("chess")
        for move in ["f2f3", "e7e5", "g2g4", "d8h4"][: 4 if has_ended else 2]:
            session.play(move)
        return Home().begin(session, read_seats(names))

    # A hint needs a kernel, and a computer may decline a draw.
    offered = [c for c in commands_for(seated()) if c.action and c.name not in ("hint", "offer")]
    for command in offered:
        command.run(seated(), argument="1" if command.argument else "")
    assert {"undo", "restart", "goto"} <= {command.name for command in offered}
