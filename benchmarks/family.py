"""The family table with four phones in Chromium: ``python -m benchmarks.family delay``.

``delay`` times each card from its tap to the other screens, and the host's frames meanwhile.
``upsets`` plays on through random drops, reloads and kills, and checks every seat's cards.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack
from pathlib import Path

from spades_desktop.engine import Play
from spades_desktop.storage.games import read_game
from tests.support.browser import BrowserPhone, chromium
from tests.support.desktop import eventually, running
from tests.support.family import GUESTS

# Notes when each tap ends, and the first frame in which each card is on the felt.
PROBE = """
window.seen = [];
addEventListener("pointerup", () => (window.tapped = Date.now()), true);
const note = (card) => requestAnimationFrame(() => seen.push([card.dataset.key, Date.now()]));
new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
  .filter((node) => node.matches?.(".table .played")).forEach(note)
).observe(document, {childList: true, subtree: true});
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.socket = this; }
};
"""


class Evening:
    """The real program in a process of its own, and four phones at its table."""

    def __init__(self, stack, *host_options):
        self.folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self._host_options, self._host = host_options, stack.enter_context(ExitStack())
        link, browser = self.start_host(), stack.enter_context(chromium())
        self.phones = [BrowserPhone(browser, link, reduced_motion=None) for _ in GUESTS]
        for phone, (name, _) in zip(self.phones, GUESTS, strict=True):
            phone.context.add_init_script(PROBE)
            phone.page.reload()
            phone.sit(name, wait=name != GUESTS[-1][0])

    def start_host(self):
        self._host.close()  # which kills it
        command = [sys.executable, "-m", "benchmarks.family_host", self.folder, *self._host_options]
        host = self._host.enter_context(running(command, stdout=subprocess.PIPE, text=True))
        return next(line for line in host.stdout if line.startswith("http")).strip()

    def next_card(self):
        """Bids and reads sheets until a phone has a card to play. Gives the phone and the card."""
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline:
            for phone in self.phones:
                if (step := phone.next_step()) == "play":
                    return phone, phone.first_playable()
                if step:
                    phone.take(step)
            time.sleep(0.1)
        raise AssertionError("the game is stuck")

    def notes(self, kind):
        lines = (self.folder / "notes").read_text().splitlines()
        return [note[1:] for note in map(json.loads, lines) if note[0] == kind]


def spread(times):
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:.1f}, p99 {cuts[98]:.1f}, worst {max(times):.1f} (n={len(times)})"


def delay(stack, options):
    evening, to_phones, to_computer = Evening(stack, "normal", options.size), [], []
    for _ in range(options.count):
        phone, card = evening.next_card()
        phone.tap_playable()
        time.sleep(0.3)  # as a person would, and this script then leaves the cores alone
        phone.tap_playable()
        time.sleep(0.4)
        tapped = phone.page.evaluate("tapped")

        def delay_to(cards, card=card, tapped=tapped):
            return [when - tapped for code, when in cards if code == card and when >= tapped]

        others = [each.page for each in evening.phones if each is not phone]
        delays = [eventually(lambda p=p: delay_to(p.evaluate("seen")), card)[0] for p in others]
        to_phones.append(max(delays))
        to_computer.append(eventually(lambda: delay_to(evening.notes("card")), card)[0])
    print("ms from a tap to the last of the other phones:", spread(to_phones))
    print("ms from a tap to the computer's screen:", spread(to_computer))
    print("ms of CPU for a frame that changes:", spread([ms for (ms,) in evening.notes("frame")]))


def upsets(stack, options):
    evening, chance = Evening(stack, "instant", "900x440"), random.Random(options.seed)
    made, kinds = defaultdict(list), Counter()
    for _ in range(options.count):
        phone, card = evening.next_card()
        names = [name for name, _ in GUESTS]
        name, held = names[evening.phones.index(phone)], phone.cards()
        phone.tap_playable()
        phone.tap_playable()
        time.sleep(chance.choice([0, 0, 0.01, 0.03, 0.1]))
        shown = card not in phone.cards()
        (kind,) = chance.choices(["drop", "reload", "kill"], [2, 2, 1])
        victim = chance.choice([phone, chance.choice(evening.phones)])
        if kind == "kill":
            evening.start_host()
        elif kind == "drop":
            victim.page.evaluate("socket.close()")
        else:
            victim.page.reload()
        kinds[kind] += 1
        for each in evening.phones:
            each.page.wait_for_function("() => socket.readyState === 1")
            each.page.locator("#offline .panel").wait_for(state="detached")
        if not eventually_gone(phone, card):
            assert not shown and phone.cards() == held, "a move that had been shown was lost"
            kinds["not made, and asked for again"] += 1
            phone.take("play")
        made[name].append(card)
    (path,) = evening.folder.glob("games/*.json")
    saved, _ = read_game(path)
    recorded = defaultdict(list)
    for seat, move in (each for hand in saved.record.hands for each in hand.moves):
        if isinstance(move, Play):
            recorded[saved.seating.occupants[seat].name].append(move.card.code)
    assert recorded == made, "the record differs from what the phones played"
    print(f"Each seat's record is what its phone played, after {dict(kinds)}")


def eventually_gone(phone, card, seconds=3):
    deadline = time.monotonic() + seconds
    while card in phone.cards():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["delay", "upsets"])
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with ExitStack() as stack:
        {"delay": delay, "upsets": upsets}[options.what](stack, options)


if __name__ == "__main__":
    main()
