"""The last two tricks, once so few cards are unseen that every layout can be tried."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, permutations
from math import fsum

from spades_desktop.bots.heuristic.last_hand import may_end_now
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
    """Whether to try every layout. That is slow early in a trick, so the game must be at stake."""
    return view.tricks_left == 2 and (len(view.trick.cards) >= 2 or may_end_now(view))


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
        repeats = any(a is b and one < two for (a, one), (b, two) in pairwise(dealt))
        if not repeats and all(
            card not in denied[seat] and (card not in view.passed or seat is me.partner)
            for seat, card in dealt
        ):
            layout = {seat: tuple(c for owner, c in dealt if owner is seat) for seat in SEATS}
            yield {**layout, me: view.hand or ()}


def _after(view: View, layout: _Layout, trick: Trick, seat: Seat, card: Card) -> float:
    """What the hand is worth after ``card``, if each later seat sees the layout and plays well."""
    layout = {**layout, seat: tuple(held for held in layout[seat] if held != card)}
    trick = Trick(trick.leader, (*trick.cards, card))
    if len(trick.cards) < len(SEATS):
        replies = replace(view, trick=trick, seat=seat.left, hand=layout[seat.left]).playable
        choose = max if seat.left is view.rules.partner_of(view.seat) else min
        return choose(_after(view, layout, trick, seat.left, reply) for reply in replies)
    last = Trick(trick.winner, tuple(layout[player][0] for player in clockwise(trick.winner)))
    takers = trick.winner, last.winner
    return _final_worth(view, takers)


def _final_worth(view: View, takers: tuple[Seat, ...]) -> float:
    stakes, scores = stakes_of(view), []
    for side, calls in zip(view.rules.sides, calls_with(view, takers), strict=True):
        tricks = sum(view.taken[seat] + takers.count(seat) for seat in side.seats)
        scores.append(stakes.scores(side, calls)[tricks])
    return stakes.worth(scores)
