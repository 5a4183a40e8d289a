"""One hand with all its secrets, and the reducer that moves it on."""

from dataclasses import dataclass, replace
from typing import TypeVar

from spades_desktop.engine.cards import Card, in_order
from spades_desktop.engine.dealing import Deal
from spades_desktop.engine.events import (
    BidMade,
    Dealt,
    Event,
    GameWon,
    HandScored,
    NilBroken,
    Passed,
    Played,
    Received,
    Revealed,
    SpadesBroken,
    TrickWon,
)
from spades_desktop.engine.legality import Hand, why_illegal, why_no_blind_nil, why_no_blind_six
from spades_desktop.engine.moves import Call, Look, Move, Pass, Play
from spades_desktop.engine.refusals import IllegalMove
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.scoring import Totals, no_score
from spades_desktop.engine.seats import SEATS, Seat
from spades_desktop.engine.table import Phase, Table
from spades_desktop.engine.tricks import Trick, breaks_spades

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class State(Table):
    hands: tuple[Hand, ...]  # by seat: the cards still held
    passes: tuple[Hand, ...]  # by seat: the cards it has passed
    face_down: frozenset[Seat]  # the seats to which a blind bid is still open

    def visible_hand(self, seat: Seat) -> Hand | None:
        return None if seat in self.face_down else self.hands[seat]

    def partner_looked(self, seat: Seat) -> bool:
        """Whether the partner has looked before bidding, and so cost the seat its Blind Six."""
        return (
            seat in self.face_down
            and seat.partner not in self.face_down
            and self.bids[seat.partner] is None
            and not why_no_blind_six(self, seat)
        )


Outcome = tuple[State, tuple[Event, ...]]


def begin(
    rules: Rules, dealer: Seat, deal: Deal, totals: Totals = (), hand_number: int = 1
) -> Outcome:
    """A hand as it is dealt. Without ``totals``, every side is at zero."""
    state = State(
        rules=rules,
        totals=totals or no_score(rules),
        hand_number=hand_number,
        dealer=dealer,
        bids=(None,) * 4,
        to_pass=(),
        tricks=(),
        trick=Trick(dealer.left),
        taken=(0,) * 4,
        spades_broken=False,
        hands=tuple(map(in_order, deal)),
        passes=((),) * 4,
        face_down=frozenset(SEATS),
    )
    state, revealed = _reveal_where_no_blind_bid_is_open(state)
    return _with_first_leader(state), (Dealt(dealer, hand_number), *revealed)


def apply(state: State, seat: Seat, move: Move) -> Outcome:
    """The state after a move, and what happened. Raises ``IllegalMove``."""
    hand, partner_looked = state.visible_hand(seat), state.partner_looked(seat)
    if refusal := why_illegal(state, seat, hand, move, partner_looked=partner_looked):
        raise IllegalMove(refusal)
    match move:
        case Play(card):
            return _play(state, seat, card)
        case Pass(cards):
            return _pass(state, seat, cards)
        case Look():
            return _look(state, seat)
        case _:
            return _bid(state, seat, move)


def _reveal(state: State, seats: list[Seat]) -> Outcome:
    events = tuple(Revealed(seat, state.hands[seat]) for seat in seats)
    return replace(state, face_down=state.face_down.difference(seats)), events


def _reveal_where_no_blind_bid_is_open(state: State) -> Outcome:
    closed = [
        seat
        for seat in sorted(state.face_down)
        if why_no_blind_nil(state, seat)
        and (why_no_blind_six(state, seat) or state.partner_looked(seat))
    ]
    return _reveal(state, closed)


def _look(state: State, seat: Seat) -> Outcome:
    state, own = _reveal(state, [seat])
    state, partners = _reveal_where_no_blind_bid_is_open(state)
    return state, (*own, *partners)


def _bid(state: State, seat: Seat, call: Call) -> Outcome:
    state = replace(state, bids=_with(state.bids, seat, call))
    if seat is state.dealer:
        state = replace(state, to_pass=state.passing_order)
    state, revealed = _reveal_where_no_blind_bid_is_open(state)
    return _with_first_leader(state), (BidMade(seat, call), *revealed)


def _pass(state: State, seat: Seat, cards: Hand) -> Outcome:
    hands = _with(state.hands, seat, tuple(card for card in state.hands[seat] if card not in cards))
    passes = _with(state.passes, seat, cards)
    events: list[Event] = [Passed(seat, cards)]
    if passes[seat.partner]:
        for receiver in (seat.partner, seat):
            received = passes[receiver.partner]
            hands = _with(hands, receiver, in_order(hands[receiver] + received))
            events.append(Received(receiver, received))
    state = replace(state, hands=hands, passes=passes, to_pass=state.to_pass[1:])
    return _with_first_leader(state), tuple(events)


def _with_first_leader(state: State) -> State:
    """Gives the lead to whoever has the lowest club, which is a secret until the play begins."""
    if not state.rules.low_club_leads or state.phase is not Phase.PLAY:
        return state
    club = state.rules.deck.lowest_club
    holder = next(seat for seat in SEATS if club in state.hands[seat])
    return replace(state, trick=Trick(holder))


def _play(state: State, seat: Seat, card: Card) -> Outcome:
    hand = state.hands[seat]
    events: list[Event] = [Played(seat, card)]
    broken = state.spades_broken
    if not broken and breaks_spades(state.rules, len(state.tricks), state.trick.led, card):
        broken = True
        events.append(SpadesBroken())
    place = hand.index(card)
    hands = _with(state.hands, seat, hand[:place] + hand[place + 1 :])
    trick = Trick(state.trick.leader, (*state.trick.cards, card))
    tricks, taken = state.tricks, state.taken
    if len(trick.cards) == len(SEATS):
        winner = trick.winner
        events.append(TrickWon(winner, trick))
        if state.nil_stands(winner):
            events.append(NilBroken(winner))
        taken = _with(taken, winner, taken[winner] + 1)
        tricks, trick = (*tricks, trick), Trick(winner)
    state = replace(
        state, hands=hands, trick=trick, tricks=tricks, taken=taken, spades_broken=broken
    )
    if result := state.result:
        events.append(HandScored(result))
        if result.winner is not None:
            events.append(GameWon(result.winner))
    return state, tuple(events)


def _with(by_seat: tuple[_T, ...], seat: Seat, value: _T) -> tuple[_T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
