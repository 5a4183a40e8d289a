"""What everyone at the table knows about one hand."""

from dataclasses import dataclass
from enum import Enum, auto

from spades_desktop.engine.cards import HAND_SIZE, Card
from spades_desktop.engine.moves import Bid, BlindNil, BlindSix, Call, Nil
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.scoring import (
    HandResult,
    SideSheet,
    Totals,
    contract_of,
    game_winner,
    lead,
    score_side,
    score_without_bids,
)
from spades_desktop.engine.seats import SEATS, Seat, Side, clockwise
from spades_desktop.engine.tricks import Trick


class Phase(Enum):
    BIDDING = auto()
    EXCHANGE = auto()
    PLAY = auto()
    OVER = auto()


@dataclass(frozen=True, slots=True)
class Table:
    """The public facts, on which ``State`` and ``View`` both build."""

    rules: Rules
    totals: Totals  # before this hand; ``result`` has them after it
    hand_number: int
    dealer: Seat
    bids: tuple[Call | None, ...]  # by seat
    to_pass: tuple[Seat, ...]  # the seats that have yet to pass cards, in order
    tricks: tuple[Trick, ...]  # finished
    trick: Trick  # in progress, perhaps empty
    taken: tuple[int, ...]  # by seat
    spades_broken: bool

    @property
    def bids_itself(self) -> bool:
        """Whether this hand has no bids, nils or bags."""
        return self.hand_number == 1 and self.rules.first_hand_bids_itself

    @property
    def phase(self) -> Phase:
        if self.bids[self.dealer] is None and not self.bids_itself:
            return Phase.BIDDING
        if self.to_pass:
            return Phase.EXCHANGE
        return Phase.PLAY if len(self.tricks) < HAND_SIZE else Phase.OVER

    @property
    def turn(self) -> Seat | None:
        phase = self.phase
        if phase is Phase.PLAY:
            return SEATS[(self.trick.leader + len(self.trick.cards)) % 4]
        if phase is Phase.BIDDING:
            return next(seat for seat in self.bidding_order if self.bids[seat] is None)
        return self.to_pass[0] if phase is Phase.EXCHANGE else None

    @property
    def tricks_left(self) -> int:
        """How many tricks are unfinished, the one in progress included."""
        return HAND_SIZE - len(self.tricks)

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        """Every card played so far, in order."""
        return tuple(play for trick in (*self.tricks, self.trick) for play in trick.plays)

    @property
    def bidding_order(self) -> tuple[Seat, ...]:
        return clockwise(self.dealer.left)

    @property
    def passing_order(self) -> tuple[Seat, ...]:
        """Each nil bidder whose bid brings an exchange, and then the partner."""
        bidders = (seat for seat in self.bidding_order if self._exchange_after(seat))
        return tuple(passer for seat in bidders for passer in (seat, seat.partner))

    def cards_to_pass(self, seat: Seat) -> int:
        """How many cards the seat and its partner swap in this hand."""
        return self._exchange_after(seat) or self._exchange_after(seat.partner)

    def _exchange_after(self, seat: Seat) -> int:
        call = self.bids[seat]
        if isinstance(call, BlindNil):
            return self.rules.exchange
        beside_a_number = isinstance(call, Nil) and isinstance(self.bids[seat.partner], Bid)
        return self.rules.nil_exchange if beside_a_number else 0

    def partners_call(self, seat: Seat) -> Call | None:
        """The partner's bid. None until it is made, or if the seat has no partner."""
        return self.bids[seat.partner] if self.rules.partners else None

    def calls(self, side: Side) -> tuple[tuple[Seat, Call], ...]:
        """The side's bids so far, in order."""
        seats = side.seats
        return tuple(
            (seat, call)
            for seat in self.bidding_order
            if seat in seats and (call := self.bids[seat]) is not None
        )

    def contract(self, side: Side) -> int | None:
        """The side's contract as bid so far; None while it has named no number."""
        return contract_of(self.rules, [call for _, call in self.calls(side)])

    def names_total(self, seat: Seat) -> bool:
        """Whether the seat's number is, or will be, the team's total in place of its partner's."""
        bids_second = seat in self.bidding_order[2:]
        partner_named_a_number = type(self.bids[seat.partner]) is Bid  # not a Blind Six
        return self.rules.contract == "total" and bids_second and partner_named_a_number

    def share(self, seat: Seat, bid: Bid) -> int:
        """The tricks that a number claims for the seat itself. A low team total is negative."""
        if isinstance(bid, BlindSix):
            return bid.tricks // 2
        partners = self.bids[seat.partner]
        if self.names_total(seat) and isinstance(partners, Bid):
            return bid.tricks - partners.tricks
        return bid.tricks

    def bid_nil(self, seat: Seat) -> bool:
        """Whether the seat bid Nil or Blind Nil, broken since or not."""
        return isinstance(self.bids[seat], Nil | BlindNil)

    def nil_stands(self, seat: Seat) -> bool:
        return self.bid_nil(seat) and not self.taken[seat]

    def contract_tricks(self, side: Side) -> int:
        """The side's tricks that count toward its contract."""
        counting = self.rules.nil_tricks_count
        return sum(self.taken[seat] for seat in side.seats if counting or not self.bid_nil(seat))

    def tricks_needed(self, side: Side) -> int:
        """How many more tricks the side needs for its contract, and zero once it has them."""
        return max((self.contract(side) or 0) - self.contract_tricks(side), 0)

    def tricks_to_overshoot(self, side: Side) -> int | None:
        """How many more tricks bring the side to the overtrick limit: zero once it is there.

        None if no limit hangs over the side.
        """
        contract, limit = self.contract(side), self.rules.overtrick_limit
        if contract is None or limit is None:
            return None
        return max(contract + limit - self.contract_tricks(side), 0)

    def must_duck(self, side: Side) -> bool:
        """Whether the side has its tricks, and can now lose its contract only by taking more."""
        return bool(self.tricks_to_overshoot(side)) and not self.tricks_needed(side)

    def is_set(self, side: Side) -> bool:
        """Whether the contract is lost already, by too few tricks or too many."""
        to_be_won = HAND_SIZE - sum(self.taken)
        return self.tricks_needed(side) > to_be_won or self.tricks_to_overshoot(side) == 0

    def points_behind(self, side: Side) -> int:
        """How far the side trailed its best rival before this hand. Negative if it led."""
        return -lead(self.rules, self.totals, side)

    @property
    def result(self) -> HandResult | None:
        """The hand's sheet, once it is over."""
        if self.phase is not Phase.OVER:
            return None
        sheets = tuple(map(self._sheet, self.rules.sides))
        totals = tuple(sheet.total for sheet in sheets)
        return HandResult(self.taken, sheets, game_winner(self.rules, totals, self.hand_number))

    def _sheet(self, side: Side) -> SideSheet:
        if self.bids_itself:
            return score_without_bids(self.totals[side], self.contract_tricks(side))
        return score_side(self.rules, self.totals[side], self.calls(side), self.taken)
