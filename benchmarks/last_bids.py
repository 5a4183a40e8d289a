"""How often the last to bid names more than it takes to win the game outright.

Each position is a hand under the 500 rules, dealt at a random score near the end and bid by
``hard``. It counts if partner has bid a number, and some number wins if made, though the opponents
take every other trick and keep their nils. Bags must be no danger: the side could take all the
tricks that nobody bid, and two more, without a penalty.
"""

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import (
    HAND_SIZE,
    RULES_500,
    Bid,
    BlindNil,
    Nil,
    Seat,
    Total,
    View,
    apply,
    begin,
    shuffled_deal,
    view,
)
from spades_desktop.engine.scoring import TRICK_POINTS

LAST = Seat.N
UNEXPECTED_TRICKS = 2
NIL_POINTS = {Nil(): RULES_500.nil, BlindNil(): RULES_500.blind_nil}


def lowest_winner(seen: View) -> int | None:
    """The lowest last bid that wins the game, worked out without the bots' own code."""
    partners = seen.bids[LAST.partner]
    if not isinstance(partners, Bid):
        return None
    ours, theirs = (seen.totals[seat.team].score for seat in (LAST, LAST.left))
    calls = [seen.bids[seat] for seat in LAST.left.team.seats]
    theirs += sum(NIL_POINTS.get(call, 0) for call in calls)
    their_contract = sum(call.tricks for call in calls if isinstance(call, Bid))
    for bid in (move.tricks for move in seen.legal if isinstance(move, Bid)):
        contract = partners.tricks + bid
        spare = HAND_SIZE - contract - their_contract
        their_best = theirs + TRICK_POINTS * their_contract + spare if spare >= 0 else theirs
        if ours + TRICK_POINTS * contract >= max(seen.rules.win_at, their_best + 1):
            bags = seen.totals[LAST.team].bags + max(spare, 0) + UNEXPECTED_TRICKS
            return bid if bags < seen.rules.bag_limit else None
    return None


def positions(seed: int) -> Iterator[tuple[View, int]]:
    rng = Random(seed)
    for number in count(1):
        totals = (
            Total(rng.randrange(410, 500), rng.randrange(10)),
            Total(rng.randrange(250, 500), rng.randrange(10)),
        )
        state, _ = begin(RULES_500, LAST, shuffled_deal(RULES_500.deck, seed, number), totals)
        while (seen := view(state, state.turn)).seat is not LAST or seen.hand is None:
            state, _ = apply(state, seen.seat, decide(Level.HARD, seen, seed))
            if state.bids[LAST]:
                break
        else:
            if (enough := lowest_winner(seen)) is not None:
                yield seen, enough


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=Level, nargs="+")
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    found = list(islice(positions(args.seed), args.positions))
    for level in args.levels:
        calls = [(decide(level, seen, args.seed), enough) for seen, enough in found]
        higher = sum(isinstance(call, Bid) and call.tricks > enough for call, enough in calls)
        print(f"{level}: higher in {higher} of {len(found)}")


if __name__ == "__main__":
    main()
