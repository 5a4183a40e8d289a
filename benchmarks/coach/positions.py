"""One hand of ``easy`` or ``medium``, in which each analysis serves every check that it can.

The rule sets take turns, and so do the two levels. ``hard`` has the other seats.
"""

import random
from collections import defaultdict
from itertools import accumulate

from benchmarks.coach.duplicate import WEAKER, stated_outcomes, statements
from benchmarks.coach.games import bot, played, played_by_medium
from spades_desktop.bots.levels import Level, seed_for
from spades_desktop.coach.judge import analyse
from spades_desktop.coach.review import choices
from spades_desktop.engine import SHIPPED_RULES, Game, Record, Seat
from tests.support.claims import untruths

MOST_EARLIER_HANDS = 4  # played by ``medium``, for a score to start from
ANALYSED_TWICE, WITH_EXPERT = 0.2, 0.3  # shares of the positions, and of the hands
NOTICEABLE = 0.01  # a difference in the chance of winning


def one_game(number):
    found, rng = defaultdict(list), random.Random(number)
    rule_set = list(SHIPPED_RULES)[number % len(SHIPPED_RULES)]
    level = WEAKER[number // len(SHIPPED_RULES) % len(WEAKER)]
    game = played(dealt_in_mid_game(rule_set, number, rng), {Seat.S: bot(level)})
    others = [Level.HARD, Level.EXPERT] if rng.random() < WITH_EXPERT else [Level.HARD]
    lost = dict.fromkeys([*WEAKER, *others], 0)
    for turn in choices(game, -1, Seat.S):
        analysis = analyse(turn.seen, seed_for(turn.seen))
        note_checks(found, turn, analysis, rng)
        for each in lost:
            lost[each] += option_for(bot(each)(turn.seen), analysis).cost
        chances = option_for(turn.move, analysis).chances
        found["chances with a weaker South"] += [
            (number, chance, came_true)
            for _, chance, came_true in statements(turn.seen, chances, game.state)
        ]
    found["one hand"].append({"rules": rule_set, "played by": level, **lost})
    return found


def dealt_in_mid_game(rule_set, number, rng):
    dealt, _ = Game(Record(SHIPPED_RULES[rule_set])).deal_next(number)
    for _ in range(rng.randint(0, MOST_EARLIER_HANDS)):
        game = played_by_medium(dealt)
        if game.winner is None:
            dealt, _ = game.deal_next(number)
    return dealt


def option_for(move, analysis):
    seen = analysis.reason.seen
    return analysis.option_for(move) or analyse(seen, seed_for(seen), move).option_for(move)


def note_checks(found, turn, analysis, rng):
    reasons = [reason for option in analysis.options for reason in option.reasons]
    found["reasons"].append(len(reasons))
    found["untruths"] += [untruth for each in reasons for untruth in untruths(turn.state, each)]
    if not analysis.options[1:]:
        return
    side = turn.seen.rules.side_of(Seat.S)
    wins = [option.chances.win[side] for option in analysis.options]
    above = zip(wins, accumulate(wins, min), strict=True)
    found["out of order"].append(any(win - least > NOTICEABLE for win, least in above))
    if rng.random() < ANALYSED_TWICE:
        row = analysis.options[seed_for(turn.seen) % len(wins)]
        fresh = float(stated_outcomes(turn.seen, row.moves[0]).win[side].mean())
        found["wins on fresh deals"].append((seed_for(turn.seen), row.chances.win[side], fresh))
        again = analyse(turn.seen, seed_for(turn.seen) + 1)
        pairs = ((each, again.option_for(each.moves[0])) for each in analysis.options)
        found["changes"].append([abs(one.cost - other.cost) for one, other in pairs if other])
