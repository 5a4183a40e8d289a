"""From the engine's values to the simulator's, and back."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from spades_desktop.bots.neural.masks import SUIT_MASK, Array, card_bits, mask_of
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.bots.neural.simulator import (
    BLIND_NIL,
    BLIND_SIX,
    LOOK,
    NIL,
    SHARES,
    USUAL_BID,
    Simulator,
)
from spades_desktop.engine import (
    SEATS,
    Bid,
    BlindNil,
    BlindSix,
    Call,
    Look,
    Nil,
    Seat,
    Side,
    State,
    Table,
    Trick,
    View,
    in_order,
    voids,
)

_NAMED_ACTIONS: dict[Call | Look, int] = {
    Nil(): NIL,
    BlindNil(): BLIND_NIL,
    BlindSix(): BLIND_SIX,
    Look(): LOOK,
}


def place_of(table: Table, seat: Seat) -> int:
    """The seat's number in the simulator."""
    return (seat - table.dealer - 1) % 4


def sides_in_order(table: Table) -> list[Side]:
    """The sides, in the order in which the simulator numbers them."""
    return [table.rules.side_of(seat) for seat in table.bidding_order[: len(table.rules.sides)]]


def side_number(seen: View) -> int:
    """The seat's side in the simulator."""
    return place_of(seen, seen.seat) % len(seen.rules.sides)


def action_of(table: Table, seat: Seat, move: Call | Look) -> int:
    """The simulator's action for a bid. A total far below partner's number gets the nearest."""
    if type(move) is Bid:
        return max(table.share(seat, move) - int(SHARES[0]), 0)
    return _NAMED_ACTIONS[move]


def at_the_deal(tables: Sequence[Table], held: Array) -> Simulator:
    """Hands with the rules and scores of ``tables``, before any bid."""
    totals = [[table.totals[side] for side in sides_in_order(table)] for table in tables]
    standing = Standing(
        np.array([[total.score for total in by_side] for by_side in totals], float).T,
        np.array([[total.bags for total in by_side] for by_side in totals], float).T,
        np.array([table.hand_number - 1 for table in tables]),
    )
    return Simulator.dealt(RuleColumns.of([table.rules for table in tables]), standing, held)


def holdings(states: Sequence[State]) -> Array:
    """The cards held, as masks by ``[seat, hand]``."""
    return np.array(
        [[mask_of(s.hands[seat], s.rules.deck) for seat in s.bidding_order] for s in states],
        np.uint64,
    ).T.copy()


def from_view(seen: View) -> Simulator:
    """One hand as the seat sees it: the other seats hold nothing."""
    deck, me = seen.rules.deck, place_of(seen, seen.seat)
    sim = at_the_deal([seen], np.zeros((4, 1), np.uint64))
    sim.live[0] = mask_of(deck.cards, deck)
    sim.held[me] = mask_of(seen.hand or (), deck)
    sim.looked[me] = seen.hand is not None
    for place, seat in enumerate(seen.bidding_order):
        if call := seen.bids[seat]:
            sim.bids_made += 1
            sim.share[place] = seen.share(seat, call) if isinstance(call, Bid) else 0
            sim.nil[place], sim.blind[place] = seen.bid_nil(seat), isinstance(call, BlindNil)
            sim.blind_six[place] = isinstance(call, BlindSix)
    if seen.bids_itself:
        sim.bids_made, sim.share[:] = len(SEATS), USUAL_BID
    sim.passed[me] = mask_of(seen.passed, deck)
    sim.passed[me - 2] = mask_of(seen.received, deck)
    if sim.bids_made == len(SEATS):
        sim.passing = bool(seen.to_pass)
        _set_play(sim, seen)
        sim.reckon_stakes()
    return sim


def _set_play(sim: Simulator, table: Table) -> None:
    """What ``Simulator.play`` would have left, worked out faster for a single hand."""
    deck, order = table.rules.deck, table.bidding_order
    bits = card_bits(deck)
    played, latest, leads, discards = [0] * 4, [0] * 4, 0, 0
    for trick in (*table.tricks, table.trick):
        for seat, card in trick.plays:
            played[seat] |= bits[card]
            latest[seat] = latest[seat] & ~SUIT_MASK[card.suit] | bits[card]
            if card.suit is not trick.led:
                discards |= bits[card]
        leads |= mask_of(trick.cards[:1], deck)
    lacking = [sum(SUIT_MASK[suit] for suit in suits) for suits in voids(table)]
    sim.played[:, 0], sim.latest[:, 0], sim.lacking[:, 0], sim.taken[:, 0] = (
        [by_seat[seat] for seat in order] for by_seat in (played, latest, lacking, table.taken)
    )
    trick = table.trick
    sim.leads[0], sim.discards[0], sim.spades_broken[0] = leads, discards, table.spades_broken
    sim.on_table[0] = mask_of(trick.cards, deck)
    sim.live ^= np.uint64(sum(played)) ^ sim.on_table
    sim.cards_played = 4 * len(table.tricks) + len(trick.cards)
    sim.turn[0] = (place_of(table, trick.leader) + len(trick.cards)) % 4
    if trick.led:
        sim.led[0], sim.best[0] = SUIT_MASK[trick.led], bits[trick.best]
        sim.winner[0] = place_of(table, trick.winner)


def at_the_first_lead(seen: View) -> View:
    """The view as it was before any card was played."""
    own = (card for seat, card in seen.plays if seat is seen.seat)
    return replace(
        seen,
        tricks=(),
        trick=Trick((*seen.tricks, seen.trick)[0].leader),
        taken=(0,) * len(SEATS),
        spades_broken=False,
        hand=in_order((*(seen.hand or ()), *own)),
    )
