"""Works the figures out from the games' results."""

from collections import Counter

import numpy as np

from benchmarks.coach.duplicate import WEAKER
from benchmarks.coach.reviews import OTHER_OPPONENTS, RANDOM
from spades_desktop.bots.levels import Level
from spades_desktop.bots.neural.scores import Standing
from spades_desktop.coach.rating import Loss, mark_of, ratings_after, weight_of
from spades_desktop.engine import SHIPPED_RULES
from training.whole_games import UNFINISHED, winners_from

RUNS, HANDS_A_RUN = 1000, 60
ENDINGS = 3  # times that each game is played on to its end
IN_DOUBT = 0.4  # from an even chance
ORDER = (Level.EASY, Level.MEDIUM, Level.HARD)


def print_figures(found):
    rng = np.random.default_rng(0)
    if "one hand" in found:
        print_positions(found)
        print_costs(found)
        print_marks(found["one hand"])
        print_tenths("Chances with a weaker South", found["chances with a weaker South"])
        print_tenths("A row's chance of winning, against fresh deals", found["wins on fresh deals"])
    if "hands" in found:
        print_aims_and_praise(found)
        print_rating(found["hands"], rng)
    if "hand chances" in found:
        print_chances(found, rng)


def with_error(values):
    return f"{np.mean(values):.1f} ± {np.std(values) / len(values) ** 0.5:.1f}"


def print_positions(found):
    changes, false = found["changes"], found["untruths"]
    each = [change for position in changes for change in position]
    print(f"A cost changes with the seed by {np.mean(each):.2f}, in {len(changes)} positions")
    disorder = found["out of order"]
    print(f"A lower row is likelier to win in {sum(disorder)} of {len(disorder)} positions")
    print(
        f"False clauses in {sum(found['reasons'])} reasons: {len(false)}", *false[:10], sep="\n  "
    )


def print_costs(found):
    """Prints what a level's moves cost, each beside the one that ``hard`` makes in its place."""
    for level in WEAKER:
        own = [hand for hand in found["one hand"] if hand["played by"] == level]
        said, error = over_rule_sets(
            [(hand["rules"], hand[level] - hand[Level.HARD]) for hand in own]
        )
        print(f"{level} loses {said:.1f} ± {error:.1f} beyond hard in {len(own)} reviews", end="")
        if hands := found.get(f"really loses {level}"):
            real, error = over_rule_sets(hands)
            print(f"; {real:.1f} ± {error:.1f} in {len(hands)} duplicate hands", end="")
            print(f": {said / real - 1:+.0%}", end="")
        print()


def over_rule_sets(hands):
    """The mean and its standard error, in which each rule set counts alike."""
    groups = [[lost for name, lost in hands if name == each] for each in dict(hands)]
    variance = sum(np.var(group) / len(group) for group in groups)
    return np.mean([np.mean(group) for group in groups]), variance**0.5 / len(groups)


def print_marks(hands):
    """Prints each level's marks for the moves that it would make in all the hands' positions."""

    def marks(level, group):
        rated = (hand for hand in group if level in hand)
        return [mark_of(hand[level] * weight_of(SHIPPED_RULES[hand["rules"]])) for hand in rated]

    for level in Level:
        print(f"Rating of {level}: {with_error(marks(level, hands))} in {len(marks(level, hands))}")
    print("The mean mark of easy and medium, by rule set:")
    for name in SHIPPED_RULES:
        if group := [hand for hand in hands if hand["rules"] == name]:
            both = np.mean([marks(level, group) for level in WEAKER], axis=0)
            print(f"  {name:18} {with_error(both)} in {len(group)}")


def print_aims_and_praise(found):
    aims = found["aims"]
    stated = Counter(aim for aim, is_real in aims if is_real is not None)
    confirmed = Counter(aim for aim, is_real in aims if is_real)
    share = confirmed.total() / stated.total()
    print(f"Aims confirmed: {share:.1%} of {stated.total()}, in {len(aims)} positions")
    print("  " + ", ".join(f"{aim} {confirmed[aim]}/{count}" for aim, count in stated.items()))
    for name in (*Level, RANDOM):
        praised = [hand[name]["praised"] for hand in found["hands"] if name in hand]
        print(f"Well played: {name} {sum(praised)} of {len(praised)}")


def lost_by(name, hands):
    rated = (hand for hand in hands if name in hand)
    return np.array(
        [sum(hand[name]["costs"]) * weight_of(SHIPPED_RULES[hand["rules"]]) for hand in rated]
    )


def rating_of(losses):
    return list(ratings_after(map(Loss, losses)))[-1]


def marks_of(name, hands):
    return [mark_of(lost) for lost in lost_by(name, hands)]


def print_rating(hands, rng):
    """Prints how steady the rating is, over runs of hands that are drawn with replacement."""

    def runs(name, among, draws):
        return [rating_of(losses) for losses in lost_by(name, among)[draws].tolist()]

    def draw(among):
        return rng.integers(len(among), size=(RUNS, HANDS_A_RUN))

    same = draw(hands)
    for title, draws in (("the same", lambda: same), ("different", lambda: draw(hands))):
        easy, medium, hard = (np.array(runs(level, hands, draws()))[:, 0] for level in ORDER)
        print(
            f"In order, on {title} deals: {np.mean((easy < medium) & (medium < hard)):.1%} of runs"
        )
    draws = draw(hands)
    usual, other = (np.array(runs(name, hands, draws)) for name in (Level.MEDIUM, OTHER_OPPONENTS))
    shift = np.subtract(marks_of(OTHER_OPPONENTS, hands), marks_of(Level.MEDIUM, hands))
    within = np.mean(abs(other[:, 0] - usual[:, 0]) < usual[:, 1])
    print(
        f"With easy opponents, medium moves by {with_error(shift)} over {len(hands)} hands: less"
        f" than its stated {usual[:, 1].mean():.0f} in {within:.1%} of runs"
    )


def print_chances(found, rng):
    statements = found["hand chances"]
    print(f"Chances, in {len(found['game chances'])} positions")
    print_tenths("Contracts, nils and penalties", [row[2:] for row in statements])
    print("The likelier outcome came true more often than stated, where it was in doubt:")
    doubtful = [row for row in statements if abs(row[3] - 0.5) < IN_DOUBT]
    for name in sorted({name for row in doubtful for name in row[:2]}):
        rows = [
            (deal, max(chance, 1 - chance), came_true == (chance > 0.5))
            for *names, deal, chance, came_true in doubtful
            if name in names
        ]
        print(f"  {name:11} {gap_of(rows):>11} {len(rows):6}")
    print_tenths("Winning or losing the game in this hand", found.get("ending chances", []))
    print_tenths("Winning the game", list(played_on(found["game chances"], rng)))


def played_on(chances, rng):
    """Each stated chance of winning, and whether it came true once the network played on."""
    for name, rules in SHIPPED_RULES.items():
        rows = [row for row in chances if row[1] == name] * ENDINGS
        if rows:
            columns = zip(*(standing for *_, standing in rows), strict=True)
            standing = Standing(*(np.array(column, float).T for column in columns))
            winners = winners_from([rules] * len(rows), standing, rng)
            for (deal, _, chance, side, _), winner in zip(rows, winners, strict=True):
                if winner != UNFINISHED:
                    yield deal, chance, winner == side


def gap_of(rows):
    """The gap between what was stated and what happened. Its error allows for shared deals."""
    deals, stated, came_true = zip(*rows, strict=True)
    gaps = 100 * (np.array(came_true, float) - stated)
    by_deal = np.bincount(np.unique(deals, return_inverse=True)[1], gaps - gaps.mean())
    return f"{gaps.mean():+.1f} ± {np.linalg.norm(by_deal) / len(gaps):.1f}"


def print_tenths(title, rows):
    print(f"{title}: tenth, points by which they came true more often than stated, statements")
    for tenth in range(10):
        if inside := [row for row in rows if min(int(row[1] * 10), 9) == tenth]:
            print(f"  {10 * tenth:2} to {10 * tenth + 10:3}%  {gap_of(inside):>11} {len(inside):6}")
