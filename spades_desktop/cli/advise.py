"""``spades advise``: what the seat on turn should do, from its own view only."""

import json
from argparse import Namespace

from spades_desktop.bots.levels import Level
from spades_desktop.cli.output import Failure, for_each_game
from spades_desktop.coach.advice import advise
from spades_desktop.engine import Game, view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason


def run(options: Namespace) -> int:
    def describe(file: str, game: Game) -> str:
        seat = game.state.turn if game.states else None
        if seat is None:
            cause = "the next hand is not dealt" if game.winner is None else "the game is over"
            raise Failure(f"nobody is on turn: {cause}")
        move, reason = advise(Level(options.bot), view(game.state, seat), options.seed)
        why = word_reason(reason, COMPASS)
        if options.json:
            return json.dumps({"move": str(move), "why": why})
        return f"{file}: {seat.name} {move}. {why}"

    return for_each_game(options.files, describe)
