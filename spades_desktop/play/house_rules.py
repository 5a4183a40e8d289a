"""What the house-rule editor offers, and the player's named sets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from spades_desktop.engine import Deck, Rules
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_RULE_SETS
from spades_desktop.text.wording import figure


@dataclass(frozen=True)
class Option:
    """One field of ``Rules``. Every mix of the values on offer makes a playable game."""

    field: str
    caption: str
    note: str
    values: Mapping[Any, str] | None = None  # None: on or off
    matters: Callable[[Rules], bool] = lambda rules: True

    def changed(self, rules: Rules, value: Any) -> Rules:
        return replace(rules, **{self.field: value})


def _numbers(values: Iterable[int], none: str = "") -> dict[int | None, str]:
    named: dict[int | None, str] = {None: none} if none else {}
    return named | {value: figure(value) for value in values}


def _has_blind_nil(rules: Rules) -> bool:
    return rules.blind_nil is not None


OPTIONS = {
    "Game": (
        Option(
            "deck",
            "Deck",
            "Jokers are the top spades. With deuces, the twos of diamonds and spades come next.",
            {
                Deck.STANDARD: "Standard",
                Deck.JOKERS: "Jokers",
                Deck.JOKERS_DEUCES: "Jokers and deuces",
            },
        ),
        Option(
            "win_at",
            "Win at",
            "The score that ends the game.",
            _numbers([*range(100, 800, 50), 1000]),
        ),
        Option(
            "lose_at",
            "Lose at",
            "A team that falls this low has lost.",
            _numbers(range(-100, -550, -50), "No floor"),
        ),
        Option(
            "hand_limit",
            "Hand limit",
            "The team in front after this many hands wins.",
            _numbers([*range(1, 14), 15, 20], "No limit"),
        ),
    ),
    "Bidding": (
        Option(
            "contract",
            "Contract",
            "Add the partners’ bids, or let the second bidder name the total.",
            {"sum": "Added", "total": "Team total"},
        ),
        Option(
            "min_bid", "Lowest bid", "A bid of 0 is no nil, and has no bonus.", _numbers(range(3))
        ),
        Option(
            "min_contract",
            "Board",
            "A lower team contract is raised to this.",
            {0: "Off"} | _numbers(range(1, 7)),
        ),
        Option("ten_for_200", "Ten for 200", "A contract of ten or more scores 200 if made."),
    ),
    "Nil": (
        Option(
            "nil",
            "Nil",
            "Won or lost on a bid to take no trick.",
            _numbers([25, 50, 60, 75, 100, 150, 200], "Not allowed"),
        ),
        Option(
            "nil_tricks_count",
            "A nil’s tricks count",
            "If off, they never help the contract, and each is a bag.",
            matters=lambda rules: rules.nil is not None or _has_blind_nil(rules),
        ),
        Option(
            "blind_nil",
            "Blind Nil",
            "Won or lost on a nil bid before seeing the cards.",
            _numbers([50, 100, 120, 150, 200, 250, 300, 400], "Not allowed"),
        ),
        Option(
            "blind_nil_behind",
            "Blind Nil only when behind by",
            "How far a team must trail to bid it.",
            _numbers(range(50, 300, 50), "Any time"),
            _has_blind_nil,
        ),
        Option(
            "exchange",
            "Blind Nil exchange",
            "Cards that the blind bidder swaps with the partner.",
            {0: "None"} | _numbers(range(1, 5)),
            _has_blind_nil,
        ),
        Option(
            "blind_nils_per_team",
            "Blind Nils a team",
            "Whether both partners may go blind in one hand.",
            _numbers([1, 2]),
            lambda rules: _has_blind_nil(rules) and not rules.exchange,
        ),
    ),
    "Tricks and bags": (
        Option("must_break_spades", "Spades must be broken", "If off, they may be led at once."),
        Option(
            "first_trick_spades",
            "Spades on the first trick",
            "If off, nobody may trump the first trick.",
        ),
        Option(
            "bag_limit",
            "Bag limit",
            "The number of extra tricks that brings the penalty.",
            _numbers([*range(3, 11), 12, 15, 20], "No penalty"),
        ),
        Option(
            "bag_penalty",
            "Bag penalty",
            "Points lost each time the limit is reached.",
            _numbers([30, 50, 70, 100, 110, 150, 200]),
            lambda rules: rules.bag_limit is not None,
        ),
    ),
}


def why_not_saved(rule_sets: tuple[RuleSet, ...], name: str) -> str | None:
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        return "Type a name to save these rules under."
    if len(without_set(rule_sets, name)) >= MAX_RULE_SETS:
        return f"There is room for {MAX_RULE_SETS} sets. Delete one first."
    return None


def with_set(rule_sets: tuple[RuleSet, ...], new: RuleSet) -> tuple[RuleSet, ...]:
    """It replaces any set of its name, and goes first, so that its name is the one shown."""
    return (new, *without_set(rule_sets, new.name))


def without_set(rule_sets: tuple[RuleSet, ...], name: str) -> tuple[RuleSet, ...]:
    return tuple(each for each in rule_sets if each.name != name)
