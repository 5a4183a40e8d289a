"""Choosing who sits at each seat, and the player's own portrait."""

from functools import partial

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.engine import Seat
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.text.characters import NAMES, PLACES, STYLES, describe_seat, seat_title
from spades_desktop.text.settings import LEVEL_NOTES, LEVELS
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import note, titled
from spades_desktop.ui.screens.parts.tiles import OptionTile
from spades_desktop.ui.toolkit.widgets import (
    Cells,
    Centred,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    ShortLabel,
    Style,
    Tone,
    Widget,
)

_SEATS = (USUAL_SEAT.partner, USUAL_SEAT.left, USUAL_SEAT.right, USUAL_SEAT)


class PlayersScreen(FramedScreen):
    fixed_title = Message("Players")

    def __init__(self, app: Context, seat: Seat) -> None:
        super().__init__(app)
        self._seat = seat

    def build(self) -> Widget:
        seats = Cells([*map(self._seat_tile, _SEATS)], 2 if self.one_column else 4, gap=12)
        choices = self._portraits() if self._seat is USUAL_SEAT else self._characters()
        if self.one_column:
            return Column(seats, Panel(choices, padding=16))
        return Column(seats, Panel(Scroll(choices), padding=16).stretch_down(), gap=16)

    def _seat_tile(self, seat: Seat) -> Widget:
        people = self._preferences.usual_people
        character, tone = people.characters[seat], side_tone(seat.team, USUAL_SEAT)
        words = Column(
            ShortLabel(people.who(seat), Style.HEADING, Tone.TEXT),
            Label(seat_title(seat) if character else _("Your portrait"), Style.CAPTION, tone),
            gap=0,
        )
        size = 48 if self.host.theme.short else 68
        content = Row(face(self._preferences.portrait(people, seat), size, tone), words.grow(1, 60))
        tile = OptionTile(f"seat {seat.name}", content, partial(self._open, seat), padding=(10, 8))
        tile.chosen = seat is self._seat
        if character:
            tile.description = describe_seat(seat, people.name(seat), character)
        return tile

    def _open(self, seat: Seat) -> None:
        self._seat = seat
        self.refresh(self._preferences.portrait(self._preferences.usual_people, seat))

    def _characters(self) -> Widget:
        advice = note(_("The level sets how well they play. A style settles only the close calls."))
        cells: list[Widget] = []
        for level in Level:
            heading = Centred(titled(LEVELS[level](), LEVEL_NOTES[level]()))
            cells += [heading, *map(self._character, BY_LEVEL[level])]
        if self.one_column:
            return Column(*cells, advice)
        return Column(Cells(cells, 11, [2, 3, 3, 3] * len(Level), gap=10).stretch_down(), advice)

    def _character(self, character: Character) -> Widget:
        seats = self._preferences.usual_people.characters
        chosen = character is seats[self._seat]
        where = PLACES[Seat(seats.index(character))]() if character in seats else ""
        name = Row(
            Label(NAMES[character](), Style.STRONG),
            Label(where, Style.CAPTION, Tone.GOLD) if where else None,
            gap=8,
        )
        words = Column(name, note(STYLES[character]()), gap=1).grow(basis=110)
        picture = _face(character, 52 if self.host.theme.short else 84, chosen=chosen)
        tile = OptionTile(
            character, Row(picture, words), partial(self._seat_them, character), padding=(10, 8)
        )
        tile.chosen = chosen
        tile.description = sentences(tile.description, LEVELS[character.level]())
        return tile

    def _seat_them(self, character: Character) -> None:
        lineup = self._preferences.settings.characters
        seated = self._preferences.usual_people.characters[self._seat]
        assert seated
        self._preferences.change(characters=lineup.seating(character, instead_of=seated))

    def _portraits(self) -> Widget:
        free = [each for each in Character if each not in self._preferences.usual_people.characters]
        tiles = Cells([*map(self._portrait, (None, *free))], 3 if self.one_column else 5, gap=10)
        return Column(tiles.stretch_down(), note(_("Any face that is not at your table already.")))

    def _portrait(self, character: Character | None) -> Widget:
        name, words = (character, NAMES[character]()) if character else (HOUND, _("Hound"))
        chosen = name == self._preferences.usual_portrait
        picture = _face(name, 84 if self.host.theme.short else 140, chosen=chosen)
        content = Column(picture, Label(words, Style.STRONG, align="centre"), gap=6)
        wear = partial(self._preferences.change, portrait=character)
        tile = OptionTile(name, content, wear, padding=(12, 12))
        tile.chosen = chosen
        return tile


def _face(name: str, size: float, *, chosen: bool) -> Widget:
    return face(name, size, Tone.GOLD, Expression.GLAD) if chosen else face(name, size, Tone.MUTED)
