"""Analyses one decision, on what its seat could know.

Every candidate is played out on the same deals, and valued as the bots value their own moves. The
hint and each move's cost both come from those values.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Self

import numpy as np

from spades_desktop.bots.neural.masks import Array
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.search import overlooked_moves
from spades_desktop.bots.neural.values import Trial
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.bots.rules_of_thumb import usual_move
from spades_desktop.coach.analysis import Analysis, Chances, Option
from spades_desktop.coach.candidates import candidates, equivalents
from spades_desktop.coach.comparison import Comparison, stake_in
from spades_desktop.coach.costs import (
    beyond_the_noise,
    costs_shown,
    points_per_worth,
    win_chances_at,
)
from spades_desktop.coach.deals import deals_for
from spades_desktop.coach.means import means_of
from spades_desktop.coach.outcomes import Outcomes, play_out
from spades_desktop.coach.reasons import Aim, BidOutlook, Evidence, Measure, Reason
from spades_desktop.engine import (
    SEATS,
    Bid,
    BlindNil,
    Call,
    Look,
    Move,
    Nil,
    Phase,
    Play,
    Seat,
    View,
    beats,
    clockwise,
)

# Effort is counted in tricks played out, never in seconds, so the answer is always the same.
_TRICKS = 11_000
_FEWEST_DEALS, _MOST_DEALS, _DEALS_WITHOUT_A_CHOICE = 80, 384, 96
_QUICK_DEALS = 64
_ALL_BUT_THE_SAME = 1.5  # points
_HOPELESS_NIL = 0.08  # its chance of holding
_LIKELY_END = 0.25  # the chance that the game ends in this hand, from which a bid's hint says so
_ASSUMED = 0.5  # the share of the deals in which a seat makes a call


def analyse(seen: View, seed: int, also: Move | None = None) -> Analysis:
    network, rng = shipped_network(seen.rules), _fresh_generator(seed)
    ranking = ranked_moves(network, seen)
    moves = candidates(seen, ranking, overlooked_moves(network, seen, ranking, rng))
    held = deals_for(network, seen, _deal_count(seen, len(moves)), rng)
    outcomes = play_out(network, seen, moves, held)
    trial, scale = Trial(seen, ranking, moves, outcomes.steady_worth), points_per_worth(outcomes)
    best = _to_advise(trial)
    findings = _Findings.of(trial, outcomes, scale, best)
    options = [findings.option(index) for index in range(len(moves))]
    if also and not any(also in option.moves for option in options):
        outcomes = outcomes.joined(play_out(network, seen, [also], held))
        trial = Trial(seen, ranking, [*moves, also], outcomes.steady_worth)
        options.append(_Findings.of(trial, outcomes, scale, best).option(len(moves)))
    first = options.pop(best)
    hint = first.reasons[first.moves.index(moves[best])]
    side = seen.rules.side_of(seen.seat)
    options.sort(key=lambda option: (option.cost, -option.chances.win[side]))
    return Analysis((first, *options), hint)


def rough_cost(seen: View, move: Move, seed: int) -> float:
    """The points that a move loses to the network's first choice: noisy, but fair in a sum."""
    network = shipped_network(seen.rules)
    usual = next(iter(ranked_moves(network, seen)))
    if move in equivalents(seen, usual):
        return 0
    held = deals_for(network, seen, _QUICK_DEALS, _fresh_generator(seed))
    lead = play_out(network, seen, [usual, move], held).lead
    return float((lead[0] - lead[1]).mean())


def _to_advise(trial: Trial) -> int:
    """The best move or, among cards that are worth all but the same, a club player's."""
    if trial.seen.hand is None:
        return 0  # the deals trust the rivals' bids, which may be bait. The network does not
    usual = usual_move(trial.seen, trial.moves)
    if isinstance(usual, Play) and usual in trial.moves:
        index = trial.moves.index(usual)
        gains = trial.worth[trial.best] - trial.worth[index]
        is_outdone = gains.min() >= 0 and gains.any()
        is_close = trial.values[trial.best] - trial.values[index] < _ALL_BUT_THE_SAME
        if is_close and not (is_outdone or trial.foolish[index]):
            return index
    return trial.best


def _fresh_generator(seed: int) -> np.random.Generator:
    """A generator of other deals than a bot's with that seed, so none is judged on its own."""
    return np.random.default_rng([seed, 1])


def _deal_count(seen: View, moves: int) -> int:
    if moves == 1 or seen.hand is None:
        return _DEALS_WITHOUT_A_CHOICE
    return min(max(_TRICKS // (moves * seen.tricks_left), _FEWEST_DEALS), _MOST_DEALS)


def _are_near(call: Move, other: Move) -> bool:
    """Whether two bids are worth comparing: numbers must be one trick apart."""
    if isinstance(call, Bid) and isinstance(other, Bid):
        return abs(call.tricks - other.tricks) == 1
    return True


def chances_of(seen: View, move: Move, outcomes: Outcomes, index: int, win: Array) -> Chances:
    """The chances after the move at ``index``. ``win`` is by ``[side, move]``."""
    nils = {
        seat: _chance(outcomes.taken[seat, index] == 0)
        for seat in SEATS
        if seen.bid_nil(seat) or (seat is seen.seat and isinstance(move, Nil | BlindNil))
    }
    made, penalty = (
        tuple(map(_chance, happened[:, index])) for happened in (outcomes.made, outcomes.penalty)
    )
    bags = outcomes.bags[:, index].mean(axis=1)
    return Chances(tuple(win[:, index].tolist()), made, nils, tuple(bags.tolist()), penalty)


def _chance(happened: Array) -> float:
    return float(happened.mean())


@dataclass(frozen=True)
class _Findings:
    seen: View
    moves: list[Move]  # the likeliest first
    outcomes: Outcomes
    points: Array  # [move, deal]: the mean of each move's is what it loses, negated
    win: Array  # [side, move]
    best: int

    @classmethod
    def of(cls, trial: Trial, outcomes: Outcomes, scale: float, best: int) -> Self:
        seen, values = trial.seen, trial.values_by_deal
        side, gaps = seen.rules.side_of(seen.seat), values[best] - values
        behind = beyond_the_noise(gaps)
        win = win_chances_at(behind, outcomes, best, side)
        costs = costs_shown(scale * behind, win[side], best, len(seen.rules.sides))
        points = scale * (gaps.mean(axis=1, keepdims=True) - gaps) - costs[:, None]
        return cls(seen, trial.moves, outcomes, points, win, best)

    def option(self, index: int) -> Option:
        comparison = self._compare(self.best, index)
        moves = equivalents(self.seen, self.moves[index])
        if comparison.gain:
            reasons = [self._reason(comparison, self.moves[self.best], move) for move in moves]
        elif telling := self._most_telling(index):
            against = self._cheapest(telling.other)
            reasons = [self._reason(telling, move, against) for move in moves]
        else:
            reasons = [self._without_a_rival(move) for move in moves]
        chances = chances_of(self.seen, self.moves[index], self.outcomes, index, self.win)
        return Option(moves, comparison.gain, chances, tuple(reasons))

    def _compare(self, chosen: int, other: int) -> Comparison:
        return Comparison(self.seen, self.outcomes, self.points, chosen, other)

    def _most_telling(self, index: int) -> Comparison | None:
        """The comparison that best explains a move: with one that is tempting, but worse."""
        rivals = [self._compare(index, other) for other in range(len(self.moves)) if other != index]
        if self.seen.phase is Phase.BIDDING:
            near = [each for each in rivals if _are_near(self.moves[index], self.moves[each.other])]
            if isinstance(self.moves[index], Nil):  # it is weighed against the best number alone
                return min(near, key=lambda each: each.gain, default=None)
            near.sort(key=lambda each: self._oddness(each.other))
            return next(chain((each for each in near if each.evidence[0]), near, rivals), None)
        # A silly card is easily worse, and teaches nothing, so each step down the ranking counts.
        lessons = [
            (self._urgency(each, evidence), each.gain / place**2, -place, each)
            for place, each in enumerate(rivals, start=1)
            if (evidence := each.evidence[0])
        ]
        return max(lessons)[-1] if lessons else next(iter(rivals), None)

    def _oddness(self, index: int) -> float:
        """How far a bid is from the tricks that the hand takes. A near one is more tempting."""
        seen, call = self.seen, self.moves[index]
        if not isinstance(call, Bid):
            return 0
        return abs(
            seen.share(seen.seat, call) - float(self.outcomes.taken[seen.seat, index].mean())
        )

    def _urgency(self, comparison: Comparison, evidence: Evidence) -> tuple[bool, ...]:
        """A sort key for which comparison to tell.

        First comes one about a nil that is winning this trick, then any with a named aim, and then
        one about whether to win the trick, rather than with which card.
        """
        trick, is_named = self.seen.trick, evidence.aim is not Aim.POINTS
        if not trick.cards:
            return (is_named,)
        on_a_nil = evidence.measure is Measure.NIL_HOLDS and evidence.subject is trick.winner
        moves = self.moves[comparison.chosen], self.moves[comparison.other]
        goes_ahead = {beats(move.card, trick.best) for move in moves if isinstance(move, Play)}
        return on_a_nil, is_named, len(goes_ahead) > 1

    def _cheapest(self, index: int) -> Move:
        """The card to name from a run of equals: the highest to lead, and the lowest to follow."""
        return equivalents(self.seen, self.moves[index])[-1 if self.seen.trick.cards else 0]

    def _without_a_rival(self, move: Move) -> Reason:
        aim = Aim.FORCED if len(self.seen.legal) == 1 else Aim.EVEN
        outlook = self._outlook(self.best, self.best)
        return Reason(self.seen, move, means_of(self.seen, move), aim, outlook=outlook)

    def _reason(self, comparison: Comparison, move: Move, against: Move) -> Reason:
        evidence, route = comparison.evidence
        means = means_of(self.seen, move, against, route or evidence)
        aim = evidence.aim if evidence else Aim.EVEN
        outlook = self._outlook(comparison.chosen, comparison.other)
        stake = stake_in(self.points, comparison.chosen)
        given_up = self._nil_given_up(comparison.chosen)
        return Reason(
            self.seen, move, means, aim, against, evidence, route, outlook, stake, given_up
        )

    def _nil_given_up(self, index: int) -> Seat | None:
        """A nil of the side's own that the move leaves no chance, where there was a choice."""
        seen, move = self.seen, self.moves[index]
        if not isinstance(move, Play):
            return None
        ahead = [beats(card, seen.trick.best) for card in seen.playable if seen.trick.cards]
        goes_over = not all(ahead) and beats(move.card, seen.trick.best)
        for seat in filter(seen.nil_stands, seen.rules.side_of(seen.seat).seats):
            holds = (self.outcomes.taken[seat] == 0).mean(axis=1)
            had_a_choice = holds.max() > 2 * _HOPELESS_NIL or (seat is seen.seat and goes_over)
            if holds[index] <= _HOPELESS_NIL and had_a_choice:
                return seat
        return None

    def _assumed(self, index: int) -> Iterator[tuple[Seat, Call]]:
        """The nils on which the figures for a bid rest, by seats that have yet to bid."""
        seen, outcomes = self.seen, self.outcomes
        for seat in clockwise(seen.seat)[1:]:
            if seen.bids[seat] is not None:
                continue
            if outcomes.blind[seat, index].mean() > _ASSUMED:
                yield seat, BlindNil()
            elif (
                seat is seen.rules.partner_of(seen.seat)
                and outcomes.nil[seat, index].mean() > _ASSUMED
            ):
                yield seat, Nil()

    def _outlook(self, chosen: int, other: int) -> BidOutlook | None:
        seen = self.seen
        if seen.phase is not Phase.BIDDING:
            return None
        taken = self.outcomes.taken[seen.seat]
        compared = (chosen, other)
        number = next((i for i in compared if isinstance(self.moves[i], Bid | Look)), None)
        nil = next((i for i in compared if isinstance(self.moves[i], Nil | BlindNil)), None)
        made = self.outcomes.made[seen.rules.side_of(seen.seat), chosen]
        return BidOutlook(
            tricks=None if number is None else float(taken[number].mean()),
            nil_holds=None if nil is None else _chance(taken[nil] == 0),
            made=_chance(made) if isinstance(self.moves[chosen], Bid) else None,
            assumed=tuple(self._assumed(chosen)),
            may_end=bool(self.outcomes.over.mean() >= _LIKELY_END),
        )
