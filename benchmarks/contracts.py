"""How many of its contracts each level makes at a table of its own, and whether its games end."""

import argparse
from random import Random
from statistics import fmean

from benchmarks.strength import RULE_SETS
from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import SHIPPED_RULES, Game, Record, Rules, view

FREE_BIDDING = [name for name, rules in SHIPPED_RULES.items() if rules.bidding == "free"]
GIVE_UP_AFTER = 100  # hands


def play_game(level: Level, rules: Rules, number: int) -> Game:
    game = Game(Record(rules))
    while game.winner is None and len(game.states) < GIVE_UP_AFTER:
        game, _ = game.deal_next(number)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(level, view(game.state, seat), number))
    return game


def figures(games: list[Game]) -> str:
    sheets = [sheet for game in games for result in game.results for sheet in result.sheets]
    made = [sheet.made for sheet in sheets if sheet.contract is not None]
    hands = [len(game.states) for game in games]
    ended = sum(game.winner is not None for game in games)
    return (
        f"{fmean(made):.1%} of {len(made)} | {ended} of {len(games)} "
        f"| {fmean(hands):.1f} | {max(hands)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", type=Level, choices=Level, default=list(Level))
    parser.add_argument("--rules", nargs="+", choices=RULE_SETS, default=FREE_BIDDING)
    parser.add_argument("--games", type=int, default=50, help="for each level and rule set")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    numbers = [Random(f"{args.seed}/{game}").getrandbits(63) for game in range(args.games)]
    print("| Level | Rules | Contracts made | Games ended | Hands a game | Longest |")
    print("| --- | --- | --- | --- | --- | --- |")
    for level in args.levels:
        for name in args.rules:
            games = [play_game(level, RULE_SETS[name], number) for number in numbers]
            print(f"| {level} | {name} | {figures(games)} |", flush=True)


if __name__ == "__main__":
    main()
