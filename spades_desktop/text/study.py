"""What Study a hand asks for, and says of an entry that it refuses."""

from spades_desktop.engine import IllegalRecord, Phase, Rules, Seat
from spades_desktop.formats.possible import NoSuchDeal
from spades_desktop.play.study import Study
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.people import People
from spades_desktop.text.refusals import word_refusal

_LEFT = Message("Left", context="the player on the left")
_RIGHT = Message("Right", context="the player on the right")


def people_by_place(rules: Rules) -> People:
    """The players named by where they sit, as the game knows no names at a real table."""
    opposite = Message("Partner") if rules.partners else Message("Across", context="a player")
    following, previous = (_RIGHT, _LEFT) if rules.anticlockwise else (_LEFT, _RIGHT)
    seat = USUAL_SEAT
    names = {
        seat: Message("You"),
        seat.left: following,
        seat.partner: opposite,
        seat.right: previous,
    }
    return People(tuple(names[each] for each in Seat), seat)


def what_to_click(study: Study, people: People) -> str:
    """The heading over the deck."""
    seen = study.seen
    if seen is None or seen.phase is Phase.BIDDING:
        return _("Choose your 13 cards")
    if seen.turn is None:
        return _("The hand is over")
    if seen.phase is Phase.PLAY:
        return people.about(
            seen.turn, "Choose the card that you played", "Choose the card that {name} played"
        )
    if study.is_a_question:
        return _("Choose the cards that you passed")
    return _("Choose the cards that you were passed")


def what_is_missing(study: Study, people: People) -> str:
    """Why the coach has nothing to say yet."""
    seen = study.seen
    if seen is None:
        return _("Choose the cards that you held at a real table. All the rest is optional.")
    if seen.phase is Phase.BIDDING and seen.turn is not None:
        return _(
            "{name} bids next. Enter that bid, or play the hand out.", name=people.name(seen.turn)
        )
    return _("Enter the cards up to your turn, and the coach will answer.")


def word_impossible(error: Exception, people: People) -> str:
    if isinstance(error, IllegalRecord):
        return f"{word_refusal(error.refusal, people)}."
    if isinstance(error, NoSuchDeal):
        return _("That cannot be: no deal fits it together with what is already entered.")
    return f"{error}."
