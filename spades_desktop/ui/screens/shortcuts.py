"""The page that lists the keys."""

from spades_desktop.text.catalogue import Message, _
from spades_desktop.ui.platform.keys import COMMAND_NAME, FULL_SCREEN_NAME
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.toolkit.widgets import (
    Centred,
    Column,
    Grid,
    Label,
    Panel,
    Panes,
    Style,
    Tone,
    Widget,
)


def _keys() -> dict[str, dict[str, str]]:
    """What each key does, under where it does so."""
    return {
        _("Everywhere"): {
            _("Enter"): _("Do the default"),
            _("Arrows, Tab"): _("Move"),
            _("Esc"): _("Go back, or the menu"),
            "F1": _("These shortcuts"),
            FULL_SCREEN_NAME: _("Full screen"),
            f"{COMMAND_NAME}+V": _("At home, paste a code"),
            f"{COMMAND_NAME}+Q": _("Quit"),
        },
        _("Narration"): {
            "F3": _("Turn it on or off"),
            "F2": _("Read the screen"),
            "C": _("Read your cards"),
            "T": _("Read the trick"),
            "B": _("Read bids and tricks"),
            "S": _("Read the score"),
            "O": _("Read the cards still out"),
        },
        _("At the table"): {
            _("Left, Right"): _("Choose a card or a bid"),
            _("Space"): _("Pick a card to pass, or skip an animation"),
            _("0 to 9"): _("Type a bid"),
            "N": _("Choose Nil"),
            "H": _("Hint"),
            "W": _("The figures behind a hint"),
            f"U, {COMMAND_NAME}+Z": _("Undo"),
            f"R, {COMMAND_NAME}+Y": _("Redo"),
            "L": _("Last trick"),
            "G": _("The game’s score sheet"),
            "A": _("Claim all the tricks left"),
            "K": _("Card counter"),
            "M": _("Mute"),
        },
        _("On the analysis board"): {
            _("Left, Right"): _("Another card; with Shift, trick"),
            "N": _("The next error"),
            "P": _("Try it again"),
            "M": _("Read every move’s cost"),
            "C": _("Read the four hands"),
        },
    }


class Shortcuts(FramedScreen):
    fixed_title = Message("Shortcuts")
    offers_sections = offers_settings = False  # F1 opens it over anything, and Back leads there

    def build(self) -> Widget:
        everywhere, narration, table, review = (_group(*each) for each in _keys().items())
        columns = (everywhere, table, Column(narration, review, gap=20))
        return Centred(Panes(*(Panel(each, padding=22).grow(basis=320) for each in columns)))


def _group(title: str, keys: dict[str, str]) -> Widget:
    rows = [
        [
            Label(meaning, tone=Tone.MUTED),
            Label(key.replace(" ", "\u00a0"), Style.CAPTION, align="right"),
        ]
        for key, meaning in keys.items()
    ]
    return Column(Label(title, Style.STRONG, Tone.GOLD), Grid(rows, row_gap=6), gap=8)
