"""``spades advise``: what the seat on turn should do, from its own view only."""

import json
from argparse import Namespace

from spades_desktop.bots.levels import Level
from spades_desktop.cli.output import Failure
from spades_desktop.cli.records import RecordFile, for_each_record
from spades_desktop.coach.advice import advise
from spades_desktop.engine import view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason

_TO_ASCII = str.maketrans("‘’–−", "''--")  # any console and any pipe can take these


def run(options: Namespace) -> int:
    def describe(file: RecordFile) -> str:
        game, seat = file.game, file.turn
        if seat is None:
            raise Failure(f"nobody is on turn: {_why_nobody_is_on_turn(file)}")
        move, reason = advise(Level(options.bot), view(game.state, seat), options.seed)
        why = word_reason(reason, COMPASS).translate(_TO_ASCII)
        if options.json:
            return json.dumps({"move": str(move), "why": why})
        return f"{file.name}: {seat.name} {move}. {why}"

    return for_each_record(options.files, describe)


def _why_nobody_is_on_turn(file: RecordFile) -> str:
    if file.conceded:
        return "the game was conceded"
    return "the next hand is not dealt" if file.game.winner is None else "the game is over"
