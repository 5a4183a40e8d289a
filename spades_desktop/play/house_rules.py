"""What the house-rule editor offers, how its options settle one another, and the named sets."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from enum import Enum, auto
from typing import Any

from spades_desktop.engine import RULES_500, Deck, Rules
from spades_desktop.engine.rules import BLIND_SIX
from spades_desktop.storage import RuleSet
from spades_desktop.storage.settings import MAX_RULE_SETS

USUAL_FLOOR = -200
USUAL_HANDS = 10  # in a game with no goal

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
        "win_at": (*range(100, 800, 50), 1000, None),
        "lose_at": (None, *range(-100, -550, -50)),
        "hand_limit": (None, *range(1, 14), 15, 20),
        "anticlockwise": (False, True),
    },
    Group.BIDDING: {
        "bidding": ("free", "suicide", "whiz", "mirror"),
        "contract": ("sum", "total"),
        "min_bid": tuple(range(5)),
        "min_contract": tuple(range(7)),
        "blind_six": (None, *range(50, 300, 50)),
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
        "must_beat": ("never", "trump-to-win", "always-trump"),
        "first_lead": ("any", "low-club", "all-low-clubs"),
        "must_break_spades": _ON_OR_OFF,
        "first_trick_spades": _ON_OR_OFF,
    },
    Group.SCORING: {
        "overtrick_limit": (None, *range(1, 7)),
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
        """Sets a field, and returns the other fields that changed with it."""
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
        "blind_six": rules.partners and rules.bidding == "free",
        "first_trick_spades": not rules.has_duty and rules.first_lead != "all-low-clubs",
        "bag_penalty": rules.bag_limit is not None,
    }.get(field, True)


def _settled(chosen: Mapping[str, Any]) -> Rules:
    """The nearest rules that make a game. Where two choices clash, the one that is higher up in the
    editor stands.
    """
    fields = dict(chosen)
    if fields["win_at"] is None and fields["hand_limit"] is None:
        fields.update(hand_limit=USUAL_HANDS)
    if not fields["partners"]:
        fields.update(exchange=0, nil_exchange=0, contract="sum", blind_six=None)
        if fields["bidding"] == "suicide":
            fields.update(bidding="free")
    if fields["bidding"] != "free":
        fields.update(blind_nil=None, contract="sum", blind_six=None)
        if fields["nil"] is None:
            fields.update(nil=RULES_500.nil)
    if fields["min_contract"] > BLIND_SIX:
        fields.update(blind_six=None)
    if fields["must_beat"] != "never":
        fields.update(first_trick_spades=True)
        if fields["first_lead"] == "all-low-clubs":
            fields.update(first_lead="low-club")
    if fields["first_lead"] == "all-low-clubs":
        fields.update(first_trick_spades=False)
    if fields["overtrick_limit"] is not None and fields["missed_contract"] == "short":
        fields.update(missed_contract="bid")
    return playable(Rules(**fields))


def playable(rules: Rules) -> Rules:
    """The rules, with a floor if their games might otherwise never end."""
    if rules.lose_at is None and needs_a_floor(rules):
        return replace(rules, lose_at=USUAL_FLOOR)
    return rules


def needs_a_floor(rules: Rules) -> bool:
    return rules.hand_limit is None and not _scores_climb(rules)


def _scores_climb(rules: Rules) -> bool:
    """Whether scores are known to rise: nobody is made to miss, and bags and nils are cheap."""
    penalty_a_bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    if rules.partners:
        forced = max(rules.min_bid, rules.min_contract / 2) > _HIGHEST_FORCED_CONTRACT_A_SEAT
    else:
        forced = max(rules.min_bid, rules.min_contract) > _HIGHEST_FORCED_CONTRACT_ALONE
    return (
        rules.bidding == "free"
        and not forced
        and rules.overtrick_limit is None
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
    """The sets with ``new`` in place of any of its name. It goes first, so its name is shown."""
    return (new, *without_set(rule_sets, new.name))


def without_set(rule_sets: tuple[RuleSet, ...], name: str) -> tuple[RuleSet, ...]:
    return tuple(each for each in rule_sets if each.name != name)
