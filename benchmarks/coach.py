"""Checks the coach against play: its reasons, chances, costs, praise and speed.

``hard`` plays whole games, and each hand is played again with ``medium`` and ``easy`` in the South
seat. Every fifth game is also reviewed, and in every tenth the reasons are checked.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import random
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

import numpy as np

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.comparison import points_of
from spades_desktop.coach.judge import analyse, chances_after
from spades_desktop.coach.outcomes import deals_for, play_out
from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.review import choices, turns
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import (
    SHIPPED_RULES,
    Game,
    Phase,
    Record,
    Seat,
    view,
)
from spades_desktop.play.reviews import margin_of
from tests.support.claims import untruths

RULE_SETS = [*SHIPPED_RULES, "500", "250", "500", "solo"]  # in turn, game by game
REVIEWED, CHECKED = 5, 10  # one game in so many
LEVELS = (Level.HARD, Level.MEDIUM, Level.EASY)
RANDOM = "random cards"
FRESH_DEALS = 384
MOST_HANDS = 25  # of a game, whose winner is then not known
POSITIONS_A_HAND = 2  # whose chances are set beside what happened


@cache
def hard_move(seen):
    return decide(Level.HARD, seen, 0)


def played(dealt, south, rng):
    game = dealt
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        if seat is Seat.S and south is RANDOM and seen.phase is Phase.PLAY:
            move = rng.choice(seen.legal)
        elif seat is Seat.S and south in LEVELS[1:]:
            move = decide(south, seen, seed_for(seen))
        else:
            move = hard_move(seen)
        game, _ = game.apply(seat, move)
    return game


def margin(game):
    points = [sheet.points for sheet in game.state.result.sheets]
    return margin_of(game.record.rules, points, Seat.S)


def is_confirmed(reason):
    """Whether fresh deals move the stated measure the same way."""
    seen, (_, measure, subject, chosen, other) = reason.seen, reason.evidence
    network = shipped_network(seen.rules)
    held = deals_for(network, seen, FRESH_DEALS, np.random.default_rng([seed_for(seen), 2]))
    outcomes = play_out(network, seen, [reason.move, reason.against], held)
    again, other_again = outcomes.measured(measure, subject, points_of(outcomes)).mean(axis=1)
    return (again - other_again) * (chosen - other) > 0


class Reviewer:
    """It analyses a position once, however many of the levels reach it."""

    def __init__(self, found, *, checks):
        self.found, self.checks, self.known = found, checks, {}

    def verdict(self, turn, *, checked):
        seen, analysis = turn.seen, self.known.get(turn.seen)
        if analysis is None or not analysis.option_for(turn.move):
            began = time.process_time()
            is_new, analysis = analysis is None, analyse(seen, seed_for(seen), turn.move)
            self.known[seen] = analysis
            if is_new and checked:
                self.found["seconds"].append(time.process_time() - began)
                self.check(turn.state, analysis)
        return Verdict(turn.place, turn.move, analysis)

    def check(self, state, analysis):
        reason = analysis.reason
        self.found["aims"].append((reason.aim, bool(reason.evidence) and is_confirmed(reason)))
        for option in analysis.options:
            self.found["clauses"] += [untruths(state, each) for each in option.reasons]

    def review(self, game, south):
        verdicts = []
        for turn in choices(game, -1, Seat.S):
            verdicts.append(self.verdict(turn, checked=self.checks and south in LEVELS))
            if south is RANDOM and verdicts[-1].grade:  # there will be no praise
                break
        review = HandReview(tuple(verdicts))
        self.found["lost", south].append(review.points_lost)
        self.found["praised", south].append(review.well_played)


def note_chances(found, game, rng):
    """Returns the chances of winning, which wait for the end of the game."""
    state, wins = game.state, []
    with_a_choice = [t for t in turns(game, -1) if t.is_a_choice and t.seen.hand is not None]
    for turn in rng.sample(with_a_choice, POSITIONS_A_HAND):
        chances = chances_after(turn.seen, turn.move, seed_for(turn.seen))
        for side in state.rules.sides:
            wins.append((side, chances.win[side]))
            if state.contract(side):
                found["hand"].append((chances.made[side], state.result.sheets[side].made))
        found["hand"] += [(holds, not state.taken[seat]) for seat, holds in chances.nils.items()]
    return wins


def one_game(number, rule_sets):
    found, rng, wins = defaultdict(list), random.Random(number), []
    game = Game(Record(SHIPPED_RULES[rule_sets[number % len(rule_sets)]]))
    while game.winner is None and len(game.states) < MOST_HANDS:
        dealt, _ = game.deal_next(number)
        hands = {level: played(dealt, level, rng) for level in LEVELS}
        game = hands[Level.HARD]
        wins += note_chances(found, game, rng)
        for level in LEVELS[1:]:
            found["duplicate", level].append(margin(game) - margin(hands[level]))
        if number % REVIEWED == 0:
            reviewer = Reviewer(found, checks=number % CHECKED == 0)
            for south, hand in {**hands, RANDOM: played(dealt, RANDOM, rng)}.items():
                reviewer.review(hand, south)
        hard_move.cache_clear()
    if game.winner is not None:
        found["game"] = [(chance, game.winner is side) for side, chance in wins]
    return found


def with_error(values):
    return f"{np.mean(values):.1f} ± {np.std(values) / len(values) ** 0.5:.1f}"


def report(found):
    seconds, aims = found["seconds"], found["aims"]
    p99 = np.percentile(seconds, 99)
    print(f"A hint: {np.mean(seconds):.2f} s of CPU, p99 {p99:.2f} s, in {len(seconds)} positions")
    stated = Counter(aim for aim, _ in aims)
    confirmed = Counter(aim for aim, is_real in aims if is_real)
    claims = stated.total() - stated[Aim.EVEN]
    print(f"Aims confirmed on fresh deals: {confirmed.total() / claims:.1%} of {claims}")
    print("  " + ", ".join(f"{aim} {confirmed[aim]}/{count}" for aim, count in stated.items()))
    false = [untruth for clauses in found["clauses"] for untruth in clauses]
    print(
        f"False clauses in {len(found['clauses'])} reasons: {len(false)}", *false[:10], sep="\n  "
    )
    hards = np.array(found["lost", Level.HARD])
    print(f"hard loses {with_error(hards)} a hand, in {len(hards)} hands. Beyond that:")
    for level in LEVELS[1:]:
        real = found["duplicate", level]
        print(
            f"  {level}: {with_error(found['lost', level] - hards)} by the review,"
            f" {with_error(real)} in {len(real)} duplicate hands"
        )
    praised = (f"{south} {sum(found['praised', south])}" for south in (*LEVELS, RANDOM))
    print(f"Well played, of {len(hards)}: {', '.join(praised)}")
    for name, title in (("hand", "contracts and nils"), ("game", "the game")):
        chances, came_true = np.array(found[name], float).T
        print(f"Chances of {title}: stated, came true, statements")
        for tenth in range(10):
            inside = np.minimum(chances * 10 // 1, 9) == tenth
            if inside.any():
                stated, real = chances[inside].mean(), came_true[inside].mean()
                print(f"  {stated:6.1%} {real:6.1%} {inside.sum():6}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=RULE_SETS, choices=SHIPPED_RULES)
    parser.add_argument("--games", type=int, default=135)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    found = defaultdict(list)
    with ProcessPoolExecutor(options.jobs) as pool:
        games = pool.map(partial(one_game, rule_sets=options.rules), range(options.games))
        for done, game in enumerate(games, start=1):
            for name, values in game.items():
                found[name] += values
            if done % CHECKED == 0 or done == options.games:  # it takes long, so say how it stands
                print(f"After {done} games")
                report(found)
                print(flush=True)


if __name__ == "__main__":
    main()
