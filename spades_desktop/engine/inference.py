"""What follows for certain from the bids and the play so far."""

from spades_desktop.engine.cards import SUITS, Card, Suit, count_trumps
from spades_desktop.engine.moves import Bid
from spades_desktop.engine.seats import SEATS, Seat
from spades_desktop.engine.table import Table
from spades_desktop.engine.tricks import breaks_spades
from spades_desktop.engine.view import View


def voids(table: Table) -> tuple[frozenset[Suit], ...]:
    """By seat, the suits that it has shown it does not hold."""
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
    if rules.bids_count_trumps:
        for seat in SEATS:
            if trumps_held(table, seat) == 0:
                lacking[seat].add(Suit.SPADES)
    return tuple(map(frozenset, lacking))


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
