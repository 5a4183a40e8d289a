"""Counts each game once, and gives each set of deals at most one unassisted result.

A synced folder leaves one game under several names. Files are copies of one game if they were
started at the same instant, on the same deal. A copy is stale if another went on from it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from spades_desktop.engine import Game
from spades_desktop.storage.course import Course
from spades_desktop.storage.games import SavedGame
from spades_desktop.storage.milestones import daily_attempts
from spades_desktop.storage.occasions import Daily
from spades_desktop.storage.summary import Summary


class Copy(Struct, frozen=True, array_like=True, gc=False):
    """What one file holds."""

    summary: Summary
    course: Course
    seed: str
    started: float
    bare: bool  # it does not say when it was started, so may be a copy of any game on its deals
    undos: int
    progress: tuple[int, ...]  # greater in a copy that went on from this one

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        course, hands = Course.of(saved.record), saved.record.hands
        moves = sum(len(hand.moves) for hand in hands)  # also the looks, which a course leaves out
        progress = (len(hands), len(game.results), saved.undos, len(course.line), saved.conceded)
        return cls(
            Summary.of(saved, game),
            course,
            str(saved.seed),
            round(saved.started, 3),
            saved.source.bare,
            saved.undos,
            (*map(int, progress), int(not saved.source.bare), moves, saved.hints),
        )

    @property
    def finished(self) -> bool:
        return self.summary.won is not None

    @property
    def deal_marks(self) -> tuple[str, ...]:
        """Games that share a mark share their deals. With another deck, a number deals alike."""
        return (self.course.first_deal, f"#{self.seed}") if self.course.first_deal else ()

    def led_to(self, further: "Copy") -> bool:
        if not (self.bare or self.started == further.started):
            return False
        in_mid_hand = self.summary.tally.hands < len(self.course.hand_keys)
        undone = in_mid_hand and further.undos > self.undos
        line = self.course.line_to_last_deal if undone else self.course.line
        return further.course.line.startswith(line)


def count_once(copies: Iterable[Copy]) -> dict[str, Summary]:
    """Each game in its furthest state, by id. Copies that went different ways are both kept."""
    by_deal: dict[str, list[Copy]] = defaultdict(list)
    for copy in copies:
        by_deal[copy.course.first_deal].append(copy)
    games = chain.from_iterable(
        alike if len(alike) == 1 else _furthest(alike) for alike in by_deal.values()
    )
    summaries = _with_spare_attempts_assisted(list(_with_repeats_assisted(games)))
    return {summary.id: summary for summary in summaries}


def _furthest(alike: list[Copy]) -> list[Copy]:
    """Help that was had in a stale copy was had in the game."""
    kept: dict[float, list[Copy]] = defaultdict(list)  # by start time
    helped = set()
    alike.sort(key=lambda copy: (len(copy.summary.id), copy.summary.id))  # of equals, the original
    for copy in sorted(alike, key=lambda copy: copy.progress, reverse=True):
        candidates = kept.values() if copy.bare else [kept[copy.started]]
        further = next(filter(copy.led_to, chain(*candidates)), None)
        if further is None:
            kept[copy.started].append(copy)
        elif copy.summary.assisted and not copy.bare:
            helped.add(further.summary.id)
    return [
        replace(copy, summary=_assisted(copy.summary)) if copy.summary.id in helped else copy
        for copy in chain(*kept.values())
    ]


def _with_repeats_assisted(games: Iterable[Copy]) -> Iterator[Summary]:
    """A game is assisted if one on its deals began before it, or a copy of it ended before it."""
    first_with: dict[str, Copy] = {}
    for game in sorted(games, key=lambda g: (g.started, not g.finished, g.summary.updated)):
        repeat = False
        for mark in game.deal_marks:
            first = first_with.setdefault(mark, game)
            repeat |= first is not game and (first.finished or first.started < game.started)
        yield _assisted(game.summary) if repeat else game.summary


def _with_spare_attempts_assisted(games: list[Summary]) -> Iterator[Summary]:
    """Even one that began first may have been finished by a player who knew the day's cards."""
    counted = daily_attempts(games)
    for game in games:
        spare = isinstance(game.occasion, Daily) and counted[game.occasion.day] is not game
        yield _assisted(game) if spare else game


def _assisted(summary: Summary) -> Summary:
    return replace(summary, assisted=True)
