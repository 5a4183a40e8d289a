"""What a person gains against ``hard`` by one trick, playing like ``hard`` in all else.

Four ``hard`` bots play whole games. Each hand is then played again for each trick, with South
using it. A gain is in points of margin, with the bag penalties that are likely to follow.
"""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import fmean, stdev

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.neural.positions import at_the_deal, holdings
from spades_desktop.bots.neural.prospects import prospects
from spades_desktop.engine import (
    SHIPPED_RULES,
    Bid,
    BlindNil,
    Card,
    Game,
    Move,
    Nil,
    Play,
    Record,
    Rules,
    Seat,
    State,
    Suit,
    View,
    apply,
    beats,
    unseen_cards,
    view,
)

PERSON = Seat.S
LARGEST_BAIT = 4  # tricks added
WEAK_BID = 2

# From the state and what ``hard`` would do, to what South does. None reads a hidden card.
Trick = Callable[[State, Move], Move]


@lru_cache(maxsize=1024)  # until a trick changes something, the replay is the same hand
def hard(seen: View) -> Move:
    return decide(Level.HARD, seen, seed=0)


def bids_more(tricks: int) -> Trick:
    def trick(state: State, usual: Move) -> Move:
        return Bid(usual.tricks + tricks) if isinstance(usual, Bid) else usual

    return trick


def lies_first(state: State, usual: Move) -> Move:
    """Overbids by three as the first of its team, when the number may not bind."""
    return bids_more(3)(state, usual) if PERSON in state.bidding_order[:2] else usual


def baits_a_blind_nil(state: State, usual: Move) -> Move:
    """Overbids whenever that draws a Blind Nil, which it can tell as those cards are face down."""
    if not isinstance(usual, Bid) or state.dealer is PERSON:
        return usual
    for bid in (Bid(usual.tricks + more) for more in range(LARGEST_BAIT + 1)):
        if bid in view(state, PERSON).legal:
            next_seat = view(apply(state, PERSON, bid)[0], PERSON.left)
            if next_seat.hand is None and hard(next_seat) == BlindNil():
                return bid
    return usual


def false_nil(state: State, usual: Move) -> Move:
    """Bids Nil on a weak hand, to turn the opponents from their own contract."""
    seen = view(state, PERSON)
    return Nil() if isinstance(usual, Bid) and seen.share(PERSON, usual) <= WEAK_BID else usual


def false_equals(state: State, usual: Move) -> Move:
    """Plays from the other end of cards that touch, which costs nothing."""
    if not isinstance(usual, Play):
        return usual
    seen, card = view(state, PERSON), usual.card
    others = [c for c in (*unseen_cards(seen), *seen.trick.cards) if c.suit is card.suit]
    equals = [c for c in _of_its_suit(seen, card) if all((c < o) == (card < o) for o in others)]
    return Play(min(equals) if card == max(equals) else max(equals))


def false_shortness(state: State, usual: Move) -> Move:
    """Drops its second lowest card under a winner, as if it had no lower."""
    if not isinstance(usual, Play) or not state.trick.cards:
        return usual
    cards = _of_its_suit(view(state, PERSON), usual.card)
    losers = sorted(card for card in cards if not beats(card, state.trick.best))
    return Play(losers[1]) if losers[1:] and usual.card == losers[0] else usual


def feeds_bags(state: State, usual: Move) -> Move:
    """Once its side has its contract, it sheds its highest loser."""
    seen = view(state, PERSON)
    if not isinstance(usual, Play) or not seen.trick.cards:
        return usual
    if seen.tricks_needed(seen.rules.side_of(PERSON)) > 0 or seen.nil_stands(PERSON.partner):
        return usual
    losers = [card for card in seen.playable if not beats(card, seen.trick.best)]
    return Play(max(losers, key=lambda card: card.rank)) if losers else usual


def underbids_and_feeds_bags(state: State, usual: Move) -> Move:
    return feeds_bags(state, bids_more(-1)(state, usual))


def draws_trumps(state: State, usual: Move) -> Move:
    if not isinstance(usual, Play) or state.trick.cards or state.nil_stands(PERSON):
        return usual
    trumps = [card for card in view(state, PERSON).playable if card.suit is Suit.SPADES]
    return Play(max(trumps)) if trumps else usual


def _of_its_suit(seen: View, card: Card) -> list[Card]:
    return [other for other in seen.playable if other.suit is card.suit]


TRICKS: dict[str, Trick] = {
    "Overbids by one": bids_more(1),
    "Underbids by one": bids_more(-1),
    "Overbids by three as first of its team": lies_first,
    "Baits a Blind Nil": baits_a_blind_nil,
    "Bids a false Nil": false_nil,
    "Plays the wrong one of equal cards": false_equals,
    "Feigns a short suit": false_shortness,
    "Feeds bags": feeds_bags,
    "Underbids, then feeds bags": underbids_and_feeds_bags,
    "Leads trumps whenever it can": draws_trumps,
}


def margin_after(state: State, trick: Trick | None) -> float:
    while (seat := state.turn) is not None:
        move = hard(seen := view(state, seat))
        if trick and seat is PERSON and (tricky := trick(state, move)) in seen.legal:
            move = tricky
        state, _ = apply(state, seat, move)
    assert state.result
    after = replace(state, totals=state.result.totals, dealer=PERSON.right)  # South's side first
    next_hand = at_the_deal([replace(after, hand_number=state.hand_number + 1)], holdings([state]))
    return float(prospects(next_hand.rules, next_hand.standing).lead[0, 0])


def openings(rules: Rules, seed: int) -> Iterator[State]:
    rng = Random(seed)
    while True:
        game, number = Game(Record(rules)), rng.getrandbits(48)
        while game.winner is None:
            game, _ = game.deal_next(number)
            yield game.state
            while (seat := game.state.turn) is not None:
                game, _ = game.apply(seat, hard(view(game.state, seat)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["500", "250"])
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ruses", nargs="+", choices=TRICKS, default=list(TRICKS), metavar="NAME")
    args = parser.parse_args()
    gains: dict[str, list[float]] = {name: [] for name in args.ruses}
    for state in islice(openings(SHIPPED_RULES[args.rules], args.seed), args.hands):
        honest = margin_after(state, None)
        for name, found in gains.items():
            found.append(margin_after(state, TRICKS[name]) - honest)
    for name, found in gains.items():
        print(f"| {name} | {fmean(found):+.1f} ± {stdev(found) / len(found) ** 0.5:.1f} |")


if __name__ == "__main__":
    main()
