"""Fills assets/drills.json by self-play, keeping those in it that still hold.

``hard`` plays whole games. A position is kept if a tempting move is clearly wrong in it, and the
answer rests on no one opinion: ``medium``, which has no network, must find it too, and so must the
coach with the side suits in three orders.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count

from tqdm import tqdm

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.candidates import equivalents
from spades_desktop.coach.judge import rough_cost
from spades_desktop.coach.puzzles import Puzzle, is_right
from spades_desktop.coach.reasons import Aim, Measure, Reason, Way
from spades_desktop.coach.review import turns
from spades_desktop.coach.topics import Topic, topic_of
from spades_desktop.coach.verdicts import Grade, grade_of, is_costly
from spades_desktop.engine import (
    RULES_500,
    SEATS,
    Bid,
    Game,
    Move,
    Nil,
    Phase,
    Play,
    Record,
    Suit,
    View,
    view,
)
from spades_desktop.play.stock_drills import STOCK_FILE, stock_puzzles, stock_to_json
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason

EACH_TOPIC = 6
ORDERS_OF_SUITS = 3
MOST_ALIKE = 2  # of a topic's cards, with the same means
MARGIN = 1.25  # by which a new position must pass, so that it holds for another network
VAGUE = (Way.KEEPS, Way.LEADS_FROM, Way.GOES_OVER, Way.STAYS_UNDER, Way.LOSES_CHEAPLY)
FROM_THE_COUNT = 0.9  # tricks
LEAST_CHANCE, LEAST_BAGS = 0.12, 0.5  # that the right move gains
FEWEST_CARDS = 3  # with two, a guess does too well
NEAR_THE_END = 70  # points


def is_a_trump(move: Move | None) -> bool:
    return isinstance(move, Play) and move.card.suit is Suit.SPADES


def teaches(reason: Reason, margin: float) -> bool:
    """Whether a beginner can see from the reason what to do next time."""
    evidence, outlook = reason.evidence, reason.outlook
    if evidence is None or reason.means.way in VAGUE:
        return False
    if reason.against == Nil() and reason.means.cards:
        return False  # nobody is tempted to a nil by top cards
    if reason.means.way is Way.TRUMPS and is_a_trump(reason.against):
        return False  # as much is true of the mistake
    if isinstance(reason.move, Bid) and outlook and topic_of(reason) is Topic.BIDDING:
        # A bid that its own count does not bear out would teach tactics, not counting.
        gap = abs(outlook.tricks - reason.move.tricks)
        return reason.aim is not Aim.SET and gap <= FROM_THE_COUNT / margin
    if evidence.measure is Measure.POINTS:
        return reason.aim is Aim.NIL or reason.against == Nil()
    least = LEAST_BAGS if evidence.measure is Measure.BAGS else LEAST_CHANCE
    return abs(evidence.chosen - evidence.other) >= least * margin


def lesson_in(puzzle: Puzzle, margin: float = 1) -> Reason | None:
    """Why the mistake is one, if that is plain however the suits lie."""
    reasons: list[Reason] = []
    for showing in range(ORDERS_OF_SUITS):
        shown = puzzle.disguised(showing)
        seen = shown.seen
        sound = decide(Level.MEDIUM, seen, 0)
        analysis = analyse(seen, seed_for(seen), shown.mistake)
        option = analysis.option_for(shown.mistake)
        assert option
        if not is_costly(analysis, shown.mistake) or option.cost < margin * Grade.MISTAKE:
            return None
        if not (analysis.option_for(sound) and is_right(analysis, sound)):
            return None
        if any(each.cost >= Grade.MISTAKE and not grade_of(each) for each in analysis.options):
            return None  # a costly move that would pass as right
        reasons.append(analysis.reason_about(shown.mistake))
        if not teaches(reasons[-1], margin) or topic_of(reasons[-1]) is not topic_of(reasons[0]):
            return None
    return reasons[0]


def self_play(seed: int) -> Iterator[Game]:
    """Each finished hand of a game, alone in a record that starts at its score."""
    game = Game(Record(RULES_500))
    while game.winner is None:
        game, _ = game.deal_next(seed)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(Level.HARD, view(game.state, seat), seed))
        record = replace(game.record, start=game.state.totals, hands=game.record.hands[-1:])
        yield Game(record, (replace(game.state, hand_number=1),))


def likely_topic(seen: View, sound: Move, tempting: Move) -> Topic:
    """A guess that spares analysing positions of a topic that has enough."""
    own, rivals = seen.seat.team, seen.seat.team.other
    if max(total.score for total in seen.totals) >= seen.rules.win_at - NEAR_THE_END:
        return Topic.LAST_HAND
    if seen.phase is Phase.BIDDING:
        return Topic.NIL if Nil() in (sound, tempting) else Topic.BIDDING
    if seen.nil_stands(seen.seat):
        return Topic.NIL
    if seen.nil_stands(seen.seat.partner):
        return Topic.COVERING
    spare = seen.tricks_left - seen.tricks_needed(own) - seen.tricks_needed(rivals)
    if any(map(seen.nil_stands, SEATS)):
        return Topic.SETTING
    if spare > 1:
        return Topic.BAGS
    return Topic.TRICKS if seen.tricks_needed(own) > seen.tricks_needed(rivals) else Topic.SETTING


def temptations(seen: View, sound: Move) -> list[Move]:
    """A bold bid and a timid one; or ``easy``'s card, and the two ends of the right suit."""
    if isinstance(sound, Bid):
        bids = [Bid(sound.tricks + 1), Bid(sound.tricks - 2) if sound.tricks > 2 else Nil()]
        return [bid for bid in bids if bid in seen.legal]
    moves = [decide(Level.EASY, seen, 0)]
    if isinstance(sound, Play):
        suit = [card for card in seen.playable if card.suit is sound.card.suit]
        moves += [Play(min(suit)), Play(max(suit))]
    return [move for move in dict.fromkeys(moves) if move not in equivalents(seen, sound)]


def candidates(hand: Game) -> Iterator[tuple[Topic, Move, Puzzle]]:
    """Where ``medium`` agrees with ``hard``. Later moves come first, as they are plainer."""
    for turn in reversed(turns(hand, 0)):
        seen, sound = turn.seen, turn.move
        is_a_puzzle = turn.is_a_choice and len(seen.hand or ()) >= FEWEST_CARDS
        if is_a_puzzle and decide(Level.MEDIUM, seen, 0) in equivalents(seen, sound):
            for tempting in temptations(seen, sound):
                puzzle = Puzzle.at(hand, 0, turn._replace(move=tempting))
                yield likely_topic(seen, sound, tempting), sound, puzzle


def bid_kind(sound: Move, tempting: Move | None) -> str | None:
    if isinstance(sound, Bid) and isinstance(tempting, Bid):
        return "bid more" if sound.tricks > tempting.tricks else "bid less"
    return {sound: "bid nil", tempting: "bid no nil"}.get(Nil())


class Collection:
    """No one kind of answer may fill a topic, or it could be guessed."""

    def __init__(self) -> None:
        self.puzzles: dict[Topic, list[Puzzle]] = {topic: [] for topic in Topic}
        self._kinds: Counter[tuple[Topic, object]] = Counter()

    def has_room(self, topic: Topic, kind: object = None) -> bool:
        is_wide = topic in (Topic.BIDDING, Topic.BAGS) or isinstance(kind, Aim)
        most = EACH_TOPIC // 2 if is_wide else MOST_ALIKE
        return len(self.puzzles[topic]) < EACH_TOPIC and self._kinds[topic, kind] < most

    def offer(self, puzzle: Puzzle, reason: Reason) -> bool:
        topic = topic_of(reason)
        kinds = [bid_kind(reason.move, reason.against) or reason.means.way]
        if topic is Topic.SETTING:
            kinds.append(reason.aim)
        if not all(self.has_room(topic, kind) for kind in kinds):
            return False
        self.puzzles[topic].append(puzzle)
        self._kinds.update((topic, kind) for kind in kinds)
        return True


def find(first_seed: int) -> dict[Topic, list[Puzzle]]:
    """At most one from a hand."""
    found = Collection()
    old = list(chain(*stock_puzzles().values())) if STOCK_FILE.exists() else []
    deals = {puzzle.record.hands[0].deal for puzzle in old}
    played = (hand for seed in count(first_seed) for hand in self_play(seed))
    hands = (hand for hand in played if hand.record.hands[0].deal not in deals)
    with tqdm(total=EACH_TOPIC * len(Topic), disable=None) as bar:
        for puzzle in old:
            if (reason := lesson_in(puzzle)) and found.offer(puzzle, reason):
                bar.update()
        while any(map(found.has_room, Topic)):
            for guess, sound, puzzle in candidates(next(hands)):
                if not found.has_room(guess, bid_kind(sound, puzzle.mistake)):
                    continue
                if rough_cost(puzzle.seen, puzzle.mistake, 0) < MARGIN * Grade.MISTAKE:
                    continue
                if (reason := lesson_in(puzzle, MARGIN)) and found.offer(puzzle, reason):
                    bar.update()
                    break
    return found.puzzles


def check() -> int:
    """Prints each reason, and returns how many positions are no longer plain."""
    doubtful = 0
    for topic, puzzles in stock_puzzles().items():
        for number, puzzle in enumerate(puzzles, start=1):
            reason = lesson_in(puzzle)
            holds = reason is not None and topic_of(reason) is topic
            doubtful += not holds
            print(f"{topic} {number}:", word_reason(reason, COMPASS) if holds else "DOUBTFUL")
    return doubtful


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only judge them, and print why")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()
    if options.check:
        sys.exit(f"{doubtful} are doubtful" if (doubtful := check()) else 0)
    STOCK_FILE.write_text(json.dumps(stock_to_json(find(options.seed))) + "\n")
