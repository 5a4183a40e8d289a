"""Why a move is refused, and why a record is."""

from spades_desktop.engine import HAND_SIZE, Cause, IllegalRecord, Refusal
from spades_desktop.text.people import COMPASS, People

_SENTENCES = {
    Cause.HAND_UNFINISHED: "The hand before it is unfinished",
    Cause.HAND_OVER: "The hand is over",
    Cause.GAME_OVER: "The game is already over",
    Cause.WRONG_DEALER: "The dealer must be {name}",
    Cause.OUT_OF_TURN: "It is {name}'s turn",
    Cause.MUST_BID: "{name} must bid",
    Cause.MUST_PASS: "{name} must pass cards",
    Cause.MUST_PLAY: "{name} must play a card",
    Cause.NOTHING_TO_LOOK_AT: "{name} has no Blind Nil to give up",
    Cause.MUST_LOOK: "{name} must look at the cards first",
    Cause.HAS_LOOKED: "{name} has seen the cards, so cannot bid Blind Nil",
    Cause.HAS_BID: "{name} has already bid",
    Cause.NO_BIDS: "The first hand has no bids",
    Cause.NO_NIL: "These rules have no Nil",
    Cause.NO_BLIND_NIL: "These rules have no Blind Nil",
    Cause.NOT_FAR_BEHIND: "Only a team {number} or more behind may bid Blind Nil",
    Cause.NOT_FAR_BEHIND_THE_LEADER: (
        "Only a player {number} or more behind the leader may bid Blind Nil"
    ),
    Cause.PARTNER_IS_BLIND: "Only one player in a team may bid Blind Nil",
    Cause.BID_OUT_OF_RANGE: f"A bid must be from {{number}} to {HAND_SIZE}",
    Cause.TEAM_OVERBIDS: f"A team cannot bid more than {HAND_SIZE} tricks",
    Cause.MUST_BID_NIL: "{name} must bid Nil, as the partner bid a number",
    Cause.MUST_BID_A_NUMBER: "{name} must bid a number, as the partner bid Nil",
    Cause.MUST_BID_TRUMPS: "{name} must bid {number}, the number of spades held",
    Cause.MUST_BID_TRUMPS_OR_NIL: "{name} must bid {number}, the number of spades held, or Nil",
    Cause.NO_TRUMPS_TO_BID: "{name} must bid Nil, having no spades",
    Cause.WRONG_NUMBER_PASSED: "{name} must pass {number} different cards",
    Cause.NOT_HELD: "{name} does not hold {code}",
    Cause.MUST_FOLLOW: "{name} must follow {suit}",
    Cause.MUST_LEAD_LOW_CLUB: "{name} must lead the lowest club",
    Cause.SPADE_ON_FIRST_TRICK: "No spade may be played on the first trick",
    Cause.SPADES_UNBROKEN: "Spades cannot be led until they are broken",
}
_TO_THE_READER = {
    Cause.OUT_OF_TURN: "It is your turn",
    Cause.MUST_BID: "You must bid",
    Cause.MUST_PASS: "You must pass cards",
    Cause.MUST_PLAY: "You must play a card",
    Cause.NOTHING_TO_LOOK_AT: "You have no Blind Nil to give up",
    Cause.MUST_LOOK: "You must look at the cards first",
    Cause.HAS_LOOKED: "You have seen the cards, so cannot bid Blind Nil",
    Cause.HAS_BID: "You have already bid",
    Cause.MUST_BID_NIL: "You must bid Nil, as your partner bid a number",
    Cause.MUST_BID_A_NUMBER: "You must bid a number, as your partner bid Nil",
    Cause.MUST_BID_TRUMPS: "You must bid {number}, the number of your spades",
    Cause.MUST_BID_TRUMPS_OR_NIL: "You must bid {number}, the number of your spades, or Nil",
    Cause.NO_TRUMPS_TO_BID: "You must bid Nil, as you have no spades",
    Cause.WRONG_NUMBER_PASSED: "You must pass {number} different cards",
    Cause.NOT_HELD: "You do not hold {code}",
    Cause.MUST_FOLLOW: "You must follow {suit}",
    Cause.MUST_LEAD_LOW_CLUB: "You must lead the lowest club",
}
_ONE_CARD = ("You must pass 1 card", "{name} must pass 1 card")


def word_refusal(refusal: Refusal, people: People = COMPASS) -> str:
    """A sentence without its full stop, as it also ends one-line errors."""
    sentence = _SENTENCES[refusal.cause]
    forms = (_TO_THE_READER.get(refusal.cause, sentence), sentence)
    if refusal.cause is Cause.WRONG_NUMBER_PASSED and refusal.number == 1:
        forms = _ONE_CARD
    details = {
        "number": refusal.number,
        "code": refusal.card and refusal.card.code,
        "suit": refusal.suit and refusal.suit.plural,
    }
    if refusal.seat is None:
        return sentence.format(**details)
    return people.about(refusal.seat, *forms, **details)


def word_bad_record(error: Exception) -> str:
    """The place and the cause, for any of the errors that reading a record raises."""
    if not isinstance(error, IllegalRecord):
        return str(error)
    cause = word_refusal(error.refusal)
    if error.move is None:
        return f"hand {error.hand_number}: {cause}"
    number, seat, move = error.move
    return f"hand {error.hand_number}, move {number} ({seat.name} {move}): {cause}"
