import pytest

import parlour
from parlour_art.scenery.layout import spots
from support.positions import SEVENTEEN, board


def sit_at_castle(player, text):
    player.sit(parlour.start("beleaguered-castle", board=text))


def sit_at_lancelot(player, moves="", seats=("Ada", "Bea"), **options):
    session = parlour.start("lancelot", players=len(seats), **options)
    for move in moves.split():
        session.play(move)
    player.sit(session, *seats)


def test_a_run_is_dragged_and_undone_as_one_move(player):
    sit_at_castle(player, board("KH QH JH TH", "KS"))
    player.drag("t1:3", "t2")
    assert player.session.moves == ["t1-t2:3"]
    player.click("Undo")
    assert player.session.moves == []


def test_two_clicks_make_a_move_and_a_double_click_sends_home(player):
    player.app.home.change(one_click=False)
    sit_at_castle(player, SEVENTEEN)
    player.click("t3")
    assert player.table.selection.picker.options() == ["t2"]
    player.click("t2")
    player.double_click("t1")
    assert player.session.moves == ["t3-t2", "t1-f"]


def test_a_refused_card_glides_back_and_the_table_says_why(player):
    sit_at_castle(player, SEVENTEEN)
    card = player.table.layout.places["t4"].pieces[-1]
    home = player.table.motion.actors[card.id].spot
    player.drag("t4", "t5")
    assert player.table.motion.actors[card.id].spot != home
    player.settle()
    assert player.table.motion.actors[card.id].spot == home
    assert "A 10 goes only on a jack" in player.words()
    assert player.session.moves == []


def test_seventeen_cards_show_their_marks_in_the_smallest_window(player):
    sit_at_castle(player, SEVENTEEN)
    layout = player.table.layout
    pile = layout.places["t1"]
    assert len(pile.pieces) == 17
    assert (spots(pile)[0][0] - spots(pile)[1][0]) * layout.unit >= 16
    assert layout.outline(pile).x >= 0


def test_deal_by_number_restart_and_new_deal(player):
    player.click("beleaguered-castle", "Menu", "Choose a deal…", "Deal by number…")
    player.type("0")
    player.keys("enter")
    assert "whole number from 1" in player.words()
    player.keys("backspace")
    player.type("1")
    player.keys("enter")
    player.drag("t7", "f3")
    assert (player.session.summary()["deal"], player.session.moves) == (1, ["t7-f"])
    player.click("Menu", "Restart")
    assert (player.session.summary()["deal"], player.session.moves) == (1, [])
    first = player.table
    player.click("Menu", "New game")
    assert player.table is not first


def test_the_table_says_when_no_move_is_left(player):
    text = board("QH KH", "QS KS", count=2)
    player.sit(parlour.start("beleaguered-castle", board=text, piles=2))
    assert "No move is left" in player.words()


def test_the_form_seats_people_and_computers_with_different_counters(player):
    player.click("lancelot", "players+1", "diagonals", "name 0")
    player.type("Zoë")
    player.click("kind 1-1", "token 0", "token 1", "token 1", "Start")
    sitting = player.table.sitting
    assert [(s.name, s.level) for s in sitting.seats] == [
        *(("Zoë", None), ("Player", None), ("Computer 3", "medium"))
    ]
    assert [token.name for token in sitting.tokens] == ["High Priestess", "King", "Wizard"]
    assert (sitting.game.diagonals, sitting.game.size) == (True, 10)


def test_hovering_shows_a_capture_or_the_line_that_bars(player):
    sit_at_lancelot(player, "a1 b1 c1 h8 a3 h7 b3 g5")
    player.point("d1")
    assert "This takes the counter" in player.words()
    player.point("d3")
    assert "You would lead row 3 by more than two" in player.words()


def test_a_right_click_takes_the_sword_and_puts_it_back(player):
    sit_at_lancelot(player, excalibur=True)
    player.click("d4", "d4", button="right")
    player.click("d4")
    player.click("e5", button="right")
    player.click("e5")
    assert player.session.moves == ["d4", "x@e5"]


@pytest.mark.parametrize(("where", "asks"), [((12, 300), True), ("d4", False)])
def test_both_buttons_abandon_only_off_the_board(player, where, asks):
    sit_at_lancelot(player, "d4")
    player.point(where)
    player.down("right")
    player.down("left")
    assert ("Abandon this game?" in player.words()) == asks


def test_undo_while_the_computer_thinks_drops_its_move(player):
    sit_at_lancelot(player, seats=("Ada", "computer"))
    player.click("d4")
    player.pass_time()
    player.click("Undo")
    player.settle()
    assert player.session.moves == []
    player.click("e5")
    player.settle()
    assert (len(player.session.moves), player.session.to_move) == (2, 0)


def test_rules_can_be_read_before_and_during_play(player):
    player.click("lancelot rules")
    assert "edge to edge" in player.words()
    player.click("Close", "beleaguered-castle")
    player.keys("f1")
    assert "An empty pile takes any card." in player.words()
