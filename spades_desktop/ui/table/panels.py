"""The panels for Blind Nil and its exchange."""

from collections.abc import Callable

from spades_desktop.engine import BlindNil, Look, Move, View
from spades_desktop.storage import Names
from spades_desktop.text.wording import counted
from spades_desktop.ui.table.picker import Picker
from spades_desktop.ui.toolkit.preferences import blind_nil_choice
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Row, Style, Tone, Widget

LOOK, BLIND_NIL = "Look at my cards", "Bid Blind Nil"


def title(words: str) -> Label:
    return Label(words, Style.HEADING, align="centre")


def line(words: str, tone: Tone = Tone.MUTED) -> Label:
    return Label(words, tone=tone, align="centre")


def blind_nil_panels(
    shell: Shell, view: View, note: Widget | None, propose: Callable[[Move], None]
) -> list[Widget]:
    stake = view.rules.blind_nil
    terms = f"Promise to take no tricks, before you look: +{stake} if it holds, −{stake} if not."
    if view.rules.exchange:
        terms += f" You then swap {counted(view.rules.exchange, 'card')} with your partner."

    def buttons(small: bool) -> Widget:
        blind = Button(BLIND_NIL, lambda: propose(BlindNil()), small=small)
        look = Button(LOOK, lambda: propose(Look()), primary=True, small=small)
        return Row(blind.grow(1, 60), look.grow(2, 60), gap=10)

    full = Column(
        Column(title("Blind Nil?"), note or line(terms), gap=4),
        buttons(small=False),
        blind_nil_choice(shell, "Ask me"),
        gap=18,
    )
    brief = Label(
        f"±{stake} for no tricks, unseen.", Style.SMALL, align="centre", lead="Blind Nil?"
    )
    return [
        full,
        Column(note or brief, buttons(small=True), blind_nil_choice(shell, "Ask me"), gap=10),
    ]


def exchange_panels(view: View, names: Names, note: Widget | None, picker: Picker) -> list[Widget]:
    partner, cards = names.of(view.seat.partner), counted(picker.to_pass, "card")
    if view.bids[view.seat] == BlindNil():
        why = f"You bid Blind Nil. Give away your riskiest cards; {partner} sends as many back."
    else:
        why = f"{partner} bid Blind Nil, and needs low cards. You see what you get afterwards."
    missing = picker.to_pass - len(picker.picked)
    to_pick = f"{missing} more" if picker.picked else cards
    label = f"Pick {to_pick}" if missing else f"Pass {cards}"
    button = Button(label, picker.confirm, primary=True, enabled=not missing, name="Pass")
    heading = title(f"Pass {cards} to {partner}")
    return [
        Column(Column(heading, note or line(why), gap=4), button, gap=18),
        Column(note or heading, button, gap=8),
    ]
