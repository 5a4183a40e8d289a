"""The panels for a blind bid and for an exchange of cards."""

from collections.abc import Callable

from spades_desktop.engine import BlindNil, BlindSix, Look, Move, View
from spades_desktop.text.catalogue import _, plural
from spades_desktop.text.people import People
from spades_desktop.text.prompts import blind_nil_terms, blind_six_terms, why_exchange
from spades_desktop.ui.table.picker import Picker
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.setting_controls import blind_nil_choice
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Panel, Row, Style, Tone, Widget

LOOK, BID_BLIND, BLIND_NIL, BLIND_SIX = "look", "bid_blind", "blind_nil_bid", "blind_six_bid"


def _look_button(propose: Callable[[Move], None], small: bool) -> Button:
    return Button(LOOK, _("Look at my cards"), lambda: propose(Look()), primary=True, small=small)


def _title(words: str) -> Label:
    return Label(words, Style.HEADING, align="centre")


def _line(words: str, tone: Tone = Tone.MUTED) -> Label:
    return Label(words, tone=tone, align="centre")


def quiet_offer(propose: Callable[[Move], None], ask: Callable[[], None]) -> Widget:
    """Two small buttons on the face-down cards. ``ask`` opens the whole question."""
    look = Button(LOOK, _("Look", context="at one’s cards"), lambda: propose(Look()), small=True)
    look.description = _("Look at my cards")
    blind = Button(BID_BLIND, _("Bid blind…"), ask, small=True)
    return Panel(Row(look, blind, gap=8), padding=10)


def blind_nil_panels(
    preferences: Preferences, view: View, note: Widget | None, propose: Callable[[Move], None]
) -> list[Widget]:
    stake = view.rules.blind_nil

    def buttons(small: bool) -> Widget:
        blind = Button(BLIND_NIL, _("Bid Blind Nil"), lambda: propose(BlindNil()), small=small)
        look = _look_button(propose, small)
        return Row(blind.grow(1, 60), look.grow(2, 60), gap=10)

    full = Column(
        Column(_title(_("Blind Nil?")), note or _line(blind_nil_terms(view)), gap=4),
        buttons(small=False),
        blind_nil_choice(preferences, _("Ask me")),
        gap=14,
    )
    brief = Label(
        _("±{points} for no tricks, unseen.", points=stake),
        Style.SMALL,
        align="centre",
        lead=_("Blind Nil?"),
    )
    return [
        full,
        Column(
            note or brief, buttons(small=True), blind_nil_choice(preferences, _("Ask me")), gap=10
        ),
    ]


def blind_six_panels(
    view: View, note: Widget | None, propose: Callable[[Move], None]
) -> list[Widget]:
    """The panels that offer Blind Six, and Blind Nil too where the rules allow it."""
    with_nil = BlindNil() in view.legal

    def buttons(small: bool) -> Widget:
        six = Button(BLIND_SIX, _("Blind Six"), lambda: propose(BlindSix()), small=small)
        nil = Button(BLIND_NIL, _("Blind Nil"), lambda: propose(BlindNil()), small=small)
        look = _look_button(propose, small)
        return Row(six.grow(1, 60), nil.grow(1, 60) if with_nil else None, look.grow(2, 60), gap=10)

    terms = Column(
        Label(blind_six_terms(view), align="centre", lead=_("Blind Six:") if with_nil else ""),
        Label(blind_nil_terms(view), align="centre", lead=_("Blind Nil:")) if with_nil else None,
        gap=6,
    )
    heading = _title(_("Bid blind?") if with_nil else _("Blind Six?"))
    brief = Label(
        _("+120 for six tricks, unseen."), Style.SMALL, align="centre", lead=_("Blind Six?")
    )
    return [
        Column(Column(heading, note or terms, gap=6), buttons(small=False), gap=14),
        Column(note or brief, buttons(small=True), gap=10),
    ]


def exchange_panels(
    view: View, people: People, note: Widget | None, picker: Picker
) -> list[Widget]:
    count, missing = picker.to_pass, picker.to_pass - len(picker.picked)
    if not missing:
        label = plural("Pass {count} card", "Pass {count} cards", count)
    elif picker.picked:
        label = plural("Pick {count} more", "Pick {count} more", missing)
    else:
        label = plural("Pick {count} card", "Pick {count} cards", count)
    button = Button("pass", label, picker.confirm, primary=True, enabled=not missing)
    partner = people.name(view.seat.partner)
    heading = _title(
        plural("Pass {count} card to {name}", "Pass {count} cards to {name}", count, name=partner)
    )
    return [
        Column(Column(heading, note or _line(why_exchange(view, people)), gap=4), button, gap=18),
        Column(note or heading, button, gap=8),
    ]
