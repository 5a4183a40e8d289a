"""A saved game: a record, and the app's own keys beside it."""

import json
import secrets
import time
from dataclasses import asdict, dataclass, field, fields, replace
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Game, Record, Seat, replay, shuffled_deal
from spades_desktop.formats.game_number import GAME_NUMBERS, parse_game_number
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, parse_json, read_capped
from spades_desktop.formats.record import record_from_json, record_to_json
from spades_desktop.storage.lenient import SET_ASIDE, Values, Whole, with_theirs
from spades_desktop.storage.occasions import (
    OCCASION_KEYS,
    Daily,
    Occasion,
    daily_number,
    is_played_out,
    occasion_to_json,
    read_occasion,
)
from spades_desktop.storage.reports import BadValue

PERSON_SEAT = Seat.S  # the seat that kept games are played from

_EARLIEST, _LATEST = 86_400, 2**34  # dates that every platform can show
# Play never changes these, so a bad one waits in place to be mended.
_SET_ONCE = ("seed", "bots", *OCCASION_KEYS)
_SIGNS_OF_HELP = ("hints", "undos", "tutored", "deals_known")

_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Time = Annotated[float, Meta(ge=_EARLIEST, le=_LATEST)]


def new_game_number() -> int:
    return secrets.choice(GAME_NUMBERS)


def new_game_id() -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"


@dataclass(frozen=True)
class Source:
    """The file that a game was read from."""

    content: bytes = b""
    bad_values: tuple[BadValue, ...] = ()
    bare: bool = False  # a record alone, which does not say when it was started


@dataclass(frozen=True)
class SavedGame:
    id: str  # the file's name, without ".json"
    record: Record
    seed: int  # the game's number, which fixes its deals
    partner: Level
    opponents: Level  # that of the weakest
    started: float
    updated: float
    hints: int = 0
    undos: int = 0
    tutored: bool = False  # the Tutor has checked a move
    conceded: bool = False
    deals_known: bool = False  # the player could have known cards that were hidden
    characters: Lineup | None = None  # as chosen: ``lineup`` is who plays
    occasion: Occasion | None = None
    source: Source = field(default=Source(), compare=False, repr=False)

    @classmethod
    def new(cls, record: Record, *, seed: int, partner: Level, opponents: Level) -> Self:
        now = time.time()
        return cls(new_game_id(), record, seed, partner, opponents, now, now)

    @property
    def lineup(self) -> Lineup:
        chosen, partners = self.characters or Lineup(), self.record.rules.partners
        return chosen.at_levels(self.partner, self.opponents, partners=partners)

    @property
    def assisted(self) -> bool:
        return bool(self.hints or self.undos or self.tutored or self.deals_known)


def encode_game(saved: SavedGame) -> bytes:
    """With whatever else its file held."""
    characters = asdict(saved.characters) if saved.characters else {}
    document = {
        "seed": saved.seed,
        "bots": {"partner": saved.partner, "opponents": saved.opponents, **characters},
        "times": {"started": _showable(saved.started), "updated": _showable(saved.updated)},
        "hints": saved.hints,
        "undos": saved.undos,
        "tutored": saved.tutored,
        "conceded": saved.conceded,
        "deals_known": saved.deals_known,
        **occasion_to_json(saved.occasion),
        **record_to_json(saved.record),
    }
    if saved.source.content:
        document = _with_the_rest(document, saved.source)
    return json.dumps(document).encode() + b"\n"


def _with_the_rest(ours: dict[str, Any], source: Source) -> dict[str, Any]:
    theirs = parse_json(source.content)
    bad = {value.place for value in source.bad_values}
    keep = {place for place in bad if place[0] in _SET_ONCE}
    merged = with_theirs(ours | {"rules": Whole(ours["rules"])}, theirs, keep, bad - keep)
    if merged != ours:
        try:
            record_from_json(merged)
        except Unreadable:  # after an undo, say, another program's list of the bids is wrong
            return ours | {SET_ASIDE: [theirs]}
    return merged


def read_game(path: Path) -> tuple[SavedGame, Game]:
    """Any record will do. Raises one of ``BAD_RECORD``."""
    content = read_capped(path)
    values = Values(fold_keys(parse_json(content), "a record"))
    game = replay(record_from_json(values.keys))
    bots, times = values.inside("bots"), values.inside("times")
    seed: int | None = values.read("seed", _game_number, None)
    occasion = read_occasion(values, game.record)
    if isinstance(occasion, Daily):
        seed = daily_number(occasion.day)
    started: float | None = times.get("started", _Time, None)
    updated = times.get("updated", _Time, _time_of_change(path))
    conceded = values.get("conceded", bool, False)
    over = conceded or is_played_out(game, occasion)
    from_outside = _played_on_from_outside(game.record, seed, bare=started is None, over=over)
    saved = SavedGame(
        id=id_of(path.name),
        record=game.record,
        seed=new_game_number() if seed is None else seed,
        partner=bots.get("partner", Level, Level.HARD),
        opponents=bots.get("opponents", Level, Level.MEDIUM),
        started=started or updated,
        updated=updated,
        hints=values.get("hints", _Count, 0),
        undos=values.get("undos", _Count, 0),
        tutored=values.get("tutored", bool, False),
        conceded=conceded,
        deals_known=values.get("deals_known", bool, from_outside)
        or any(value.place[0] in _SIGNS_OF_HELP for value in values.bad),
        characters=_characters(bots),
        occasion=occasion,
        source=Source(content, tuple(values.bad), bare=started is None),
    )
    return saved, game


def read_as_new_game(path: Path) -> SavedGame:
    """For a file that is only opened. It can never replace a kept game, or pass for its copy."""
    saved, game = read_game(path)
    deals_known = saved.deals_known and not saved.source.bare  # not until it is continued
    if saved.occasion and not is_played_out(game, saved.occasion):
        # It was someone else's, so a copy that is played on must not claim it.
        saved = replace(saved, occasion=None, source=Source())
    return replace(saved, id=new_game_id(), started=time.time(), deals_known=deals_known)


def id_of(file_name: str) -> str:
    """The name without ".json", unless that could be the id of another file.

    >>> [id_of(name) for name in ("a.json", "a.JSON", "a.JSON.json")]
    ['a', 'a.JSON', 'a.JSON.json']
    """
    stem = file_name.removesuffix(".json")
    return file_name if is_json(stem) else stem


def file_name_of(game_id: str) -> str:
    return game_id if is_json(game_id) else f"{game_id}.json"


def is_json(file_name: str) -> bool:
    return file_name.lower().endswith(".json")


def _played_on_from_outside(record: Record, seed: int | None, *, bare: bool, over: bool) -> bool:
    """For a file that does not say whether its deals were known: any record shows every hand.

    One that was continued here has a start time, and a number that does not give its first deal.
    """
    if bare or seed is None:
        return not over
    return any(hand.deal != shuffled_deal(record.rules.deck, seed, 1) for hand in record.hands[:1])


def _characters(bots: Values) -> Lineup | None:
    named: list[Character | None] = [
        bots.get(seat.name, Character, None) for seat in fields(Lineup)
    ]
    return None if None in named else Lineup(*filter(None, named))


def _game_number(value: object) -> int:
    number = parse_game_number(value) if isinstance(value, str) else convert(value, int)
    if number is None:
        raise Unreadable("it must be a game's number")
    return number


def _time_of_change(path: Path) -> float:
    try:
        return _showable(path.stat().st_mtime)
    except OSError:  # a sync took it away as it was read
        return time.time()


def _showable(when: float) -> float:
    return round(min(max(when, _EARLIEST), _LATEST), 3)
