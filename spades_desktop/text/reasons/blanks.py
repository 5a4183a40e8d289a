"""How a reason refers to a player's nil, a player's card, a holding and a move."""

from itertools import groupby

from spades_desktop.engine import Bid, Call, Card, Move, Pass, Play, Rules, Seat, Suit, View
from spades_desktop.text.cards import all_of, rank_name, suit_name, the_card, the_cards
from spades_desktop.text.catalogue import Noun, Phrase
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name


def nil_of(seat: Seat, rules: Rules, people: People) -> Phrase:
    nouns = Noun("your nil"), Noun("your partner’s nil"), Noun("{name}’s nil")
    return nouns[_closeness(seat, rules, people)](name=people.name(seat))


def card_of(seat: Seat, card: Phrase, rules: Rules, people: People) -> Phrase:
    nouns = Noun("your {card}"), Noun("your partner’s {card}"), Noun("{name}’s {card}")
    return nouns[_closeness(seat, rules, people)](name=people.name(seat), card=card)


def by_suit(cards: tuple[Card, ...], understood: Suit | None = None) -> list[Phrase]:
    """``the king, jack and nine of spades``, and so on for each suit."""
    parts = []
    for suit, group in groupby(cards, key=lambda card: card.suit):
        held = list(group)
        ranks = all_of(map(rank_name, held))
        if held[-1].code[1] != suit:  # a joker, or a trump of another suit
            parts.append(the_cards(held))
        elif len(held) == 1:
            parts.append(the_card(held[0], understood))
        elif suit is understood:
            parts.append(Noun("the {ranks}")(ranks=ranks))
        else:
            parts.append(Noun("the {ranks} of {suit}")(ranks=ranks, suit=suit_name(suit)))
    return parts


def move_name(move: Move, seen: View) -> str:
    """A move that another is compared with: ``the king``, ``a bid of 3``."""
    if isinstance(move, Play):
        return the_card(move.card, seen.trick.led)
    if isinstance(move, Pass):
        return Noun("a pass of {cards}")(cards=the_cards(move.cards))
    if type(move) is Bid:
        return Noun("a bid of {tricks}")(tricks=move.tricks)
    return call_name(move) if isinstance(move, Call) else Noun("a look")()


def _closeness(seat: Seat, rules: Rules, people: People) -> int:
    """How near a seat is to the reader: 0 for the reader, 1 for the partner, 2 for others."""
    is_partner = people.you is not None and seat is rules.partner_of(people.you)
    return 0 if people.is_reader(seat) else 1 if is_partner else 2
