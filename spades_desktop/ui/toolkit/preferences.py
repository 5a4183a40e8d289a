"""The settings as the screens use them: a change is saved, and takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Seat, clockwise
from spades_desktop.storage import USUAL_SEAT, SavedGame, Settings, Speed, Store
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import language, switch_to
from spades_desktop.text.people import People, people_in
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

    @property
    def usual_people(self) -> People:
        """The player among the characters that are chosen in the settings."""
        return self.people_of(self.settings.characters)

    @property
    def usual_portrait(self) -> str:
        """The player's face among ``usual_people``."""
        return self.portrait(self.usual_people, USUAL_SEAT)

    def people(self, saved: SavedGame) -> People:
        if saved.seating.has_guests:
            return people_in(saved.seating)
        return self.people_of(saved.seating.lineup, saved.seating.own_seat)

    def people_of(self, lineup: Lineup, watcher: Seat = USUAL_SEAT) -> People:
        """The player among ``lineup``. Typed names keep their places, whoever watches."""
        typed = [self.settings.names.of(seat) for seat in clockwise(USUAL_SEAT)]
        return People.around(watcher, typed, lineup.clockwise)

    def portrait(self, people: People, seat: Seat) -> str:
        """A seat's face. The player is the hound while the chosen face is a bot's at this table."""
        own = self.settings.portrait
        own_face = own if own and own not in people.characters else HOUND
        return people.characters[seat] or people.guest_portraits[seat] or own_face

    def change(self, **fields: Any) -> None:
        self._store.change_settings(**fields)
        if "speed" in fields:
            self._speed = None
        if "language" in fields:
            switch_to(language(self.settings.language))
        for listener in self.listeners:
            listener()

    def set_full_screen(self, on: bool) -> None:
        self.change(window=replace(self.settings.window, full_screen=on))
