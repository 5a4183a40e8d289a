"""What a set of rules is called. The name follows from the values."""

from collections.abc import Iterable

from spades_desktop.engine import JOKERS_AND_DEUCES, STANDARD_RULES, VARIANTS, Rules
from spades_desktop.play.house_rules import playable
from spades_desktop.play.kinds.daily import DAILY_RULES
from spades_desktop.play.kinds.ladder import LADDER_HANDS, for_the_ladder
from spades_desktop.storage import RuleSet

SHIPPED_SETS = (
    *(RuleSet(f"{name} rules", rules) for name, rules in STANDARD_RULES.items()),
    *(RuleSet(name.title(), rules) for name, rules in VARIANTS.items()),
    RuleSet("Jokers and deuces", JOKERS_AND_DEUCES),
)
UNNAMED = "House rules"
_OF_OTHER_KINDS = {
    DAILY_RULES: "Daily deal",
    **{for_the_ladder(each.rules): f"{each.name}, {LADDER_HANDS} hands" for each in SHIPPED_SETS},
}


def rules_name(rules: Rules, rule_sets: Iterable[RuleSet]) -> str:
    return rules_names(rule_sets, [rules])[rules]


def rules_names(rule_sets: Iterable[RuleSet], others: Iterable[Rules]) -> dict[Rules, str]:
    """The shipped sets, the player's own, and then ``others``, each once."""
    names: dict[Rules, str] = {}
    for each in (*SHIPPED_SETS, *rule_sets):
        names.setdefault(each.rules, each.name)
    floored = {playable(rules): f"{name}, with a floor" for rules, name in names.items()}
    derived = floored | _OF_OTHER_KINDS
    unnamed = 0
    for rules in dict.fromkeys(others):
        if rules in derived:
            names.setdefault(rules, derived[rules])
        elif rules not in names:
            unnamed += 1
            names[rules] = UNNAMED if unnamed == 1 else f"{UNNAMED} ({unnamed})"
    return names
