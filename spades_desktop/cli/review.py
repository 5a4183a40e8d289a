"""``spades review``: what one seat's decisions cost, hand by hand."""

import json
from argparse import Namespace
from dataclasses import replace
from typing import Any

from spades_desktop.cli.output import plain, progress_bar
from spades_desktop.cli.records import RecordFile, for_each_record
from spades_desktop.coach.review import review_hand
from spades_desktop.coach.verdicts import HandReview
from spades_desktop.engine import Seat
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.people import COMPASS, People
from spades_desktop.text.reasons import word_reason
from spades_desktop.text.review import GRADES, errors_summary, moment, review_summary
from spades_desktop.text.wording import points_text


def run(options: Namespace) -> int:
    seat = Seat[options.seat]
    people = replace(COMPASS, you=seat)

    def describe(file: RecordFile) -> str:
        game = file.kind.game_to_judge(file.game)
        hands = progress_bar(range(len(game.results)), unit=" hands")
        reviews = [review_hand(game, index, seat) for index in hands]
        if options.json:
            return json.dumps({"hands": [_as_json(review, people) for review in reviews]})
        if not reviews:
            return _("{file}: no finished hand", file=file.name)
        lines = [f"{file.name}: {COMPASS.name(seat)}"]
        for number, review in enumerate(reviews, start=1):
            lines += map(plain, _as_text(number, review, people))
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


def _as_text(number: int, review: HandReview, people: People) -> list[str]:
    lost = errors_summary(len(review.errors), review.points_lost)
    summary = with_commas([review_summary(review), lost]) if review.well_played else lost
    lines = [_("Hand {number}: {summary}", number=number, summary=summary)]
    for verdict in review.verdicts:
        if verdict.grade:
            when, best = moment(verdict.reason.seen), verdict.analysis.best
            error = with_commas([GRADES[verdict.grade](), points_text(round(verdict.cost))])
            better = _("Better: {move}", move=best)
            lines.append(f"  {when}: {verdict.move} ({error}). {better}")
            lines.append(f"    {word_reason(verdict.reason, people)}")
    return lines
