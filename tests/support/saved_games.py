"""Saved games to fill a data folder with."""

import json
import time
from dataclasses import replace
from functools import cache
from itertools import count

from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, Game, Record, view
from spades_desktop.progress.history import History
from spades_desktop.storage import USUAL_SEAT, Paths, SavedGame, Seating
from spades_desktop.storage.games import encode_game

ONE_HAND = replace(RULES_500, hand_limit=1)
_START_TIMES = count(10**9)  # games with one start time are copies of each other


@cache
def bots_record(rules=ONE_HAND, seed=1, moves=None):
    """A game between medium bots: all of it, or its first moves."""
    game, made = Game(Record(rules)), 0
    while game.winner is None and made != moves:
        if not game.states or game.state.turn is None:
            game, _ = game.deal_next(seed)
        seat = game.state.turn
        game, _ = game.apply(seat, decide(Level.MEDIUM, view(game.state, seat), 0))
        made += 1
    return game.record


def saved_game(name, rules=ONE_HAND, seed=1, moves=None, **fields):
    seating = Seating.alone(Lineup.usual(Level.MEDIUM, Level.MEDIUM))
    saved = SavedGame.new(bots_record(rules, seed, moves), seating, seed)
    return replace(saved, **{"id": name, "started": float(next(_START_TIMES))} | fields)


def game_from(record, settings, number, seat=USUAL_SEAT):
    return SavedGame.new(record, Seating.alone(settings.characters, seat), number)


def put_game(folder, name, *arguments, **fields):
    """Write a game's file behind the app's back, and return its path."""
    path = Paths.under(folder).games / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_game(saved_game(name, *arguments, **fields)))
    return path


def settled(receipt):
    """Waits until the saver has tried the save."""
    deadline = time.monotonic() + 10
    while not receipt.settled:
        assert time.monotonic() < deadline
        time.sleep(0.001)
    return receipt


def history_of(store):
    """One for each store, as in a run of the app."""
    if not hasattr(store, "history"):
        store.history = History(store)
    return store.history


def scanned(store):
    """The store's history, once it has read the whole folder."""
    history_of(store).read_all()
    return store.history


def ids(summaries):
    return [summary.id for summary in summaries]


def edit_json(path, change):
    """As a person or another program would. ``change`` alters the document in place."""
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))
