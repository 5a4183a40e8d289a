"""The house-rule editor."""

from collections.abc import Callable
from functools import partial

from spades_desktop.engine import Rules
from spades_desktop.play.house_rules import OPTIONS, Option, why_not_saved, with_set, without_set
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_SET_NAME
from spades_desktop.text.rules import SHIPPED_SETS, UNNAMED, highlights, rules_name
from spades_desktop.text.wording import counted
from spades_desktop.ui.screens.parts.pieces import TABS, Tabs, note, rewind, ruled
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Row,
    Spacer,
    Stepper,
    Style,
    TextField,
    Tile,
    Toggle,
    Tone,
    Widget,
    page,
)

_START = "Start from"
_MOST_IN_A_ROW = 5


class HouseRulesScreen(Screen):
    width = 860

    def __init__(
        self, host: Host, preferences: Preferences, start: Callable[[Rules], None]
    ) -> None:
        super().__init__(host)
        self._preferences, self._start = preferences, start
        self.rules = preferences.settings.last_rules
        self._origin = rules_name(self.rules, preferences.settings.rule_sets)
        self._tab = _START
        self.refresh(TABS)

    def build(self) -> Widget:
        if self._tab == _START:
            body = self._sets()
        else:
            body = ruled(
                self._field(each) for each in OPTIONS[self._tab] if each.matters(self.rules)
            )
        edited = self._name() == UNNAMED
        return page(
            "House rules",
            Tabs({tab: tab for tab in (_START, *OPTIONS)}, self._tab, self._show, body, tall=465),
            Button("back", "Back", self.back),
            Button("save_as", "Save as…", self._ask_for_name),
            Spacer(),
            Button("play", "Play", lambda: self._start(self.rules), primary=True),
            subtitle="Your own changes, not saved under a name" if edited else self._name(),
        )

    def _name(self) -> str:
        """Of several sets with these rules, the one that the player chose or saved."""
        sets = self._preferences.settings.rule_sets
        chosen = RuleSet(self._origin, self.rules) in (*SHIPPED_SETS, *sets)
        return self._origin if chosen else rules_name(self.rules, sets)

    def _show(self, tab: str) -> None:
        self._tab = tab
        rewind(self)

    def _sets(self) -> Widget:
        named = (
            Row(
                self._set_tile(each),
                Button(f"delete {each.name}", "Delete", partial(self._delete, each), small=True),
            )
            for each in self._preferences.settings.rule_sets
        )
        return Column(*map(self._set_tile, SHIPPED_SETS), *named, gap=10)

    def _set_tile(self, rule_set: RuleSet) -> Widget:
        def load() -> None:
            self.rules, self._origin = rule_set.rules, rule_set.name
            self.refresh("play")

        is_chosen = rule_set == RuleSet(self._name(), self.rules)
        chosen = Label("Chosen", Style.CAPTION, Tone.GOLD) if is_chosen else None
        facts = [f"To {counted(rule_set.rules.win_at, 'point')}", *highlights(rule_set.rules)]
        heading = Row(Label(rule_set.name, Style.STRONG).grow(), chosen)
        content = Column(heading, note(". ".join(facts) + "."), gap=2)
        return Tile(
            f"{'shipped' if rule_set in SHIPPED_SETS else 'named'} {rule_set.name}", content, load
        ).grow(basis=240)

    def _field(self, option: Option) -> Widget:
        def change(value: object) -> None:
            self.rules = option.changed(self.rules, value)

        value = getattr(self.rules, option.field)
        if option.values is None:
            return Toggle(option.field, option.caption, value, change, note=option.note)
        in_a_row = len(option.values) <= _MOST_IN_A_ROW and value in option.values
        control = Choice if in_a_row else Stepper
        return control(option.field, option.caption, option.values, value, change, note=option.note)

    def _ask_for_name(self) -> None:
        def save(name: str) -> None:
            sets = with_set(self._preferences.settings.rule_sets, RuleSet(name, self.rules))
            self._preferences.change(rule_sets=sets)
            self._origin, self._tab = name, _START

        names = [each.name for each in self._preferences.settings.rule_sets]
        self.host.push(
            NameScreen(
                self.host, self._preferences, self._origin if self._origin in names else "", save
            )
        )

    def _delete(self, rule_set: RuleSet) -> None:
        def delete() -> None:
            sets = without_set(self._preferences.settings.rule_sets, rule_set.name)
            self._preferences.change(rule_sets=sets)

        message = f"“{rule_set.name}” will be forgotten. Games played under it stay as they are."
        confirm(self.host, "Delete these rules?", message, "Delete", delete)


class NameScreen(Screen):
    width = 600
    overlay = True

    def __init__(
        self, host: Host, preferences: Preferences, name: str, save: Callable[[str], None]
    ) -> None:
        super().__init__(host)
        self._preferences, self._name, self._save = preferences, name, save
        self.refresh("name")

    def build(self) -> Widget:
        sets, name = self._preferences.settings.rule_sets, self._name.strip()
        refusal = why_not_saved(sets, name)
        replaces = any(each.name == name for each in sets)
        remark = "This replaces the set of that name." if replaces else "It joins your named sets."
        return page(
            "Save these rules",
            Column(
                TextField("name", "Name", self._name, self._type, limit=MAX_SET_NAME),
                note(refusal or remark),
            ),
            Button("cancel", "Cancel", self.back),
            Spacer(),
            Button(
                "save",
                "Replace" if replaces else "Save",
                self._accept,
                primary=True,
                enabled=not refusal,
            ),
        )

    def _type(self, name: str) -> None:
        self._name = name

    def _accept(self) -> None:
        self._save(self._name.strip())
        self.back()
