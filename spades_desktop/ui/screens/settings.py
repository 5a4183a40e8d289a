"""Settings. Each takes effect, and is saved, as it changes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import Surface

from spades_desktop import __version__
from spades_desktop.engine import Seat
from spades_desktop.storage import Back, Felt, SortOrder
from spades_desktop.storage.settings import MAX_PLAYER_NAME
from spades_desktop.text.catalogue import (
    Message,
    _,
    language_code,
    language_name,
    languages,
    percent,
    translated,
)
from spades_desktop.text.characters import NAMES
from spades_desktop.text.settings import BACKS, FELTS
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.keys import FULL_SCREEN_NAME
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import card_back
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.card_rows import face_up_row
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import note, ruled
from spades_desktop.ui.screens.parts.tiles import ListRow, icon_button
from spades_desktop.ui.toolkit.setting_controls import (
    blind_nil_choice,
    partner_blind_choice,
    sound_toggle,
    speed_choice,
    volume_slider,
)
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Cells,
    Choice,
    Column,
    Label,
    Padded,
    Panel,
    Panes,
    Row,
    Scroll,
    Style,
    TextField,
    Toggle,
    Tone,
    Widget,
    icon_image,
)
from spades_desktop.ui.toolkit.widgets.swatches import Swatches

_TEXT_SCALES = (1.0, 1.25, 1.5, 1.75, 2.0)
_SEATS = {
    Seat.S: Message("Your name"),
    Seat.N: Message("Opposite you"),
    Seat.W: Message("On your left"),
    Seat.E: Message("On your right"),
}
_BOXES = Message(
    "Spades draws Latin, Greek and Cyrillic letters. Others are kept, but show as boxes."
)
_SECTIONS = {
    "play": (Icon.SLIDERS, Message("Playing", context="a section of the settings")),
    "cards": (Icon.CARDS, Message("Cards")),
    "display": (Icon.SCREEN, Message("Display")),
    "sound": (Icon.SPEAKER, Message("Sound and speech")),
    "names": (Icon.SPEECH, Message("Names")),
}
_SAMPLE = ("AS", "KH", "QC", "JD", "7C", "TD")


class SettingsScreen(FramedScreen):
    fixed_title = Message("Settings")
    width = 1200
    offers_settings = False

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._open = "play"

    def build(self) -> Widget:
        contents = {
            "play": self._play,
            "cards": self._cards,
            "display": self._display,
            "sound": self._sound,
            "names": self._names,
        }
        sections = Cells([*map(self._section, _SECTIONS)], 2 if self.one_column else 1, gap=6)
        body = contents[self._open]()
        keys = Button("shortcuts", _("Shortcuts"), self.app.link(pages.SHORTCUTS), small=True)
        leave = icon_button("quit", Icon.POWER, _("Quit"), self.app.quit)
        version = note(_("Spades {version}", version=__version__))
        if self.one_column:
            return Column(sections, Panel(body, padding=20), Row(keys, leave, version))
        foot = Column(Row(keys.grow(basis=0), leave, gap=8), version, gap=8)
        aside = Panel(Column(sections, Widget().stretch_down(), foot), padding=14)
        return Panes(aside.grow(0, 290), Panel(Scroll(body), padding=26).grow(basis=480))

    def _section(self, key: str) -> Widget:
        shape, name = _SECTIONS[key]
        content = Row(icon_image(shape, Tone.US, 22), Label(name(), Style.STRONG).grow(basis=0))
        row = ListRow(f"section {key}", Padded(content, 0, 8), partial(self._show, key))
        row.chosen = key == self._open
        return row

    def _show(self, key: str) -> None:
        self._open = key
        self.scroll_to_top()

    def _play(self) -> Widget:
        names = {code: language_name(code) for code in languages()}
        rows = [
            Choice(
                "language", _("Language"), names, language_code(), partial(self._set, "language")
            ),
            speed_choice(self._preferences),
            blind_nil_choice(
                self._preferences, _("Offer Blind Nil"), _("Ask before the cards turn up.")
            ),
            partner_blind_choice(self._preferences),
            self._toggle(
                "confirm_play", _("Select, then confirm"), _("A card plays on its second click.")
            ),
            self._toggle(
                "play_forced", _("Play forced cards"), _("Your only legal card plays by itself.")
            ),
            self._toggle(
                "card_counter", _("Card counter"), _("Shows the cards still out, and known voids.")
            ),
            self._toggle(
                "tutor",
                _("Tutor"),
                _("Asks before a costly move. A hand in which it asks is not rated."),
            ),
        ]
        return ruled(rows)

    def _cards(self) -> Widget:
        left, right = _("Left", context="side"), _("Right", context="side")
        sides = {SortOrder.SPADES_LEFT: left, SortOrder.SPADES_RIGHT: right}
        rows = [
            self._toggle("four_colours", _("Four colours"), _("Blue diamonds and green clubs.")),
            self._toggle("large_index", _("Large index"), _("Bigger ranks and suits.")),
            self._swatches("back", _("Card back"), translated(BACKS), _back_sample),
            self._choice("sort_order", _("Spades go on the"), sides),
            self._choice("high_cards_left", _("High cards go on the"), {True: left, False: right}),
        ]
        style, back = self._preferences.deck_style, self._preferences.settings.back
        return Column(face_up_row(_SAMPLE, style, 100, back), ruled(rows), gap=14)

    def _display(self) -> Widget:
        full = self._preferences.settings.window.full_screen
        rows = [
            self._choice(
                "text_scale", _("Text size"), {each: percent(each) for each in _TEXT_SCALES}
            ),
            self._swatches("felt", _("Felt"), translated(FELTS), _felt_sample),
            Toggle(
                "full_screen",
                _("Full screen"),
                full,
                self._preferences.set_full_screen,
                note=_("{keys}, on any screen.", keys=FULL_SCREEN_NAME),
            ),
            self._toggle("high_contrast", _("High contrast"), _("Black panels, with outlines.")),
            self._toggle("reduced_motion", _("Reduced motion"), _("Cards appear without flying.")),
        ]
        return ruled(rows)

    def _sound(self) -> Widget:
        rows = [
            sound_toggle(self._preferences),
            volume_slider(self._preferences),
            self._toggle(
                "table_talk", _("Table talk"), _("The players pull faces and say a few words.")
            ),
            self._toggle(
                "narration",
                _("Narration"),
                _("Speaks through your screen reader or system voice. F3, on any screen."),
            ),
        ]
        return ruled(rows)

    def _names(self) -> Widget:
        fields = ruled(self._name(seat, caption()) for seat, caption in _SEATS.items())
        drawable = all(
            fonts.has_shapes(self._preferences.settings.names.of(seat)) for seat in _SEATS
        )
        return Column(fields, None if drawable else Label(_BOXES(), Style.SMALL, Tone.GOLD), gap=16)

    def _name(self, seat: Seat, caption: str) -> Widget:
        def rename(name: str) -> None:
            self._preferences.change(
                names=replace(self._preferences.settings.names, **{field: name})
            )

        field = seat.title.lower()
        name = getattr(self._preferences.settings.names, field)
        character = self._preferences.usual_people.characters[seat]
        usual = NAMES[character]() if character else _("You")
        return TextField(field, caption, name, rename, placeholder=usual, limit=MAX_PLAYER_NAME)

    def _toggle(self, field: str, caption: str, remark: str) -> Widget:
        on = getattr(self._preferences.settings, field)
        return Toggle(field, caption, on, partial(self._set, field), note=remark)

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
        return Swatches(f"look {field}", caption, values, value, partial(self._set, field), sample)

    def _set(self, field: str, value: object) -> None:
        self._preferences.change(**{field: value})
        if field == "text_scale":
            self.refresh(field)  # everything moves, so bring the control back into view


_cached_back = cached(card_back)


def _back_sample(back: Back, theme: Theme) -> Surface:
    return _cached_back(back, theme.px(48))


def _felt_sample(felt: Felt, theme: Theme) -> Surface:
    middle, corner = Theme(theme.size, felt).cloth
    return shapes.shaded((theme.px(64), theme.px(40)), theme.px(7), middle, corner)
