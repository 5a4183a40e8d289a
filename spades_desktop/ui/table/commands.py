"""All that the person can do at the table besides moving: the buttons, and their keys."""

from collections.abc import Callable
from dataclasses import dataclass

import pygame

from spades_desktop.engine import View
from spades_desktop.play.match import Match
from spades_desktop.play.status import Asking
from spades_desktop.text import narration
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.table.open_cards import open_hands
from spades_desktop.ui.table.timeline import Timeline
from spades_desktop.ui.table.toolbar import Toolbar, ToolButton


@dataclass
class Commands:
    app: Context
    match: Match
    timeline: Timeline
    moved: Callable[[], None]  # called when a command has changed the position

    def toolbar(self) -> Toolbar:
        match, has_trick = self.match, bool(self._seen.tricks)
        helps = [
            ToolButton("hint", _("Hint"), Icon.BULB, self.hint, enabled=self._can_hint, named=True),
            ToolButton("undo", _("Undo"), Icon.UNDO, self.undo, enabled=match.can_undo, named=True),
            ToolButton("redo", _("Redo"), Icon.REDO, self.redo, enabled=match.can_redo),
        ]
        return Toolbar(
            *(helps if match.kind.helps else []),
            ToolButton(
                "last_trick", _("Last trick"), Icon.CARDS, self.show_last_trick, enabled=has_trick
            ),
            ToolButton("menu", _("Menu"), Icon.MENU, self.show_menu),
        )

    def for_key(self, event: pygame.Event) -> Callable[[], object] | None:
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            on_z = self.redo if event.mod & pygame.KMOD_SHIFT else self.undo
            return {pygame.K_z: on_z, pygame.K_y: self.redo}.get(event.key)
        seen, people = self._seen, self._people
        keys: dict[int, Callable[[], object]] = {
            pygame.K_h: self.hint,
            pygame.K_w: self.show_why,
            pygame.K_u: self.undo,
            pygame.K_r: self.redo,
            pygame.K_a: self.claim,
            pygame.K_l: self.show_last_trick,
            pygame.K_g: self.show_score_sheet,
            pygame.K_k: lambda: self._switch(
                "card_counter", _("Card counter on"), _("Card counter off")
            ),
            pygame.K_m: lambda: self._switch("muted", _("Sound off"), _("Sound on")),
            pygame.K_c: lambda: self._read(self._hands_in_sight()),
            pygame.K_t: lambda: self._read(narration.read_trick(seen, people)),
            pygame.K_b: lambda: self._read(narration.read_bids(seen, people)),
            pygame.K_s: lambda: self._read(narration.read_score(seen, people)),
            pygame.K_o: lambda: self._read(narration.read_unseen(seen, people)),
        }
        return keys.get(event.key)

    def hint(self) -> None:
        if self._can_hint:
            self.match.ask_for_hint()

    def show_why(self) -> None:
        advice = status.advice if isinstance(status := self.match.status, Asking) else None
        if advice and advice.analysis:
            self.app.open(pages.WHY, advice.analysis, self._people)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self.app.shell.say(_("Undone."))
            self.moved()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self.app.shell.say(_("Redone."))
            self.moved()

    def claim(self) -> None:
        if self.timeline.still and self.match.can_claim:
            self.match.claim()
            self.moved()

    def show_menu(self) -> None:
        self.app.open(pages.MENU, self.match)

    def show_last_trick(self) -> None:
        if self._seen.tricks:
            self.app.open(pages.LAST_TRICK, self._seen, self._people)

    def show_score_sheet(self) -> None:
        self.app.open(pages.SCORE_SHEET, self.match)

    def show_counter(self) -> None:
        self.app.open(pages.CARDS_OUT, self._seen, self._people)

    @property
    def _can_hint(self) -> bool:
        return self.timeline.still and self.match.can_hint

    @property
    def _people(self) -> People:
        return self.app.preferences.people(self.match.saved)

    @property
    def _seen(self) -> View:
        """The view that the table is showing, which can be a few moves behind the match."""
        return self.timeline.picture.view

    def _hands_in_sight(self) -> str:
        seen, people = self._seen, self._people
        others = open_hands(self.match.game.state, seen) if self.match.kind.shows_every_hand else {}
        named = (f"{people.name(seat)}. {narration.by_suit(hand)}" for seat, hand in others.items())
        return " ".join([narration.read_hand(seen), *named])

    def _switch(self, setting: str, on: str, off: str) -> None:
        value = not getattr(self.app.preferences.settings, setting)
        self.app.preferences.change(**{setting: value})
        self.app.shell.toast(on if value else off)

    def _read(self, words: str) -> None:
        """Says the words, or shows them if narration is off."""
        shell = self.app.shell
        tell = shell.say if self.app.preferences.settings.narration else shell.toast
        tell(words)
