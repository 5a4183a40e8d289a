"""How a reason refers to a player's nil, a player's card, and a move."""

from typing import TypeVar

from spades_desktop.engine import Bid, Call, Move, Pass, Play, Rules, Seat, View
from spades_desktop.text.cards import the_card, the_cards
from spades_desktop.text.catalogue import Message, Noun, Phrase
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name

AnyMessage = TypeVar("AnyMessage", bound=Message)


def by_seat(
    seat: Seat, rules: Rules, people: People, messages: tuple[AnyMessage, AnyMessage, AnyMessage]
) -> AnyMessage:
    """Picks the message about the reader, the one about the reader's partner, or the third."""
    is_partner = people.you is not None and seat is rules.partner_of(people.you)
    return messages[0 if people.is_reader(seat) else 1 if is_partner else 2]


def nil_of(seat: Seat, rules: Rules, people: People) -> Phrase:
    nouns = Noun("your nil"), Noun("your partner’s nil"), Noun("{name}’s nil")
    return by_seat(seat, rules, people, nouns)(name=people.name(seat))


def card_of(seat: Seat, card: Phrase, rules: Rules, people: People) -> Phrase:
    nouns = Noun("your {card}"), Noun("your partner’s {card}"), Noun("{name}’s {card}")
    return by_seat(seat, rules, people, nouns)(name=people.name(seat), card=card)


def move_name(move: Move, seen: View) -> str:
    """A move that another is compared with: ``the king``, ``a bid of 3``."""
    if isinstance(move, Play):
        return the_card(move.card, seen.trick.led)
    if isinstance(move, Pass):
        return Noun("a pass of {cards}")(cards=the_cards(move.cards))
    if isinstance(move, Bid):
        return Noun("a bid of {tricks}")(tricks=move.tricks)
    return call_name(move) if isinstance(move, Call) else Noun("a look")()
