"""What follows for certain from the play so far."""

from itertools import accumulate

from spades_desktop.engine.cards import SUITS, Card, Suit, in_order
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
    return tuple(map(frozenset, lacking))


def unseen_cards(seen: View) -> tuple[Card, ...]:
    """The cards that are neither played nor in the seat's hand, in order."""
    gone = {card for trick in (*seen.tricks, seen.trick) for card in trick.cards}
    gone.update(seen.hand or ())
    return tuple(card for card in seen.rules.deck.cards if card not in gone)


def has_a_sure_trick(seen: View) -> bool:
    """Whether the seat holds more of the top few spades than all the others together."""
    hand = seen.hand or ()
    live = in_order([*hand, *unseen_cards(seen), *seen.trick.cards])
    surplus = accumulate(1 if card in hand else -1 for card in live if card.suit is Suit.SPADES)
    return max(surplus, default=0) > 0
