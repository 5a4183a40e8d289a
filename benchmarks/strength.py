"""Duplicate matches between two bots, a row of a table for each rule set."""

import argparse
import os
from dataclasses import replace

from spades_desktop.arena import DuplicateMatch, MatchFigures, parse_team, play_pairs, summarise
from spades_desktop.engine import RULES_250, RULES_500, SHIPPED_RULES, VARIANTS, Deck

HOUSE_RULES = {
    "jokers": replace(RULES_500, deck=Deck.JOKERS),
    "jokers-deuce": replace(RULES_500, deck=Deck.JOKERS_DEUCE),
    "jokers-deuces": replace(RULES_500, deck=Deck.JOKERS_DEUCES),
    "board": replace(RULES_500, min_contract=4),
    "nil-tricks-wasted": replace(RULES_500, nil_tricks_count=False),
    "ten-for-200": replace(RULES_500, ten_for_200=True),
    "spades-any-time": replace(RULES_500, must_break_spades=False),
    "five-hands": replace(RULES_500, hand_limit=5),
    "nil-exchange": replace(RULES_500, nil_exchange=2),
    "blind-nil-exchange": replace(RULES_500, blind_nil_behind=100, exchange=2),
    "250-played-to-500": replace(RULES_250, win_at=500, lose_at=None),
    "low-club": replace(RULES_500, first_lead="low-club"),
    "bags-score-nothing": replace(RULES_500, bag_points=0),
    "bags-cost-ten": replace(RULES_500, bag_points=-10),
    "miss-costs-shortfall": replace(RULES_500, missed_contract="short"),
    "miss-costs-nothing": replace(RULES_500, missed_contract="zero"),
    "first-hand-bids-itself": replace(RULES_500, first_hand_bids_itself=True),
}
RULE_SETS = SHIPPED_RULES | HOUSE_RULES
GROUPS = {"variants": VARIANTS, "house-rules": HOUSE_RULES}
SECONDS_FOR_AN_OUTSIDE_MOVE = 60


def row(name: str, figures: MatchFigures) -> str:
    wins, margin, own = figures.win_rate, figures.margin_per_hand, figures.ns
    return (
        f"| {name} | {figures.games} "
        f"| {wins.value:.1%} ({100 * wins.low:.1f} to {100 * wins.high:.1f}) "
        f"| {margin.value:+.1f} ({margin.low:.1f} to {margin.high:.1f}) "
        f"| {own.move_ms_mean:.1f} ms, p99 {own.move_ms_p99:.1f} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bot", type=parse_team, help="as for spades match; the figures are its own")
    parser.add_argument("opponent", type=parse_team)
    parser.add_argument("rules", nargs="+", choices=[*GROUPS, *RULE_SETS])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    args = parser.parse_args()
    for name in (name for chosen in args.rules for name in GROUPS.get(chosen, [chosen])):
        match = DuplicateMatch(
            RULE_SETS[name],
            args.bot,
            args.opponent,
            pairs=args.games // 2,
            seed=args.seed,
            timeout=SECONDS_FOR_AN_OUTSIDE_MOVE,
        )
        print(row(name, summarise(list(play_pairs(match, args.jobs)))), flush=True)


if __name__ == "__main__":
    main()
