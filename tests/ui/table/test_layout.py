from dataclasses import replace
from itertools import pairwise

import pytest
from pygame import Rect

from spades_desktop.engine import RULES_250, SOLO, Record, Total
from spades_desktop.play.lessons import lessons
from spades_desktop.storage import Names, SortOrder
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import Theme, Tone
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.widgets import Label, Ribbon
from tests.support.games import cards, dealt, played
from tests.support.table import enter_until, playing, seated, wait

SIZES = [(900, 440), (900, 600), (900, 1400), (1280, 720), (1280, 800), (1920, 600)]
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
    yield "face down"
    app.click("Bid blind")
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
    with seated(tmp_path, record=record, size=(900, 600), **options) as app:
        for stop in tour(app):
            for size, scale in SHAPES:
                faults += [(stop, size, scale, fault) for fault in _faults_at(app, size, scale)]
            _faults_at(app, (900, 600), 1)
    assert faults == []


def test_large_text_makes_no_card_smaller_and_hides_no_bid(tmp_path):
    record = played(dealt(dealer="E"), "S look").record
    with seated(tmp_path, record=record, size=(900, 600), card_counter=True) as app:
        wait(app)
        app.press("return")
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


def test_a_trick_lies_in_a_cross_or_else_in_a_straight_row(tmp_path):
    with seated(tmp_path) as app:
        app.context.play_lesson(lessons()[0])
        while not isinstance(app.top, TableScreen) or not app.top.decision:
            app.press("return")
            wait(app)
        for size, scale in SHAPES:
            _faults_at(app, size, scale)
            bottom, left, top, right = map(app.top.scene.geometry.in_trick, Place)
            is_cross = left.x < top.x == bottom.x < right.x and top.y < left.y < bottom.y
            is_row = left.y == top.y == bottom.y == right.y
            assert is_cross or (is_row and (size[1] < 600 or scale > 1)), (size, scale)


def test_a_ribbon_holds_its_words_at_every_window_size():
    for height in range(440, 1100, 7):
        theme = Theme((height * 16 // 9, height))
        for title in ("Spades are broken", "They are set!", "A much longer piece of news"):
            ribbon = Ribbon(title, "", Tone.US, theme)
            width = ribbon.width(theme)
            ribbon.place(theme, Rect(0, 0, width, ribbon.height(theme, width)))
            [label] = (each for each in ribbon.walk() if isinstance(each, Label))
            assert label.height(theme, label.rect.width) <= label.rect.height, (height, title)


@pytest.mark.parametrize("order", SortOrder)
def test_no_two_suits_of_one_colour_run_together(tmp_path, order):
    with seated(tmp_path, sort_order=order) as app:
        enter_until(app, playing)
        scene = app.top.scene
        for suits in ("SHDC", "SDC", "SHC", "SHD", "HDC", "SC", "HD"):
            hand = cards(" ".join(rank + suit for suit in suits for rank in "A73"))
            view = replace(scene.picture.view, hand=tuple(hand))
            scene.show(replace(scene.picture, view=view), 0)
            steps = {}
            for left, right in pairwise(scene.hands[Place.BOTTOM]):
                steps[left.card.suit + right.card.suit] = right.target.x - left.target.x
            usual = min(steps.values())
            parted = {pair for pair, step in steps.items() if step > 1.5 * usual}
            assert parted == steps.keys() & {"SC", "CS", "HD", "DH"}
            assert bool(parted) == (suits in ("SHD", "SC", "HD"))


def _faults_at(app, size, scale):
    """Lays the screen out without painting it, which would take most of the time."""
    app.shell.window.native.size = size
    app.preferences.change(text_scale=scale)
    faults = app.layout_faults()
    return faults + list(cards_under_signs(app.top)) if isinstance(app.top, TableScreen) else faults
