"""What the coach says: South's hands are reviewed, and the aims are tried on fresh deals."""

import random
from collections import defaultdict
from dataclasses import replace

import numpy as np

from benchmarks.coach.games import bot, hands_of, hard, played, rule_set_of
from spades_desktop.bots.levels import Level, seed_for
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.deals import deals_for
from spades_desktop.coach.judge import analyse
from spades_desktop.coach.outcomes import play_out
from spades_desktop.coach.review import choices
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import SEATS, Phase, Seat
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason

REVIEWED = 4  # one hand in so many
CONFIRMED_IN_100 = 32  # positions, whose aims are tried on fresh deals
FRESH_DEALS = 256
OTHER_OPPONENTS, RANDOM = "medium against easy", "random cards"
SHARES = {Level.EXPERT: 0.3, RANDOM: 0.2}  # of the reviewed hands


def one_game(number):
    found, rng = defaultdict(list), random.Random(number)
    first = rng.randrange(REVIEWED)
    for index, (dealt, _) in enumerate(hands_of(number)):
        if (first + index) % REVIEWED == 0:
            reviewer, row = Reviewer(found), {"rules": rule_set_of(number)}
            for name, players in tables(rng).items():
                if rng.random() < SHARES.get(name, 1):
                    review = reviewer.review(played(dealt, players), whole=name != RANDOM)
                    row[name] = {
                        "costs": [verdict.cost for verdict in review.verdicts],
                        "praised": review.well_played,
                    }
                    if name == Level.HARD:
                        found["hints"] += [described(v.analysis.reason) for v in review.verdicts]
            found["hands"].append(row)
    return found


def tables(rng):
    def any_card(seen):
        return rng.choice(seen.legal) if seen.phase is Phase.PLAY else hard(seen)

    easy = bot(Level.EASY)
    return {
        **{level.value: {Seat.S: bot(level)} for level in Level},
        OTHER_OPPONENTS: {Seat.S: bot(Level.MEDIUM), Seat.E: easy, Seat.W: easy},
        RANDOM: {Seat.S: any_card},
    }


class Reviewer:
    """Reviews hands, and analyses a position only once however many tables reach it."""

    def __init__(self, found):
        self._found, self._known = found, {}

    def review(self, game, *, whole):
        """Reviews South's hand. Unless ``whole``, it stops at an error, which rules out praise."""
        verdicts = []
        for turn in choices(game, -1, Seat.S):
            verdicts.append(Verdict(turn.place, turn.move, self._analysis(turn)))
            if verdicts[-1].grade and not whole:
                break
        return HandReview(tuple(verdicts))

    def _analysis(self, turn):
        known = self._known.get(turn.seen)
        if known and known.option_for(turn.move):
            return known
        analysis = self._known[turn.seen] = analyse(turn.seen, seed_for(turn.seen), turn.move)
        if not known and seed_for(turn.seen) % 100 < CONFIRMED_IN_100:
            hint = analysis.reason
            self._found["aims"].append((hint.aim, is_confirmed(hint) if hint.evidence else None))
        return analysis


def is_confirmed(reason):
    """Whether fresh deals move the stated measure the same way."""
    seen, (_, measure, subject, chosen, other) = reason.seen, reason.evidence
    network = shipped_network(seen.rules)
    held = deals_for(network, seen, FRESH_DEALS, np.random.default_rng([seed_for(seen), 2]))
    outcomes = play_out(network, seen, [reason.move, reason.against], held)
    again, other_again = outcomes.measured(measure, subject, outcomes.worth).mean(axis=1)
    return bool((again - other_again) * (chosen - other) > 0)


def described(hint):
    """A hint in words, with enough of its position to judge it by."""
    seen = hint.seen
    seats = " ".join(f"{seat.name} {seen.taken[seat]}/{seen.bids[seat] or '-'}" for seat in SEATS)
    totals = " ".join(
        f"{side.name} {seen.totals[side].score} ({seen.totals[side].bags})"
        for side in seen.rules.sides
    )
    hand = " ".join(card.code for card in seen.hand or ())
    trick = " ".join(f"{seat.name}:{card.code}" for seat, card in seen.trick.plays)
    words = word_reason(hint, replace(COMPASS, you=seen.seat))
    return f"{totals} | {seats.replace('bid ', '')} | {hand} | {trick}\n{hint.move}: {words}"
