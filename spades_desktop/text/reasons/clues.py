"""What could be known, and from which bid or trick."""

from spades_desktop.coach.clues import Clue, Fact, clue_for
from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import View
from spades_desktop.text.cards import card_name, one_of, spelt, suit_name
from spades_desktop.text.catalogue import Message, _, plural
from spades_desktop.text.people import BySide, People
from spades_desktop.text.wording import bags_text, figure, tricks_text

_OF_A_SEAT = {
    Fact.TRUMPED: (
        Message("You have no {suits}: you trumped trick {number}."),
        Message("{name} has no {suits}, having trumped trick {number}."),
    ),
    Fact.DID_NOT_FOLLOW: (
        Message("You have no {suits}: you could not follow in trick {number}."),
        Message("{name} has no {suits}, having failed to follow in trick {number}."),
    ),
    Fact.COULD_NOT_WIN: (
        Message("You would have had to play the {card} in trick {number}, so you do not have it."),
        Message("{name} would have had to play the {card} in trick {number}, so does not have it."),
    ),
    Fact.HIGH_BID: (
        Message("You bid {number}, which promises high cards."),
        Message("{name} bid {number}, which promises high cards."),
    ),
}
_OF_A_SIDE = {
    Fact.NEEDS: BySide(
        "You still need {tricks}, with {left} to play.",
        "They still need {tricks}, with {left} to play.",
        "{name} still needs {tricks}, with {left} to play.",
    ),
    Fact.NEAR_THE_LIMIT: BySide(
        "You are {tricks} from the overtrick limit.",
        "They are {tricks} from the overtrick limit.",
        "{name} is {tricks} from the overtrick limit.",
    ),
    Fact.BAGS: BySide(
        "You began the hand with {bags}.",
        "They began the hand with {bags}.",
        "{name} began the hand with {bags}.",
    ),
}
_OF_THE_TABLE = {
    Fact.CARD_GONE: Message("The {card} went in trick {number}."),
    Fact.TIGHT_BIDS: Message("The bids add up to {number}, so every trick counts."),
    Fact.SLACK_BIDS: Message("The bids add up to only {number}, so somebody will take bags."),
}


def word_clue(reason: Reason, people: People) -> str:
    """One line, or nothing where no reading of the table bears on the move."""
    seen = reason.seen
    if clue := clue_for(reason):
        return _worded(clue, seen, people)
    if reason.outlook and reason.outlook.may_end:
        side = seen.rules.side_of(seen.seat)
        own = seen.totals[side].score
        theirs = own + seen.points_behind(side)
        return _(
            "At {own} to {theirs}, this hand may end the game.",
            own=figure(own),
            theirs=figure(theirs),
        )
    return ""


def _worded(clue: Clue, seen: View, people: People) -> str:
    fact, number, seat, side, suit, card = clue
    blanks = {"number": number, "suits": suit and suit_name(suit), "card": card and card_name(card)}
    if seat is not None:
        return people.about(seat, *_OF_A_SEAT[fact], **blanks)
    if side is not None:
        tricks, bags = tricks_text(number), bags_text(number)
        return _OF_A_SIDE[fact].of(side, people, tricks=tricks, bags=bags, left=seen.tricks_left)
    if suit is None:
        return _OF_THE_TABLE[fact](**blanks)
    if not number:
        return _("Nobody else has a spade left.")
    return plural(
        "Only one {suit} is still out.",
        "Only {few} {suits} are still out.",
        number,
        few=spelt(number),
        suit=one_of(suit),
        suits=suit_name(suit),
    )
