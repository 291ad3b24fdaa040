"""What somebody new to the window tries first."""

import pytest

import parlour
from parlour_arcade.table.felt.marks import Marks
from parlour_art import fonts
from parlour_art.scenery.painter import Painter
from support.players import play


def sit(player, game, *names, **options):
    return player.sit(parlour.start(game, deal=4, **options), *names)


def hand(player):
    return [card.pick for card in player.table.layout.places["h0"].pieces]


def test_enter_shows_the_cursor_and_picks_nothing(player):
    session = sit(player, "lancelot")
    player.keys("enter")
    assert (player.table.cursor.pick, session.moves) == ("a1", [])


def test_the_arrows_skip_no_pile_for_being_longer(player):
    session = parlour.start("freecell", deal=4)
    for move in ("t2-c1", "t2-c2"):
        session.play(move)
    player.sit(session)
    player.table.cursor.pick, visited = "t1", []
    for _ in range(7):
        player.keys("right")
        visited.append(player.table.layout.find(player.table.cursor.pick)[0].id)
    assert visited == [f"t{number}" for number in range(2, 9)]


def test_tab_goes_along_a_hand_and_down_reaches_the_button(player):
    session, visited = sit(player, "hearts"), []
    cards = hand(player)
    for _ in range(3):
        player.keys("tab", "enter")
        visited.append(player.table.cursor.pick)
    assert visited == cards[:3]
    player.keys("down", "enter")
    assert session.moves == ["pass:" + ",".join(sorted(visited))]


def test_the_cursor_stays_in_the_hand_when_its_card_is_played(player):
    sit(player, "hearts", "", *["computer:easy"] * 3, passing="none")
    player.keys("tab", "enter")
    player.settle()
    assert player.table.cursor.pick in player.table.selection.picker.options()


def test_enter_rolls_and_the_arrows_reach_a_button_on_the_felt(player):
    session = sit(player, "yacht")
    player.keys("enter")
    assert session.moves == ["roll"]
    player.keys("left")
    assert player.table.cursor.pick == "die5"
    player.keys("enter", "right", "enter")
    assert session.moves[-1].startswith("keep")


def test_a_click_on_the_felt_beside_a_hand_is_no_move(player):
    sit(player, "hearts", "", *["computer:easy"] * 3, passing="none")
    first = player.table.layout.handle(hand(player)[0])
    for _ in range(6):
        play(player.table.sitting, next(iter(player.table.stage.frame.legal)))
        player.table.arrive()
        player.settle()
    player.click(first)
    assert player.table.selection.refusal is None


def test_marks_on_a_hand_frame_what_they_mean(player, monkeypatch):
    sit(player, "hearts")
    layout, framed = player.table.layout, []
    monkeypatch.setattr(Painter, "frame", lambda self, place, rect, colour: framed.append(rect))
    marks = Marks(Painter(player.app.frame(), layout, player.table.sitting.tokens))
    marks.raised = player.table.pointer.playable(player.table.layout)
    marks.advice(hand(player)[:1], guess=False, several=False)
    marks.refusal(parlour.Refusal("", ["h0"]), cards=True)
    first, second, last = (layout.outline(layout.places["h0"], n) for n in (0, 1, -1))
    assert framed[0].y < first.y and framed[0].right == pytest.approx(second.x)
    assert (framed[1].x, framed[1].right) == pytest.approx((first.x, last.right))


def test_a_form_steps_over_a_number_that_the_game_refuses(player):
    player.type("reversi")
    player.click("reversi", "size-1")
    assert (player.app.top.form.values["size"], player.app.top.form.problem) == (6, "")


def test_the_review_of_a_game_just_ended_can_export_it(player):
    player.click("lancelot", "Start", "d4")
    player.settle()
    player.table.sitting.arbiter.resign(0)
    player.table.arrive()
    player.app.redraw()
    player.click("Review", "Export")
    assert list((player.app.home.folder / "exports").iterdir())


def test_the_space_after_an_arabic_name_is_drawn_on_its_right():
    pieces = [words for words, _ in fonts.runs("ليلى حسن plays d.", "body", 14)]
    assert pieces == ["ليلى حسن", " plays d."]
