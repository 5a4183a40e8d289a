"""The computer as a screen for everyone: large enough to read across a room, and with no hand."""

from functools import partial

import pygame
from pygame import Rect

from spades_desktop.engine import Seat
from spades_desktop.family.screens import Playing
from spades_desktop.family.table import FamilyTable
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.art.table_top import table_top
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.family.menu import FamilyMenu
from spades_desktop.ui.screens.family.round_button import RoundButton
from spades_desktop.ui.screens.family.shared_signs import Signs
from spades_desktop.ui.screens.family.shared_trick import SharedTrick
from spades_desktop.ui.toolkit.widgets import Button, Widget


class SharedScreen(AppScreen):
    """The table for onlookers. It is given only what a phone with no seat would be sent."""

    is_a_table = True
    backdrop = staticmethod(table_top)

    def __init__(self, app: Context, table: FamilyTable) -> None:
        super().__init__(app)
        self._table = table
        self.shown_now: Playing | None = None
        self._drawn_ahead_for: object = None
        self._trick = SharedTrick(table.rules.deck)

    @property
    def animating(self) -> bool:
        return self._trick.moving(self.host.time)

    def back(self) -> None:
        self.host.push(FamilyMenu(self.app, self._table))

    def lay_out(self, area: Rect) -> Widget:
        if isinstance(now := self._table.game_screen(None), Playing):
            self._follow(now)
        if self.shown_now is None:
            return Widget()
        server = self._table.server
        root = Signs(
            self.shown_now,
            (self._table.link, server.authority) if server else None,
            RoundButton("menu", Icon.MENU, _("Menu"), self.back),
            {
                player.seat: Button(
                    f"bot_{player.seat}",
                    words.LET_A_BOT_PLAY(),
                    partial(self._table.let_a_bot_play, Seat(player.seat)),
                    small=self.host.theme.short or self.host.theme.text_scale > 1,
                )
                for player in self.shown_now.players
                if player.away and not player.bot
            },
        )
        root.place(self.host.theme, area.copy())
        settings = self._preferences.settings
        if self._drawn_ahead_for != (self.host.theme, settings):
            self._drawn_ahead_for = self.host.theme, settings
            self.app.prerenderer.prepare(self._trick.pictures_ahead(root, settings))
        return root

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if self.shown_now and isinstance(self.root, Signs):
            time = self.host.time if self.host.top is self else float("inf")
            self._trick.draw(painter, self.root, self._preferences.settings, time)

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_m:
            self._preferences.change(muted=not self._preferences.settings.muted)
        return bool(event.key == pygame.K_m)

    def _follow(self, now: Playing) -> None:
        before, self.shown_now = self.shown_now, now
        still = self._preferences.settings.reduced_motion or before is None
        self._trick.follow(now, float("-inf") if still else self.host.time)
        if before is None or before.news == now.news:
            return
        self.host.say(now.news)
        if before.title != now.title:
            self.app.sounds.play(Cue.SHUFFLE)
        else:
            self.app.sounds.play(Cue.PLAY if now.trick else Cue.BID)
