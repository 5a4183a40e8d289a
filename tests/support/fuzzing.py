"""Feeds damaged documents to each reader, and puts whatever it accepts to use."""

import json
import random
import resource
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import msgspec

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level, decide
from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.advice import advise
from spades_desktop.engine import RULES_250, SHIPPED_RULES, view
from spades_desktop.formats.protocol import view_from_line, view_to_line
from spades_desktop.formats.reading import fold_keys, read_json
from spades_desktop.formats.record import BAD_RECORD, record_to_json
from spades_desktop.formats.rules import load_rules, rules_to_json
from spades_desktop.play.kinds import Daily
from spades_desktop.progress.copies import Copy
from spades_desktop.storage import SavedGame, Seating, Settings
from spades_desktop.storage.games import encode_game, read_game
from spades_desktop.storage.seating import Person
from spades_desktop.storage.settings import RuleSet
from spades_desktop.storage.settings_json import SettingsDocument, encode_settings, read_settings
from tests.support import fuzzed_codes as codes
from tests.support.fuzzed_progress import ProgressFile
from tests.support.games import random_games, totals
from tests.support.kinds import TODAY, daily_record
from tests.support.mutation import mutated

MEMORY_CAP = 2**30
_RULES = (*SHIPPED_RULES.values(), replace(RULES_250, exchange=4, hand_limit=2, blind_six=100))


class Reader(NamedTuple):
    samples: Callable
    read: Callable  # raises one of BAD_RECORD to refuse
    use: Callable = lambda result, path: None
    damage: Callable = mutated
    cases: int = 3000  # in a full run


@dataclass
class Outcome:
    accepted: int = 0
    refused: int = 0
    in_part: int = 0  # accepted, but for values that were named
    slowest: float = 0  # seconds of CPU to read one document
    peak_megabytes: float = 0


def fuzz(reader, cases, seed):
    """In a process with capped memory. Raises at any answer but a result or a one-line refusal."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(_fuzz, reader, cases, seed).result()


def _fuzz(reader, cases, seed):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    warnings.simplefilter("error")  # NumPy reports an overflow so
    samples, read, use, damage, _ = READERS[reader]
    rng, outcome, documents = random.Random(seed), Outcome(), samples()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "case.json")
        for case in range(cases):
            path.write_bytes(content := damage(rng.choice(documents), rng))
            try:
                _try(read, use, path, outcome)
            except Exception as error:
                error.args = (*error.args, f"{reader} case {case}: {content[:3000]!r}")
                raise
    outcome.peak_megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return outcome


def _try(read, use, path, outcome):
    started = time.process_time()
    try:
        result = read(path)
    except BAD_RECORD as refusal:
        assert 0 < len(str(refusal)) < 300 and str(refusal).isprintable(), str(refusal)[:1000]
        outcome.refused += 1
        return
    finally:
        outcome.slowest = max(outcome.slowest, time.process_time() - started)
    outcome.accepted += 1
    outcome.in_part += bool(_bad_values(result))
    use(result, path)


def _bad_values(result):
    match result:
        case SettingsDocument():
            return result.bad_values
        case (SavedGame() as saved, _):
            return saved.source.bad_values
    return ()


def _positions():
    """All of the bidding and the exchange, and some of the play."""
    return [
        game
        for seed, rules in enumerate(_RULES * 2)
        for step, game in enumerate(random_games(rules, seed, start=totals(0, 120)))
        if step < 12 or step % 7 == 0
    ]


def _records():
    family = Seating((Character.FOX, Person(True, "Zoë", Character.DUCK), Person(), Character.OWL))
    saved = (
        SavedGame("", game.record, 1, seating, started=1e9, updated=1e9)
        for game, seating in zip(_positions(), cycle([Seating.alone(Lineup()), family]))
    )
    return [json.loads(encode_game(each)) for each in saved]


def _one_hand_records():
    """As ``advise`` takes them: with only the cards of the seat on turn."""
    records = []
    for game in _positions():
        if len(game.states) == 1 and (seat := game.state.turn) is not None:
            records.append(record := record_to_json(game.record))
            record["hands"][0]["deal"] = {seat.name: record["hands"][0]["deal"][seat.name]}
    return records


def _read_one_hand(path):
    return read_game(path, one_hand_will_do=True)[1]


def _advise(game, path):
    if game.states and (seat := game.state.turn) is not None:
        _ask(view(game.state, seat), Level.MEDIUM)


def _purposes():
    """Only the keys that such a game adds, so that the damage lands there."""
    challenge = {"won": True, "us": 538, "them": -30, "hands": 9, "assisted": False}
    purposes = {"daily": TODAY.isoformat(), "ladder": "fox", "challenge": challenge}
    return [{"seed": Daily(TODAY).number, key: value} for key, value in purposes.items()]


def _read_with_purpose(path):
    keys = fold_keys(read_json(path), "a record")
    path.write_text(json.dumps(record_to_json(daily_record(TODAY)) | keys))
    return read_game(path)


def _use_record(result, path):
    saved, game = result
    copy = Copy.of(saved, game)
    msgspec.json.encode(copy)
    path.write_bytes(encode_game(saved))
    assert read_game(path)[1] == game
    _advise(game, path)


def _use_rules(rules, path):
    *_, game = random_games(rules, seed=1, hands=1)
    assert game.results


def _settings():
    own = Settings(rule_sets=(RuleSet("Ours", RULES_250),), lessons_done=frozenset(["1-tricks"]))
    return [json.loads(encode_settings(own))]


def _use_settings(read, path):
    again = read_settings(json.loads(encode_settings(read.settings, read)))
    assert (again.settings, len(again.bad_values)) == (read.settings, len(read.bad_values))


def _lines():
    states = (game.state for game in _positions() if game.state.turn is not None)
    lines = [json.loads(view_to_line(view(state, state.turn))) for state in states]
    for line in lines:
        del line["legal"]  # never read, so damage to it would teach nothing
    return lines


def _ask(seen, *levels):
    for level in levels:
        assert decide(level, seen, 0) in seen.legal, f"{level} answered illegally"
    assert advise(Level.MEDIUM, seen, 0).reason


def _progress(pattern):
    file = ProgressFile(pattern)
    return Reader(file.samples, file.read, cases=300)


READERS = {
    "record": Reader(_records, read_game, _use_record),
    "kind-of-match": Reader(_purposes, _read_with_purpose, _use_record, cases=1000),
    "one-hand": Reader(_one_hand_records, _read_one_hand, _advise, cases=1500),
    "rules": Reader(
        lambda: [rules_to_json(rules) for rules in _RULES],
        lambda path: load_rules(str(path)),
        _use_rules,
    ),
    "settings": Reader(_settings, lambda path: read_settings(read_json(path)), _use_settings),
    "protocol": Reader(
        _lines,
        lambda path: view_from_line(path.read_bytes()),
        lambda seen, path: _ask(seen, *Level),
    ),
    "mistyped-code": Reader(codes.invitations, codes.read_code, codes.is_as_sent, codes.mistyped),
    "foreign-code": Reader(codes.invitations, codes.read_code, codes.take_up, codes.recoded),
    "answers": _progress("drills/*.json"),
    "decisions": _progress("reviews/decisions/*.json"),
    "seen-deals": _progress("seen/*.json"),
    "daily-lines": _progress("daily/*.json"),
}
