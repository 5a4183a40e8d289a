"""``spades review``: what one seat's decisions cost, hand by hand."""

import json
from argparse import Namespace
from dataclasses import replace
from threading import RLock
from typing import Any

from tqdm import tqdm

from spades_desktop.cli.output import plain
from spades_desktop.cli.records import RecordFile, for_each_record
from spades_desktop.coach.review import review_hand, turns
from spades_desktop.coach.verdicts import HandReview
from spades_desktop.engine import Game, Seat
from spades_desktop.play.reviews import as_told
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.people import COMPASS, People
from spades_desktop.text.reasons import word_reason
from spades_desktop.text.review import GRADES, errors_summary, moment, review_summary
from spades_desktop.text.wording import points_text


def run(options: Namespace) -> int:
    seat = Seat[options.seat]
    people = replace(COMPASS, you=seat)
    tqdm.set_lock(RLock())  # its own is a semaphore, which Ctrl-C would leave behind

    def describe(file: RecordFile) -> str:
        game = as_told(file.game, file.kind)
        hands = tqdm(range(len(game.results)), unit=" hands", leave=False, disable=None)
        reviews = [review_hand(game, index, seat) for index in hands]
        if options.json:
            return json.dumps({"hands": [_as_json(review, people) for review in reviews]})
        lines = (
            [f"{file.name}: {COMPASS.name(seat)}"]
            if reviews
            else [_("{file}: no finished hand", file=file.name)]
        )
        for index, review in enumerate(reviews):
            lines += map(plain, _as_text(game, index, review, people))
        return "\n".join(lines)

    return for_each_record(options.files, describe)


def _as_json(review: HandReview, people: People) -> dict[str, Any]:
    decisions = [
        {
            "move": str(verdict.move),
            "best": str(verdict.analysis.best),
            "cost": round(verdict.cost, 1),
            "error": verdict.grade.name.lower() if verdict.grade else None,
            "aim": verdict.aim,
            "why": plain(word_reason(verdict.reason, people)),
        }
        for verdict in review.verdicts
    ]
    lost = sum(round(verdict.cost, 1) for verdict in review.verdicts)
    return {"lost": round(lost, 1), "well_played": review.well_played, "decisions": decisions}


def _as_text(game: Game, index: int, review: HandReview, people: People) -> list[str]:
    lost = errors_summary(len(review.errors), review.points_lost)
    summary = with_commas([review_summary(review), lost]) if review.well_played else lost
    lines = [_("Hand {number}: {summary}", number=index + 1, summary=summary)]
    moves = turns(game, index)
    for verdict in review.verdicts:
        if verdict.grade:
            when, best = moment(moves[verdict.place].state), verdict.analysis.best
            error = with_commas([GRADES[verdict.grade](), points_text(round(verdict.cost))])
            better = _("Better: {move}", move=best)
            lines.append(f"  {when}: {verdict.move} ({error}). {better}")
            lines.append(f"    {word_reason(verdict.reason, people)}")
    return lines
