"""The page in Chromium, in an insecure context as on a phone."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_250, RULES_500, SHIPPED_RULES, Play, Seat, Total
from spades_desktop.storage import Settings
from spades_desktop.ui.screens.family.pictures import deck_for_phones
from tests.support.browser import BrowserPhone, chromium, play_until, running_by_itself
from tests.support.desktop import eventually, needs
from tests.support.family import GUESTS, family_table, start_on_a_deal

pytestmark = needs("chromium")

SIZES = [(320, 568), (390, 664), (390, 844), (568, 320), (844, 390), (768, 1024), (1280, 650)]
# Each control that is too small, unnamed, off the screen or covered, and any sideways scrolling.
LAYOUT_FAULTS = """() => {
  const faults = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
  for (const control of document.querySelectorAll("button, input")) {
    if (!document.querySelector(".playing")) control.scrollIntoView({block: "center"});
    const name = control.ariaLabel ?? (control.labels[0] ?? control).textContent;
    const {left, top, width, height} = control.getBoundingClientRect();
    const points = control.matches(".card")
      ? [[left + 4, top + 4], [left + 42, top + 42]] : [[left + width / 2, top + height - 3]];
    if (!name.trim()) faults.push(`${control.className} has no name`);
    if (Math.min(width, height) < 43.9) faults.push(`${name} is small`);
    if (points.some((at) => !control.contains(document.elementFromPoint(...at)))) {
      faults.push(`${name} is out of reach`);
    }
  }
  return faults;
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as opened:
        yield opened


class Party:
    def __init__(self, browser, folder, stack):
        self._browser, self._folder, self._stack = browser, folder, stack

    def open(self, rules, saved=None):
        self._table_stack = self._stack.enter_context(ExitStack())
        opening = family_table(self._folder, rules, saved, deck_for_phones(Settings()))
        self.table = self._table_stack.enter_context(opening)
        self.lock = self._table_stack.enter_context(running_by_itself(self.table))

    def close(self):
        self._table_stack.close()

    def phone(self, link=None, **options):
        phone = BrowserPhone(self._browser, link or self.table.link, **options)
        self._stack.callback(phone.close)
        return phone

    def play(self, rules, count, start=()):
        self.open(rules)
        phones = [self.phone() for _ in range(count)]
        for phone, (name, _) in zip(phones, GUESTS, strict=False):
            phone.sit(name)
        self.start(start)
        return phones

    def start(self, start=()):
        with self.lock:
            start_on_a_deal(self.table, start=start)

    def cards_played_by(self, seat):
        moves = self.table.game.match.game.record.hands[-1].moves
        return [move.card.code for by, move in moves if by is seat and isinstance(move, Play)]


@pytest.fixture
def party(browser, tmp_path):
    with ExitStack() as stack:
        yield Party(browser, tmp_path, stack)


@pytest.mark.parametrize(
    ("count", "rules"),
    [
        (1, replace(RULES_250, hand_limit=2)),
        (2, replace(SHIPPED_RULES["jokers-and-deuces"], hand_limit=1)),
        (4, replace(SHIPPED_RULES["solo"], hand_limit=1)),
    ],
)
def test_a_whole_game_and_a_rematch(party, count, rules):
    phones = party.play(rules, count)
    assert not phones[0].page.evaluate("isSecureContext")
    play_until(phones, "ending")
    match = party.table.game.match
    assert match.played_out
    for phone in phones:
        phone.page.locator(".winners").wait_for()
        scores = phone.page.locator(".standing > b").all_inner_texts()
        assert sorted(int(each.replace("−", "-")) for each in scores) == sorted(
            total.score for total in match.game.totals
        )
    for phone in phones:
        phone.page.get_by_role("button", name="Rematch").tap()
    for phone in phones:
        phone.page.locator(".winners").wait_for(state="detached")
    play_until(phones, "bid")
    assert party.table.game.match is not match


def test_every_screen_fits_every_size(party):
    def faults():
        found = {}
        for width, height in SIZES:
            phone.page.set_viewport_size({"width": width, "height": height})
            found[width, height] = phone.page.evaluate(LAYOUT_FAULTS)
        return {size: each for size, each in found.items() if each}

    party.open(replace(RULES_250, hand_limit=1, exchange=0, blind_nils_per_team=2))
    phone = party.phone()
    phone.page.get_by_label("Your name").wait_for()
    assert not faults()
    phone.sit("W" * 16)
    assert not faults()
    party.start((Total(-240, 9), Total(240, 9)))
    for step in ("look", "bid", "play", "ending"):
        play_until([phone], step)
        assert not faults(), step


def test_blind_nil_takes_two_taps_and_brings_the_pass(party):
    party.open(RULES_250)
    phone = party.phone()
    phone.sit("Mum")
    with party.lock:
        party.table.seats.swap(Seat.S, Seat.N)  # to bid first, before a bot can go blind
    party.start((Total(), Total(150)))
    phone.page.get_by_text("Your bid.").first.wait_for()
    assert not phone.cards()
    phone.page.get_by_role("button", name="Blind Nil").tap()
    phone.page.get_by_role("button", name="Bid Blind Nil").tap()
    eventually(phone.cards, "the cards")
    play_until([phone], "pass")
    before = phone.cards()
    play_until([phone], "play")
    assert len(set(phone.cards()) - set(before)) == 2


def test_a_refused_card_says_why_and_a_flick_plays_another(party):
    (phone,) = party.play(RULES_500, 1)
    page, refused = phone.page, "button.card[data-dimmed]"
    while play_until([phone], "play") and not (
        page.locator(refused).count() and phone.cards()[12:] == []
    ):
        phone.take("play")
    played = party.cards_played_by(Seat.S)
    phone.tap(refused)
    phone.tap(refused)
    assert any(words in page.locator(".refusal").inner_text() for words in ("follow", "broken"))
    card = page.locator("button.card[aria-disabled=false]").first
    code, box = card.get_attribute("data-key"), card.bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 30)
    page.mouse.down()
    page.mouse.move(box["x"] + 20, box["y"] - 60)
    page.mouse.up()
    eventually(lambda: party.cards_played_by(Seat.S) == [*played, code], "the flicked card")
    page.get_by_role("button", name="Last trick").tap()
    assert page.locator(".last .played").count() == 4


def test_a_laptop_types_the_address_and_plays_a_hand_by_keyboard(party):
    party.open(RULES_500)
    address = party.table.link.partition("#")[0]
    laptop = party.phone(address, size=(1280, 650), has_touch=False, is_mobile=False)
    keys = laptop.page.keyboard
    laptop.page.get_by_text("Waiting to be let in").first.wait_for()
    with party.lock:
        party.table.answer(*party.table.door.waiting, yes=True)
    laptop.page.get_by_label("Your name").wait_for()
    keys.press("Tab")
    keys.type("<img src=x>&amp;")
    keys.press("Enter")
    laptop.page.get_by_text("You have your seat").wait_for()
    assert laptop.page.locator(".seat.bottom .name").inner_text() == "<img src=x>&amp;"
    party.start()
    while (step := eventually(laptop.next_step, "a turn")) != "sheet":
        if step == "bid":
            keys.press("ArrowRight")
            keys.press("Enter")
        keys.press("Enter")
    assert len(party.cards_played_by(Seat.S)) == 13


def test_a_reload_a_new_scan_and_a_restart_return_to_the_same_seat(party):
    _, phone = phones = party.play(RULES_500, 2)
    while play_until(phones, "play") is not phone:
        phones[0].take("play")
    cards = phone.cards()
    phone.page.reload()
    assert play_until([phone], "play").cards() == cards

    saved = party.table.game.match.saved
    party.close()
    phone.page.get_by_text("Reconnecting…").wait_for()
    party.open(RULES_500, saved)
    assert play_until([phone], "play").cards() == cards

    rescanned = party.phone()
    rescanned.page.get_by_role("button", name="I am Grandad").tap()
    (visitor,) = eventually(lambda: party.table.door.waiting, "the request")
    with party.lock:
        party.table.answer(visitor, yes=True)
    assert play_until([rescanned], "play").cards() == cards
