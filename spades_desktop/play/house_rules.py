"""What the house-rule editor offers, how its options settle one another, and the named sets."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from typing import Any

from spades_desktop.engine import RULES_500, Deck, Rules
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_RULE_SETS

USUAL_FLOOR = -200

# The limits within which even the weakest bots gain points from hand to hand.
# ``benchmarks.endings`` plays the worst rules inside them.
_DEAREST_BAG = 10  # points, its share of the penalty included
_HIGHEST_FORCED_CONTRACT_A_SEAT = 2
_HIGHEST_FORCED_CONTRACT_ALONE = 1
_DEAREST_NIL = 100


class Group(Enum):
    GAME = auto()
    BIDDING = auto()
    NIL = auto()
    PLAY = auto()
    SCORING = auto()


_ON_OR_OFF = (False, True)
FIELDS: dict[Group, dict[str, tuple[Any, ...]]] = {
    Group.GAME: {
        "partners": (True, False),
        "win_at": (*range(100, 800, 50), 1000),
        "lose_at": (None, *range(-100, -550, -50)),
        "hand_limit": (None, *range(1, 14), 15, 20),
    },
    Group.BIDDING: {
        "bidding": ("free", "suicide", "whiz", "mirror"),
        "contract": ("sum", "total"),
        "min_bid": tuple(range(5)),
        "min_contract": tuple(range(7)),
        "first_hand_bids_itself": _ON_OR_OFF,
    },
    Group.NIL: {
        "nil": (None, 25, 50, 60, 75, 100, 150, 200),
        "nil_exchange": tuple(range(5)),
        "nil_tricks_count": _ON_OR_OFF,
        "blind_nil": (None, 50, 100, 120, 150, 200, 250, 300, 400),
        "blind_nil_behind": (None, *range(50, 300, 50)),
        "exchange": tuple(range(5)),
        "blind_nils_per_team": (1, 2),
    },
    Group.PLAY: {
        "deck": tuple(Deck),
        "first_lead": ("any", "low-club"),
        "must_break_spades": _ON_OR_OFF,
        "first_trick_spades": _ON_OR_OFF,
    },
    Group.SCORING: {
        "missed_contract": ("bid", "short", "zero"),
        "ten_for_200": _ON_OR_OFF,
        "bag_points": (1, 0, -1, -5, -10),
        "bag_limit": (None, *range(3, 11), 12, 15, 20),
        "bag_penalty": (30, 50, 70, 100, 110, 150, 200),
    },
}
VALUES = {field: values for options in FIELDS.values() for field, values in options.items()}


class Draft:
    """Rules being edited. A choice that another rules out comes back when that other is undone.

    >>> draft = Draft(RULES_500)
    >>> draft.choose("bidding", "mirror")
    ['lose_at', 'blind_nil']
    >>> draft.choose("bidding", "free"), draft.rules == RULES_500
    (['lose_at', 'blind_nil'], True)
    """

    def __init__(self, rules: Rules) -> None:
        self._chosen = asdict(rules)
        self.rules = playable(rules)

    def choose(self, field: str, value: object) -> list[str]:
        """Returns the other fields that changed with it."""
        before, self._chosen[field] = self.rules, value
        self.rules = _settled(self._chosen)
        others = (other for other in VALUES if other != field)
        return [other for other in others if getattr(before, other) != getattr(self.rules, other)]

    def offers(self, field: str) -> tuple[Any, ...]:
        """The values that the other options leave open; none if the field has no effect."""
        if not matters(self.rules, field):
            return ()
        return tuple(
            value
            for value in VALUES[field]
            if getattr(_settled(self._chosen | {field: value}), field) == value
        )


def matters(rules: Rules, field: str) -> bool:
    """Whether the other rules leave the field any say in the game."""
    blind = rules.blind_nil is not None
    return {
        "contract": rules.partners and rules.bidding == "free",
        "min_bid": not rules.bids_count_trumps,
        "nil_exchange": rules.partners and rules.nil is not None,
        "nil_tricks_count": rules.partners and (blind or rules.nil is not None),
        "blind_nil": rules.bidding == "free",
        "blind_nil_behind": blind,
        "exchange": rules.partners and blind,
        "blind_nils_per_team": rules.partners and blind and not rules.exchange,
        "bag_penalty": rules.bag_limit is not None,
    }.get(field, True)


def _settled(chosen: Mapping[str, Any]) -> Rules:
    """Who plays whom settles the kind of bidding, and those two settle the rest."""
    fields = dict(chosen)
    if not fields["partners"]:
        fields.update(exchange=0, nil_exchange=0, contract="sum")
        if fields["bidding"] == "suicide":
            fields.update(bidding="free")
    if fields["bidding"] != "free":
        fields.update(blind_nil=None, contract="sum")
        if fields["nil"] is None:
            fields.update(nil=RULES_500.nil)
    return playable(Rules(**fields))


def playable(rules: Rules) -> Rules:
    """The rules, with a floor if their games might otherwise never end."""
    if rules.lose_at is None and needs_a_floor(rules):
        return replace(rules, lose_at=USUAL_FLOOR)
    return rules


def needs_a_floor(rules: Rules) -> bool:
    return rules.hand_limit is None and not _scores_climb(rules)


def _scores_climb(rules: Rules) -> bool:
    """Whether they are known to: nobody is made to overbid, and bags and nils are not dear."""
    penalty_a_bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    if rules.partners:
        forced = max(rules.min_bid, rules.min_contract / 2) > _HIGHEST_FORCED_CONTRACT_A_SEAT
    else:
        forced = max(rules.min_bid, rules.min_contract) > _HIGHEST_FORCED_CONTRACT_ALONE
    return (
        rules.bidding == "free"
        and not forced
        and penalty_a_bag - rules.bag_points <= _DEAREST_BAG
        and (rules.nil or 0) <= _DEAREST_NIL
    )


class Unsaved(Enum):
    """Why a set cannot be saved under a name."""

    NO_NAME = auto()
    NO_ROOM = auto()


def why_unsaved(rule_sets: tuple[RuleSet, ...], name: str) -> Unsaved | None:
    if not any(letter.isprintable() and not letter.isspace() for letter in name):
        return Unsaved.NO_NAME
    if len(without_set(rule_sets, name)) >= MAX_RULE_SETS:
        return Unsaved.NO_ROOM
    return None


def with_set(rule_sets: tuple[RuleSet, ...], new: RuleSet) -> tuple[RuleSet, ...]:
    """It replaces any set of its name, and goes first, so that its name is the one shown."""
    return (new, *without_set(rule_sets, new.name))


def without_set(rule_sets: tuple[RuleSet, ...], name: str) -> tuple[RuleSet, ...]:
    return tuple(each for each in rule_sets if each.name != name)


# The rest serves the editor until it moves to ``Draft``.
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
    return named | {value: str(value) for value in values}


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
