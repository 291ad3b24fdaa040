import parlour
from support.positions import board

# Winnable, but not after t1-t2.
TRAP = board("KH TS QH QS", "JS TH JH KS", "", count=3)


def sit(player, text, **options):
    player.sit(parlour.start("beleaguered-castle", board=text, **options))


def test_the_verdict_is_off_until_asked_for_and_rewind_undoes_a_fatal_move(player):
    sit(player, TRAP, piles=3)
    assert "innable" not in player.words()
    player.keys("w")
    player.settle()
    assert "Winnable" in player.words()
    player.drag("t1", "t2")
    player.settle()
    assert "Not winnable" in player.words()
    player.click("Rewind")
    player.settle()
    assert (player.session.moves, "Winnable" in player.words()) == ([], True)


def test_following_the_hints_on_the_table_wins(player):
    sit(player, TRAP, piles=3)
    while not player.session.outcome:
        player.click("Hint")
        player.settle()
        player.drag(*player.gesture(player.table.sitting.advice.move))
        player.settle()
    assert "You won" in player.words()
    assert player.table.sitting.record().hints


def test_a_hint_says_when_no_win_is_left_and_when_it_peeks(player):
    player.sit(parlour.start("beleaguered-castle", deal=1))
    player.keys("h")
    player.settle()
    assert "No win is left" in player.words()
    player.sit(parlour.start("klondike", deal=2))
    player.keys("h")
    player.settle()
    assert "looks at the hidden cards" in player.words()


def test_show_me_plays_the_solution_and_a_key_stops_it(player):
    player.sit(parlour.start("beleaguered-castle", deal=2))
    player.keys("s")
    player.wait(lambda: len(player.session.moves) == 3)
    player.keys("x")
    player.settle()
    assert len(player.session.moves) == 3
    player.keys("s")
    player.settle()
    assert "You won" in player.words()


def test_autoplay_sends_safe_cards_home_and_undo_takes_them_back(player):
    player.app.home.change(autoplay=True)
    player.sit(parlour.start("beleaguered-castle", deal=1))
    player.drag("t3", "t6")
    player.settle()
    assert player.session.moves == ["t3-t6", "t7-f"]
    player.click("Undo")
    player.settle()
    assert player.session.moves == []


def test_winnable_deals_only(player):
    player.app.home.change(winnable_only=True)
    player.click("beleaguered-castle")
    for _ in range(4):
        player.settle()
        assert player.session.solve(60).verdict == "won"
        player.keys("ctrl+n")


def test_customise_estimates_the_winnable_share(player):
    player.click("beleaguered-castle customise")
    player.wait(lambda: "% winnable (95% interval" in player.words())
    player.click("cells+1")
    player.pass_time()
    assert "% winnable" not in player.words()


def test_leaving_a_position_cancels_its_search(player):
    home = player.app.home
    endless = home.verdicts(parlour.start("palace"), range(1, 10**6), 10**6)
    assert not endless.ready()
    endless.cancel()
    search = home.verdicts(parlour.start("beleaguered-castle"), [1], 60)
    player.wait(search.ready)
    assert search.answer == ["lost"]
