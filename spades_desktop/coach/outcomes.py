"""Plays moves out on the same deals, with the network in every seat, and keeps what happened."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import reduce
from typing import Self

import numpy as np

from spades_desktop.bots.neural.effort import EXPERT
from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.network import Network
from spades_desktop.bots.neural.playout import Policy, reach_first_lead
from spades_desktop.bots.neural.positions import from_view, place_of, side_number, sides_in_order
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.bots.neural.rollouts import after_moves, worth_after
from spades_desktop.bots.neural.scores import by_side
from spades_desktop.bots.neural.simulator import Simulator
from spades_desktop.coach.reasons import Measure
from spades_desktop.coach.winning import win_chances
from spades_desktop.engine import HAND_SIZE, SEATS, Look, Move, Side, View


@dataclass(frozen=True)
class Outcomes:
    """What happened when moves were played out. Each array's last axes are ``[move, deal]``.

    Sides and seats are numbered as in the engine.
    """

    lead: Array  # of the side that moves, in points, allowing for the bag penalties to come
    worth: Array  # what the bots play for: those points, and the game
    foreseen: Array  # that worth as the critic saw it a few tricks on, before most of the luck
    over: Array  # whether the game is over
    win: Array  # [side] the chance of winning it
    made: Array  # [side]
    bags: Array  # [side]
    penalty: Array  # [side]
    taken: Array  # [seat]
    nil: Array  # [seat] whether it bid a nil
    blind: Array  # [seat] and whether that was blind
    # What each line of the sheet adds to ``lead``.
    from_contract: Array  # [side]
    from_bags: Array  # [side]
    from_nil: Array  # [seat]

    @property
    def steady_worth(self) -> Array:
        """The mean of the critic's worth, which has little luck, and the real one, with no bias."""
        return np.asarray((self.worth + self.foreseen) / 2)

    def joined(self, more: Self) -> Self:
        """These outcomes and those of further moves on the same deals."""
        arrays = ((getattr(self, each.name), getattr(more, each.name)) for each in fields(self))
        return type(self)(*(np.concatenate(pair, axis=-2) for pair in arrays))

    def measured(self, measure: Measure, subject: Side, points: Array) -> Array:
        match measure:
            case Measure.MADE:
                found = self.made[subject]
            case Measure.NIL_HOLDS:
                found = self.taken[subject] == 0
            case Measure.BAGS:
                found = self.bags[subject]
            case Measure.PENALTY:
                found = self.penalty[subject]
            case Measure.WINS:
                found = self.over * self.win[subject]
            case Measure.LOSES:
                found = self.over * (1 - self.win[subject])
            case Measure.POINTS:
                found = points
        return np.asarray(found, float)


def play_out(network: Network, seen: View, moves: Sequence[Move], held: Array) -> Outcomes:
    if Look() in moves and len(moves) > 1:
        # A look leaves the seat on turn, and so cannot keep step with a blind bid.
        return reduce(Outcomes.joined, (play_out(network, seen, [move], held) for move in moves))
    distinct, deal_of = np.unique(held, axis=1, return_inverse=True)
    if Look() in moves:
        sim = _after_a_look(network, seen, distinct)
    else:
        sim = after_moves(network, seen, moves, distinct)
    foreseen = worth_after(network, seen, sim, EXPERT.effort(seen).tricks)
    worth = worth_after(network, seen, sim, HAND_SIZE)
    rows = np.arange(len(moves))[:, None] * distinct.shape[1] + deal_of.ravel()
    return _outcomes(seen, sim, rows, worth, foreseen)


def _after_a_look(network: Network, seen: View, held: Array) -> Simulator:
    sim = from_view(seen).take(np.zeros(held.shape[1], np.intp))
    sim.held = held.copy()
    sim.looked[place_of(seen, seen.seat)] = True
    reach_first_lead(sim, Policy(network))
    return sim


def _outcomes(seen: View, sim: Simulator, rows: Array, worth: Array, foreseen: Array) -> Outcomes:
    rules, before, after, own = sim.rules, sim.standing, sim.outcome(), side_number(seen)
    made, bags = sim.made_and_bags()
    penalties = np.floor((before.bags + bags) / rules.bag_limit)
    bag_points = bags * rules.bag_points - penalties * rules.bag_penalty
    nil_points = np.where(sim.taken > 0, -1, 1) * sim.nil_prices()
    contract_points = after.score - before.score - bag_points - by_side(nil_points, sim.sides)
    ahead = prospects(rules, after)

    def without_the_bags_of(side: int) -> Array:
        score, held_bags = after.score.copy(), after.bags.copy()
        score[side] -= bag_points[side]
        held_bags[side] = before.bags[side]
        return np.asarray(prospects(rules, after._replace(score=score, bags=held_bags)).lead[own])

    from_bags = ahead.lead[own] - np.array([without_the_bags_of(side) for side in range(sim.sides)])
    share_of_lead = np.where(np.arange(sim.sides) == own, 1, -1 / (sim.sides - 1))[:, None]
    sides = np.argsort(sides_in_order(seen))
    seats = [place_of(seen, seat) for seat in SEATS]
    return Outcomes(
        lead=ahead.lead[own][rows],
        worth=worth[rows],
        foreseen=foreseen[rows],
        over=ahead.game_over[rows],
        win=win_chances(rules, after, ahead)[sides][:, rows],
        made=made[sides][:, rows],
        bags=bags[sides][:, rows],
        penalty=(penalties * rules.bag_penalty > 0)[sides][:, rows],
        taken=sim.taken[seats][:, rows],
        nil=sim.nil[seats][:, rows],
        blind=(sim.nil & sim.blind)[seats][:, rows],
        from_contract=(contract_points * share_of_lead)[sides][:, rows],
        from_bags=from_bags[sides][:, rows],
        from_nil=(nil_points * np.resize(share_of_lead, (len(SEATS), 1)))[seats][:, rows],
    )
