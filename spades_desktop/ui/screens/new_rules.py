"""Rules that are new to the player, shown once, over the table, before the first deal is seen."""

from spades_desktop.engine import Rules
from spades_desktop.play.kinds.ladder import for_the_ladder
from spades_desktop.text.catalogue import _
from spades_desktop.text.rules import INTRODUCED, in_three_lines, rules_name
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


def next_introduction(app: Context, rules: Rules) -> Screen | None:
    settings = app.store.settings
    for name, variant in INTRODUCED.items():
        if rules in (variant, for_the_ladder(variant)) and name not in settings.rules_introduced:
            return NewRules(app, rules, name)
    return None


class NewRules(AppScreen):
    width = 640
    overlay = True

    def __init__(self, app: Context, rules: Rules, variant: str) -> None:
        super().__init__(app)
        self._rules, self._variant = rules, variant

    def build(self) -> Widget:
        numbered = (
            Row(
                Label(str(number), Style.HEADING, Tone.GOLD, spoken="").grow(0, 18),
                Label(line).grow(),
            )
            for number, line in enumerate(in_three_lines(self._variant, self._rules), start=1)
        )
        return page(
            rules_name(INTRODUCED[self._variant], ()),
            Column(*numbered, gap=14),
            Button("rules", _("All the rules"), self.app.link(pages.RULES, self._rules)),
            Spacer(),
            Button("play", _("Play"), self.back, primary=True),
        )

    def back(self) -> None:
        introduced = self._preferences.settings.rules_introduced
        self._preferences.change(rules_introduced=introduced | {self._variant})
        super().back()
