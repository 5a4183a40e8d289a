"""How each character's style shows, and what it costs against the plain level.

Four plain players of the level play each deal. Then the character takes each seat in turn, and the
hand is played again from the first move that it would have made differently.
"""

import argparse
import statistics
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.habits import Habit, by_habit
from spades_desktop.bots.levels import Level, seed_for, valued_move
from spades_desktop.engine import (
    SEATS,
    SHIPPED_RULES,
    Bid,
    Game,
    Move,
    Phase,
    Play,
    Record,
    Rules,
    Seat,
    Side,
    State,
    Suit,
    View,
    replay,
    unseen_cards,
    view,
)

Moves = list[tuple[Game, Move]]  # each with the position that it was made in

DEALS = {Level.EASY: 2000, Level.MEDIUM: 1000, Level.HARD: 300, Level.EXPERT: 300}
ALLOWED = 5  # points a hand
# Each habit's figure: its caption, and the two counts whose ratio it is.
FIGURES = {
    Habit.CAREFUL_BIDS: ("mean bid", "tricks bid", "numbers"),
    Habit.BOLD_BIDS: ("mean bid", "tricks bid", "numbers"),
    Habit.FOND_OF_NIL: ("nils a hand", "nils", "hands"),
    Habit.LEADS_TRUMPS: ("spades led, given a choice", "spades led", "free leads"),
    Habit.OUT_TO_SET: ("winners led at once", "cashed", "could cash"),
}


@lru_cache(maxsize=1024)  # each character meets the plain players' positions again
def plain_move(level: Level, seen: View) -> tuple[Move, dict[Move, float]]:
    """The level's move with no habit. For speed, ``hard`` plays the experts' cards.

    The experts' habits are all in the bidding, so their cards show none.
    """
    if level is Level.EXPERT and seen.phase is Phase.PLAY:
        level = Level.HARD
    return valued_move(level, seen, seed_for(seen))


def played_out(game: Game, level: Level, styled: dict[Seat, Habit]) -> Iterator[tuple[Game, Move]]:
    """Each position to the end of the hand, with the move made in it."""
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        move, values = plain_move(level, seen)
        if seat in styled:
            move = by_habit(styled[seat], level, seen, move, values)
        yield game, move
        game, _ = game.apply(seat, move)


def with_habit(plain: Moves, character: Character, seat: Seat) -> Moves:
    habit, level = character.habit, character.level
    for index, (game, move) in enumerate(plain):
        if game.state.turn is seat:
            seen = view(game.state, seat)
            own = by_habit(habit, level, seen, *plain_move(level, seen))
            if own != move:
                rest = played_out(game.apply(seat, own)[0], level, {seat: habit})
                return [*plain[:index], (game, own), *rest]
    return plain


def margin(end: State, side: Side) -> float:
    """A side's lead over the average rival, with each bag at its share of the penalty to come."""
    rules, result = end.rules, end.result
    assert result
    bag = rules.bag_penalty / rules.bag_limit if rules.bag_limit else 0
    worth = [total.score - bag * total.bags for total in result.totals]
    return worth[side] - statistics.fmean(worth[rival] for rival in rules.rivals_of(side))


def counts(hand: Moves, seat: Seat) -> Counter[str]:
    end = ending(hand)
    found = Counter(hands=1, nils=int(end.bid_nil(seat)))
    if isinstance(call := end.bids[seat], Bid):
        found.update({"numbers": 1, "tricks bid": end.share(seat, call)})
    for game, move in hand:
        if game.state.turn is seat and isinstance(move, Play) and not game.state.trick.cards:
            seen = view(game.state, seat)
            if len({card.suit is Suit.SPADES for card in seen.playable}) > 1:
                found.update({"free leads": 1, "spades led": move.card.suit is Suit.SPADES})
            out = unseen_cards(seen)
            best = [c for c in seen.playable if not any(o.suit is c.suit and o > c for o in out)]
            found.update({"could cash": bool(best), "cashed": move.card in best})
    return found


def ending(hand: Moves) -> State:
    game, move = hand[-1]
    assert game.state.turn is not None
    return game.apply(game.state.turn, move)[0].state


def measure(level: Level, characters: list[Character], rules: Rules, seeds: range) -> bool:
    """Prints a line for each character, and says whether all stay near the level."""
    usual: Counter[str] = Counter()
    styled = {character: Counter[str]() for character in characters}
    gains: dict[Character, list[float]] = {character: [] for character in styled}
    for seed in seeds:
        plain = list(played_out(replay(Record(rules)).deal_next(seed)[0], level, {}))
        for seat in SEATS:
            usual.update(counts(plain, seat))
        for character, found in styled.items():
            gain = 0.0
            for seat in SEATS:
                hand, side = with_habit(plain, character, seat), rules.side_of(seat)
                found.update(counts(hand, seat), differs=int(hand is not plain))
                gain += margin(ending(hand), side) - margin(ending(plain), side)
            gains[character].append(gain / len(SEATS))
    near = True
    for character, found in styled.items():
        caption, part, whole = FIGURES[character.habit]
        mean = statistics.fmean(gains[character])
        error = 1.96 * statistics.stdev(gains[character]) / len(seeds) ** 0.5
        near &= abs(mean) + error <= ALLOWED
        print(
            f"{character:9}{level:7}{caption:28}{usual[part] / usual[whole]:6.3f} ->"
            f"{found[part] / found[whole]:6.3f}  shows in {found['differs'] / found['hands']:4.0%}"
            f" of hands  {mean:+5.1f} +/- {error:.1f} points a hand",
            flush=True,
        )
    return near


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", type=Level, default=list(Level))
    parser.add_argument("--rules", choices=SHIPPED_RULES, default="500")
    parser.add_argument("--deals", type=int, help="for each level")
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal")
    parser.add_argument("--only", nargs="+", type=Character, default=list(Character))
    options = parser.parse_args()
    near = [
        measure(
            level,
            characters,
            SHIPPED_RULES[options.rules],
            range(options.seed, options.seed + (options.deals or DEALS[level])),
        )
        for level in options.levels
        if (characters := [each for each in BY_LEVEL[level] if each in options.only])
    ]
    return 0 if all(near) else 1


if __name__ == "__main__":
    raise SystemExit(main())
