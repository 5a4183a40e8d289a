"""Why a move is refused, and why a record is."""

from spades_desktop.engine import Cause, IllegalRecord, Refusal
from spades_desktop.formats.notation import seated_move
from spades_desktop.formats.record import place_of_a_move
from spades_desktop.text.cards import card_name, suit_name
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.people import COMPASS, People

_FOR_ANYONE = {
    Cause.HAND_UNFINISHED: Message("The hand before it is unfinished"),
    Cause.HAND_OVER: Message("The hand is over"),
    Cause.GAME_OVER: Message("The game is already over"),
    Cause.NO_BIDS: Message("The first hand has no bids"),
    Cause.NO_NIL: Message("These rules have no Nil"),
    Cause.NO_BLIND_NIL: Message("These rules have no Blind Nil"),
    Cause.NOT_FAR_BEHIND: Message("Only a team {count} or more behind may bid Blind Nil"),
    Cause.NOT_FAR_BEHIND_THE_LEADER: Message(
        "Only a player {count} or more behind the leader may bid Blind Nil"
    ),
    Cause.PARTNER_IS_BLIND: Message("Only one player in a team may bid Blind Nil"),
    Cause.NO_BLIND_SIX: Message("These rules have no Blind Six"),
    Cause.NOT_FAR_BEHIND_FOR_SIX: Message("Only a team {count} or more behind may call Blind Six"),
    Cause.SIX_IS_THE_FIRST_BIDDERS: Message("Only a team's first bidder may call Blind Six"),
    Cause.TEAM_HAS_LOOKED: Message("Blind Six must be called before either partner looks"),
    Cause.BID_OUT_OF_RANGE: Message("A bid must be from {count} to 13"),
    Cause.TEAM_OVERBIDS: Message("A team cannot bid more than 13 tricks"),
    Cause.SPADE_ON_FIRST_TRICK: Message("No spade may be played on the first trick"),
    Cause.SPADES_UNBROKEN: Message("Spades cannot be led until they are broken"),
}
# To the reader, and about another seat.
_FOR_A_SEAT = {
    Cause.WRONG_DEALER: (Message("You must deal"), Message("The dealer must be {name}")),
    Cause.OUT_OF_TURN: (Message("It is your turn"), Message("It is {name}'s turn")),
    Cause.MUST_BID: (Message("You must bid"), Message("{name} must bid")),
    Cause.MUST_PASS: (Message("You must pass cards"), Message("{name} must pass cards")),
    Cause.MUST_PLAY: (Message("You must play a card"), Message("{name} must play a card")),
    Cause.NOTHING_TO_LOOK_AT: (
        Message("You have no Blind Nil to give up"),
        Message("{name} has no Blind Nil to give up"),
    ),
    Cause.MUST_LOOK: (
        Message("You must look at the cards first"),
        Message("{name} must look at the cards first"),
    ),
    Cause.HAS_LOOKED: (
        Message("You have seen the cards, so cannot bid Blind Nil"),
        Message("{name} has seen the cards, so cannot bid Blind Nil"),
    ),
    Cause.HAS_BID: (Message("You have already bid"), Message("{name} has already bid")),
    Cause.MUST_JOIN_BLIND_SIX: (
        Message("You must call Blind Six, as your partner has"),
        Message("{name} must call Blind Six, as the partner has"),
    ),
    Cause.MUST_BID_NIL: (
        Message("You must bid Nil, as your partner bid a number"),
        Message("{name} must bid Nil, as the partner bid a number"),
    ),
    Cause.MUST_BID_A_NUMBER: (
        Message("You must bid a number, as your partner bid Nil"),
        Message("{name} must bid a number, as the partner bid Nil"),
    ),
    Cause.MUST_BID_TRUMPS: (
        Message("You must bid {count}, the number of your spades"),
        Message("{name} must bid {count}, the number of spades held"),
    ),
    Cause.MUST_BID_TRUMPS_OR_NIL: (
        Message("You must bid {count}, the number of your spades, or Nil"),
        Message("{name} must bid {count}, the number of spades held, or Nil"),
    ),
    Cause.NO_TRUMPS_TO_BID: (
        Message("You must bid Nil, as you have no spades"),
        Message("{name} must bid Nil, having no spades"),
    ),
    Cause.WRONG_NUMBER_PASSED: (
        Message("You must pass {count} card", "You must pass {count} different cards"),
        Message("{name} must pass {count} card", "{name} must pass {count} different cards"),
    ),
    Cause.NOT_HELD: (Message("You do not hold {code}"), Message("{name} does not hold {code}")),
    Cause.MUST_FOLLOW: (Message("You must follow {suit}"), Message("{name} must follow {suit}")),
    Cause.MUST_BEAT: (
        Message("You can beat the {card}, so you must"),
        Message("{name} can beat the {card}, and so must"),
    ),
    Cause.MUST_TRUMP: (
        Message("You have no {suit}, so you must play a spade"),
        Message("{name} has no {suit}, and so must play a spade"),
    ),
    Cause.MUST_OVERTRUMP: (
        Message("You can overtrump the {card}, so you must"),
        Message("{name} can overtrump the {card}, and so must"),
    ),
    Cause.MUST_LEAD_LOW_CLUB: (
        Message("You must lead the lowest club"),
        Message("{name} must lead the lowest club"),
    ),
    Cause.MUST_PLAY_LOW_CLUB: (
        Message("You must play your lowest club to the first trick"),
        Message("{name} must play the lowest club held to the first trick"),
    ),
}


def word_refusal(refusal: Refusal, people: People = COMPASS) -> str:
    """A sentence without its full stop, as it also ends one-line errors."""
    blanks = {
        "count": refusal.number,
        "code": refusal.card and refusal.card.code,
        "card": refusal.card and card_name(refusal.card),
        "suit": refusal.suit and suit_name(refusal.suit),
    }
    if refusal.seat is None:
        return _FOR_ANYONE[refusal.cause](**blanks)
    return people.about(refusal.seat, *_FOR_A_SEAT[refusal.cause], **blanks)


def word_bad_record(error: Exception) -> str:
    """The place and the cause, for any of the errors that reading a record raises."""
    if not isinstance(error, IllegalRecord):
        return str(error)
    place = _("hand {number}", number=error.hand_number)
    if error.move is not None:
        number, seat, move = error.move
        place = place_of_a_move(error.hand_number, number, seated_move(seat, move))
    return _("{place}: {cause}", place=place, cause=word_refusal(error.refusal))
