"""``spades advise``: what the seat on turn should do, from its own view only."""

import json
from argparse import Namespace
from dataclasses import replace
from typing import Any

from spades_desktop.bots.levels import Level, seed_for
from spades_desktop.cli.output import Failure, plain
from spades_desktop.cli.records import RecordFile, for_each_record
from spades_desktop.coach.advice import advise, analyse
from spades_desktop.coach.analysis import Analysis
from spades_desktop.engine import view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason


def run(options: Namespace) -> int:
    level = Level(options.bot)

    def describe(file: RecordFile) -> str:
        game, seat = file.game, file.turn
        if seat is None:
            raise Failure(f"nobody is on turn: {_why_nobody_is_on_turn(file)}")
        seen, details = file.kind.position_to_judge(view(game.state, seat)), {}
        if level is Level.EXPERT:
            analysis = analyse(seen, seed_for(seen) if options.seed is None else options.seed)
            reason, details = analysis.reason, _details(analysis)
        else:
            reason = advise(level, seen, options.seed or 0).reason
        why = plain(word_reason(reason, replace(COMPASS, you=seat)))
        if options.json:
            return json.dumps({"move": str(reason.move), "why": why, **details})
        return f"{file.name}: {seat.name} {reason.move}. {why}"

    return for_each_record(options.files, describe, one_hand_will_do=True)


def _details(analysis: Analysis) -> dict[str, Any]:
    reason = analysis.reason
    rules = reason.seen.rules
    options = [
        {
            "move": str(move),
            "cost": round(option.cost, 1),
            "win": round(option.chances.win[rules.side_of(reason.seen.seat)], 3),
            "made": {side.name: round(option.chances.made[side], 3) for side in rules.sides},
            "nils": {seat.name: round(holds, 3) for seat, holds in option.chances.nils.items()},
        }
        for option in analysis.options
        for move in sorted(option.moves, key=lambda move: move != analysis.best)
    ]
    against = reason.against and str(reason.against)
    return {"aim": reason.aim, "against": against, "options": options}


def _why_nobody_is_on_turn(file: RecordFile) -> str:
    if file.conceded:
        return "the game was conceded"
    return "the game is over" if file.kind.is_over(file.game) else "the next hand is not dealt"
