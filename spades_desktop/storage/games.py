"""A saved game: a record, and the app's own keys beside it."""

import json
import secrets
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from msgspec import Meta

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SEATS, Game, Record, replay
from spades_desktop.formats.game_number import GAME_NUMBERS, parse_game_number
from spades_desktop.formats.one_hand import with_whole_deals
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, parse_json, read_capped
from spades_desktop.formats.record import LATEST_FORMAT, record_from_json, record_to_json
from spades_desktop.storage import migrations
from spades_desktop.storage.lenient import COUNT, SET_ASIDE, LenientObject, Unmerged, with_theirs
from spades_desktop.storage.reports import BadValue
from spades_desktop.storage.seating import Person, Seating
from spades_desktop.storage.settings import PlayerName
from spades_desktop.text.catalogue import _

_EARLIEST, _LATEST = 86_400, 2**34  # dates that every platform can show
_SET_ONCE = ("seed", "seats", "bots")  # play never changes these, so a bad one waits to be mended
_SIGNS_OF_HELP = ("assisted_hands", "deals_known", "undos", "hints", "tutored")
_KEYS_OF_KINDS = ("daily", "ladder", "challenge", "family")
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
    seating: Seating
    started: float
    updated: float
    assisted_hands: frozenset[int] = frozenset()  # by number, from 1
    deals_known: bool = False  # every hand that is still to be dealt will be assisted
    undos: int = 0
    conceded: bool = False
    exported: bool = False  # the file is a copy that was made to be handed on
    kind_json: dict[str, Any] = field(default_factory=dict)  # the keys that play/kinds reads
    source: Source = field(default=Source(), compare=False, repr=False)

    @classmethod
    def new(cls, record: Record, seating: Seating, seed: int | None = None) -> Self:
        """A game that starts now. Without a ``seed``, one is drawn."""
        now, seed = time.time(), new_game_number() if seed is None else seed
        return cls(new_game_id(), record, seed, seating, now, now)

    @property
    def attempt(self) -> str:
        """A name that tells this game from another on the same deals. Its copies share it."""
        return f"{_showable(self.started):.3f}"


def encode_game(saved: SavedGame) -> bytes:
    """The game's file, with whatever else the file that it was read from held."""
    document = saved.kind_json | {
        "seed": saved.seed,
        "seats": {
            seat.name: asdict(each) if isinstance(each, Person) else each
            for seat, each in zip(SEATS, saved.seating.occupants, strict=True)
        },
        "times": {"started": _showable(saved.started), "updated": _showable(saved.updated)},
        "assisted_hands": sorted(saved.assisted_hands),
        "deals_known": saved.deals_known,
        "undos": saved.undos,
        "conceded": saved.conceded,
        "exported": saved.exported,
        **record_to_json(saved.record),
        "format": LATEST_FORMAT,  # so that an older version, which would drop keys, leaves it alone
    }
    if saved.source.content:
        document = _with_the_rest(document, saved.source)
    return json.dumps(document).encode() + b"\n"


def _with_the_rest(ours: dict[str, Any], source: Source) -> dict[str, Any]:
    theirs = parse_json(source.content)
    bad = {value.place for value in source.bad_values}
    keep = {place for place in bad if place[0] in _SET_ONCE}
    merged = with_theirs(ours | {"rules": Unmerged(ours["rules"])}, theirs, keep, bad - keep)
    if merged != ours:
        try:
            record_from_json(merged)
        except Unreadable:  # after an undo, say, another program's list of the bids is wrong
            return ours | {SET_ASIDE: [theirs]}
    return merged


def read_game(path: Path, *, one_hand_will_do: bool = False) -> tuple[SavedGame, Game]:
    """Reads a saved game, or any other record. Raises one of ``BAD_RECORD``."""
    content = read_capped(path)
    values = LenientObject(fold_keys(parse_json(content), _("a record")))
    record = record_from_json(values.keys, one_hand_will_do=one_hand_will_do)
    game = replay(with_whole_deals(migrations.with_todays_rules(record)))
    seating, times = _seating(values, game.record), values.inside("times")
    seed: int | None = values.read("seed", _game_number, None)
    started: float | None = times.get("started", _Time, None)
    updated = times.get("updated", _Time, _time_of_change(path))
    conceded, undos = values.get("conceded", bool, False), values.get("undos", COUNT, 0)
    if started is None or seed is None:  # a record shows every hand to whoever plays on
        from_outside = game.winner is None and not conceded
    else:
        from_outside = migrations.is_from_elsewhere(game.record, seed)
    deals_known = values.get("deals_known", bool, from_outside)
    listed: frozenset[int] | None = values.get("assisted_hands", frozenset[int], None)
    if listed is None and "challenge" in values.keys:  # format 1 marked every challenge so
        deals_known = False
    all_assisted = listed is None and (migrations.had_help(values) or undos or deals_known)
    if all_assisted or any(value.place[0] in _SIGNS_OF_HELP for value in values.bad):
        listed = frozenset(range(1, len(game.states) + 1))
    saved = SavedGame(
        id=id_of(path.name),
        record=game.record,
        seed=new_game_number() if seed is None else seed,
        seating=seating,
        started=started or updated,
        updated=updated,
        assisted_hands=listed or frozenset(),
        deals_known=deals_known,
        undos=undos,
        conceded=conceded,
        exported=values.get("exported", bool, False),
        kind_json={key: values.keys[key] for key in _KEYS_OF_KINDS if key in values.keys},
        source=Source(content, tuple(values.bad), bare=started is None),
    )
    return saved, game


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


def _seating(values: LenientObject, record: Record) -> Seating:
    if "seats" not in values.keys:
        bots, partners = values.inside("bots"), record.rules.partners
        return Seating.alone(migrations.lineup_of_game(bots, partners=partners))
    seats, usual = values.inside("seats"), Seating.alone(Lineup()).occupants
    return Seating(tuple(_occupant(seats, seat.name.lower(), usual[seat]) for seat in SEATS))


def _occupant(seats: LenientObject, key: str, usual: Person | Character) -> Person | Character:
    if not isinstance(seats.keys.get(key), dict):
        return seats.get(key, Character, usual)
    person = seats.inside(key)
    guest, name = person.get("guest", bool, False), person.get("name", PlayerName, "")
    return Person(guest, name, person.get("portrait", Character, None)) if guest else Person()


def _game_number(value: object) -> int:
    number = parse_game_number(value) if isinstance(value, str) else convert(value, int)
    if number is None:
        raise Unreadable(_("it must be a game's number"))
    return number


def _time_of_change(path: Path) -> float:
    try:
        return _showable(path.stat().st_mtime)
    except OSError:  # a sync took it away as it was read
        return time.time()


def _showable(when: float) -> float:
    return round(min(max(when, _EARLIEST), _LATEST), 3)
