"""The player's daily deals: which attempt counts, the streak, and the place that each earned."""

from collections.abc import Collection, Iterable
from datetime import date
from itertools import count, groupby

from spades_desktop.bots.characters import Character
from spades_desktop.play.kinds.daily import DAILY_HANDS
from spades_desktop.play.standings import Rank
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Store


def today() -> date:
    """The date by the computer's own clock and time zone."""
    return date.today()


def attempts(games: Iterable[Summary]) -> dict[date, Summary]:
    """The attempt that stands for each day: the first, unless that one has been deleted."""
    ranked = sorted(games, key=lambda game: (game.first_attempt, game.played_out, -game.updated))
    return {day: game for game in ranked if (day := game.kind.daily_date) and game.is_own}


def days_played(by_day: dict[date, Summary]) -> set[date]:
    return {day for day, attempt in by_day.items() if attempt.played_out}


def streak(days: Collection[date], today: date) -> int:
    """The run of days played that takes in today or yesterday.

    Only the deals' own dates count, and never when they were played. So a day that was missed, or
    that a change of clock leapt over, can be filled in.
    """
    played, now = {day.toordinal() for day in days}, today.toordinal()
    start = now if now in played else now - 1
    if start not in played:
        return 0
    before = next(each for each in count(start, -1) if each not in played)
    after = next(each for each in count(start) if each not in played)
    return after - before - 1


def best_streak(days: Collection[date]) -> int:
    runs = groupby(day.toordinal() - index for index, day in enumerate(sorted(days)))
    return max((len(list(run)) for _, run in runs), default=0)


def characters_margins(store: Store, day: date, attempt: Summary) -> dict[Character, int] | None:
    """Each character's margin over the five hands. None while one of their lines is missing."""
    margins = dict.fromkeys(Character, 0)
    for character in Character:
        for index in range(DAILY_HANDS):
            if (line := store.daily_lines.get(day, attempt.attempt, index, character)) is None:
                return None
            margins[character] += line.margin
    return margins


def final_rank(store: Store, day: date, attempt: Summary | None) -> Rank | None:
    """The player's rank, if the day was played out and all the characters' lines are stored."""
    if attempt and attempt.played_out and (margins := characters_margins(store, day, attempt)):
        return Rank.of(attempt.us - attempt.them, margins.values())
    return None
