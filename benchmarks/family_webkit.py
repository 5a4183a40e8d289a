"""Plays a hand at the family table in WebKit: ``python -m benchmarks.family_webkit [PICTURE]``.

It needs Xvfb, and Debian's webkit2gtk-driver.
"""

import base64
import http.client
import json
import os
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from spades_desktop.storage import Settings
from spades_desktop.ui.screens.family.pictures import deck_for_phones
from tests.support.browser import NEXT_STEP, PLAYABLE, running_by_itself
from tests.support.desktop import NO_BUS, desktop, eventually, running
from tests.support.family import LOOPBACK, family_table, start_on_a_deal


class WebKit:
    """As much of the WebDriver protocol as a hand takes."""

    def __init__(self, port):
        self._port, self._session = port, ""
        options = {"webkitgtk:browserOptions": {"args": ["--automation"]}}
        opened = eventually(lambda: self._open(options), "the driver")
        self._session, self.version = (
            f"/{opened['sessionId']}",
            opened["capabilities"]["browserVersion"],
        )

    def _open(self, options):
        with suppress(ConnectionRefusedError):
            return self.ask("", {"capabilities": {"alwaysMatch": options}})

    def ask(self, path, body=None):
        client = http.client.HTTPConnection(LOOPBACK, self._port, timeout=120)
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body))
        client.request(method, f"/session{self._session}{path}", content)
        response = client.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def evaluate(self, expression):
        return self.ask("/execute/sync", {"script": f"return {expression}", "args": []})

    def click(self, selector):
        """Clicks an element near its corner, where no other card covers it."""
        finding = f"document.querySelector({selector!r})?.getBoundingClientRect().toJSON()"
        box = eventually(lambda: self.evaluate(finding), selector)
        steps = [
            {"type": "pointerMove", "x": round(box["x"] + 20), "y": round(box["y"] + 24)},
            *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
        ]
        self.ask("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})


def play_a_hand(browser, picture):
    def position():
        return browser.evaluate(
            f"[({NEXT_STEP})(), document.querySelectorAll('button.card').length]"
        )

    while (now := eventually(lambda: (now := position())[0] and now, "a turn"))[0] != "sheet":
        if now[0] == "bid":
            browser.click(".chip:nth-child(4)")
        elif now[0] == "play":
            browser.click(PLAYABLE)
        if picture and now == ["play", 12]:
            Path(picture).write_bytes(base64.b64decode(browser.ask("/screenshot")))
        browser.click(PLAYABLE if now[0] == "play" else ".gold")
        eventually(lambda now=now: position() != now, "the move")


def main(picture=None):
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        table = stack.enter_context(family_table(folder, deck=deck_for_phones(Settings())))
        lock = stack.enter_context(running_by_itself(table))
        screen = stack.enter_context(desktop(size=(1280, 1000)))
        environment = os.environ | NO_BUS | {"DISPLAY": screen.display, "HOME": str(folder)}
        stack.enter_context(running(["WebKitWebDriver", f"--port={port}"], env=environment))
        browser = WebKit(port)
        browser.ask("/url", {"url": table.link})
        browser.click("input")
        keys = [
            {"type": kind, "value": key} for key in "Mum\ue007" for kind in ("keyDown", "keyUp")
        ]
        browser.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": keys}]})
        eventually(lambda: table.seats.guests, "the seat")
        with lock:
            start_on_a_deal(table)
        play_a_hand(browser, picture)
        tricks = len(table.game.match.game.state.tricks)
        print(f"WebKitGTK {browser.version} sat down, bid and played {tricks} tricks")


if __name__ == "__main__":
    main(*sys.argv[1:])
