"""Finds the unfinished games among thousands of files, without checking their moves.

A skim sets only the order in which files are read, so it need not understand every file.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from spades_desktop.engine import HAND_SIZE, SEATS, Call, Deck, Play, Rules, Total, Trick
from spades_desktop.engine.scoring import game_winner, score_side, score_without_bids
from spades_desktop.formats.notation import parse_seated_move
from spades_desktop.formats.reading import MAX_BYTES, Unreadable, parse_json
from spades_desktop.formats.rules import rules_from_json
from spades_desktop.formats.totals import totals_from_json
from spades_desktop.storage.occasions import DAILY_HANDS

_TRICK = len(SEATS)
_PLAYS = _TRICK * HAND_SIZE
_BAFFLING = (OSError, Unreadable, msgspec.DecodeError, UnicodeError, RecursionError, IndexError)


class _Hand(Struct, gc=False):
    deal: Raw
    moves: list[str]


class _File(Struct, gc=False):
    rules: Raw
    hands: list[Raw]
    start: Raw = Raw(b"{}")
    conceded: bool = False
    daily: str = ""


class _Glance(NamedTuple):
    first_deal: Hashable
    length: int
    in_mid_hand: bool


_decode_file = msgspec.json.Decoder(_File).decode
_decode_hand = msgspec.json.Decoder(_Hand).decode


def unfinished_first(paths: Sequence[Path]) -> Iterator[Path | None]:
    """The files that seem unfinished, each after any longer one on its deal, which may end it.

    None is yielded after each piece of work, as a chance to pause.
    """
    glances: dict[Path, _Glance] = {}
    by_deal: dict[Hashable, list[Path]] = defaultdict(list)
    for path in paths:
        glances[path] = _glance(path)
        by_deal[glances[path].first_deal].append(path)
        yield None
    for path in sorted(paths, key=lambda path: not glances[path].in_mid_hand):
        glance = glances[path]
        if glance.first_deal in by_deal and (glance.in_mid_hand or not seems_over(path)):
            yield from sorted(by_deal.pop(glance.first_deal), key=lambda p: -glances[p].length)
        yield None


def _glance(path: Path) -> _Glance:
    try:
        file = _read(path)
        deck, moves = _rules(bytes(file.rules)).deck, _decode_hand(file.hands[-1]).moves
        whole = len(moves) >= _PLAYS and isinstance(
            parse_seated_move(moves[-_PLAYS], deck)[1], Play
        )
        first_deal = hash(bytes(_decode_hand(file.hands[0]).deal))
        return _Glance(first_deal, sum(map(len, file.hands)), not (whole or file.conceded))
    except _BAFFLING:
        return _Glance(path, 0, in_mid_hand=True)


def seems_over(path: Path) -> bool:
    """For a game that ends with a whole hand."""
    try:
        file = _read(path)
        if file.conceded or (file.daily and len(file.hands) == DAILY_HANDS):
            return True
        rules = _rules(bytes(file.rules))
        totals = _start(bytes(file.start), rules)
        for hand in file.hands:
            totals = _totals_after(_decode_hand(hand).moves, rules, totals)
    except _BAFFLING:
        return False
    return game_winner(rules, totals, len(file.hands)) is not None


def _totals_after(lines: list[str], rules: Rules, before: tuple[Total, ...]) -> tuple[Total, ...]:
    deck, taken = rules.deck, [0] * len(SEATS)
    for lead in lines[_TRICK - _PLAYS :: _TRICK]:  # whoever leads won the trick before
        taken[parse_seated_move(lead, deck)[0]] += 1
    taken[_trick(lines[-_TRICK:], deck).winner] += 1
    moves = [parse_seated_move(line, deck) for line in lines[:-_PLAYS]]
    calls = [(seat, move) for seat, move in moves if isinstance(move, Call)]
    totals = []
    for side, total in zip(rules.sides, before, strict=True):
        seats = side.seats
        if calls:
            sheet = score_side(rules, total, [call for call in calls if call[0] in seats], taken)
        else:
            sheet = score_without_bids(total, sum(taken[seat] for seat in seats))
        totals.append(sheet.total)
    return tuple(totals)


def _trick(lines: list[str], deck: Deck) -> Trick:
    plays = [parse_seated_move(line, deck) for line in lines]
    return Trick(plays[0][0], tuple(move.card for _, move in plays if isinstance(move, Play)))


def _read(path: Path) -> _File:
    with path.open("rb") as file:
        return _decode_file(file.read(min(path.stat().st_size, MAX_BYTES)))


@lru_cache(maxsize=64)
def _rules(text: bytes) -> Rules:
    return rules_from_json(parse_json(text))


@lru_cache(maxsize=64)
def _start(text: bytes, rules: Rules) -> tuple[Total, ...]:
    return totals_from_json(parse_json(text), rules, "start")
