"""Starting a game from its number."""

from spades_desktop.engine import Rules
from spades_desktop.formats.game_number import parse_game_number
from spades_desktop.text.assistance import CHOOSE_NUMBER
from spades_desktop.text.rules import rules_names
from spades_desktop.ui.context import AppScreen, Context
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


class NumberedGameScreen(AppScreen):
    width = 620
    overlay = True

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        settings = app.store.settings
        self._typed, self._rules = "", settings.last_rules
        self._sets = rules_names(settings.rule_sets, [settings.last_rules])
        self.refresh("number")

    def build(self) -> Widget:
        number = parse_game_number(self._typed)
        notice = CHOOSE_NUMBER
        mistyped = number is None and self._typed.strip()
        body = Column(
            TextField(
                "number", "Game number", self._typed, self._type, placeholder="Type or paste it"
            ),
            Label("A game number has digits only.", Style.SMALL, Tone.THEM) if mistyped else None,
            Stepper("rules", "Rules", self._sets, self._rules, self._choose),
        )
        return page(
            notice.title(),
            body,
            Button("cancel", "Cancel", self.back),
            Spacer(),
            Button(
                "play",
                notice.verb(),
                lambda: self.app.new_game(self._rules, number),
                primary=True,
                enabled=number is not None,
            ),
            subtitle=notice.message(),
        )

    def _type(self, typed: str) -> None:
        self._typed = typed

    def _choose(self, rules: Rules) -> None:
        self._rules = rules
