"""All that one seat may know, and nothing else."""

from dataclasses import dataclass, fields
from operator import attrgetter

from spades_desktop.engine.cards import Card
from spades_desktop.engine.legality import Hand, legal_moves, why_illegal, why_no_blind_six
from spades_desktop.engine.moves import Move, Pass, Play
from spades_desktop.engine.refusals import Cause, Refusal
from spades_desktop.engine.seats import Seat
from spades_desktop.engine.state import State
from spades_desktop.engine.table import Table

_public_facts = attrgetter(*(field.name for field in fields(Table)))


@dataclass(frozen=True, slots=True)
class View(Table):
    """The public table and one seat's own cards: the same facts as a line of the bot protocol."""

    seat: Seat
    hand: Hand | None  # None while a blind bid is open to the seat
    passed: Hand
    received: Hand  # empty until both partners have passed
    partner_looked: bool = False  # told only where it costs the seat its Blind Six

    @property
    def legal(self) -> tuple[Move, ...]:
        return legal_moves(self, self.seat, self.hand, partner_looked=self.partner_looked)

    @property
    def blind_six_is_open(self) -> bool:
        """Whether the seat's team may still call Blind Six, on turn or not."""
        return self.hand is None and not (self.partner_looked or why_no_blind_six(self, self.seat))

    @property
    def playable(self) -> list[Card]:
        return [move.card for move in self.legal if isinstance(move, Play)]

    @property
    def causes_against_cards(self) -> set[Cause]:
        """Why the seat's other cards may not be played."""
        refusals = (self.why_illegal(Play(card)) for card in self.hand or ())
        return {refusal.cause for refusal in refusals if refusal}

    def why_illegal(self, move: Move) -> Refusal | None:
        return why_illegal(self, self.seat, self.hand, move, partner_looked=self.partner_looked)

    @property
    def moves(self) -> tuple[tuple[Seat, Move], ...]:
        """The hand so far, without looks, and with the other team's passes empty."""
        known = {self.seat: self.passed, self.seat.partner: self.received}
        passers = self.passing_order if self.bids[self.dealer] else ()
        return (
            *((seat, call) for seat in self.bidding_order if (call := self.bids[seat])),
            *((seat, Pass(known.get(seat, ()))) for seat in passers if seat not in self.to_pass),
            *((seat, Play(card)) for seat, card in self.plays),
        )

    def cards_held(self, seat: Seat) -> int:
        """How many cards a seat holds."""
        awaits_cards = seat.partner in self.to_pass and seat not in self.to_pass
        laid_down = self.cards_to_pass(seat) if awaits_cards else 0
        played = (seat - self.trick.leader) % 4 < len(self.trick.cards)
        return self.tricks_left - played - laid_down


def view(state: State, seat: Seat) -> View:
    passed = state.passes[seat]
    received = state.passes[seat.partner] if passed else ()
    hand, partner_looked = state.visible_hand(seat), state.partner_looked(seat)
    return View(*_public_facts(state), seat, hand, passed, received, partner_looked)  # type: ignore[call-arg]
