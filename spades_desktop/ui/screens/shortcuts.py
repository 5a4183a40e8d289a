"""The page that lists the keys."""

from spades_desktop.ui.context import AppScreen
from spades_desktop.ui.platform.keys import COMMAND_NAME, FULL_SCREEN_NAME
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Grid,
    Label,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)

KEYS = {
    "Everywhere": {
        "Enter": "Do the default",
        "Arrows, Tab": "Move",
        "Esc": "Go back, or the menu",
        "F1": "These shortcuts",
        FULL_SCREEN_NAME: "Full screen",
        f"{COMMAND_NAME}+V": "At home, paste a challenge",
        f"{COMMAND_NAME}+Q": "Quit",
    },
    "Narration": {
        "F3": "Turn it on or off",
        "F2": "Read the screen",
        "C": "Read your cards",
        "T": "Read the trick",
        "B": "Read bids and tricks",
        "S": "Read the score",
        "O": "Read the cards still out",
    },
    "At the table": {
        "Left, Right": "Choose a card or a bid",
        "Space": "Pick a card to pass, or skip an animation",
        "0 to 9": "Type a bid",
        "N": "Choose Nil",
        "H": "Hint",
        f"U, {COMMAND_NAME}+Z": "Undo",
        f"R, {COMMAND_NAME}+Y": "Redo",
        "L": "Last trick",
        "G": "The game’s score sheet",
        "A": "Claim all the tricks left",
        "K": "Card counter",
        "M": "Mute",
    },
    "On the analysis board": {
        "Left, Right": "Another card; with Shift, trick",
        "N": "The next error",
        "P": "Play from here",
        "M": "Read every move’s cost",
        "C": "Read the four hands",
    },
}


class Shortcuts(AppScreen):
    width = 880
    overlay = True

    def build(self) -> Widget:
        everywhere, narration, table, review = (_group(title, keys) for title, keys in KEYS.items())
        left = Column(everywhere, narration, gap=20)
        body = Row(
            left.grow(basis=320), Column(table, review, gap=20).grow(basis=320), gap=36, top=True
        )
        return page("Shortcuts", body, Spacer(), Button("close", "Close", self.back, primary=True))


def _group(title: str, keys: dict[str, str]) -> Widget:
    rows = [
        [
            Label(meaning, tone=Tone.MUTED),
            Label(key.replace(" ", "\u00a0"), Style.CAPTION, align="right"),
        ]
        for key, meaning in keys.items()
    ]
    return Column(Label(title, Style.STRONG, Tone.GOLD), Grid(rows, row_gap=6), gap=8)
