"""What the first start opens on."""

from spades_desktop.play.lessons import lessons
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen
from spades_desktop.ui.render.art.club_room import dark_room, wordmark
from spades_desktop.ui.screens.parts.faces import company
from spades_desktop.ui.toolkit.widgets import Button, Column, Image, Label, Row, Style, Tone, Widget

_OFFER = "A few short lessons teach it at the table. You can leave at any time."


class Welcome(AppScreen):
    width = 700
    backdrop = staticmethod(dark_room)

    def build(self) -> Widget:
        short = self.host.theme.short
        buttons = Row(
            Button("skip", "I know Spades", self.back),
            Button("learn", "Teach me", self._learn, primary=True),
            align="centre",
        )
        return Column(
            Image(lambda theme: wordmark(theme.px(80 if short else 140))),
            company(self._preferences, 100 if short else 140),
            Column(
                Label("New to Spades?", Style.TITLE, align="centre"),
                Label(_OFFER, tone=Tone.MUTED, align="centre"),
                gap=4,
            ),
            buttons,
            gap=32,
        )

    def back(self) -> None:
        self._preferences.change(lessons_offered=True)
        super().back()

    def _learn(self) -> None:
        self._preferences.change(lessons_offered=True, new_to_blind_nil=True)
        self.app.open(pages.LESSONS)
        self.app.play_lesson(lessons()[0])
