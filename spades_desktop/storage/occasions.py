"""What a game may have been played for: a day's deal, a rung of the ladder, or a challenge."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from spades_desktop.bots.characters import Character
from spades_desktop.engine import RULES_500, Game, Record, shuffled_deal
from spades_desktop.formats.game_number import GAME_NUMBERS
from spades_desktop.formats.reading import Unreadable, convert, fold_keys
from spades_desktop.storage.lenient import Values

OCCASION_KEYS = ("daily", "ladder", "challenge")

DAILY_HANDS = 5
# No hand has a bearing on another: a bag is paid for at once, and four hands cannot reach the goal.
# That is one which the editor does not offer, so that no house rules are taken for these.
DAILY_RULES = replace(RULES_500, win_at=1001, blind_nil=None, bag_limit=None, bag_points=-10)

_Score = Annotated[int, Meta(ge=-(10**12), le=10**12)]


class FinalScore(Struct, frozen=True, gc=False):
    """How a game ended, for the player's side."""

    won: bool
    us: _Score
    them: _Score  # the best rival's
    hands: Annotated[int, Meta(ge=1, le=10**6)]
    assisted: bool = False


class Daily(Struct, frozen=True, tag=True, gc=False):
    day: date


class Rung(Struct, frozen=True, tag=True, gc=False):
    rival: Character


class Challenge(Struct, frozen=True, tag=True, gc=False):
    to_beat: FinalScore


Occasion = Daily | Rung | Challenge


def daily_number(day: date) -> int:
    """The game's number, which fixes the day's deals. It must never change."""
    digest = sha256(f"daily/{day.isoformat()}".encode()).digest()
    return GAME_NUMBERS[int.from_bytes(digest) % len(GAME_NUMBERS)]


def is_played_out(game: Game, occasion: Occasion | None) -> bool:
    if isinstance(occasion, Daily):
        return len(game.results) >= DAILY_HANDS
    return game.winner is not None


def occasion_to_json(occasion: Occasion | None) -> dict[str, Any]:
    match occasion:
        case Daily(day):
            return {"daily": day.isoformat()}
        case Rung(rival):
            return {"ladder": rival}
        case Challenge(to_beat):
            return {"challenge": msgspec.to_builtins(to_beat)}
    return {}


def read_occasion(values: Values, record: Record) -> Occasion | None:
    daily: Daily | None = values.read("daily", lambda value: _daily(value, record), None)
    rival: Character | None = values.get("ladder", Character, None)
    challenge: Challenge | None = values.read("challenge", _challenge, None)
    return daily or (Rung(rival) if rival else challenge)


def _daily(value: object, record: Record) -> Daily:
    try:
        day = convert(str(value).strip(), date)
    except Unreadable:
        raise Unreadable("it must be a date, such as 2026-12-31") from None
    number = daily_number(day)
    its_deals = len(record.hands) <= DAILY_HANDS and all(
        hand.deal == shuffled_deal(DAILY_RULES.deck, number, hand_number)
        for hand_number, hand in enumerate(record.hands, start=1)
    )
    if not its_deals or replace(record, hands=()) != Record(DAILY_RULES):
        raise Unreadable("the game does not have that day's deals and rules")
    return Daily(day)


def _challenge(value: object) -> Challenge:
    return Challenge(convert(fold_keys(value, "it"), FinalScore))
