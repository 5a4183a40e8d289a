from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_250, SOLO, Record, Total
from spades_desktop.storage import Names
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.table.screen import TableScreen
from tests.support.games import dealt, played
from tests.support.table import enter_until, seated, wait

SIZES = [(900, 440), (900, 600), (900, 1400), (1280, 800), (1920, 600)]
SHAPES = [(size, scale) for size in SIZES for scale in (1, 1.5, 2)] + [((1093, 530), 1.25)]


def cards_under_signs(table):
    """Each face-up card whose index, in its top half, a sign or a panel covers."""
    signs = [widget for widget in table.root.children if widget is not table.root.hand]
    for sprite in [*table.scene.trick, *table.scene.hands[Place.BOTTOM]]:
        card = sprite.target.upright
        top = card.move_to(height=card.height // 2)
        yield from (f"{type(s).__name__} covers a card" for s in signs if top.colliderect(s.rect))


def tour(app):
    """Stops at each thing that the table can show."""
    wait(app)
    yield "blind nil"
    app.click("Bid Blind Nil")
    wait(app)
    yield "after a blind nil"
    app.press("u")
    wait(app)
    yield "bid"
    app.press("h")
    yield "bid with a hint"
    enter_until(app, lambda seen: len(seen.tricks) > 0 and len(seen.trick.cards) > 1)
    app.press("h")
    yield "play with a hint"
    for name in ("Last trick", "Cards still out", "Menu"):
        app.click(name)
        yield name
        app.press("escape")
    enter_until(app, lambda seen: False)
    yield "sheet"
    app.press("return")
    yield "winner"
    app.click("Score sheet")
    yield "score sheet"


@pytest.mark.parametrize("rules", [RULES_250, replace(SOLO, blind_nil=100)], ids=["pairs", "solo"])
def test_nothing_clips_or_overlaps_at_any_size_or_text_scale(tmp_path, rules):
    record = Record(
        replace(rules, hand_limit=1), (Total(-1200, 4), Total(100, 4)) * (len(rules.sides) // 2)
    )
    options = {"names": Names(*["W" * 16] * 4), "card_counter": True, "large_index": True}
    faults = []
    with seated(tmp_path, record=record, size=(900, 600), assisted=True, **options) as app:
        for stop in tour(app):
            for size, scale in SHAPES:
                faults += [(stop, size, scale, fault) for fault in _faults_at(app, size, scale)]
            _faults_at(app, (900, 600), 1)
    assert faults == []


def test_large_text_makes_no_card_smaller_and_hides_no_bid(tmp_path):
    record = played(dealt(dealer="E"), "S look").record
    with seated(tmp_path, record=record, size=(900, 600), card_counter=True) as app:
        wait(app)
        for size in SIZES:
            widths = set()
            for scale in (1, 2):
                _faults_at(app, size, scale)
                geometry, focus = app.top.scene.geometry, app.top.focus
                widths |= {geometry.card, geometry.in_trick(Place.TOP).width}
                chips = app.control("bid_choice").chips
                assert list(chips) == list(app.top.match.view.legal)
                in_view = [*(chip.rect for chip in chips.values()), app.control("bid").rect]
                assert all(focus.at(rect.center) for rect in in_view), (size, scale)
            assert len(widths) == 1


def _faults_at(app, size, scale):
    """Lays the screen out without painting it, which would take most of the time."""
    app.shell.window.native.size = size
    app.preferences.change(text_scale=scale)
    faults = app.layout_faults()
    return faults + list(cards_under_signs(app.top)) if isinstance(app.top, TableScreen) else faults
