"""Rules that are new to the player, shown once, over the table, before the first deal is seen."""

from collections.abc import Sequence
from typing import Any

from spades_desktop.engine import VARIANTS, Rules
from spades_desktop.play.kinds.ladder import for_the_ladder
from spades_desktop.text.lessons import blind_nil_in_three_lines
from spades_desktop.text.rules import in_three_lines, rules_name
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
    for name, variant in VARIANTS.items():
        if rules in (variant, for_the_ladder(variant)) and name not in settings.rules_introduced:
            read = {"rules_introduced": settings.rules_introduced | {name}}
            return NewRules(app, rules, rules_name(variant, ()), in_three_lines(name, rules), read)
    if settings.new_to_blind_nil and rules.blind_nil is not None:
        lines = blind_nil_in_three_lines(rules)
        return NewRules(app, rules, "Blind Nil", lines, {"new_to_blind_nil": False})
    return None


class NewRules(AppScreen):
    width = 640
    overlay = True

    def __init__(
        self, app: Context, rules: Rules, title: str, lines: Sequence[str], read: dict[str, Any]
    ) -> None:
        """``read`` is the change to the settings that marks it as read."""
        super().__init__(app)
        self._rules, self._title, self._lines, self._read = rules, title, lines, read

    def build(self) -> Widget:
        numbered = (
            Row(
                Label(str(number), Style.HEADING, Tone.GOLD, spoken="").grow(0, 18),
                Label(line).grow(),
            )
            for number, line in enumerate(self._lines, start=1)
        )
        return page(
            self._title,
            Column(*numbered, gap=14),
            Button("rules", "All the rules", self.app.link(pages.RULES, self._rules)),
            Spacer(),
            Button("play", "Play", self.back, primary=True),
        )

    def back(self) -> None:
        self._preferences.change(**self._read)
        super().back()
