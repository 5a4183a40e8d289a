"""Phones in a real Chromium, which treats the page as it would one from a home network."""

import shutil
import threading
import time
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from spades_desktop.family.server import TEST_NAME
from tests.support.family import LOOPBACK

TALL_PHONE = (390, 844)
# What the reader can do next, if anything.
NEXT_STEP = """() => {
  const has = (selector) => document.querySelector(selector) !== null;
  if (has("#offline .panel")) return null;
  if (has(".sheet")) return has(".winners") ? "ending" : has("footer .gold:enabled") && "sheet";
  if (has(".pair .plain")) return "look";
  if (has(".chips")) return "bid";
  if (has(".card[aria-disabled=false]")) return has(".question") ? "pass" : "play";
}"""
PLAYABLE = "button.card[aria-disabled=false]"
_CORNER = {"x": 20, "y": 24}  # of a card, where no other covers it


@contextmanager
def chromium():
    """It can resolve no name but the table's."""
    names = f"--host-resolver-rules=MAP {TEST_NAME} {LOOPBACK}, MAP * ~NOTFOUND"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[names, "--no-proxy-server", "--disable-gpu"],
        )
        try:
            yield browser
        finally:
            browser.close()


class BrowserPhone:
    """A browser with storage of its own, which is tapped as a person would tap it."""

    def __init__(self, browser, link, size=TALL_PHONE, **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"} | options
        self.context = browser.new_context(viewport=viewport, **options)
        self.page, self.errors = self.context.new_page(), []
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self._note(line.text))
        self.page.goto(link.replace(LOOPBACK, TEST_NAME))

    def _note(self, line):
        if "Content Security Policy" in line:
            self.errors.append(line)

    def close(self):
        self.context.close()
        assert not self.errors

    def sit(self, name, *, wait=True):
        self.page.get_by_label("Your name").fill(name)
        self.page.locator("footer .gold").tap()
        if wait:
            self.page.get_by_text("You have your seat").wait_for()

    def cards(self):
        return self.page.locator("button.card").evaluate_all("all => all.map(c => c.dataset.key)")

    def next_step(self):
        return self.page.evaluate(NEXT_STEP) or None

    def tap(self, selector, index=0):
        """Skips Playwright's wait for the element to come to rest, which takes two frames."""
        box = self.page.locator(selector).nth(index).bounding_box()
        self.page.touchscreen.tap(box["x"] + _CORNER["x"], box["y"] + _CORNER["y"])

    def first_playable(self):
        return self.page.locator(PLAYABLE).first.get_attribute("data-key")

    def tap_playable(self):
        self.tap(PLAYABLE)

    def take(self, step):
        """Takes the step that ``next_step`` named, and waits for the table to take it in."""
        page, held = self.page, len(self.cards())
        if step == "play":
            self.tap_playable()
            self.tap_playable()
            page.wait_for_function(
                f"() => document.querySelectorAll('button.card').length < {held}"
            )
            return
        if step == "bid":
            self.tap(".chip", min(3, page.locator(".chip").count() - 1))
        while step == "pass" and page.locator(".gold:disabled").count():
            self.tap(f"{PLAYABLE}[aria-pressed=false]")
        page.locator(".gold").tap()
        page.wait_for_function(f"() => ({NEXT_STEP})() !== {step!r}")


def play_until(phones, wanted, seconds=300):
    """Plays on every phone until one is at the step ``wanted``, and gives that phone."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        for phone in phones:
            step = phone.next_step()
            if step == wanted:
                return phone
            assert step != "ending", f"the game ended before {wanted}"
            if step:
                phone.take(step)
            else:
                time.sleep(0.01)
    raise AssertionError(f"no phone came to {wanted}")


@contextmanager
def running_by_itself(table):
    """Moves a table on from a thread. Hold the lock that this gives to touch the table."""
    lock, stop = threading.Lock(), threading.Event()

    def run():
        while not stop.wait(0.005):
            with lock:
                table.update(1, pace=0)

    thread = threading.Thread(target=run)
    thread.start()
    try:
        yield lock
    finally:
        stop.set()
        thread.join()
