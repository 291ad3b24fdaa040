"""Playing patiences of every shape, in the window and in the terminal."""

import re

import pytest

import parlour
from parlour_cli.terminal.drawing import draw
from support.players import seated


def sit(player, game, *moves, deal=1):
    session = parlour.start(game, deal=deal)
    for move in moves:
        session.play(move)
    player.sit(session)


def first_deal_with(game, pattern):
    return next(
        (deal, move)
        for deal in range(1, 20)
        for move in parlour.start(game, deal=deal).legal_moves()
        if re.match(pattern, move)
    )


def picture(game, *moves):
    session = parlour.start(game, deal=1)
    for move in moves:
        session.play(move)
    return [line.plain for line in draw(seated(session).frame().scene, [], [], [])]


# The first deal of Pyramid ends with these rows, and has the ace of clubs on its stock.
#     3H  2S  KS  9D  QD  JS       t16 to t21
#   AS  AH  3C  4C  5C  TS  QH     t22 to t28


def test_a_pair_is_made_by_two_clicks_or_by_a_drag(player):
    sit(player, "pyramid")
    player.click("t22")
    assert player.session.moves == []
    player.click("t28")
    player.drag("t27", "t24")
    assert player.session.moves == ["t22-t28", "t24-t27"]


def test_the_card_on_top_is_hit_and_a_covered_one_is_refused(player):
    sit(player, "pyramid")
    layout = player.table.layout
    corner = layout.outline(layout.places["t22"])
    assert layout.hit((corner.right - 3, corner.y + 3))[0].id == "t22"
    player.click("t16")
    assert "The 3 of hearts is covered" in player.words()


def test_a_card_that_has_gone_leaves_nothing_in_the_way(player):
    sit(player, "pyramid", "t22-t28")
    layout = player.table.layout
    gone = layout.outline(layout.places["t22"])
    assert layout.hit((gone.right - 3, gone.y + 3))[0].id == "t16"
    assert layout.hit((gone.x + 9, gone.bottom - 9)) == (None, None)
    image, x, y = player.app.frame().image(), round(gone.x), round(gone.bottom - 20)
    inside, outside = image.getpixel((x + 9, y)), image.getpixel((x - 9, y))
    assert inside == pytest.approx(outside, abs=10)  # baize has a nap


def test_arrow_keys_stop_only_at_free_cards(player):
    sit(player, "pyramid")
    player.table.cursor.pick = "t25"
    player.keys("up")
    assert player.table.cursor.pick in ("stock", "waste", "f1")


def test_a_lone_king_goes_by_one_click(player):
    deal, move = first_deal_with("pyramid", r"t\d+-f")
    sit(player, "pyramid", deal=deal)
    player.click(move.removesuffix("-f"))
    assert player.session.moves == [move]


def test_an_open_stock_is_drawn_by_a_drag_and_not_by_a_click(player):
    sit(player, "pyramid")
    player.click("stock")
    assert player.session.moves == []
    player.keys("escape")
    player.settle()
    player.drag("stock", "waste")
    assert player.session.moves == ["draw"]


@pytest.mark.parametrize("game", ["golf", "tri-peaks", "black-hole", "montana"])
@pytest.mark.parametrize("way", ["click", "double-click", "drag", "key"])
def test_a_card_with_one_place_to_go_goes_once_however_it_is_asked(player, game, way):
    deal, move = first_deal_with(game, "t")
    sit(player, game, deal=deal)
    source, target = player.gesture(move)
    spot = player.table.layout.handle(source)
    if way == "drag":
        player.drag(source, target)
    elif way == "key":
        player.table.cursor.pick = source
        player.keys("enter")
    else:
        player.click(*[spot] * (1 + (way == "double-click")))
    assert player.session.moves == [move]
    assert not player.table.selection.picker.picks and not player.table.selection.refusal


def test_a_click_on_the_stock_deals_to_every_pile(player):
    sit(player, "spider")
    player.click("stock")
    assert player.session.moves == ["draw"]
    assert len(player.table.layout.places["t10"].pieces) == 7


def test_the_terminal_shows_what_covers_what():
    assert picture("pyramid", "t22-t28", "t24-t27")[-4:] == [
        "    3♥    2♠    K♠    9♦    Q♦    J♠",
        "      \\  /        \\  /  \\  /      t21",
        "       A♥          4♣    5♣",
        "       t23         t25   t26",
    ]
    assert "r1 is covered by r3." in picture("small-backbone")


def test_the_terminal_keeps_rows_as_rows():
    assert picture("monte-carlo")[2:6] == [
        "J♦  2♦  9♥  J♣  5♦",
        "t1  t2  t3  t4  t5",
        "7♥  7♣  5♥  K♦  K♣",
        "t6  t7  t8  t9  t10",
    ]


def test_the_launcher_offers_every_game_once_in_its_family(player):
    player.click("side All games")
    sections = dict(player.app.top.sections())
    assert "curds-and-whey" in {game.id for game in sections["Spider"]}
    heads, folded = (
        [game for games in sections.values() for game in games],
        player.app.top._relatives,
    )
    offered = [game.id for head in heads for game in (head, *folded[head])]
    assert sorted(offered) == sorted(player.app.catalogue.games)


def test_a_screen_reader_is_told_what_covers_what(run):
    told = run("show", "pyramid", "--deal=3", "--moves=t22-f", "--plain").stdout
    assert "t1: king of clubs, covered by t2 and t3." in told
    assert "t16: queen of diamonds, covered by t23." in told
    assert "t22" not in told
