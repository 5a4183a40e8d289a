"""The facts around one card, all certain from the seat's own view."""

from typing import Any

from spades_desktop.coach.reasons.values import CardReason, Gain, Purpose, Stake
from spades_desktop.engine import (
    SEATS,
    Card,
    Seat,
    Side,
    Suit,
    View,
    beats,
    clockwise,
    has_a_sure_trick,
    unseen_cards,
    voids,
)


class Situation:
    def __init__(self, view: View, card: Card) -> None:
        self.view, self.card = view, card
        self.me = me = view.seat
        self.side, self.partner = view.rules.side_of(me), view.rules.partner_of(me)
        self.opponents = [
            seat for seat in (me.left, me.right, me.partner) if seat is not self.partner
        ]
        trick = view.trick
        self.led = trick.led or card.suit
        self.legal = view.playable
        self.hand = view.hand or ()
        self.suit_mates = [held for held in self.hand if held.suit is card.suit and held != card]
        self.unseen, self.voids = unseen_cards(view), voids(view)
        self.best = trick.best if trick.cards else None
        self.holder = trick.winner if trick.cards else None  # before this card
        self.winners = [held for held in self.legal if not self.best or beats(held, self.best)]
        self.goes_ahead = card in self.winners
        self.behind = clockwise(me)[1 : 4 - len(trick.cards)]
        self.nils = [seat for seat in SEATS if view.nil_stands(seat)]
        if me in self.nils and has_a_sure_trick(view):
            self.nils.remove(me)  # it is as good as broken
        self.tricks_left = view.tricks_left
        self.need = view.tricks_needed(self.side)
        self.rival = self._rival_to_set()

    def reason(self, kind: Purpose, *seats: Seat, **details: Any) -> CardReason:
        return CardReason(kind, self.card, self.view.trick, seats, **details)

    @property
    def opponent_holds(self) -> bool:
        return self.holder in self.opponents

    @property
    def partner_holds(self) -> bool:
        return self.holder is not None and self.holder is self.partner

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
    def bags_cost(self) -> bool:
        """Whether this hand has bags, and they are worth avoiding."""
        rules = self.view.rules
        priced = rules.bag_points < 0 or bool(rules.bag_limit and rules.bag_penalty)
        return priced and not self.view.bids_itself

    @property
    def fears_a_bag(self) -> bool:
        """Whether a trick of this seat's would be a bag that costs."""
        return self.bags_cost and (not self.need or not self.counts)

    @property
    def can_set(self) -> bool:
        return self.rival is not None

    @property
    def setting_trick(self) -> bool:
        """Whether a rival needs every trick that is left."""
        return self.rival is not None and self.view.tricks_needed(self.rival) == self.tricks_left

    @property
    def stake(self) -> Stake:
        """What hangs on this trick."""
        view, rival = self.view, self.rival
        if view.bids_itself:
            return Stake(Gain.POINTS)
        if self.wants_tricks:
            gain = Gain.TEAM_CONTRACT if view.rules.partners else Gain.OWN_CONTRACT
            return Stake(gain, self.need)
        pays_by_the_trick = self.counts and self.need and view.rules.missed_contract == "short"
        if pays_by_the_trick and not self.setting_trick:
            return Stake(Gain.SMALLER_MISS, self.need)
        if rival is None:
            return Stake()
        if isinstance(rival, Seat):
            gain = Gain.SETS_PLAYER if self.setting_trick else Gain.DENIES_PLAYER
            return Stake(gain, view.tricks_needed(rival), rival)
        gain = Gain.SETS_TEAM if self.setting_trick else Gain.DENIES_TEAM
        return Stake(gain, view.tricks_needed(rival))

    def out(self, suit: Suit) -> list[Card]:
        return [card for card in self.unseen if card.suit is suit]

    def is_void(self, seat: Seat, suit: Suit) -> bool:
        return suit in self.voids[seat] or not self.out(suit)

    def _rival_to_set(self) -> Side | None:
        """Of the rivals whose contracts are still open, the one that needs most."""
        view = self.view
        rivals = view.rules.rivals_of(self.side)
        if not view.rules.partners:  # a seat that has already lost this trick cannot be denied it
            rivals = tuple(seat for seat in (self.holder, *self.behind) if seat is not None)
        undecided = (side for side in rivals if 0 < view.tricks_needed(side) <= self.tricks_left)
        return max(undecided, key=view.tricks_needed, default=None)
