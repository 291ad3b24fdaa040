"""The page in a real browser. Set PARLOUR_PICTURES to a folder to keep its screenshots."""

import json
import os
import random
from pathlib import Path

import pytest

import parlour
from parlour.shell import Step
from parlour.shell.words import capitalised
from parlour_art.scenery.layout import is_hand, is_there
from support.hosts import seats
from support.mods import EXAMPLES, write_mod
from support.pages import CHROMIUM, DESKTOP, PHONE, Visitor, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the page's tests need chromium on the PATH")

MARKUP = "<img src=x onerror=f()>"
SLY = f"""
from parlour import Button, Face, Game, Gesture, Label, Piece, Place, Scene

class Sly(Game):
    "{MARKUP}"
    id, title, players = "sly", "{MARKUP}", 2
    setup = lambda self, rng: 0
    to_move = lambda self, state: state % 2
    moves = lambda self, state: ["<b>go</b>"]
    apply = lambda self, state, move, rng: state + 1
    outcome = lambda self, state: None
    gestures = lambda self, view, move: [Gesture("'go")]

    def scene(self, view, seat):
        piece = Piece("p", "p", "{MARKUP}", face=Face("<i>"))
        return Scene(
            places=[Place("a", 0, 0, [piece], name="{MARKUP}", shape="card")],
            labels=[Label("{MARKUP}", 0, 1)],
            buttons=[Button("'go", "{MARKUP}")],
            prompt="{MARKUP}",
        )
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, request):
    visitors = []

    def visit(*arguments, **more):
        visitors.append(Visitor(browser, *arguments, **more))
        return visitors[-1]

    yield visit
    for number, visitor in enumerate(visitors):
        if folder := os.environ.get("PARLOUR_PICTURES"):
            visitor.page.screenshot(path=Path(folder, f"{request.node.name}-{number}.png"))
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


def against_easy(players):
    return seats("guest", *["computer:easy"] * (players - 1))


@pytest.mark.parametrize(
    ("game", "players", "device"),
    [
        (["hearts", "--set=target=1"], 4, PHONE),
        (["backgammon"], 2, DESKTOP),
        (["ladders"], 2, PHONE),
    ],
    ids=["hearts", "backgammon", "stranger"],
)
def test_a_whole_game(host, visit, game, players, device):
    write_mod("ladders.py", EXAMPLES["ladders.py"])
    ada = visit(host(*game, "--deal=3", *against_easy(players))[0], device)
    last = ada.play_out(random.Random(1))
    assert ada.text("#status") == last["status"]
    assert ada.text("#moves li:last-child") == last["events"][-1]["words"]
    assert ada.page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    assert all(url.startswith(ada.guest.link.rpartition("/")[0] + "/") for url in ada.requests)
    ada.page.keyboard.press("Escape")  # a card game ends with its score sheet open
    ada.press("Rematch")
    assert ada.catch_up(ada.guest.wait(lambda frame: frame["legal"]))["turn"] > last["turn"]


def test_drags_keys_and_refusals(host, visit):
    table = host("chess", *seats("guest", "guest"))
    ada, bo = visit(table[0]), visit(table[1], PHONE, "Bo")
    ada.drag("b1", "b3")
    assert "knight" in ada.text("#refusal")
    ada.drag("e2", "e4")
    frame = bo.catch_up()
    assert "Ada plays e4" in bo.page.text_content("#announcer")
    bo.page.locator("#board [tabindex='0']").focus()
    bo.make(frame, "g8f6", bo.key_in)
    ada.catch_up()
    ada.page.locator("#board [tabindex='0']").focus()
    ada.key_in("d2")
    ada.page.keyboard.press("ArrowUp")
    ada.page.keyboard.press("Enter")
    ada.idle()
    assert [event["move"] for event in table.watcher.get("moves?before=9").json["events"]] == [
        "e2e4",
        "g8f6",
        "d2d3",
    ]


def test_a_run_of_cards_is_dragged_in_a_patience(host, visit):
    ada = visit(host("freecell", "--deal=1", "--seat=guest")[0])
    frame = ada.guest.frame()
    source, target = frame["gestures"][move := frame["legal"][0]][0]
    ada.drag(source, target)
    assert ada.guest.get("moves?before=1").json["events"][0]["move"] == move


def test_moves_are_animated(host, visit):
    table = host("chess", *seats("guest", "guest"))
    watcher = visit(table.watcher, name="", reduced_motion="no-preference")
    watcher.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.flown = [];
      Element.prototype.animate = function (...given) {
        flown.push(this.getAttribute("aria-label"));
        return animate.apply(this, given);
      };
    }""")
    table[0].play("g1f3")
    watcher.catch_up()
    (flown,) = watcher.page.evaluate("flown")
    assert "knight" in flown
    assert watcher.page.locator("#menu").is_hidden()


def test_every_place_and_piece_has_a_name_in_the_browsers_language(host, visit):
    ada = visit(host("hearts", *against_easy(4))[0], PHONE, locale="de-AT")
    frame, named = ada.guest.frame(), ada.page.locator("#board [aria-label]:not([aria-label=''])")
    places = frame["scene"]["places"]
    assert named.count() == len(places) + sum(len(place["pieces"]) for place in places)
    assert ada.page.get_by_role("img", name="verdeckte Karte").count() == 39
    assert ada.page.get_attribute("html", "lang") == "de"
    ada.press("Regeln")
    ada.page.get_by_text("Stich").first.wait_for()


def test_taking_back_a_draw_and_resigning(host, visit):
    table = host("chess", *seats("guest", "guest"))
    ada, bo = visit(table[0], PHONE), visit(table[1], PHONE, "Bo")
    table[0].play("e2e4")
    ada.catch_up()
    ada.choose("Ask to take back")
    bo.press("Accept")
    assert ada.catch_up()["moves"] == ada.page.locator("#moves li").count() == 0
    ada.choose("Offer a draw")
    bo.press("Decline")
    ada.page.get_by_text("Bo has said no.").wait_for()
    bo.choose("Resign")
    bo.press("Resign")
    ada.page.locator("#status").get_by_text("Bo resigned").wait_for()


def test_a_reload_and_a_crash_pick_up_where_they_were(host, visit):
    table = host("reversi", *against_easy(2))
    ada = visit(table[0])
    for _ in range(3):
        table[0].play()
    frame = ada.catch_up(table[0].wait(lambda frame: frame["legal"]))
    ada.page.reload()
    ada.page.locator("#moves li").nth(5).wait_for()
    assert ada.page.locator("#naming").is_hidden()
    table.kill()
    ada.page.get_by_text("The connection is lost").wait_for()
    table = host("--resume", table.said["id"])
    ada.page.locator("#trouble").wait_for(state="hidden")
    ada.make(frame, frame["legal"][0])
    table.kill()
    host("--resume", table.said["id"], "--withdraw=0")
    ada.page.get_by_text("withdrawn").wait_for()


def test_names_and_a_plugins_words_stay_text(host, visit):
    write_mod("sly.py", SLY)
    table = host("sly", *seats("guest", "guest"))
    ada = visit(table[0], name="<b>x</b>{name}$&")
    ada.tap("'go")
    ada.catch_up()
    ada.press("Rules")
    ada.page.locator("#rules p").wait_for()
    assert ada.page.locator("img, i, #moves b, #seats b b").count() == 0
    assert "<b>x</b>{name}$& (you)" in ada.text("#seats")
    assert MARKUP == ada.text("#title") in json.dumps(ada.page.text_content("#board"))


def test_a_double_tap_makes_one_move(host, visit):
    table = host("yacht", "--set=players=1", *seats("guest"))
    ada = visit(table[0])
    ada.page.mouse.dblclick(*ada.spot("roll"))
    ada.idle()
    assert table[0].frame()["moves"] == 1


def test_the_menu_and_a_refused_name_fit_a_small_phone(host, visit):
    table = host("chess", *seats("guest", "guest"))
    small = PHONE | {"viewport": {"width": 320, "height": 480}}
    ada = visit(table[0], small, locale="de")
    ada.page.click("#menu summary")
    box = ada.page.locator("#commands").bounding_box()
    assert 0 <= box["x"] < box["x"] + box["width"] <= 320
    assert ada.page.evaluate("[...commands.children].every((b) => b.scrollWidth <= b.clientWidth)")


def test_the_page_works_without_what_older_phones_lack(host, browser):
    table = host("reversi", *seats("guest", "guest"))
    page = browser.new_page()
    page.add_init_script("delete AbortSignal.timeout; delete Array.prototype.findLast")
    page.goto(table[0].link)
    page.wait_for_selector("body[data-turn]")
    assert "to move" in page.inner_text("#status")
    page.close()


@pytest.mark.parametrize(
    "game",
    ["klondike", "hearts", "backgammon", "lancelot --set=excalibur=yes"],
)
def test_the_window_and_the_page_answer_the_same_clicks_alike(host, visit, player, game):
    name, *settings = game.split()
    session = parlour.start(name, deal=4, **({"excalibur": True} if settings else {}))
    table = host(name, "--deal=4", *settings, *seats(*["guest"] * session.game.players))
    mover, chance = session.to_move, random.Random(game)
    guest = visit(table[mover])
    player.sit(session, *[""] * session.game.players)
    player.keys(*["enter"] * (player.table.sitting.step is Step.HANDOVER))
    for second in range(0, 28, 2):  # far enough apart to be no double-click
        player.settle()
        player.app.clock += 2
        guest.page.evaluate(f"performance.now = () => {1000 * second}")
        selection, layout = player.table.selection, player.table.layout
        if player.session.to_move != mover:
            break
        places = [
            p.id
            for p in layout.scene.places
            if is_there(p) and not (is_hand(p) or p.fan or layout.covering(p))
        ]
        likely = selection.picker.options()
        pick = chance.choice(likely if likely and (chance.random() < 0.6 or not places) else places)
        player.click(pick)
        guest.tap(pick)
        frame = guest.catch_up()
        assert frame["moves"] == player.table.sitting.turn
        assert [e["move"] for e in frame["events"][-1:]] == player.session.moves[-1:]
        refusal = player.table.selection.refusal
        assert guest.text("#refusal") == (capitalised(refusal.reason) if refusal else "")
        pressed = guest.page.locator("[aria-pressed=true]")
        picked = pressed.evaluate_all("(all) => all.map((each) => each.dataset.pick)")
        assert set(picked) == set(player.table.selection.picker.picks)
