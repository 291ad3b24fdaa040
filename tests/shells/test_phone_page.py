"""The launcher and the upright table, in a real browser."""

import random
from contextlib import closing

import pytest

import parlour
from parlour.shell import Home
from support.hosts import Guest, Served
from support.pages import CHROMIUM, PHONE, Visitor, chromium

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the page's tests need chromium on the PATH")

TALL = PHONE | {"viewport": {"width": 390, "height": 844}}
_STRIPS = """() => {
  const cards = [...document.querySelectorAll("#board .ring")];
  const boxes = cards.map((card) => [card.parentNode.ariaLabel, card.getBoundingClientRect()]);
  const next = (box) => boxes.filter(([, { x, y }]) => Math.abs(x - box.x) < 1 && y > box.y + 0.1);
  const strip = (box) => Math.min(box.height, ...next(box).map(([, { y }]) => y - box.y));
  const faces = boxes.filter(([name]) => name.includes(" of "));
  return [faces.map(([, box]) => strip(box)), Math.max(...boxes.map(([, box]) => box.bottom))];
}"""


def long_spider():
    """A saved game with 27 faces in its first pile."""
    session, chance = parlour.start("spider", deal=24), random.Random(1)
    for _ in range(56):
        moves = session.legal_moves()
        onto = [move for move in moves if move.endswith("-t1")]
        session.play(chance.choice(onto or [m for m in moves if not m.startswith("t1")]))
    sitting = Home().begin(session)
    sitting.bookmark()


def test_from_the_launcher_to_a_table_and_back():
    def browse():
        with chromium() as browser:
            page = browser.new_context(**TALL, reduced_motion="reduce").new_page()
            page.goto(served.launcher.link)
            page.click("#saved button")
            page.wait_for_selector("body[data-turn]")
            strips, foot = page.evaluate(_STRIPS)
            assert len(strips) > 27
            assert min(strips) >= 14
            assert foot <= page.locator("footer").bounding_box()["y"]
            turn = page.get_attribute("body", "data-turn")
            page.click("#tool-undo")
            page.wait_for_selector(f"body:not([data-turn='{turn}'])")

            page.click("#leave")
            page.fill("#search", "chess")
            page.get_by_role("heading", name="Games").wait_for()
            page.click("[data-game=chess]")
            page.locator(".chair select").nth(1).select_option(label="A friend, by a link")
            page.locator("[data-option=clock] select").select_option(label="5+3")
            page.click("#start")
            bo = Visitor(browser, Guest(page.input_value("#invitations input")), TALL, "Bo")
            assert bo.page.locator("#leave, #tool-invite").locator("visible=true").count() == 0
            page.keyboard.press("Escape")

            bo.page.click("#tool-chat")
            bo.page.fill("#message", "<i>good luck</i>")
            bo.page.keyboard.press("Enter")
            page.get_by_text("Bo: <i>good luck</i>").wait_for()
            assert page.locator("#bubble i, #remarks i").count() == 0
            bo.page.keyboard.press("Escape")
            bo.drag("e7", "e5")
            bo.page.locator(".arrow.premove").wait_for()
            Guest(page.url).play("e2e4")
            page.locator("#moves").get_by_text("Bo plays e5").wait_for()
            assert bo.errors == []

    long_spider()
    with closing(Served()) as served:
        served.do(browse)
