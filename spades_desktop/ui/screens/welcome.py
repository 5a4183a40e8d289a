"""What the first start opens on."""

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.play.lessons import lessons
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen
from spades_desktop.ui.render.art.club_room import dark_room, wordmark
from spades_desktop.ui.screens.parts.faces import who_plays_whom
from spades_desktop.ui.toolkit.widgets import Button, Column, Image, Label, Row, Style, Tone, Widget


class Welcome(AppScreen):
    width = 700
    backdrop = staticmethod(dark_room)

    def build(self) -> Widget:
        short = self.host.theme.short
        buttons = Row(
            Button("skip", _("I know Spades"), self.back),
            Button("learn", _("Teach me"), self._learn, primary=True),
            align="centre",
        )
        return Column(
            Image(lambda theme: wordmark(theme.px(80 if short else 140))),
            who_plays_whom(self._preferences, 100 if short else 140, self._easy_table),
            Column(
                Label(_("New to Spades?"), Style.TITLE, align="centre"),
                Label(
                    _("Two short lessons at the table, and you are ready for a game."),
                    tone=Tone.MUTED,
                    align="centre",
                ),
                gap=4,
            ),
            buttons,
            gap=32,
        )

    def back(self) -> None:
        self._preferences.change(lessons_offered=True)
        super().back()

    @property
    def _easy_table(self) -> Lineup:
        return self._preferences.settings.characters.against(Level.EASY)

    def _learn(self) -> None:
        self._preferences.change(lessons_offered=True, characters=self._easy_table)
        self.app.open(pages.LEARN)
        self.app.play_lesson(lessons()[0])
