"""What a set of rules is called. The name follows from the values."""

from collections.abc import Iterable

from spades_desktop.engine import SHIPPED_RULES, Rules
from spades_desktop.play.house_rules import playable
from spades_desktop.play.kinds.daily import DAILY_RULES
from spades_desktop.play.kinds.ladder import LADDER_HANDS, for_the_ladder
from spades_desktop.storage import RuleSet
from spades_desktop.text.catalogue import Message, _, plural

UNNAMED = Message("House rules")
_SHIPPED = {
    "250": Message("250 rules"),
    "500": Message("500 rules"),
    "solo": Message("Solo"),
    "suicide": Message("Suicide"),
    "whiz": Message("Whiz"),
    "mirror": Message("Mirror"),
    "jokers-and-deuces": Message("Jokers and deuces"),
    "koz-maca": Message("Koz Maça"),
    "call-break": Message("Call Break"),
}


def shipped_sets() -> tuple[RuleSet, ...]:
    return tuple(RuleSet(_SHIPPED[key](), rules) for key, rules in SHIPPED_RULES.items())


def rules_name(rules: Rules, rule_sets: Iterable[RuleSet]) -> str:
    return rules_names(rule_sets, [rules])[rules]


def rules_names(rule_sets: Iterable[RuleSet], others: Iterable[Rules]) -> dict[Rules, str]:
    """The shipped sets, the player's own, and then ``others``, each once."""
    names: dict[Rules, str] = {}
    for each in (*shipped_sets(), *rule_sets):
        names.setdefault(each.rules, each.name)
    others = [rules for rules in dict.fromkeys(others) if rules not in names]
    derived, unnamed = _derived_names(names) if others else {}, 0
    for rules in others:
        if rules in derived:
            names[rules] = derived[rules]
        else:
            unnamed += 1
            names[rules] = (
                UNNAMED() if unnamed == 1 else _("House rules ({number})", number=unnamed)
            )
    return names


def _derived_names(names: dict[Rules, str]) -> dict[Rules, str]:
    """The names of the rules that the game itself makes out of a named set."""
    derived = {
        playable(rules): _("{name}, with a floor", name=name) for rules, name in names.items()
    }
    for each in shipped_sets():
        derived[for_the_ladder(each.rules)] = plural(
            "{name}, {count} hand", "{name}, {count} hands", LADDER_HANDS, name=each.name
        )
    return derived | {DAILY_RULES: _("Daily deal")}
