"""How many hands a game lasts at the corners of the house-rule editor.

Every corner has the highest goal and no hand limit. It has no floor or, where the editor asks for
one, the lowest. Each other option is at one end of what the editor offers.
"""

import argparse
import random
from statistics import median

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_500, Game, Record, Rules, view
from spades_desktop.play.house_rules import VALUES, Draft, needs_a_floor
from spades_desktop.text.rules import summary

GIVE_UP_AFTER = 400  # hands
_ENDINGS = ("win_at", "lose_at", "hand_limit")


def corner(seed: int, *, floor: bool) -> Rules:
    """Random extreme rules. Without ``floor``, only rules that the editor lets go without one."""
    rng, draft = random.Random(seed), Draft(RULES_500)
    draft.choose("win_at", max(filter(None, VALUES["win_at"])))
    for field in rng.sample(list(VALUES), len(VALUES)):
        offered = [
            value
            for value in draft.offers(field)
            if field not in _ENDINGS and (floor or _stays_floorless(draft.rules, field, value))
        ]
        if field not in ("bidding", "deck", "missed_contract"):  # these have no order
            numbers = [value for value in offered if value is not None]
            offered = [value for value in offered if value in (None, *numbers[:1], *numbers[-1:])]
        if offered:
            draft.choose(field, rng.choice(offered))
    if floor:
        draft.choose("lose_at", VALUES["lose_at"][-1])
    return draft.rules


def _stays_floorless(rules: Rules, field: str, value: object) -> bool:
    draft = Draft(rules)
    draft.choose(field, value)
    return not needs_a_floor(draft.rules)


def hands_to_finish(rules: Rules, level: Level, seed: int, most: int = GIVE_UP_AFTER) -> int | None:
    """The hands in a game with ``level`` in every seat, or None if it outlasts ``most``."""
    game = Game(Record(rules))
    while game.winner is None:
        if len(game.states) == most:
            return None
        game, _ = game.deal_next(seed)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(level, view(game.state, seat), seed))
    return len(game.states)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, default=Level.EASY)
    parser.add_argument("--corners", type=int, default=200, help="of each kind")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.corners)
    for kind, floor in ("Without a floor", False), ("With a floor", True):
        lengths = []
        for seed in seeds:
            rules = corner(seed, floor=floor)
            if hands := hands_to_finish(rules, options.level, seed):
                lengths.append((hands, summary(rules)))
            else:
                print(f"Unfinished after {GIVE_UP_AFTER} hands: {summary(rules)}")
        longest, its_rules = max(lengths)
        print(
            f"{kind}: {len(lengths)} of {len(seeds)} games ended, after a median of "
            f"{median(hands for hands, _ in lengths):.0f} hands. "
            f"The longest took {longest}: {its_rules}"
        )


if __name__ == "__main__":
    main()
