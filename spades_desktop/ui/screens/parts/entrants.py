"""The player among the twelve characters, in a daily deal."""

from collections.abc import Callable, Mapping
from functools import partial

from spades_desktop.bots.characters import Character
from spades_desktop.play.standings import Entrant, Placing, Standings
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.characters import NAMES
from spades_desktop.text.daily import WAITING, place_words
from spades_desktop.text.failures import LINES_FAILED
from spades_desktop.text.wording import signed
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.tiles import FlatTile
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Label,
    Padded,
    Progress,
    Row,
    Style,
    Tone,
    Widget,
)


def entrant_name(entrant: Entrant) -> str:
    return NAMES[entrant]() if entrant else _("You")


def entrant_face(entrant: Entrant, size: float) -> Widget:
    """An entrant's portrait. The player is always the hound, as every character takes part."""
    if entrant is None:
        return face(HOUND, size, Tone.GOLD, Expression.GLAD)
    return face(entrant, size, Tone.MUTED)


def awaiting_results(standings: Standings) -> Widget:
    if standings.failed:
        return Label(LINES_FAILED(), tone=Tone.MUTED)
    return Column(Label(WAITING(), Style.CAPTION, Tone.GOLD), Progress(standings.share), gap=8)


def ranked_faces(
    placings: Mapping[Entrant, Placing],
    size: float,
    open_line: Callable[[Character], object] | None = None,
) -> Widget:
    """The thirteen entrants' faces, the best first, each over its margin."""

    def one(placing: Placing) -> Widget:
        entrant, margin = placing.entrant, signed(placing.margin)
        spoken = with_commas([place_words(placing.rank), entrant_name(entrant), margin])
        tone = Tone.TEXT if entrant else Tone.GOLD
        figure = Label(margin, Style.CAPTION, tone, "centre", spoken=spoken)
        content = Column(entrant_face(entrant, size), figure, gap=2)
        if open_line and entrant:
            action = partial(open_line, entrant)
            return FlatTile(f"line {entrant}", content, action, padding=(4, 4)).grow(0, 62)
        return Padded(content, 4, 4).grow(0, 62)

    return Row(*map(one, placings.values()), gap=4, align="centre")
