"""The captions, notes and values of the house-rule editor."""

from typing import Any, NamedTuple

from spades_desktop.engine import Deck, Rules
from spades_desktop.play.house_rules import Group, Unsaved, needs_a_floor
from spades_desktop.storage.settings import MAX_RULE_SETS
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.wording import figure

GROUPS = {
    Group.GAME: Message("Game"),
    Group.BIDDING: Message("Bids"),
    Group.NIL: Message("Nil"),
    Group.PLAY: Message("Cards"),
    Group.SCORING: Message("Scoring"),
}
_UNSAVED = {
    Unsaved.NO_NAME: Message("Type a name to save these rules under."),
    Unsaved.NO_ROOM: Message(
        "There is room for {count} set. Delete one first.",
        "There is room for {count} sets. Delete one first.",
    ),
}


class _Option(NamedTuple):
    caption: Message
    note: Message | None  # None if each value has its own
    named_values: dict[Any, Message] | None = None  # any other is a number


_OPTIONS = {
    "partners": _Option(
        Message("Sides"),
        Message("Two teams, or everyone for themselves."),
        {True: Message("Partners"), False: Message("Solo")},
    ),
    "win_at": _Option(
        Message("Win at"), Message("The score that ends the game."), {None: Message("No goal")}
    ),
    "lose_at": _Option(
        Message("Lose at"), Message("Falling this low ends the game."), {None: Message("No floor")}
    ),
    "anticlockwise": _Option(
        Message("Play goes to"),
        Message("Which way the turn passes round the table."),
        {False: Message("The left"), True: Message("The right")},
    ),
    "hand_limit": _Option(
        Message("Hand limit"),
        Message("Whoever leads after this many hands wins."),
        {None: Message("No limit")},
    ),
    "bidding": _Option(
        Message("Bidding"),
        None,
        {
            "free": Message("Free"),
            "suicide": Message("Suicide"),
            "whiz": Message("Whiz"),
            "mirror": Message("Mirror"),
        },
    ),
    "contract": _Option(
        Message("Contract"),
        Message("Add the partners’ bids, or let the second bidder name the total."),
        {"sum": Message("Added"), "total": Message("Team total")},
    ),
    "min_bid": _Option(Message("Lowest bid"), Message("A bid of 0 is no nil, and has no bonus.")),
    "min_contract": _Option(
        Message("Board"), Message("A lower contract is raised to this."), {0: Message("Off")}
    ),
    "blind_six": _Option(
        Message("Blind Six when behind by"),
        Message("A team bids 6 before seeing its cards, for 120."),
        {None: Message("Not allowed")},
    ),
    "first_hand_bids_itself": _Option(
        Message("The first hand bids itself"),
        Message("It has no bids, nils or bags, and each trick scores 10."),
    ),
    "nil": _Option(
        Message("Nil"),
        Message("Won or lost on a bid to take no trick."),
        {None: Message("Not allowed")},
    ),
    "nil_exchange": _Option(
        Message("Nil exchange"),
        Message("Cards that a nil bidder swaps with the partner."),
        {0: Message("None")},
    ),
    "nil_tricks_count": _Option(
        Message("A nil’s tricks count"),
        Message("If off, they never help the contract, and each is a bag."),
    ),
    "blind_nil": _Option(
        Message("Blind Nil"),
        Message("Won or lost on a nil bid before seeing the cards."),
        {None: Message("Not allowed")},
    ),
    "blind_nil_behind": _Option(
        Message("Blind Nil only when behind by"),
        Message("How far you must trail to bid it."),
        {None: Message("Any time")},
    ),
    "exchange": _Option(
        Message("Blind Nil exchange"),
        Message("Cards that the blind bidder swaps with the partner."),
        {0: Message("None")},
    ),
    "blind_nils_per_team": _Option(
        Message("Blind Nils a team"), Message("Whether both partners may go blind in one hand.")
    ),
    "deck": _Option(
        Message("Deck"),
        None,
        {
            Deck.STANDARD: Message("Standard"),
            Deck.JOKERS: Message("Jokers"),
            Deck.JOKERS_DEUCE: Message("Jokers, one deuce"),
            Deck.JOKERS_DEUCES: Message("Jokers and deuces"),
        },
    ),
    "first_lead": _Option(
        Message("First lead"),
        None,
        {
            "any": Message("Any card"),
            "low-club": Message("Lowest club"),
            "all-low-clubs": Message("All low clubs"),
        },
    ),
    "must_beat": _Option(
        Message("Must win the trick"),
        None,
        {
            "never": Message("No"),
            "trump-to-win": Message("If able"),
            "always-trump": Message("Always trump"),
        },
    ),
    "must_break_spades": _Option(
        Message("Spades must be broken"), Message("If off, they may be led at once.")
    ),
    "first_trick_spades": _Option(
        Message("Spades on the first trick"), Message("If off, nobody may trump the first trick.")
    ),
    "overtrick_limit": _Option(
        Message("Overtrick limit"),
        Message("So many extra tricks miss the contract."),
        {None: Message("No limit")},
    ),
    "missed_contract": _Option(
        Message("A missed contract costs"),
        Message("Ten points for each trick bid, ten for each trick short, or nothing."),
        {"bid": Message("The bid"), "short": Message("Tricks short"), "zero": Message("Nothing")},
    ),
    "ten_for_200": _Option(
        Message("Ten for 200"), Message("A contract of ten or more scores 200 if made.")
    ),
    "bag_points": _Option(
        Message("Each bag scores"), Message("Points for each extra trick, at once.")
    ),
    "bag_limit": _Option(
        Message("Bag limit"),
        Message("The number of extra tricks that brings the penalty."),
        {None: Message("No penalty")},
    ),
    "bag_penalty": _Option(
        Message("Bag penalty"), Message("Points lost each time the limit is reached.")
    ),
}
_NOTES_BY_VALUE: dict[str, dict[Any, Message]] = {
    "bidding": {
        "free": Message("Everyone bids what they like."),
        "suicide": Message("One partner bids Nil and the other a number. There is no Blind Nil."),
        "whiz": Message("Bid your number of spades, or Nil. There is no Blind Nil."),
        "mirror": Message("Your bid is your number of spades. There is no Blind Nil."),
    },
    "first_lead": {
        "any": Message("The player after the dealer leads."),
        "low-club": Message("Whoever holds the lowest club leads it."),
        "all-low-clubs": Message("Everyone plays their lowest club to the first trick."),
    },
    "must_beat": {
        "never": Message("Follow suit with any card, and trump when you like."),
        "trump-to-win": Message("Beat the best card so far, with a spade if need be."),
        "always-trump": Message(
            "Beat the best card so far. Out of the suit, play a spade even if it loses."
        ),
    },
    "deck": {
        Deck.STANDARD: Message("The ace of spades is the top trump."),
        Deck.JOKERS: Message("The two jokers rank above the ace of spades."),
        Deck.JOKERS_DEUCE: Message("The jokers and the two of spades rank above the ace."),
        Deck.JOKERS_DEUCES: Message(
            "The jokers and the twos of diamonds and spades rank above the ace."
        ),
    },
}


def caption(field: str) -> str:
    return _OPTIONS[field].caption()


def option_note(field: str, rules: Rules) -> str:
    if field == "lose_at" and needs_a_floor(rules):
        return _(
            "Scores could sink for ever under these rules, so they need a floor or a hand limit."
        )
    return (_OPTIONS[field].note or _NOTES_BY_VALUE[field][getattr(rules, field)])()


def is_a_switch(field: str, rules: Rules) -> bool:
    """Whether the field's values are just on and off, with no names."""
    return isinstance(getattr(rules, field), bool) and not _OPTIONS[field].named_values


def value_name(field: str, value: Any) -> str:
    if named := (_OPTIONS[field].named_values or {}).get(value):
        return named()
    if isinstance(value, bool):
        return _("On") if value else _("Off")
    return figure(value)


def now_settled(field: str, rules: Rules) -> str:
    """Tells of an option that changed because another did."""
    if field == "lose_at" and rules.lose_at is not None:
        return _(
            "Scores could sink for ever under these rules, so {floor} now ends the game.",
            floor=figure(rules.lose_at),
        )
    value = value_name(field, getattr(rules, field))
    return _("“{option}” is now “{value}”.", option=caption(field), value=value)


def word_unsaved(why: Unsaved) -> str:
    return _UNSAVED[why](count=MAX_RULE_SETS)
