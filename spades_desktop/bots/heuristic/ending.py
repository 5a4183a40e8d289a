"""The last two tricks, once so few cards are unseen that every layout can be tried."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations
from math import fsum

from spades_desktop.bots.heuristic.stakes import calls_with, stakes_of
from spades_desktop.engine import (
    SEATS,
    Card,
    Hand,
    Seat,
    Trick,
    View,
    clockwise,
    ruled_out,
    unseen_cards,
)

_Layout = dict[Seat, Hand]


def is_ending(view: View) -> bool:
    return view.tricks_left == 2 and len(view.trick.cards) >= 2


def ending_points(view: View, cards: list[Card]) -> dict[Card, float]:
    """Each card's worth, summed over the layouts that fit the play."""
    layouts = list(_layouts(view))
    return {
        card: fsum(_after(view, layout, view.trick, view.seat, card) for layout in layouts)
        for card in cards
    }


def _layouts(view: View) -> Iterator[_Layout]:
    me, denied = view.seat, ruled_out(view)
    owners = [seat for seat in clockwise(me)[1:] for _ in range(view.cards_held(seat))]
    for order in permutations(unseen_cards(view)):
        dealt = list(zip(owners, order, strict=True))
        if all(
            card not in denied[seat] and (card not in view.passed or seat is me.partner)
            for seat, card in dealt
        ):
            layout = {seat: tuple(c for owner, c in dealt if owner is seat) for seat in SEATS}
            yield {**layout, me: view.hand or ()}


def _after(view: View, layout: _Layout, trick: Trick, seat: Seat, card: Card) -> float:
    """Only a rival can be left with a choice, and is taken to make the best of it."""
    layout = {**layout, seat: tuple(held for held in layout[seat] if held != card)}
    trick = Trick(trick.leader, (*trick.cards, card))
    if len(trick.cards) < len(SEATS):
        replies = replace(view, trick=trick, seat=seat.left, hand=layout[seat.left]).playable
        return min(_after(view, layout, trick, seat.left, reply) for reply in replies)
    last = Trick(trick.winner, tuple(layout[player][0] for player in clockwise(trick.winner)))
    takers = trick.winner, last.winner
    return _final_worth(view, takers)


def _final_worth(view: View, takers: tuple[Seat, ...]) -> float:
    stakes, scores = stakes_of(view), []
    for side, calls in zip(view.rules.sides, calls_with(view, takers), strict=True):
        tricks = sum(view.taken[seat] + takers.count(seat) for seat in side.seats)
        scores.append(stakes.scores(side, calls)[tricks])
    return stakes.worth(scores)
