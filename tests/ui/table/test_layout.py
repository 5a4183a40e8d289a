from dataclasses import replace

import pygame

from spades_desktop.engine import RULES_250, Record
from spades_desktop.storage import Names
from spades_desktop.ui.render.art import ASPECT
from spades_desktop.ui.table.screen import TableScreen
from tests.support.games import totals
from tests.support.table import enter_until, seated, wait

SHAPES = [
    (size, scale)
    for size in [(900, 600), (900, 1400), (1280, 800), (1920, 600)]
    for scale in (1, 1.5, 2)
] + [(size, scale) for size in [(900, 600), (1100, 640)] for scale in (1.25, 1.75)]


def cards_under_signs(table):
    """Each resting card, taken as upright or sideways, that a sign or a panel covers."""
    signs = [widget for widget in table.root.children if widget is not table.root.hand]
    for sprite in [*table.scene.trick, *(s for hand in table.scene.hands.values() for s in hand)]:
        x, y, angle, width = sprite.target
        size = (width, width * ASPECT) if abs(angle) < 45 else (width * ASPECT, width)
        card = pygame.Rect((0, 0), size).move_to(center=(x, y))
        yield from (
            f"{type(sign).__name__} covers a card" for sign in signs if card.colliderect(sign.rect)
        )


def tour(app):
    """Stops at each thing that the table can show."""
    wait(app)
    yield "blind nil"
    app.click("Bid Blind Nil")
    wait(app)
    yield "exchange"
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


def test_nothing_clips_or_overlaps_at_any_size_or_text_scale(tmp_path):
    record = Record(replace(RULES_250, hand_limit=1), totals(-1200, 100, 9, 9))
    options = {"names": Names(*["W" * 16] * 4), "card_counter": True, "large_index": True}
    faults = []
    with seated(tmp_path, record=record, size=(900, 600), assisted=True, **options) as app:
        for stop in tour(app):
            for size, scale in SHAPES:
                faults += [(stop, size, scale, fault) for fault in _faults_at(app, size, scale)]
            _faults_at(app, (900, 600), 1)
    assert faults == []


def _faults_at(app, size, scale):
    """Lays the screen out without painting it, which would take most of the time."""
    app.shell.window.native.size = size
    app.preferences.change(text_scale=scale)
    faults = app.layout_faults()
    return faults + list(cards_under_signs(app.top)) if isinstance(app.top, TableScreen) else faults
