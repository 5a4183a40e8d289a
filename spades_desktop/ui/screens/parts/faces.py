"""Portraits as widgets."""

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Seat, clockwise
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.catalogue import _
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Image,
    Label,
    Row,
    ShortLabel,
    Style,
    Tone,
    Widget,
)


def face(name: str, size: float, tone: Tone, expression: Expression = Expression.CALM) -> Image:
    return Image(lambda theme: portrait(name, theme.px(size), theme.colour(tone), expression))


def who_plays_whom(
    preferences: Preferences, size: float, lineup: Lineup | None = None, *, partners: bool = True
) -> Widget:
    """The four faces, side against side. Without ``lineup`` they are the player's usual table."""
    people = preferences.people_of(lineup or preferences.settings.characters)

    def player(seat: Seat) -> Widget:
        tone = side_tone(seat.team if partners else seat, USUAL_SEAT)
        picture = face(preferences.portrait(people, seat), size, tone, Expression.GLAD)
        name = ShortLabel(people.who(seat), Style.CAPTION, tone, "centre")
        return Column(picture, name, gap=4)

    you, left, partner, right = map(player, clockwise(USUAL_SEAT))
    against = Label(_("against"), Style.SMALL, Tone.MUTED)
    if not partners:
        return Row(you, against, Row(left, partner, right), align="centre")
    return Row(Row(you, partner), against, Row(left, right), align="centre")
