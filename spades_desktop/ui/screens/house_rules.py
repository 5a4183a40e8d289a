"""The house-rule editor."""

from collections.abc import Callable
from functools import partial

from spades_desktop.engine import Rules
from spades_desktop.play.house_rules import (
    FIELDS,
    VALUES,
    Draft,
    Group,
    playable,
    why_unsaved,
    with_set,
    without_set,
)
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_SET_NAME
from spades_desktop.text.catalogue import Message, _, sentences, translated
from spades_desktop.text.house_rules import (
    GROUPS,
    caption,
    is_a_switch,
    now_settled,
    option_note,
    value_name,
    word_unsaved,
)
from spades_desktop.text.rules import shipped_sets, summary
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import note, ruled
from spades_desktop.ui.toolkit.dialog import confirm
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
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

_MOST_IN_A_ROW = 5
_TABS = "tabs"


class HouseRulesScreen(FramedScreen):
    fixed_title = Message("House rules")
    width = 1000
    offers_sections = False

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        rules = app.store.settings.edited_rules or app.store.settings.last_rules
        self._draft, self._shipped = Draft(rules), shipped_sets()
        self._origin = next(iter(self._alike), None)
        self._group: Group | None = None  # None shows the sets to start from
        self.refresh(_TABS)

    @property
    def rules(self) -> Rules:
        return self._draft.rules

    @property
    def _own_sets(self) -> tuple[RuleSet, ...]:
        return self._preferences.settings.rule_sets

    @property
    def _sets(self) -> tuple[RuleSet, ...]:
        return (*self._own_sets, *self._shipped)

    @property
    def _alike(self) -> list[RuleSet]:
        """The sets that play as these rules do."""
        return [each for each in self._sets if playable(each.rules) == self.rules]

    @property
    def _chosen(self) -> RuleSet | None:
        alike = self._alike
        return self._origin if self._origin in alike else next(iter(alike), None)

    def build(self) -> Widget:
        if self._group is None:
            body: Widget = Column(*map(self._set_row, self._sets), gap=10)
        else:
            body = ruled(filter(None, map(self._control, FIELDS[self._group])))
        tabs = {None: _("Start from")} | translated(GROUPS)
        chosen = self._chosen
        name = chosen.name if chosen else _("Your own changes, not saved under a name")
        return Column(
            Row(Choice(_TABS, _("Section"), tabs, self._group, self._show, bare=True)),
            Panel(Scroll(body), padding=20).stretch_down(),
            Row(
                note(name).grow(basis=160),
                Button("save_as", _("Save as…"), self._ask_for_name, small=self.host.theme.short),
                Button("play", _("Play"), self._play, primary=True, small=self.host.theme.short),
            ),
        )

    def _show(self, group: Group | None) -> None:
        self._group = group
        self.scroll_to_top()

    def _set_row(self, rule_set: RuleSet) -> Widget:
        mark = Label(_("Chosen"), Style.CAPTION, Tone.GOLD) if rule_set is self._chosen else None
        heading = Row(Label(rule_set.name, Style.STRONG).grow(), mark)
        content = Column(heading, note(summary(playable(rule_set.rules))), gap=2)
        load = partial(self._load, rule_set)
        if any(rule_set is shipped for shipped in self._shipped):
            return Tile(f"shipped {rule_set.name}", content, load)
        return Row(
            Tile(f"named {rule_set.name}", content, load).grow(basis=240),
            Button(
                f"delete {rule_set.name}", _("Delete"), partial(self._delete, rule_set), small=True
            ),
        )

    def _load(self, rule_set: RuleSet) -> None:
        self._draft, self._origin = Draft(rule_set.rules), rule_set
        if self.rules != rule_set.rules:
            self.host.toast(now_settled("lose_at", self.rules))
        self.refresh("play")

    def _control(self, field: str) -> Widget | None:
        offered = self._draft.offers(field)
        if not offered:
            return None
        value, change = getattr(self.rules, field), partial(self._change, field)
        remark = option_note(field, self.rules)
        if is_a_switch(field, self.rules):
            return Toggle(field, caption(field), value, change, note=remark)
        names = {each: value_name(field, each) for each in offered}
        in_a_row = len(VALUES[field]) <= _MOST_IN_A_ROW and value in offered
        control = Choice if in_a_row else Stepper
        return control(field, caption(field), names, value, change, note=remark)

    def _change(self, field: str, value: object) -> None:
        if settled := self._draft.choose(field, value):
            self.host.toast(sentences(*(now_settled(other, self.rules) for other in settled)))

    def _play(self) -> None:
        self._preferences.change(edited_rules=self.rules)
        self.app.new_game(self.rules)

    def _ask_for_name(self) -> None:
        name = self._origin.name if self._origin and self._origin in self._own_sets else ""
        self.host.push(NameScreen(self.host, self._preferences, name, self._save))

    def _save(self, name: str) -> None:
        self._origin = RuleSet(name, self.rules)
        sets = with_set(self._own_sets, self._origin)
        self._preferences.change(rule_sets=sets, edited_rules=self.rules)
        self._show(None)

    def _delete(self, rule_set: RuleSet) -> None:
        def delete() -> None:
            self._preferences.change(rule_sets=without_set(self._own_sets, rule_set.name))

        message = _(
            "“{name}” will be forgotten. Games played under it stay as they are.",
            name=rule_set.name,
        )
        confirm(self.host, _("Delete these rules?"), message, _("Delete"), delete)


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
        refusal = why_unsaved(sets, name)
        replaces = any(each.name == name for each in sets)
        remark = (
            _("This replaces the set of that name.") if replaces else _("It joins your named sets.")
        )
        return page(
            _("Save these rules"),
            Column(
                TextField("name", _("Name"), self._name, self._type, limit=MAX_SET_NAME),
                note(word_unsaved(refusal) if refusal else remark),
            ),
            Button("cancel", _("Cancel"), self.back),
            Spacer(),
            Button(
                "save",
                _("Replace") if replaces else _("Save"),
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
