"""What follows for certain from the bids and the play so far."""

from collections.abc import Iterator

from spades_desktop.engine.cards import SUITS, Card, Suit, count_trumps
from spades_desktop.engine.moves import Bid
from spades_desktop.engine.seats import SEATS, Seat
from spades_desktop.engine.table import Table
from spades_desktop.engine.tricks import Trick, beats, breaks_spades
from spades_desktop.engine.view import View


def voids(table: Table) -> tuple[frozenset[Suit], ...]:
    """The suits that each seat has shown it does not hold."""
    rules = table.rules
    lacking: list[set[Suit]] = [set(), set(), set(), set()]
    broken = not rules.must_break_spades
    for number, trick in enumerate((*table.tricks, table.trick)):
        led = None
        for seat, card in trick.plays:
            if led and card.suit is not led:
                lacking[seat].add(led)
            if card.suit is Suit.SPADES:
                breaks = breaks_spades(rules, number, led, card)
                if not breaks or not (led or broken):  # allowed only from a hand of spades
                    lacking[seat].update(SUITS[1:])
                broken = broken or breaks
            led = led or card.suit
    for seat, card, led, best in _failures_to_win(table):
        any_trump_was_due = best.suit is not Suit.SPADES or rules.must_beat == "always-trump"
        if any_trump_was_due and card.suit not in (led, Suit.SPADES):
            lacking[seat].add(Suit.SPADES)
    if rules.bids_count_trumps:
        for seat in SEATS:
            if trumps_held(table, seat) == 0:
                lacking[seat].add(Suit.SPADES)
    return tuple(map(frozenset, lacking))


def ruled_out(table: Table) -> tuple[frozenset[Card], ...]:
    """The cards that each seat has shown it does not hold, those of its voids included."""
    deck = table.rules.deck.cards
    cards = [{card for card in deck if card.suit in suits} for suits in voids(table)]
    for seat, card, led, best in _failures_to_win(table):
        due = led if card.suit is led else Suit.SPADES
        cards[seat].update(other for other in deck if other.suit is due and beats(other, best))
    if table.rules.first_lead == "all-low-clubs":
        for seat, card in table.plays[: len(SEATS)]:
            if card.suit is Suit.CLUBS:
                cards[seat].update(club for club in deck if club.suit is card.suit and club < card)
    return tuple(map(frozenset, cards))


def _failures_to_win(table: Table) -> Iterator[tuple[Seat, Card, Suit, Card]]:
    """Each card that lost under a duty to win: its seat, the card, the suit led and the best."""
    for trick in (*table.tricks, table.trick) if table.rules.has_duty else ():
        for place, (seat, card) in enumerate(trick.plays[1:], start=1):
            best = Trick(trick.leader, trick.cards[:place]).best
            if not beats(card, best):
                yield seat, card, trick.cards[0].suit, best


def trumps_dealt(table: Table, seat: Seat) -> int | None:
    """How many trumps the seat was dealt, where its bid tells everyone."""
    call = table.bids[seat]
    if isinstance(call, Bid) and table.rules.bids_count_trumps:
        return call.tricks
    return 0 if call is not None and table.rules.bidding == "mirror" else None


def trumps_held(table: Table, seat: Seat) -> int | None:
    """How many trumps the seat still holds, where everyone can tell. An exchange hides it."""
    dealt = trumps_dealt(table, seat)
    if dealt is None or table.cards_to_pass(seat):
        return None
    return dealt - count_trumps(card for player, card in table.plays if player is seat)


def unseen_cards(seen: View) -> tuple[Card, ...]:
    """The cards that are neither played nor in the seat's hand, in order."""
    gone = {card for trick in (*seen.tricks, seen.trick) for card in trick.cards}
    gone.update(seen.hand or ())
    return tuple(card for card in seen.rules.deck.cards if card not in gone)


def ceilings(seen: View, suit: Suit) -> dict[Seat, Card | None]:
    """For each other seat that cannot hold the suit's best unseen card, the best that it can hold.

    That is None for a seat that has none of the suit.
    """
    out, denied = [card for card in unseen_cards(seen) if card.suit is suit], ruled_out(seen)
    return {
        seat: next((card for card in out if card not in denied[seat]), None)
        for seat in SEATS
        if seat is not seen.seat and out and out[0] in denied[seat]
    }
