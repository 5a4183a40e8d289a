"""The settings as JSON."""

import json
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, reduce
from typing import Any, get_type_hints

import msgspec

from spades_desktop.engine import Rules
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, required, shortened
from spades_desktop.formats.rules import rules_from_json, rules_to_json
from spades_desktop.formats.stray_keys import refuse_stray_rules
from spades_desktop.storage import migrations
from spades_desktop.storage.lenient import LenientObject, Unmerged, as_list, with_theirs
from spades_desktop.storage.reports import BadValue
from spades_desktop.storage.settings import MAX_RULE_SETS, RuleSet, Settings
from spades_desktop.text.catalogue import _

FORMAT = 3
RULE_SETS = "rule_sets"


@dataclass(frozen=True)
class SettingsDocument:
    """A file's content, and what could be read of it."""

    content: dict[str, Any]
    settings: Settings
    bad_values: tuple[BadValue, ...] = ()
    set_items: tuple[Any, ...] = ()  # the JSON of each of ``settings.rule_sets``
    bad_set_items: tuple[Any, ...] = ()


NO_DOCUMENT = SettingsDocument({}, Settings())


def read_settings(value: Any) -> SettingsDocument:
    """Reads the settings, with a default for each missing or bad value. Raises ``Unreadable``."""
    values = LenientObject(fold_keys(value, _("the settings")))
    if (version := convert(values.keys.get("format", 1), int, "format")) > FORMAT:
        raise Unreadable(_("its format needs a newer version of Spades"))
    sets, items, bad_items = list[RuleSet](), [], []
    for number, item in enumerate(as_list(values.keys.get(RULE_SETS)), start=1):
        try:
            if len(sets) == MAX_RULE_SETS:
                raise Unreadable(_("there is room for {most} sets", most=MAX_RULE_SETS))
            sets.append(_rule_set(item))
            items.append(item)
        except Unreadable as error:
            values.bad.append(BadValue((RULE_SETS, _name_in(item) or str(number)), str(error)))
            bad_items.append(item)
    settings = _read_fields(Settings, values, rule_sets=tuple(sets))
    if version < FORMAT:
        settings, value = migrations.upgraded_settings(settings, values, value)
    return SettingsDocument(value, settings, tuple(values.bad), tuple(items), tuple(bad_items))


def encode_settings(settings: Settings, old: SettingsDocument = NO_DOCUMENT) -> bytes:
    """The file's bytes. It keeps ``old``'s unknown keys, and each bad value until that is set."""
    ours, as_read = {"format": FORMAT, **_to_json(settings)}, _to_json(old.settings)
    bad = {value.place for value in old.bad_values if value.place[0] in ours.keys() - {RULE_SETS}}
    keep = {
        p for p in bad if reduce(dict.__getitem__, p, ours) == reduce(dict.__getitem__, p, as_read)
    }
    merged = with_theirs(ours, old.content, keep, bad - keep)
    items = dict(zip((each.name for each in old.settings.rule_sets), old.set_items, strict=True))
    sets = [with_theirs(item, items.get(item["name"], {}), (), ()) for item in ours[RULE_SETS]]
    return json.dumps(merged | {RULE_SETS: [*sets, *old.bad_set_items]}, indent=2).encode()


def _read_fields(kind: type, values: LenientObject, **known: Any) -> Any:
    defaults = kind()
    for name, hint in _hints(kind).items():
        default = getattr(defaults, name)
        if name in known:
            continue
        if hint in (Rules, Rules | None):
            known[name] = values.read(name, rules_from_json, default)
        elif is_dataclass(default):
            known[name] = _read_fields(type(default), values.inside(name))
        else:
            known[name] = values.get(name, hint, default)
    return kind(**known)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind, include_extras=True)


def _rule_set(item: object) -> RuleSet:
    keys = fold_keys(item, _("a rule set"))
    rules = rules_from_json(required(keys, "rules"))
    refuse_stray_rules(keys, rules)
    return RuleSet(convert(required(keys, "name"), _hints(RuleSet)["name"], "name"), rules)


def _name_in(item: object) -> str:
    pairs = item.items() if isinstance(item, dict) else ()
    name = next((value for key, value in pairs if key.lower() == "name"), None)
    return shortened(name) if isinstance(name, str) else ""


def _to_json(value: Any) -> Any:
    if isinstance(value, Rules):
        return Unmerged(rules_to_json(value))
    if is_dataclass(value):
        return {field.name: _to_json(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple):
        return [_to_json(item) for item in value]
    return msgspec.to_builtins(value, order="deterministic")
