"""Starting a game from its number."""

from spades_desktop.engine import Rules
from spades_desktop.play.fairness import parse_game_number
from spades_desktop.text.rules import rules_names
from spades_desktop.ui import routes
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Spacer,
    Stepper,
    Style,
    TextField,
    Tone,
    Widget,
    page,
)


class NumberedGameScreen(Screen):
    width = 620
    overlay = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._typed = ""
        self._rules = shell.settings.last_rules
        self.refresh("Game number")

    def build(self) -> Widget:
        sets = rules_names(self.shell.settings.rule_sets, [self.shell.settings.last_rules])
        number = parse_game_number(self._typed)
        mistyped = number is None and self._typed.strip()
        body = Column(
            TextField("Game number", self._typed, self._type, placeholder="Type or paste it"),
            Label("A game number has digits only.", Style.SMALL, Tone.THEM) if mistyped else None,
            Stepper("Rules", sets, self._rules, self._choose),
        )
        return page(
            "Play a game by its number",
            body,
            Button("Cancel", self.back),
            Spacer(),
            Button(
                "Play",
                lambda: routes.new_game(self.shell, self._rules, number),
                primary=True,
                enabled=number is not None,
            ),
            subtitle="The same number and deck give the same deals, on any computer.",
        )

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
