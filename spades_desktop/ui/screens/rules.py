"""The Rules page, made from a set of rules."""

from collections.abc import Iterable

from spades_desktop.engine import Rules
from spades_desktop.storage import RuleSet
from spades_desktop.text.rules import rules_names, sections
from spades_desktop.ui.screens.parts.pieces import section
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Button, Column, Spacer, Stepper, Widget, page


class RulesScreen(Screen):
    def __init__(
        self, host: Host, rules: Rules, rule_sets: Iterable[RuleSet], *, browse: bool = False
    ) -> None:
        """With ``browse``, the player can turn to any other set."""
        super().__init__(host)
        self.rules = rules
        self._sets = rules_names(rule_sets, [rules])
        self._browse = browse

    def build(self) -> Widget:
        parts = (section(heading, *words) for heading, words in sections(self.rules).items())
        chooser = Stepper("rule_set", "Rule set", self._sets, self.rules, self._turn_to, bare=True)
        return page(
            "How to play",
            Column(*parts, gap=24),
            chooser if self._browse else None,
            Spacer(),
            Button("done", "Done", self.back, primary=True),
            subtitle=self._sets[self.rules],
        )

    def _turn_to(self, rules: Rules) -> None:
        self.rules = rules
