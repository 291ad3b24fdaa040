"""The score sheet, the last trick, the panel and sorting, in each shell."""

import pytest

import parlour
from support.hosts import seats
from support.pages import CHROMIUM, PHONE, Visitor, chromium


def after(name, moves, **options):
    session = parlour.start(name, deal=1, **options)
    for _ in range(moves):
        session.play(session.legal_moves()[0])
    return session


def held(player):
    frame = player.table.stage.frame
    (hand,) = (p for p in frame.scene.places if p.id == f"h{frame.seat}")
    return [piece.code for piece in hand.pieces]


def sit(player, session):
    names = ["computer:random"] * session.game.players
    names[session.to_move] = "Ada"
    player.sit(session, *names)
    player.settle()


def test_a_hand_is_sorted_by_rank_and_by_dragging_with_no_move(player):
    sit(player, after("whist", 0))
    usual = held(player)
    player.click("Sort my hand")
    assert held(player) == sorted(
        usual, key=lambda c: ("23456789TJQKA".index(c[0]), "CDSH".index(c[1]))
    )
    first, *rest = held(player)
    player.drag(first, rest[2])
    assert (held(player), player.table.sitting.turn) == ([*rest[:3], first, *rest[3:]], 0)
    player.drag(first, "h2")
    assert player.table.sitting.record().moves[0] == first


def test_a_hands_score_is_explained_when_it_ends_and_stays_on_the_sheet(player):
    sit(player, after("whist", 51))
    player.click(held(player)[0])
    assert "and the first 6 score nothing" in player.words()
    player.keys("escape")
    assert "score nothing" not in player.words()
    player.keys("s")
    assert "Hand 1" in player.words() and "Totals: " in player.words()


def test_the_last_trick_says_who_took_it(player):
    sit(player, after("whist", 5))
    player.keys("l")
    assert "Took the trick" in player.words() or "Led, took the trick" in player.words()


def test_an_amount_is_chosen_on_a_dial(player):
    sit(player, after("skat", 0))
    assert sum(name.startswith("pick ") for name in player.app.frame().controls) == 2
    player.click("numbers+1", "numbers+1", "pick 22")
    assert player.table.sitting.record().moves[0] == "22"


def test_the_terminal_has_the_calls_the_result_the_sheet_and_the_last_trick(run):
    done = run(
        "play",
        "euchre",
        "--text",
        "--deal=1",
        "--seat=Ada",
        *["--seat=computer:random"] * 3,
        stdin="sort rank\nsheet\nlast\n",
    )
    assert "Type pass, " in done.stdout
    assert "Nothing has been scored yet." in done.stdout and "no trick to look at" in done.stdout


@pytest.mark.skipif(not CHROMIUM, reason="the page's tests need chromium on the PATH")
def test_a_guest_on_a_phone_bids_sorts_and_sees_the_score(host):
    hosted = host(
        "oh-hell",
        "--set=most_cards=2",
        "--set=players=3",
        *seats("guest", "computer:random", "computer:random"),
    )
    guest = hosted[0]
    with chromium() as browser:
        visitor = Visitor(browser, guest, PHONE)

        def hand():
            (place,) = (p for p in guest.frame()["scene"]["places"] if p["id"] == "h0")
            return [piece["code"] for piece in place["pieces"]]

        first, second = hand()
        visitor.drag(first, second)
        guest.wait(lambda _: hand() == [second, first])
        visitor.page.click("#panel [data-pick='1']")
        while not (frame := guest.wait(lambda f: f["legal"] and f["moves"]))["hands"]:
            guest.play()
        visitor.page.wait_for_selector("#sheets[open]")
        assert "Hand 1" in visitor.text("#sheets") and "Totals" in visitor.text("#sheets")
        assert (frame["last_trick"], visitor.errors) == (True, [])
