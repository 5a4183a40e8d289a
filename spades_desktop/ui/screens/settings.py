"""Settings. Each takes effect, and is saved, as it changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Surface

from spades_desktop import __version__
from spades_desktop.engine import Deck, Seat
from spades_desktop.storage import Back, Felt, SortOrder
from spades_desktop.storage.settings import MAX_PLAYER_NAME
from spades_desktop.text.catalogue import _, translated
from spades_desktop.text.characters import NAMES
from spades_desktop.text.settings import BACKS, FELTS
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.keys import FULL_SCREEN_NAME
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import ASPECT, card_back, card_face
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.card_rows import paint_row
from spades_desktop.ui.screens.parts.pieces import TABS, Tabs, rewind, ruled
from spades_desktop.ui.toolkit.setting_controls import (
    blind_nil_choice,
    sound_toggle,
    speed_choice,
    volume_slider,
)
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Canvas,
    Choice,
    Column,
    Label,
    Spacer,
    Style,
    TextField,
    Toggle,
    Tone,
    Widget,
    page,
)
from spades_desktop.ui.toolkit.widgets.swatches import Swatches

_TEXT_SCALES = {percent / 100: f"{percent}%" for percent in range(100, 201, 25)}
_SEATS = {
    Seat.S: "Your name",
    Seat.N: "Opposite you",
    Seat.W: "On your left",
    Seat.E: "On your right",
}
_BOXES = "Spades draws Latin, Greek and Cyrillic letters. Others are kept, but show as boxes."
_SAMPLE = ("AS", "KH", "QC", "JD", "7C", "TD")


class SettingsScreen(AppScreen):
    width = 820

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._sections: dict[Callable[[], Widget], str] = {
            self._play: "Play",
            self._cards: "Cards",
            self._display: "Display",
            self._sound: "Sound and speech",
            self._names: "Names",
        }
        self._open: Callable[[], Widget] = self._play
        self.refresh(TABS)

    def build(self) -> Widget:
        return page(
            "Settings",
            Tabs(self._sections, self._open, self._show, self._open(), tall=490),
            Button("shortcuts", "Shortcuts", self.app.link(pages.SHORTCUTS)),
            Spacer(),
            Label(f"Spades {__version__}", Style.SMALL, Tone.MUTED),
            Button("done", "Done", self.back, primary=True),
        )

    def _show(self, section: Callable[[], Widget]) -> None:
        self._open = section
        rewind(self)

    def _play(self) -> Widget:
        rows = [
            speed_choice(self._preferences),
            blind_nil_choice(self._preferences, "Offer Blind Nil", "Ask before the cards turn up."),
            self._toggle(
                "confirm_play", "Select, then confirm", "A card plays on its second click."
            ),
            self._toggle(
                "play_forced", "Play forced cards", "Your only legal card plays by itself."
            ),
            self._toggle(
                "card_counter", "Card counter", "Shows the cards still out, and known voids."
            ),
            self._toggle(
                "tutor", "Tutor", "Asks before a costly move. A hand in which it asks is not rated."
            ),
        ]
        return ruled(rows)

    def _cards(self) -> Widget:
        sides = {SortOrder.SPADES_LEFT: "Left", SortOrder.SPADES_RIGHT: "Right"}
        rows = [
            self._toggle("four_colours", "Four colours", "Blue diamonds and green clubs."),
            self._toggle("large_index", "Large index", "Bigger ranks and suits."),
            self._swatches("back", "Card back", translated(BACKS), _back_sample),
            self._choice("sort_order", "Spades go on the", sides),
            self._choice("high_cards_left", "High cards go on the", {True: "Left", False: "Right"}),
        ]
        return Column(Canvas(self._paint_sample, 100), ruled(rows), gap=14)

    def _display(self) -> Widget:
        full = self._preferences.settings.window.full_screen
        rows = [
            self._choice("text_scale", "Text size", _TEXT_SCALES),
            self._swatches("felt", "Felt", translated(FELTS), _felt_sample),
            Toggle(
                "full_screen",
                "Full screen",
                full,
                self._preferences.set_full_screen,
                note=_("{keys}, on any screen.", keys=FULL_SCREEN_NAME),
            ),
            self._toggle("high_contrast", "High contrast", "Black panels, with outlines."),
            self._toggle("reduced_motion", "Reduced motion", "Cards appear without flying."),
        ]
        return ruled(rows)

    def _sound(self) -> Widget:
        rows = [
            sound_toggle(self._preferences),
            volume_slider(self._preferences),
            self._toggle("table_talk", "Table talk", "The players pull faces and say a few words."),
            self._toggle(
                "narration",
                "Narration",
                "Speaks through your screen reader or system voice. F3, on any screen.",
            ),
        ]
        return ruled(rows)

    def _names(self) -> Widget:
        fields = ruled(self._name(seat, caption) for seat, caption in _SEATS.items())
        drawable = all(
            fonts.has_shapes(self._preferences.settings.names.of(seat)) for seat in _SEATS
        )
        return Column(fields, None if drawable else Label(_BOXES, Style.SMALL, Tone.GOLD), gap=16)

    def _name(self, seat: Seat, caption: str) -> Widget:
        def rename(name: str) -> None:
            self._preferences.change(
                names=replace(self._preferences.settings.names, **{field: name})
            )

        field = seat.title.lower()
        name = getattr(self._preferences.settings.names, field)
        character = self._preferences.people_of(self._preferences.settings.characters).characters[
            seat
        ]
        usual = NAMES[character]() if character else _("You")
        return TextField(field, caption, name, rename, placeholder=usual, limit=MAX_PLAYER_NAME)

    def _toggle(self, field: str, caption: str, note: str) -> Widget:
        on = getattr(self._preferences.settings, field)
        return Toggle(field, caption, on, partial(self._set, field), note=note)

    def _choice(self, field: str, caption: str, values: Mapping[Any, str]) -> Widget:
        value = getattr(self._preferences.settings, field)
        return Choice(field, caption, values, value, partial(self._set, field))

    def _swatches(
        self,
        field: str,
        caption: str,
        values: Mapping[Any, str],
        sample: Callable[[Any, Theme], Surface],
    ) -> Widget:
        value = getattr(self._preferences.settings, field)
        return Swatches(field, caption, values, value, partial(self._set, field), sample)

    def _set(self, field: str, value: object) -> None:
        self._preferences.change(**{field: value})
        if field == "text_scale":
            self.refresh(field)  # everything moves, so bring the control back into view

    def _paint_sample(self, surface: Surface, theme: Theme) -> None:
        width, style = int(surface.height / ASPECT), self._preferences.deck_style
        faces = [card_face(Deck.STANDARD.by_code[code], width, style) for code in _SAMPLE]
        back = card_back(self._preferences.settings.back, width)
        paint_row(surface, [*faces, back], width + theme.px(10))


_cached_back = cached(card_back)


def _back_sample(back: Back, theme: Theme) -> Surface:
    return _cached_back(back, theme.px(48))


def _felt_sample(felt: Felt, theme: Theme) -> Surface:
    middle, corner = Theme(theme.size, felt).cloth
    return shapes.shaded((theme.px(64), theme.px(40)), theme.px(7), middle, corner)
