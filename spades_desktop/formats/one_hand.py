"""A deal of which only one seat's cards are known, as at a real table."""

from dataclasses import dataclass, replace
from random import Random

from spades_desktop.engine import (
    SEATS,
    Card,
    Cause,
    Hand,
    HandRecord,
    IllegalRecord,
    Move,
    Pass,
    Play,
    Record,
    Refusal,
    Rules,
    Seat,
    Totals,
    View,
    count_trumps,
    in_order,
    replay,
    trumps_dealt,
    view,
)
from spades_desktop.formats.possible import (
    NoSuchDeal,
    deal_unseen,
    is_possible,
    replay_without_a_deal,
)
from spades_desktop.formats.reading import Unreadable, reading
from spades_desktop.text.catalogue import _

_TRIES = 2000  # made-up passes may not fit the bids, where those count the spades


@dataclass(frozen=True)
class OneHand:
    """One seat's cards, and the moves so far. A pass that the seat has not seen is empty."""

    rules: Rules
    totals: Totals
    hand_number: int
    dealer: Seat
    seat: Seat
    cards: Hand  # as they were dealt
    moves: tuple[tuple[Seat, Move], ...] = ()
    leader: Seat | None = None  # who has the lowest club, where that leads and is not yet played

    def seen(self) -> View:
        """The seat's view after the moves. Raises one of ``BAD_RECORD`` if no deal leads to it."""
        held = self._held()
        opening = self.rules, self.dealer, self.totals, self.hand_number
        state = replay_without_a_deal(*opening, self.seat, held, self.moves, self.leader)
        seen = replace(view(state, self.seat), hand=held)
        if not is_possible(seen):
            raise NoSuchDeal()
        return seen

    def dealt_out(self, rng: Random) -> HandRecord:
        """The whole hand, with the other seats' cards and passes made up to fit the moves."""
        seen = self.seen()
        for _try in range(_TRIES):
            hand = self._made_up(seen, rng)
            if all(trumps_dealt(seen, s) in (None, count_trumps(hand.deal[s])) for s in SEATS):
                return hand
        raise NoSuchDeal()

    def _held(self) -> Hand:
        """The seat's cards after the moves, which may use no card that it does not have."""
        held, passes, gone = set(self.cards), dict[Seat, Hand](), set[Card]()
        for number, (seat, move) in enumerate(self.moves, start=1):
            cards = move.cards if isinstance(move, Pass) else ()
            cards = (move.card,) if isinstance(move, Play) else cards
            for card in cards:
                if (card in held) != (seat is self.seat) or card in gone:
                    refusal = Refusal(Cause.NOT_HELD, seat, card=card)
                    raise IllegalRecord(refusal, self.hand_number, (number, seat, move))
            held.difference_update(cards)
            gone.update(cards if isinstance(move, Play) else ())
            if isinstance(move, Pass) and seat in self.seat.team.seats:
                passes[seat] = cards
                held.update(passes[self.seat.partner] if len(passes) == 2 else ())
        return in_order(held)

    def _made_up(self, seen: View, rng: Random) -> HandRecord:
        shared = deal_unseen(seen, rng)
        assert shared is not None
        for seat, card in seen.plays:
            shared.setdefault(seat, []).append(card)
        passes = {self.seat: seen.passed, self.seat.partner: seen.received}
        passers = [seat for seat, move in self.moves if isinstance(move, Pass)]
        for seat in passers:
            if not passes.get(seat):
                holder = seat.partner if seat.partner in passers else seat
                passes[seat] = tuple(rng.sample(shared[holder], seen.cards_to_pass(seat)))

        def dealt(seat: Seat) -> Hand:
            if seat is self.seat:
                return self.cards
            if seat in passers and seat.partner in passers:
                return in_order({*shared[seat], *passes[seat]}.difference(passes[seat.partner]))
            return in_order(shared[seat])

        moves = ((s, Pass(passes[s]) if isinstance(m, Pass) else m) for s, m in self.moves)
        return HandRecord(self.dealer, tuple(map(dealt, SEATS)), tuple(moves))


def with_whole_deals(record: Record) -> Record:
    """The record with a whole deal in place of each that has only one seat's cards.

    The last may have only those of the seat on turn, whose view is then the real one.
    """
    if all(all(hand.deal) for hand in record.hands):
        return record
    done = replace(record, hands=())
    for number, hand in enumerate(record.hands, start=1):
        if not all(hand.deal):
            [seat] = (seat for seat in SEATS if hand.deal[seat])
            totals, cards = replay(done).totals, hand.deal[seat]
            known = OneHand(record.rules, totals, number, hand.dealer, seat, cards, hand.moves)
            with reading(_("hand {number}", number=number)):
                if known.seen().turn not in (seat, None):
                    raise Unreadable(
                        _(
                            "the deal has only {seat}'s cards, and it is not their turn",
                            seat=seat.title,
                        )
                    )
                hand = known.dealt_out(Random(0))
        done = replace(done, hands=(*done.hands, hand))
    return done
