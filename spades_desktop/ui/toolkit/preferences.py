"""The settings as the screens use them: a change is saved, and takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spades_desktop.engine import Seat, clockwise
from spades_desktop.play.seating import characters_of
from spades_desktop.storage import PERSON_SEAT, SavedGame, Settings, Speed, Store
from spades_desktop.text.people import People
from spades_desktop.ui.render.art import DeckStyle


class Preferences:
    def __init__(self, store: Store, speed: Speed | None = None) -> None:
        """``speed`` comes from the command line, and holds until another is chosen."""
        self._store, self._speed = store, speed
        self.listeners: list[Callable[[], None]] = []

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def speed(self) -> Speed:
        return self._speed or self.settings.speed

    @property
    def deck_style(self) -> DeckStyle:
        return DeckStyle.of(self.settings)

    def people(self, saved: SavedGame, watcher: Seat = PERSON_SEAT) -> People:
        """The names in the settings keep their places round the table, whoever watches."""
        names = ((seat, self.settings.names.of(seat)) for seat in clockwise(PERSON_SEAT))
        typed = [None if name == seat.title else name for seat, name in names]
        return People.around(watcher, typed, characters_of(saved))

    def portrait(self, people: People, seat: Seat) -> str:
        return people.characters[seat] or "hound"

    def change(self, **fields: Any) -> None:
        self._store.change_settings(**fields)
        if "speed" in fields:
            self._speed = None
        for listener in self.listeners:
            listener()

    def set_full_screen(self, on: bool) -> None:
        self.change(window=replace(self.settings.window, full_screen=on))
