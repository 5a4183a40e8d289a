"""The panels for Blind Nil and for an exchange of cards."""

from collections.abc import Callable

from spades_desktop.engine import BlindNil, Look, Move, View
from spades_desktop.text.people import People
from spades_desktop.text.prompts import blind_nil_terms, why_exchange
from spades_desktop.text.wording import counted
from spades_desktop.ui.table.picker import Picker
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.setting_controls import blind_nil_choice
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Row, Style, Tone, Widget

LOOK, BLIND_NIL = "look", "blind_nil_bid"


def title(words: str) -> Label:
    return Label(words, Style.HEADING, align="centre")


def line(words: str, tone: Tone = Tone.MUTED) -> Label:
    return Label(words, tone=tone, align="centre")


def blind_nil_panels(
    preferences: Preferences, view: View, note: Widget | None, propose: Callable[[Move], None]
) -> list[Widget]:
    stake = view.rules.blind_nil

    def buttons(small: bool) -> Widget:
        blind = Button(BLIND_NIL, "Bid Blind Nil", lambda: propose(BlindNil()), small=small)
        look = Button(LOOK, "Look at my cards", lambda: propose(Look()), primary=True, small=small)
        return Row(blind.grow(1, 60), look.grow(2, 60), gap=10)

    full = Column(
        Column(title("Blind Nil?"), note or line(blind_nil_terms(view)), gap=4),
        buttons(small=False),
        blind_nil_choice(preferences, "Ask me"),
        gap=14,
    )
    brief = Label(
        f"±{stake} for no tricks, unseen.", Style.SMALL, align="centre", lead="Blind Nil?"
    )
    return [
        full,
        Column(note or brief, buttons(small=True), blind_nil_choice(preferences, "Ask me"), gap=10),
    ]


def exchange_panels(
    view: View, people: People, note: Widget | None, picker: Picker
) -> list[Widget]:
    partner, cards = people.name(view.seat.partner), counted(picker.to_pass, "card")
    missing = picker.to_pass - len(picker.picked)
    label = f"Pass {cards}"
    if missing:
        label = f"Pick {missing} more" if picker.picked else f"Pick {cards}"
    button = Button("pass", label, picker.confirm, primary=True, enabled=not missing)
    heading = title(f"Pass {cards} to {partner}")
    return [
        Column(Column(heading, note or line(why_exchange(view, people)), gap=4), button, gap=18),
        Column(note or heading, button, gap=8),
    ]
