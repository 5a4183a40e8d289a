"""The honours, as medals."""

from pygame import Surface

from spades_desktop.engine import Game
from spades_desktop.progress.honours import Honour
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame
from spades_desktop.text.catalogue import _
from spades_desktop.text.ladder import citation
from spades_desktop.ui.render.art.emblems import medal
from spades_desktop.ui.render.theme import RED, Theme
from spades_desktop.ui.toolkit.widgets import Image, Label, Row, Style, Tone, Widget

_GLYPHS: dict[Honour, str] = {
    Honour.TO_THE_TRICK: "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    Honour.DOUBLE_BLOW: "M-2-10L-8 0H-2L-7 10M8-10L2 0H8L3 10",
    Honour.BLIND_FAITH: "M-10-3Q0 7 10-3M-7 0L-9.5 4M-2.5 2L-3.5 7M2.5 2L3.5 7M7 0L9.5 4",
    Honour.COMEBACK: "M-10-2L-4 8L8-8M2-8H8V-2",
    Honour.GIANT_KILLER: "M-9 6L-10-6L-4-1L0-9L4-1L10-6L9 6Z",
    Honour.HAT_TRICK: "M-10 7H10M-6 7L-7-9H7L6 7M-6 2H6",
    Honour.BOSTON: "M-9-4L-5-7V7M1-7H8L4-1.5a4.3 4.3 0 1 1-3.5 7",
    Honour.TOP_OF_THE_LADDER: "M-5-10V10M5-10V10M-5-6H5M-5 0H5M-5 6H5",
}


def honour_medal(honour: Honour, height: float, *, won: bool) -> Widget:
    def picture(theme: Theme) -> Surface:
        if won:
            colours = (theme.colour(Tone.GOLD), RED, theme.INK)
        else:
            colours = (theme.inset, theme.control, theme.disabled)
        return medal(_GLYPHS[honour], theme.px(height), *colours)

    return Image(picture)


def new_honours(saved: SavedGame, game: Game) -> Widget | None:
    """The medals of a game that has just ended."""
    summary = Summary.of(saved, game)
    won = () if summary.kept_apart else summary.honours
    return Row(*map(_named_medal, won), gap=20, align="centre") if won else None


def _named_medal(honour: Honour) -> Widget:
    title, deed = citation(honour)
    name = Label(
        title,
        Style.STRONG,
        Tone.GOLD,
        spoken=_("An honour: {title}. {deed}", title=title, deed=deed),
    )
    return Row(honour_medal(honour, 44, won=True), name, gap=8)
