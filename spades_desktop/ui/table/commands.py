"""All that the player can do at the table besides moving: the buttons, and their keys."""

from collections.abc import Callable

import pygame

from spades_desktop.engine import View
from spades_desktop.text import narration
from spades_desktop.ui.screens import overlays
from spades_desktop.ui.screens.menu import Menu
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Button, Row, Widget


class Commands:
    def __init__(self, shell: Shell, director: Director, moved: Callable[[], None]) -> None:
        """``moved`` is called when a command has changed the position."""
        self.shell, self.director, self.moved = shell, director, moved

    def toolbar(self) -> Widget:
        director = self.director
        helps = [
            Button("Hint", director.ask_for_hint, small=True, enabled=director.asking),
            Button("Undo", self.undo, small=True, enabled=director.can_undo),
            Button("Redo", self.redo, small=True, enabled=director.session.can_redo),
        ]
        return Row(
            *([] if director.guide else helps),
            Button("Last trick", self.show_last_trick, small=True, enabled=bool(self._seen.tricks)),
            Button("Menu", self.show_menu, small=True),
            gap=7,
            align="right",
        )

    def for_key(self, event: pygame.Event) -> Callable[[], object] | None:
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            on_z = self.redo if event.mod & pygame.KMOD_SHIFT else self.undo
            return {pygame.K_z: on_z, pygame.K_y: self.redo}.get(event.key)
        seen, names = self._seen, self.shell.settings.names
        keys: dict[int, Callable[[], object]] = {
            pygame.K_h: self.director.ask_for_hint,
            pygame.K_u: self.undo,
            pygame.K_r: self.redo,
            pygame.K_a: self.claim,
            pygame.K_l: self.show_last_trick,
            pygame.K_g: self.show_score_sheet,
            pygame.K_k: lambda: self._switch("card_counter", "Card counter on", "Card counter off"),
            pygame.K_m: lambda: self._switch("muted", "Sound off", "Sound on"),
            pygame.K_c: lambda: self._read(narration.read_hand(seen)),
            pygame.K_t: lambda: self._read(narration.read_trick(seen, names)),
            pygame.K_b: lambda: self._read(narration.read_bids(seen, names)),
            pygame.K_s: lambda: self._read(narration.read_score(seen)),
            pygame.K_o: lambda: self._read(narration.read_unseen(seen, names)),
        }
        return keys.get(event.key)

    def undo(self) -> None:
        if self.director.can_undo:
            self.director.undo()
            self.shell.say("Undone.")
            self.moved()

    def redo(self) -> None:
        if self.director.session.can_redo:
            self.director.redo()
            self.shell.say("Redone.")
            self.moved()

    def claim(self) -> None:
        if self.director.can_claim:
            self.director.claim()
            self.moved()

    def show_menu(self) -> None:
        self.shell.push(Menu(self.shell, self.director.session))

    def show_last_trick(self) -> None:
        if self._seen.tricks:
            self.shell.push(overlays.LastTrick(self.shell, self._seen))

    def show_score_sheet(self) -> None:
        self.shell.push(overlays.ScoreSheet(self.shell, self.director.session.game))

    def show_counter(self) -> None:
        self.shell.push(overlays.CardsOut(self.shell, self._seen))

    @property
    def _seen(self) -> View:
        return self.director.timeline.picture.view

    def _switch(self, setting: str, on: str, off: str) -> None:
        value = not getattr(self.shell.settings, setting)
        self.shell.apply_settings(**{setting: value})
        self.shell.toast(on if value else off)

    def _read(self, words: str) -> None:
        """Without narration the words are shown, so that the key still does something."""
        (self.shell.say if self.shell.settings.narration else self.shell.toast)(words)
