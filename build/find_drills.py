"""Fills assets/drills.json by self-play, keeping the drills in it that still hold.

``medium`` plays whole games. A position becomes a drill if a tempting move is clearly wrong in it,
and stays one while the coach faults that move with the side suits in two orders.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from drill_themes import (
    FINESSING,
    declines_a_finesse,
    finesse_choices,
    idea_of,
    likely_reason,
    themes_of,
)
from tqdm import tqdm

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.candidates import equivalents
from spades_desktop.coach.puzzles import Puzzle, is_right
from spades_desktop.coach.reasons import Aim, Measure, Reason, Way
from spades_desktop.coach.review import turns
from spades_desktop.coach.topics import Topic, topic_of
from spades_desktop.coach.verdicts import grade_of
from spades_desktop.engine import (
    RULES_250,
    RULES_500,
    Bid,
    Game,
    Move,
    Nil,
    Phase,
    Play,
    Record,
    View,
    view,
)
from spades_desktop.formats.record import record_to_json
from spades_desktop.play.lessons import lessons
from spades_desktop.play.stock_drills import STOCK_FILE, stock_drills
from spades_desktop.storage.hand_keys import hand_keys
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason

EACH_THEME = 30
ORDERS_OF_SUITS = 2
MOST_ALIKE = 8  # of a theme's drills, with the same idea
APART = 3  # drills between two with the same idea, where that can be had
VAGUE = (Way.KEEPS, Way.LEADS_FROM, Way.GOES_OVER, Way.STAYS_UNDER, Way.LOSES_CHEAPLY)
FROM_THE_COUNT = 0.9  # tricks
LEAST_CHANCE, LEAST_BAGS = 0.12, 0.5  # that the right move gains
LEAST_COST, LEAST_COST_OF_A_FINESSE = 15, 9  # points
CARDS_HELD = range(3, 10)  # with two a guess does too well, and with more the analysis is slow
# By how much the network must prefer the sound move for an analysis to be worth its time.
BID_LEAD, CARD_LEAD, FINESSE_LEAD = 19, 6.5, 0.5


class Judged(NamedTuple):
    puzzle: Puzzle
    analysis: Analysis  # of the position as it is first shown
    reason: Reason  # why the mistake is one
    cost: float


def judged(puzzle: Puzzle) -> Judged | None:
    """The puzzle with its analysis, if the coach faults the mistake however the suits lie."""
    showings = []
    for shown in map(puzzle.disguised, range(ORDERS_OF_SUITS)):
        analysis = analyse(shown.seen, seed_for(shown.seen), shown.mistake)
        option = analysis.option_for(shown.mistake)
        if option is None or not grade_of(option):
            return None
        showings.append(Judged(puzzle, analysis, analysis.reason_about(shown.mistake), option.cost))
    return showings[0]


def teaches(drill: Judged, theme: str) -> bool:
    """Whether a learner can see from the coach's reason what to do next time."""
    reason = drill.reason
    seen, evidence, outlook = reason.seen, reason.evidence, reason.outlook
    if theme == FINESSING:
        return drill.cost >= LEAST_COST_OF_A_FINESSE
    if drill.cost < LEAST_COST or evidence is None or reason.means.way in VAGUE:
        return False
    if errs(Level.MEDIUM, drill):
        return False  # the answer would rest on the network's word alone
    if reason.against == Nil() and reason.means.cards:
        return False  # nobody is tempted to a nil by top cards
    if isinstance(reason.move, Bid) and outlook and topic_of(reason) is Topic.BIDDING:
        # A bid that its own count does not bear out would teach tactics, not counting.
        gap = abs((outlook.tricks or 0) - seen.share(seen.seat, reason.move))
        return reason.aim is not Aim.SET and gap <= FROM_THE_COUNT
    if evidence.measure is Measure.POINTS:
        return reason.aim is Aim.NIL or reason.against == Nil()
    least = LEAST_BAGS if evidence.measure is Measure.BAGS else LEAST_CHANCE
    return abs(evidence.chosen - evidence.other) >= least


def errs(level: Level, drill: Judged) -> bool:
    move = decide(level, drill.reason.seen, 0)
    return not (drill.analysis.option_for(move) and is_right(drill.analysis, move))


def difficulty(drill: Judged) -> float:
    """How hard a drill is, by the bots that err, the cards held, wrong answers and the margin."""
    options = drill.analysis.options
    wrong = sum(grade_of(option) is not None for option in options) / len(options)
    bots = errs(Level.EASY, drill) + errs(Level.MEDIUM, drill)
    exception = 2 * declines_a_finesse(drill.reason)
    return bots + exception + drill.reason.seen.tricks_left / 4 + wrong + LEAST_COST / drill.cost


def self_play(seed: int) -> Iterator[Game]:
    """Each finished hand of a game, alone in a record that starts at its score."""
    game = Game(Record(RULES_500 if seed % 4 else RULES_250))
    while game.winner is None:
        game, _ = game.deal_next(seed)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(Level.MEDIUM, view(game.state, seat), seed))
        record = replace(game.record, start=game.state.totals, hands=game.record.hands[-1:])
        yield Game(record, (replace(game.state, hand_number=1),))


def temptations(seen: View, sound: Move) -> list[Move]:
    """The moves that may tempt a beginner: near bids, ``easy``'s card and a suit's two ends."""
    moves: list[Move] = [Bid(1)]
    if isinstance(sound, Bid):
        timid = Bid(sound.tricks - 2) if sound.tricks > 2 else Nil()
        moves = [Bid(sound.tricks + 1), timid, Bid(seen.share(seen.seat, sound))]
    elif isinstance(sound, Play):
        suit = [card for card in seen.playable if card.suit is sound.card.suit]
        moves = [decide(Level.EASY, seen, 0), Play(min(suit)), Play(max(suit))]
    same = equivalents(seen, sound)
    return [move for move in dict.fromkeys(moves) if move in seen.legal and move not in same]


def candidates(hand: Game) -> Iterator[tuple[Reason, Puzzle]]:
    """A hand's possible drills, each with a guessed reason. The later, plainer ones come first."""
    for turn in reversed(turns(hand, 0)):
        seen, held = turn.seen, len(turn.seen.hand or ())
        if turn.is_a_choice and (held in CARDS_HELD or (held and seen.phase is Phase.BIDDING)):
            usual = ((turn.move, each) for each in temptations(seen, turn.move))
            for sound, tempting in (*finesse_choices(seen), *usual):
                puzzle = Puzzle.at(hand, 0, turn._replace(move=tempting))
                yield likely_reason(seen, sound, tempting), puzzle


def looks_costly(guess: Reason, mistake: Move, theme: str) -> bool:
    seen = guess.seen
    ranking = ranked_moves(shipped_network(seen.rules), seen)
    behind = {same: gap for move, gap in ranking.items() for same in equivalents(seen, move)}
    needed = BID_LEAD if seen.phase is Phase.BIDDING else CARD_LEAD
    lead = behind.get(mistake, 0) - behind.get(guess.move, 0)
    return lead >= (FINESSE_LEAD if theme == FINESSING else needed)


class Collection:
    """The drills found so far. No one idea may fill a theme, or its answers could be guessed."""

    def __init__(self) -> None:
        self.drills: dict[str, list[Judged]] = {lesson.id: [] for lesson in lessons()}
        self._ideas: Counter[object] = Counter()

    def has_room(self, theme: str) -> bool:
        return len(self.drills[theme]) < EACH_THEME

    def wants(self, theme: str, reason: Reason) -> bool:
        return self.has_room(theme) and self._ideas[theme, idea_of(reason, theme)] < MOST_ALIKE

    def theme_for(self, reason: Reason) -> str | None:
        return next((theme for theme in themes_of(reason) if self.wants(theme, reason)), None)

    def add(self, theme: str, drill: Judged) -> None:
        self.drills[theme].append(drill)
        self._ideas[theme, idea_of(drill.reason, theme)] += 1


def find(first_seed: int) -> Collection:
    """Searches self-play for drills, and takes at most one from a hand."""
    found, deals = Collection(), set()
    played = (hand for seed in count(first_seed) for hand in self_play(seed))
    with tqdm(total=EACH_THEME * len(found.drills), disable=None) as bar:
        for theme, stock in stock_drills().items():
            for puzzle in (each.puzzle for each in stock):
                deals.add(puzzle.record.hands[0].deal)
                drill = judged(puzzle) if found.has_room(theme) else None
                if drill and found.wants(theme, drill.reason):
                    found.add(theme, drill)
                    bar.update()
        hands = (hand for hand in played if hand.record.hands[0].deal not in deals)
        while any(map(found.has_room, found.drills)):
            bar.update(add_one_from(next(hands), found))
    return found


def add_one_from(hand: Game, found: Collection) -> bool:
    for guess, puzzle in candidates(hand):
        likely = found.theme_for(guess)
        if likely and looks_costly(guess, puzzle.mistake, likely) and (drill := judged(puzzle)):
            theme = found.theme_for(drill.reason)
            if theme and teaches(drill, theme):
                found.add(theme, drill)
                return True
    return False


def easy_to_hard(theme: str, drills: list[Judged]) -> list[Judged]:
    """Orders drills from easy to hard, and keeps two with the same idea apart."""
    waiting, ordered = sorted(drills, key=difficulty), list[Judged]()
    while waiting:
        recent = [idea_of(each.reason, theme) for each in ordered[-APART:]]
        fresh = (i for i, each in enumerate(waiting) if idea_of(each.reason, theme) not in recent)
        ordered.append(waiting.pop(next(fresh, 0)))
    return ordered


def document_of(puzzle: Puzzle) -> dict[str, Any]:
    [key], record = hand_keys(puzzle.record), record_to_json(puzzle.record)
    rules = "500" if puzzle.record.rules == RULES_500 else "250"
    position = {"rules": rules, "start": record["start"], "hands": record["hands"]}
    return {"key": key, **position, "mistake": str(puzzle.mistake)}


def write(found: Collection) -> None:
    """Writes the drills one to a line, so that a change can be read."""
    themes = []
    for theme, drills in found.drills.items():
        documents = (document_of(each.puzzle) for each in easy_to_hard(theme, drills))
        lines = ",\n".join(json.dumps(each, separators=(",", ":")) for each in documents)
        themes.append(f'"{theme}": [\n{lines}\n]')
    STOCK_FILE.write_text("{\n" + ",\n".join(themes) + "\n}\n")


def check() -> int:
    """Prints each drill's reason, and returns how many no longer hold."""
    doubtful = 0
    for theme, stock in stock_drills().items():
        for number, each in enumerate(stock, start=1):
            drill = judged(each.puzzle)
            doubtful += drill is None
            print(f"{theme} {number}:", word_reason(drill.reason, COMPASS) if drill else "DOUBTFUL")
    return doubtful


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only judge them, and print why")
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    options = parser.parse_args()
    if options.check:
        sys.exit(f"{doubtful} are doubtful" if (doubtful := check()) else 0)
    write(find(options.seed))
