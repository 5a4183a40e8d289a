"""The widgets that screens are built from. Lengths are design units, of a 1280x800 window."""

from spades_desktop.ui.render.theme import Style, Tone
from spades_desktop.ui.toolkit.widgets.base import Action, Control, Pressable, Widget
from spades_desktop.ui.toolkit.widgets.buttons import Button, Tile
from spades_desktop.ui.toolkit.widgets.card_view import CardView
from spades_desktop.ui.toolkit.widgets.display import Canvas, Label, Progress, ShortLabel
from spades_desktop.ui.toolkit.widgets.fields import Choice, Stepper, Toggle
from spades_desktop.ui.toolkit.widgets.image import Image, icon_image
from spades_desktop.ui.toolkit.widgets.layout import (
    Cells,
    Centred,
    Column,
    Divider,
    Grid,
    Padded,
    Panel,
    Panes,
    Row,
    Spacer,
)
from spades_desktop.ui.toolkit.widgets.ribbon import Ribbon
from spades_desktop.ui.toolkit.widgets.scroll import Scroll
from spades_desktop.ui.toolkit.widgets.text_field import TextField

__all__ = [
    "Action", "Button", "Canvas", "CardView", "Cells", "Centred", "Choice", "Column", "Control",
    "Divider", "Grid", "Image", "Label", "Padded", "Panel", "Panes", "Pressable", "Progress",
    "Ribbon", "Row", "Scroll", "ShortLabel", "Spacer", "Stepper", "Style", "TextField", "Tile",
    "Toggle", "Tone", "Widget", "icon_image", "page",
]  # fmt: skip


def page(title: str, body: Widget, *buttons: Widget | None, subtitle: str = "") -> Widget:
    """The usual sheet: a title, a body that scrolls if it must, and a row of buttons."""
    note = Label(subtitle, tone=Tone.MUTED) if subtitle else None
    heading = Column(Label(title, Style.TITLE), note, gap=2)
    return Panel(Column(heading, Scroll(body), Row(*buttons) if buttons else None, gap=20))
