"""A guest at a real browser, acting only through taps, drags and keys."""

import math
from contextlib import contextmanager
from shutil import which

from playwright.sync_api import sync_playwright

CHROMIUM = which("chromium") or which("chromium-browser")
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
# The middle of the part of a place or a piece that nothing else covers.
_HAS_REACHED = "turn => document.body.dataset.turn >= turn && document.body.ariaBusy != 'true'"
_SPOT = """(pick) => {
  const all = [...document.querySelectorAll("[data-pick]")];
  const element = all.findLast((each) => each.dataset.pick === pick);
  const body = element.querySelector(".ring, .reach") ?? element;
  const { x, y, width, height } = body.getBoundingClientRect();
  const steps = [0.5, 0.3, 0.7, 0.15, 0.85, 0.06, 0.94];
  const spots = steps.flatMap((down) => steps.map((on) => [x + width * on, y + height * down]));
  const top = (spot) => document.elementsFromPoint(...spot).find((each) => each.matches(".ring"));
  return spots.find((spot) => top(spot) === body) ?? spots[0];
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


class Visitor:
    def __init__(self, browser, guest, device=DESKTOP, name="Ada", **more):
        self.guest, self.touch, self.errors = guest, device.get("has_touch"), []
        self.context = browser.new_context(**{"reduced_motion": "reduce", **device, **more})
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._hear)
        self.requests, self.tapped = [], (-99, -99)
        page.on("request", lambda request: self.requests.append(request.url))
        page.goto(guest.link)
        self.catch_up()
        if name:
            page.fill("#name", name)
            page.keyboard.press("Enter")
            page.locator("#naming").wait_for(state="hidden")

    def _hear(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def catch_up(self, frame=None):
        """Wait until the page shows what the host has."""
        frame = frame or self.guest.frame()
        # The table makes a forced roll by itself, so the page may have gone further.
        self.page.wait_for_function(_HAS_REACHED, arg=frame["turn"])
        return frame

    def idle(self):
        self.page.wait_for_selector("body:not([aria-busy=true])")

    def text(self, selector):
        return self.page.inner_text(selector)

    def spot(self, pick):
        return self.page.evaluate(_SPOT, pick)

    def tap(self, pick):
        spot = self.spot(pick)
        if math.dist(spot, self.tapped) < 30:  # or it would be half of a double tap
            self.page.wait_for_timeout(400)
        self.tapped = spot
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)
        self.idle()

    def drag(self, source, target):
        self.page.mouse.move(*self.spot(source))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(target), steps=3)
        self.page.mouse.up()
        self.idle()

    def key_in(self, pick):
        for _ in range(200):
            if self.page.evaluate("document.activeElement.dataset.pick") == pick:
                self.page.keyboard.press("Enter")
                return self.idle()
            self.page.keyboard.press("n")
        raise AssertionError(f"the keys never reach {pick}")

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).click()
        self.idle()

    def choose(self, label):
        self.page.click("#menu summary")
        self.page.locator("#commands").get_by_text(label, exact=True).click()
        self.idle()

    def make(self, frame, move, pick=None):
        """Pick until the move is made, which may take fewer picks than its gesture has."""
        for each in frame["gestures"][move][0]:
            (pick or self.tap)(each)
            if self.guest.frame()["turn"] != frame["turn"]:
                return
        raise AssertionError(f"{move} was not made: {self.text('#refusal')}")

    def play_out(self, chance, each_turn=lambda frame: None):
        """Make moves until the game ends. Returns its last frame."""
        while True:
            frame = self.catch_up(self.guest.wait(lambda frame: frame["legal"] or frame["outcome"]))
            if frame["outcome"]:
                return frame
            if self.guest.frame()["turn"] != frame["turn"]:
                continue
            each_turn(frame)
            self.make(frame, chance.choice(frame["legal"]))
            event = self.guest.get(f"moves?before={frame['moves'] + 1}").json["events"][-1]
            assert event["seat"] == frame["seat"]
