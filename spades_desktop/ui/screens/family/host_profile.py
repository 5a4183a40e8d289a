"""Where a host who plays chooses a name and a portrait. They are kept in the settings."""

from dataclasses import replace

from spades_desktop.family.seats import PORTRAITS, character_of, tidy_name
from spades_desktop.family.table import FamilyTable
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.storage.settings import MAX_PLAYER_NAME
from spades_desktop.text.catalogue import _
from spades_desktop.text.family import portrait_name
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Row,
    Spacer,
    Stepper,
    TextField,
    Tone,
    Widget,
    page,
)


class HostProfile(AppScreen):
    width = 640
    overlay = True

    def __init__(self, app: Context, table: FamilyTable) -> None:
        super().__init__(app)
        self._table, self._host = table, table.seats.people[USUAL_SEAT]
        self._typed, self._portrait = "", self._host.portrait

    def shown(self) -> None:
        self.refresh(focus="name")

    def build(self) -> Widget:
        taken = {guest.portrait for guest in self._table.seats.guests.values()}
        free = {each: portrait_name(each) for each in PORTRAITS if each not in taken}
        name = TextField(
            "name",
            _("Your name"),
            self._typed,
            self._type,
            placeholder=self._host.name,
            limit=MAX_PLAYER_NAME,
        )
        portrait = Stepper("portrait", _("Your portrait"), free, self._portrait, self._choose)
        return page(
            _("How the others see you"),
            Row(face(self._portrait, 88, Tone.US), Column(name, portrait).grow(basis=300), gap=20),
            Button("cancel", _("Cancel"), self.back),
            Spacer(),
            Button("save", _("Save"), self._save, primary=True),
        )

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _choose(self, portrait: str) -> None:
        self._portrait = portrait

    def _save(self) -> None:
        names = self._preferences.settings.names
        names = replace(names, south=tidy_name(self._typed) or names.south)
        self._preferences.change(names=names, portrait=character_of(self._portrait))
        self._table.seat_host()
        self.host.pop()
