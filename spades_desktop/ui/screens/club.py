"""Choosing who sits at a seat, and the player's own portrait."""

from functools import partial

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.engine import Seat
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.characters import NAMES, PLACES, STYLES, seat_title
from spades_desktop.text.settings import LEVEL_NOTES, LEVELS
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.pieces import Shelf, note
from spades_desktop.ui.screens.parts.tiles import Candidate
from spades_desktop.ui.toolkit.preferences import HOUND
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class _Chooser(AppScreen):
    overlay = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._people = app.preferences.people_of(app.store.settings.characters)

    def _face(self, name: str, size: float, *, chosen: bool) -> Widget:
        if chosen:
            return face(name, size, Tone.GOLD, Expression.GLAD)
        return face(name, size, Tone.MUTED)


class CharacterChooser(_Chooser):
    width = 1160

    def __init__(self, app: Context, seat: Seat) -> None:
        super().__init__(app)
        seated = self._people.characters[seat]
        assert seated
        self._seat, self._seated = seat, seated
        self.refresh(seated)

    def build(self) -> Widget:
        return page(
            seat_title(self._seat, self._preferences.settings.last_rules),
            Column(*map(self._level, Level), gap=10),
            note("The level sets how well they play. A style settles only the close calls.").grow(),
            Button("back", "Back", self.back),
        )

    def _level(self, level: Level) -> Widget:
        heading = Column(
            Label(LEVELS[level](), Style.HEADING, spoken=f"{LEVELS[level]()}:"),
            note(LEVEL_NOTES[level]()),
            gap=0,
        )
        characters = Shelf(*map(self._character, BY_LEVEL[level]), gap=10)
        return Row(heading.grow(0, 160), characters.grow(basis=780))

    def _character(self, character: Character) -> Widget:
        chosen, seats = character is self._seated, self._people.characters
        where = PLACES[Seat(seats.index(character))]() if character in seats else ""
        name = Row(
            Label(NAMES[character](), Style.STRONG),
            Label(where, Style.CAPTION, Tone.GOLD) if where else None,
            gap=8,
        )
        words = Column(name, note(STYLES[character]()), gap=1)
        theme = self.host.theme
        picture = self._face(character, 52 * theme.text_scale if theme.short else 88, chosen=chosen)
        content = Row(picture, words.grow(basis=130))
        tile = Candidate(character, content, partial(self._choose, character), padding=(10, 8))
        tile.chosen, tile.description = chosen, f"{tile.description} {LEVELS[character.level]()}"
        return tile.grow(basis=245)

    def _choose(self, character: Character) -> None:
        lineup = self._preferences.settings.characters
        self._preferences.change(characters=lineup.seating(character, instead_of=self._seated))
        self.back()


class PortraitChooser(_Chooser):
    width = 1000

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._worn = app.preferences.portrait(self._people, USUAL_SEAT)
        self.refresh(self._worn)

    def build(self) -> Widget:
        free = [each for each in Character if each not in self._people.characters]
        return page(
            "Your portrait",
            Shelf(*map(self._portrait, (None, *free)), gap=10),
            Spacer(),
            Button("back", "Back", self.back),
            subtitle="Any face that is not at your table already.",
        )

    def _portrait(self, character: Character | None) -> Widget:
        name, words = (character, NAMES[character]()) if character else (HOUND, "Hound")
        picture = self._face(name, 84 if self.host.theme.short else 128, chosen=name == self._worn)
        content = Column(picture, Label(words, Style.STRONG, align="centre"), gap=6)
        tile = Candidate(name, content, partial(self._choose, character), padding=(12, 12))
        tile.chosen = name == self._worn
        return tile.grow(basis=160)

    def _choose(self, character: Character | None) -> None:
        self._preferences.change(portrait=character)
        self.back()
