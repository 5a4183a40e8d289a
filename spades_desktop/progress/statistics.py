"""Statistics: a fold over the summaries of finished games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import Self

from msgspec.structs import astuple

from spades_desktop.bots.levels import Level
from spades_desktop.engine import Rules
from spades_desktop.progress.summary import Summary
from spades_desktop.progress.tally import Tally
from spades_desktop.storage import Store

PointsLost = Mapping[str, Mapping[int, float]]  # by game and hand

_MOST_PERIODS = 20
_FEWEST_GAMES_A_PERIOD = 3


@dataclass(frozen=True)
class Selection:
    """Which games count. None stands for any."""

    rules: Rules | None = None
    opponents: Level | None = None
    assisted: bool | None = False

    @classmethod
    def usual_for(cls, games: Iterable[Summary]) -> Self:
        """The unassisted games or, for a player who has finished none, all of them."""
        return cls() if cls().pick(games) else cls(assisted=None)

    def fits(self, game: Summary) -> bool:
        return (
            self.assisted in (None, game.kept_apart)
            and self.opponents in (None, game.opponents)
            and (self.rules is None or self.rules == game.rules)
        )

    def pick(self, games: Iterable[Summary]) -> list[Summary]:
        """The finished games that fit. A game with guests is in no figure."""
        finished = (game for game in games if game.won is not None and not game.seating.has_guests)
        return list(filter(self.fits, finished))


@dataclass(frozen=True)
class Statistics:
    games: int
    contests: int  # the games that were played to win, as a daily deal is not
    wins: int
    streak: int  # of the latest games: wins if positive, losses if negative
    best_streak: int
    tally: Tally
    hands_analysed: int
    points_lost: float


class Statistic(Enum):
    WINS = auto()
    CONTRACTS = auto()
    ACCURACY = auto()
    OWN_BID = auto()  # tricks taken beyond it: negative for a player who overbids
    BAGS = auto()
    NILS = auto()
    COVERED = auto()
    BROKEN = auto()
    SETS = auto()
    POINTS_LOST = auto()

    @property
    def is_share(self) -> bool:
        return self not in (Statistic.OWN_BID, Statistic.BAGS, Statistic.POINTS_LOST)

    def applies_under(self, rules: Rules) -> bool:
        has_nils = rules.nil is not None or rules.blind_nil is not None
        match self:
            case Statistic.OWN_BID:
                return not rules.bids_count_trumps
            case Statistic.COVERED:
                return has_nils and rules.partners
            case Statistic.NILS | Statistic.BROKEN:
                return has_nils
        return True

    def of(self, statistics: Statistics) -> float | None:
        """This statistic's value, or None where there is nothing to measure yet."""
        part, whole = _FRACTIONS[self](statistics)
        return part / whole if whole else None


_FRACTIONS: dict[Statistic, Callable[[Statistics], tuple[float, int]]] = {
    Statistic.WINS: lambda s: (s.wins, s.contests),
    Statistic.CONTRACTS: lambda s: (s.tally.contracts_made, s.tally.contracts),
    Statistic.ACCURACY: lambda s: (s.tally.contracts_within_one, s.tally.contracts),
    Statistic.OWN_BID: lambda s: (s.tally.tricks_taken - s.tally.tricks_bid, s.tally.own_bids),
    Statistic.BAGS: lambda s: (s.tally.bags, s.tally.hands),
    Statistic.NILS: lambda s: (s.tally.nils_made, s.tally.nils),
    Statistic.COVERED: lambda s: (s.tally.nils_covered, s.tally.partners_nils),
    Statistic.BROKEN: lambda s: (s.tally.nils_broken, s.tally.rival_nils),
    Statistic.SETS: lambda s: (s.tally.sets, s.tally.rival_contracts),
    Statistic.POINTS_LOST: lambda s: (s.points_lost, s.hands_analysed),
}


def lost_by_hand(store: Store, games: Iterable[Summary]) -> PointsLost:
    """What the player's decisions cost in each hand that has been analysed."""
    earlier = store.earlier_costs.read("costs")

    def cost(key: str) -> float | None:
        hand = store.decisions.of(key)
        return hand.points_lost if hand else earlier.get(key)

    costs = {game.id: enumerate(map(cost, game.hand_keys)) for game in games}
    return {game: {i: c for i, c in hands if c is not None} for game, hands in costs.items()}


def total_tally(games: Iterable[Summary | Statistics]) -> Tally:
    return Tally(*map(sum, zip(*(astuple(game.tally) for game in games), strict=True)))


def statistics(
    games: Sequence[Summary], points_lost: PointsLost, parts: Sequence[Statistics] = ()
) -> Statistics:
    """The figures for finished games, given latest first.

    ``parts`` may be the figures of periods that cover them, which spares adding up every game.
    """
    results = [game.won for game in games if not game.kind.duplicate]
    runs = [(won, len(list(run))) for won, run in groupby(results)]
    costs = [cost for game in games for cost in points_lost.get(game.id, {}).values()]
    last_won, last_length = runs[0] if runs else (True, 0)
    return Statistics(
        games=len(games),
        contests=len(results),
        wins=sum(length for won, length in runs if won),
        streak=last_length if last_won else -last_length,
        best_streak=max((length for won, length in runs if won), default=0),
        tally=total_tally(parts or games),
        hands_analysed=len(costs),
        points_lost=sum(costs),
    )


def over_time(games: Sequence[Summary], points_lost: PointsLost) -> list[tuple[float, Statistics]]:
    """The games in equal periods, oldest first, each with the time of its last game."""
    periods = min(_MOST_PERIODS, max(min(len(games), 5), len(games) // _FEWEST_GAMES_A_PERIOD))
    if not periods:
        return []
    bounds = [len(games) * step // periods for step in range(periods + 1)]
    spans = [games[start:end] for start, end in pairwise(bounds)]
    return [(span[0].updated, statistics(span, points_lost)) for span in reversed(spans)]
