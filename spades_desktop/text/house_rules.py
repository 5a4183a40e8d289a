"""The captions, notes and values of the house-rule editor."""

from typing import Any, NamedTuple

from spades_desktop.engine import Deck, Rules
from spades_desktop.play.house_rules import Group, Unsaved, needs_a_floor
from spades_desktop.storage.settings import MAX_RULE_SETS
from spades_desktop.text.wording import figure

GROUPS = {
    Group.GAME: "Game",
    Group.BIDDING: "Bids",
    Group.NIL: "Nil",
    Group.PLAY: "Cards",
    Group.SCORING: "Scoring",
}
UNSAVED = {
    Unsaved.NO_NAME: "Type a name to save these rules under.",
    Unsaved.NO_ROOM: f"There is room for {MAX_RULE_SETS} sets. Delete one first.",
}


class _Option(NamedTuple):
    caption: str
    note: str
    named_values: dict[Any, str] | None = None  # any other is a number


_OPTIONS = {
    "partners": _Option(
        "Sides", "Two teams, or everyone for themselves.", {True: "Partners", False: "Solo"}
    ),
    "win_at": _Option("Win at", "The score that ends the game.", {None: "No goal"}),
    "lose_at": _Option("Lose at", "Falling this low ends the game.", {None: "No floor"}),
    "hand_limit": _Option(
        "Hand limit", "Whoever leads after this many hands wins.", {None: "No limit"}
    ),
    "bidding": _Option(
        "Bidding",
        "",
        {"free": "Free", "suicide": "Suicide", "whiz": "Whiz", "mirror": "Mirror"},
    ),
    "contract": _Option(
        "Contract",
        "Add the partners’ bids, or let the second bidder name the total.",
        {"sum": "Added", "total": "Team total"},
    ),
    "min_bid": _Option("Lowest bid", "A bid of 0 is no nil, and has no bonus."),
    "min_contract": _Option("Board", "A lower contract is raised to this.", {0: "Off"}),
    "first_hand_bids_itself": _Option(
        "The first hand bids itself", "It has no bids, nils or bags, and each trick scores 10."
    ),
    "nil": _Option("Nil", "Won or lost on a bid to take no trick.", {None: "Not allowed"}),
    "nil_exchange": _Option(
        "Nil exchange", "Cards that a nil bidder swaps with the partner.", {0: "None"}
    ),
    "nil_tricks_count": _Option(
        "A nil’s tricks count", "If off, they never help the contract, and each is a bag."
    ),
    "blind_nil": _Option(
        "Blind Nil", "Won or lost on a nil bid before seeing the cards.", {None: "Not allowed"}
    ),
    "blind_nil_behind": _Option(
        "Blind Nil only when behind by", "How far you must trail to bid it.", {None: "Any time"}
    ),
    "exchange": _Option(
        "Blind Nil exchange", "Cards that the blind bidder swaps with the partner.", {0: "None"}
    ),
    "blind_nils_per_team": _Option(
        "Blind Nils a team", "Whether both partners may go blind in one hand."
    ),
    "deck": _Option(
        "Deck",
        "",
        {
            Deck.STANDARD: "Standard",
            Deck.JOKERS: "Jokers",
            Deck.JOKERS_DEUCE: "Jokers, one deuce",
            Deck.JOKERS_DEUCES: "Jokers and deuces",
        },
    ),
    "first_lead": _Option(
        "First lead",
        "Any card from left of the dealer, or the lowest club from whoever holds it.",
        {"any": "Any card", "low-club": "Lowest club"},
    ),
    "must_break_spades": _Option("Spades must be broken", "If off, they may be led at once."),
    "first_trick_spades": _Option(
        "Spades on the first trick", "If off, nobody may trump the first trick."
    ),
    "missed_contract": _Option(
        "A missed contract costs",
        "Ten points for each trick bid, ten for each trick short, or nothing.",
        {"bid": "The bid", "short": "Tricks short", "zero": "Nothing"},
    ),
    "ten_for_200": _Option("Ten for 200", "A contract of ten or more scores 200 if made."),
    "bag_points": _Option("Each bag scores", "Points for each extra trick, at once."),
    "bag_limit": _Option(
        "Bag limit", "The number of extra tricks that brings the penalty.", {None: "No penalty"}
    ),
    "bag_penalty": _Option("Bag penalty", "Points lost each time the limit is reached."),
}
_NOTES_BY_VALUE: dict[str, dict[Any, str]] = {
    "bidding": {
        "free": "Everyone bids what they like.",
        "suicide": "One partner bids Nil and the other a number. There is no Blind Nil.",
        "whiz": "Bid your number of spades, or Nil. There is no Blind Nil.",
        "mirror": "Your bid is your number of spades. There is no Blind Nil.",
    },
    "deck": {
        Deck.STANDARD: "The ace of spades is the top trump.",
        Deck.JOKERS: "The two jokers rank above the ace of spades.",
        Deck.JOKERS_DEUCE: "The jokers and the two of spades rank above the ace.",
        Deck.JOKERS_DEUCES: "The jokers and the twos of diamonds and spades rank above the ace.",
    },
}


def caption(field: str) -> str:
    return _OPTIONS[field].caption


def option_note(field: str, rules: Rules) -> str:
    if field == "lose_at" and needs_a_floor(rules):
        return "Scores could sink for ever under these rules, so they need a floor or a hand limit."
    if field in _NOTES_BY_VALUE:
        return _NOTES_BY_VALUE[field][getattr(rules, field)]
    return _OPTIONS[field].note


def is_a_switch(field: str, rules: Rules) -> bool:
    """Whether its values are just on and off, with no names."""
    return isinstance(getattr(rules, field), bool) and not _OPTIONS[field].named_values


def value_name(field: str, value: Any) -> str:
    return (_OPTIONS[field].named_values or {}).get(value) or figure(value)


def now_settled(field: str, rules: Rules) -> str:
    """Tells of an option that changed because another did."""
    if field == "lose_at" and rules.lose_at is not None:
        return (
            f"Scores could sink for ever under these rules, so {figure(rules.lose_at)} now ends "
            "the game."
        )
    return f"“{caption(field)}” is now “{value_name(field, getattr(rules, field))}”."
