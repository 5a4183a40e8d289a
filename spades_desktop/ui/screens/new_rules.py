"""Rules that are new to the player, shown once, over the table, before the first deal is seen."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from spades_desktop.engine import VARIANTS, Rules
from spades_desktop.text.lessons import blind_nil_in_three_lines
from spades_desktop.text.rules import in_three_lines, rules_name
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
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


def introductions(
    host: Host, preferences: Preferences, rules: Rules, show_rules: Callable[[Rules], None]
) -> Iterator[Screen]:
    """The last is to be read first."""
    settings, show_all = preferences.settings, partial(show_rules, rules)
    if settings.new_to_blind_nil and rules.blind_nil is not None:
        taught = partial(preferences.change, new_to_blind_nil=False)
        yield NewRules(host, "Blind Nil", blind_nil_in_three_lines(rules), taught, show_all)
    for name, variant in VARIANTS.items():
        if rules == variant and name not in settings.rules_introduced:
            read = partial(preferences.change, rules_introduced=settings.rules_introduced | {name})
            yield NewRules(host, rules_name(rules, ()), in_three_lines(name), read, show_all)


class NewRules(Screen):
    width = 640
    overlay = True

    def __init__(
        self,
        host: Host,
        title: str,
        lines: Sequence[str],
        mark_as_read: Callable[[], None],
        show_all_rules: Callable[[], None],
    ) -> None:
        super().__init__(host)
        self._title, self._lines = title, lines
        self._mark_as_read, self._show_all_rules = mark_as_read, show_all_rules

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
            Button("rules", "All the rules", self._show_all_rules),
            Spacer(),
            Button("play", "Play", self.back, primary=True),
        )

    def back(self) -> None:
        self._mark_as_read()
        super().back()
