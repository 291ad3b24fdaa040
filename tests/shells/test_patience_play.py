"""What a patience player expects of the table: clicks, scores, hints and deals."""

from pathlib import Path

import pytest

import parlour
from parlour.shell import Home, Wish
from support.players import play, seated
from support.positions import SEVENTEEN, board

DEAD = (Path(__file__).parents[1] / "cases/klondike-10-dead.moves").read_text().split()


def test_one_click_sends_a_card_to_a_cell_when_nothing_is_better(player):
    player.sit(parlour.start("freecell", deal=1))
    player.click("t3")
    assert player.session.moves == ["t3-c1"]


def test_a_habit_of_clicking_twice_makes_one_move(player):
    player.sit(parlour.start("freecell", deal=1))
    player.double_click(player.table.layout.handle("t3"))
    player.settle()
    player.click("t4")
    player.table.motion.finish()
    player.click("c2")
    assert (player.session.moves, player.table.selection.picker.picks) == (["t3-c1", "t4-c2"], ())


def test_with_one_click_off_a_click_lifts_and_a_right_click_sends(player):
    player.app.home.change(one_click=False)
    player.sit(parlour.start("beleaguered-castle", board=SEVENTEEN))
    player.click("t3")
    assert (player.session.moves, player.table.selection.picker.options()) == ([], ["t2"])
    player.click("t1", button="right")
    assert player.session.moves == ["t1-f"]


def test_a_key_draws_and_the_table_counts_moves_cards_and_time(player):
    player.sit(parlour.start("klondike", deal=1))
    assert "24" in player.words().split() and "0 moves · 0:0" in player.words()
    player.keys("d")
    assert "23" in player.words().split() and "1 move" in player.words()
    player.app.home.change(show_time=False)
    assert "0:0" not in player.words()


@pytest.mark.parametrize(("scheme", "scores"), [("standard", [0, 15]), ("vegas", [-52, -47])])
def test_scoring(scheme, scores):
    home = Home()
    home.change(scoring=scheme)
    sitting = home.begin(parlour.start("klondike", deal=1), keep=False)
    before = sitting.frame().scene.scores[0].value
    after = play(sitting, "t7-f").frame().scene.scores[0].value  # an ace home, and a card turned
    assert [before, after] == scores
    sitting.undo()
    assert sitting.frame().scene.scores[0].value == before


def test_the_table_says_when_only_turning_the_stock_is_left():
    sitting = seated(parlour.start("klondike", deal=10, draw=3))
    frame = play(sitting, *DEAD).frame()
    assert (frame.stalled, frame.status) == (True, "Only turning the stock is left")
    assert not seated(parlour.start("klondike", deal=1)).frame().stalled


def test_a_hint_is_offered_at_once_and_enter_plays_it(player):
    session = parlour.start("klondike", deal=833433, draw=3)
    for _ in range(8):
        session.play("draw")
    player.sit(session)
    player.keys("h")
    player.wait(lambda: player.table.sitting.advice)
    hinted = player.table.sitting.advice.move
    player.keys("enter")
    assert player.session.moves[8:9] == [hinted]


def test_a_hint_that_may_not_peek_is_a_guess():
    home = Home()
    home.change(hints_peek=False)
    sitting = home.begin(parlour.start("klondike", deal=1), keep=False)
    advice = sitting.ask(Wish.HINT)
    assert (advice.verdict, advice.move in sitting.frame().legal) == ("unknown", True)
    open_deal = home.begin(parlour.start("freecell", deal=1), keep=False)
    assert open_deal.ask(Wish.HINT).verdict == "won"


def test_the_deal_of_the_day_is_the_same_for_everybody(run, tmp_path):
    homes = [{"PARLOUR_HOME": str(tmp_path / name), "TZ": "UTC"} for name in "ab"]
    first, second = (run("show", "freecell", "--deal=today", "--json", **h).stdout for h in homes)
    assert first == second and '"deal": 20' in first


def test_a_win_is_reported_with_its_streak_and_a_loss_differently():
    home, reports = Home(), []
    for _ in range(2):
        sitting = home.begin(parlour.start("beleaguered-castle", board=board("KH", "KS")))
        reports.append(home.report(play(sitting, "t1-f", "t2-f")))
    assert [(r.mood, r.figures["Wins in a row"]) for r in reports] == [("won", "1"), ("won", "2")]
    assert reports[0].records == ("That is your first win at this game.",)
    stuck = parlour.start("beleaguered-castle", board=board("QH KH", "QS KS", count=2), piles=2)
    assert home.report(home.begin(stuck)).mood == "lost"
