"""Reads what earlier versions stored into today's shapes. Their files are not rewritten for it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, fields, replace
from typing import Any

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, Record, Rules
from spades_desktop.storage.cache import read_cache
from spades_desktop.storage.decisions import Points
from spades_desktop.storage.entry_files import EntryFiles
from spades_desktop.storage.lenient import COUNT, LenientObject
from spades_desktop.storage.paths import Paths
from spades_desktop.storage.saver import Saver
from spades_desktop.storage.settings import Names, Settings

# In 1.2.0 every game had a goal, so the daily deal had one that was out of reach.
_OLD_DAILY_RULES = replace(RULES_500, win_at=1001, blind_nil=None, bag_limit=None, bag_points=-10)
_DAILY_HANDS = 5
_DAILY_RULES = replace(_OLD_DAILY_RULES, win_at=None, hand_limit=_DAILY_HANDS)


def with_todays_rules(record: Record) -> Record:
    is_daily = record.rules == _OLD_DAILY_RULES and len(record.hands) <= _DAILY_HANDS
    return replace(record, rules=_DAILY_RULES) if is_daily else record


def as_first_stored(rules: Rules) -> Rules:
    """The rules that went into the keys under which reviews are stored."""
    return _OLD_DAILY_RULES if rules == _DAILY_RULES else rules


def lineup_of_game(bots: LenientObject, *, partners: bool) -> Lineup:
    """The characters of a format 1 game, which stored levels and, from 1.2.0, names too."""
    named = [bots.get(seat.name, Character, None) for seat in fields(Lineup)]
    chosen = Lineup() if None in named else Lineup(*filter(None, named))
    return _at_levels(chosen, bots, partners=partners)


def upgraded_settings(
    settings: Settings, values: LenientObject, content: dict[str, Any]
) -> tuple[Settings, dict[str, Any]]:
    """Upgrades formats 1 and 2, which stored levels too, and a seat's title for no name."""
    characters = _at_levels(settings.characters, values, partners=True)
    typed = {k: n for k, n in asdict(settings.names).items() if n not in (k.title(), "You")}
    levels = {"partner", "opponents"} - {bad.place[0] for bad in values.bad}
    rest = {key: value for key, value in content.items() if key.strip().lower() not in levels}
    return replace(settings, characters=characters, names=Names(**typed)), rest


def _at_levels(chosen: Lineup, levels: LenientObject, *, partners: bool) -> Lineup:
    """The chosen characters if they fit the stored levels, or else the usual ones for those."""
    partner = levels.get("partner", Level, Level.HARD)
    opponents = levels.get("opponents", Level, Level.MEDIUM)
    fit = (chosen.opposite.level, chosen.weakest_rival(partners=partners)) == (partner, opponents)
    return chosen if fit and chosen.are_three else Lineup.usual(partner, opponents)


def had_help(game: LenientObject) -> bool:
    """Whether a format 1 game had help, which it counted by the game and not by the hand."""
    return any([game.get("hints", COUNT, 0), game.get("tutored", bool, False)])


def is_from_elsewhere(record: Record, seed: int) -> bool:
    """Whether 1.1.0 continued the game from a record. Its new number does not give its deal."""
    return not replace(record, hands=record.hands[:1]).has_deals_of(seed)


def earlier_costs(
    paths: Paths, saver: Saver, hand_keys: Mapping[str, Sequence[str]]
) -> Iterator[tuple[str, float]]:
    """The points that errors cost in each hand, as 1.1.0 cached them and as 1.2.0 listed them."""
    by_game = read_cache(paths.cache / "mistakes-1.json", dict[str, dict[int, Points]]) or {}
    for game_id, costs in by_game.items():
        keys = enumerate(hand_keys.get(game_id, ()))
        yield from ((key, costs[index]) for index, key in keys if index in costs)
    yield from EntryFiles[float](paths, "reviews", Points, saver).read("mistakes").items()
