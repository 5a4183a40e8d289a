"""The facts around one card, all certain from the seat's own view."""

from spades_desktop.engine import (
    SEATS,
    Card,
    Seat,
    Suit,
    View,
    beats,
    clockwise,
    has_a_sure_trick,
    unseen_cards,
    voids,
)
from spades_desktop.text.cards import card_name


class Situation:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card = view, card
        self.me, self.partner = view.seat, view.seat.partner
        trick = view.trick
        self.led = trick.led or card.suit
        self.name = card_name(card, trick.led)
        self.legal = view.playable
        self.hand = view.hand or ()
        self.suit_mates = [held for held in self.hand if held.suit is card.suit and held != card]
        self.unseen, self.voids = unseen_cards(view), voids(view)
        self.best = trick.best if trick.cards else None
        self.holder = trick.winner if trick.cards else None  # before this card
        self.winners = [held for held in self.legal if not self.best or beats(held, self.best)]
        self.goes_ahead = card in self.winners
        self.behind = clockwise(self.me)[1 : 4 - len(trick.cards)]
        self.nils = [seat for seat in SEATS if view.nil_stands(seat)]
        if self.me in self.nils and has_a_sure_trick(view):
            self.nils.remove(self.me)  # it is as good as broken
        self.tricks_left = view.tricks_left
        self.need, self.their_need = map(view.tricks_needed, (self.me.team, self.me.team.other))

    @property
    def top(self) -> str:
        """The card that was winning: ``West's queen``."""
        assert self.best and self.holder is not None
        return f"{self.holder.title}'s {card_name(self.best, self.led)}"

    @property
    def opponent_holds(self) -> bool:
        return self.holder in (self.me.left, self.me.right)

    @property
    def trumps(self) -> bool:
        return self.card.suit is Suit.SPADES and self.led is not Suit.SPADES

    @property
    def higher_out(self) -> list[Card]:
        return [out for out in self.out(self.card.suit) if out.rank > self.card.rank]

    @property
    def lower_out(self) -> list[Card]:
        return [out for out in self.out(self.card.suit) if out.rank < self.card.rank]

    @property
    def keeps_higher(self) -> bool:
        return any(mate.rank > self.card.rank for mate in self.suit_mates)

    @property
    def is_lowest(self) -> bool:
        return all(mate.rank > self.card.rank for mate in self.suit_mates)

    @property
    def wins_for_sure(self) -> bool:
        if not self.goes_ahead or not self.behind:
            return self.goes_ahead
        return not any(beats(out, self.card) for out in self.unseen)

    @property
    def counts(self) -> bool:
        """Whether a trick of this seat's would count toward the contract."""
        return self.view.rules.nil_tricks_count or not self.view.bid_nil(self.me)

    @property
    def wants_tricks(self) -> bool:
        return self.counts and 0 < self.need <= self.tricks_left

    @property
    def would_be_bag(self) -> bool:
        return not self.need or not self.counts

    @property
    def can_set(self) -> bool:
        return 0 < self.their_need <= self.tricks_left

    @property
    def setting_trick(self) -> bool:
        """Whether the opponents need every trick that is left."""
        return self.their_need == self.tricks_left

    def out(self, suit: Suit) -> list[Card]:
        return [card for card in self.unseen if card.suit is suit]

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return suit in self.voids[seat] or not self.out(suit)
