"""Faces, words, moments, and telling advice from the cursor."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from spades_desktop.engine import RULES_500, SOLO, VARIANTS, Deck, Phase, Record, Suit, events
from spades_desktop.play.moments import MomentKind
from spades_desktop.storage import Speed
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import Tone
from spades_desktop.ui.screens.winner import Winner
from spades_desktop.ui.table.counter import in_runs
from spades_desktop.ui.table.markers import index_of
from spades_desktop.ui.table.screen import TableScreen
from tests.support.games import cards, dealt, played
from tests.support.monkey import check_picture
from tests.support.table import enter_until, seated, table_of, wait

SMALL = {"size": (900, 600)}
BIDS = "S bid 3, W bid nil, N bid 3, E bid 3"
NIL_BREAKS = played(
    dealt(dealer="E", S="2H", W="AH", N="3H", E="4H"), f"{BIDS}, S play 2H, W play AH, N play 3H"
).record


def until_the_moment(app):
    while not (app.top.timeline.beat.moment and app.top.timeline.progress > 0.5):
        assert app.top.decision is None
        app.frame(dt=0.2)
    return app.top.timeline.beat.moment


@pytest.fixture
def east_plays_low(monkeypatch):
    monkeypatch.setattr("spades_desktop.play.turns.decide_as", lambda _, seen, __: seen.legal[-1])


@pytest.mark.parametrize(
    ("size", "text_scale"), [((900, 440), 1), ((900, 440), 2), ((1280, 800), 1)]
)
def test_a_broken_nil_is_staged_clear_of_the_trick_and_any_key_skips_it(
    tmp_path, east_plays_low, size, text_scale
):
    options = {"size": size, "text_scale": text_scale, "speed": Speed.NORMAL, "narration": True}
    with seated(tmp_path, record=NIL_BREAKS, **options) as app:
        assert until_the_moment(app).kind is MomentKind.NIL_BROKEN
        ribbon, trick = app.top.drawing.moment_effect.ribbon_rect, app.top.scene.trick
        assert len(trick) == 4 and app.shell.area.contains(ribbon)
        assert ribbon.collidelist([sprite.target.upright for sprite in trick]) < 0
        assert "Cat took a trick. They lose 100." in app.shell.speech.lines
        assert Expression.DISMAYED in app.top._reactions.faces.values()
        app.press("x")
        assert app.top.timeline.beat.moment is None
        check_picture(app)


@pytest.mark.parametrize("text_scale", [1, 2])
def test_nothing_covers_the_index_of_a_card_in_a_cramped_trick(
    tmp_path, east_plays_low, text_scale
):
    options = {"size": (960, 460), "text_scale": text_scale, "card_counter": True}
    with seated(tmp_path, record=NIL_BREAKS, speed=Speed.NORMAL, **options) as app:
        table = app.top
        while not isinstance(table.timeline.beat.event, events.TrickWon) or table.scene.busy:
            app.frame(dt=0.05)
        table.draw(painter := Painter(app.shell.theme))
        for sprite in table.scene.trick:
            place = [picture for picture, _, _ in painter.layers].index(sprite.image)
            index = index_of(sprite.target.upright).inflate(-4, -4)
            above = Painter(app.shell.theme)
            above.layers = painter.layers[place + 1 :]
            assert not above.flattened(index).get_bounding_rect(min_alpha=200)


def test_a_bots_look_at_its_cards_is_not_shown_as_an_undo(tmp_path):
    with seated(tmp_path, record=dealt(dealer="S").record, speed=Speed.NORMAL, **SMALL) as app:
        while not any(app.top.timeline.picture.view.bids):
            app.frame(dt=0.1)
        scene = app.top.scene
        wait(app)
        assert sum(map(bool, app.top.match.view.bids)) == 3
        assert app.top.scene is scene


def test_signs_that_lag_a_frame_have_caught_up_when_the_table_rests(tmp_path):
    with seated(tmp_path, speed=Speed.NORMAL, **SMALL) as app:
        for _ in range(4):
            wait(app)
            at_rest = app.pixels()
            app.top.drawing.redraw_signs()
            app.shell.repaint()
            app.frame()
            assert app.pixels() == at_rest
            app.press("return")


def test_hidden_cards_change_no_face_or_word(tmp_path, east_plays_low):
    def experience(record, folder):
        with seated(folder, record=record, speed=Speed.NORMAL, narration=True, **SMALL) as app:
            until_the_moment(app)
            return app.pixels(), app.shell.speech.lines

    [hand] = NIL_BREAKS.hands
    north, east, south, west = hand.deal
    north_kept, west_kept = cards("3H"), cards("AH")
    swapped = (
        (*north_kept, *(card for card in west if card not in west_kept)),
        east,
        south,
        (*west_kept, *(card for card in north if card not in north_kept)),
    )
    other = replace(NIL_BREAKS, hands=(replace(hand, deal=swapped),))
    pixels, lines = experience(NIL_BREAKS, tmp_path / "one")
    assert any("“" in line for line in lines)
    assert (pixels, lines) == experience(other, tmp_path / "other")


@pytest.mark.parametrize("table_talk", [True, False])
def test_no_line_is_said_twice_and_talk_can_be_turned_off(tmp_path, table_talk):
    record = Record(replace(RULES_500, hand_limit=4))
    with seated(tmp_path, record=record, narration=True, table_talk=table_talk, **SMALL) as app:
        while not isinstance(app.top, Winner):
            wait(app)
            app.press("return")
        said = Counter(line for line in app.shell.speech.lines if "“" in line)
        assert set(said.values()) == ({1} if table_talk else set())


def test_the_cursor_never_rises_and_only_advice_is_gold(tmp_path):
    record = played(dealt(dealer="E"), BIDS).record
    with seated(tmp_path, record=record, **SMALL) as app:

        def set_off():
            wait(app)
            return {s.card: s.outline for s in app.top.scene.hands[Place.BOTTOM] if s.outline}

        wait(app)
        heights = [sprite.target.y for sprite in app.top.scene.hands[Place.BOTTOM]]
        app.press("right")
        assert set_off() == {} and app.top.scene.emphasis.cursor
        assert [sprite.target.y for sprite in app.top.scene.hands[Place.BOTTOM]] == heights
        app.press("h", "right")
        assert set_off() == {app.top.decision.advice.move.card: Tone.GOLD.value}


def test_runs_name_every_card_of_a_long_suit():
    spades = [card for card in Deck.JOKERS_DEUCES.cards if card.suit is Suit.SPADES]
    assert in_runs(spades).split() == ["BJ", "LJ", "2D", "2S", "A–3"]
    assert in_runs(cards("AH KH QH TH 9H 7H 5H 4H 3H")).split() == ["A–Q", "10", "9", "7", "5–3"]


@pytest.mark.parametrize("name", VARIANTS)
def test_enter_alone_finishes_each_variant(tmp_path, name):
    rules = replace(VARIANTS[name], hand_limit=1)
    with seated(tmp_path, rules, card_counter=True, **SMALL) as app:
        asked = set()
        while wait(app) or not isinstance(app.top, Winner):
            if isinstance(app.top, TableScreen):
                asked.add(app.top.decision.view.phase)
            app.press("return")
        assert (Phase.BIDDING in asked) == (name != "mirror")


def test_solo_never_speaks_of_us_or_a_partner(tmp_path):
    rules = replace(SOLO, hand_limit=1)
    with seated(tmp_path, rules, narration=True, **SMALL) as app:
        shown = []
        app.shell.speech.lines.clear()  # the home screen's
        while wait(app) or not isinstance(app.top, Winner):
            if isinstance(app.top, TableScreen):
                app.press("h", "b", "s", "o")
            shown.append(app.words())
            app.press("return")
        shown.append(app.words())
        app.click("Score sheet")
        everything = " ".join([*shown, app.words(), *app.shell.speech.lines])
        assert not re.findall(r"(?i)\b(us|we|partner\w*|team\w*)\b", everything)
        assert len(table_of(app).match.game.totals) == 4


def test_a_hand_that_bids_itself_says_so_and_an_ordinary_nil_brings_its_exchange(tmp_path):
    rules = replace(RULES_500, first_hand_bids_itself=True, nil_exchange=1, blind_nil=None)
    with seated(tmp_path, rules, **SMALL) as app:
        wait(app)
        assert "Nobody bids in this hand" in app.words()
        enter_until(app, lambda seen: False)
        app.press("return")
        wait(app)
        app.press("n", "return")
        wait(app)
        assert "Pass 1 card to Bear" in app.words() and "You bid Nil." in app.words()
