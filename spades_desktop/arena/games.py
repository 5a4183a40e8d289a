"""One pair of duplicate games, and what each side did in them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log2
from statistics import fmean

from spades_desktop.arena.players import Contestant
from spades_desktop.engine import (
    SEATS,
    TEAMS,
    HandResult,
    Rules,
    SideSheet,
    State,
    Team,
    apply,
    begin,
    first_dealer,
    no_score,
    shuffled_deal,
    view,
)

MAX_HANDS = 40
STEPS_PER_DOUBLING = 16  # move times are kept as a histogram of their logarithms
_SHORTEST_MOVE = 1e-7  # seconds: a coarse clock reads zero, which has no logarithm


@dataclass
class SideCounts:
    """What one side did. Without partners, its points and bags are the mean of its two seats'."""

    wins: float = 0  # a game stopped level counts a half
    points: float = 0
    contracts: int = 0
    contracts_made: int = 0
    nils: int = 0
    nils_made: int = 0
    blind_nils: int = 0
    blind_nils_made: int = 0
    bags: float = 0
    seconds: float = 0
    move_times: Counter[int] = field(default_factory=Counter)

    def add_hand(self, sheets: Sequence[SideSheet]) -> None:
        self.points += fmean(sheet.points for sheet in sheets)
        self.bags += fmean(sheet.bags for sheet in sheets)
        for sheet in sheets:
            self._add_bids(sheet)

    def _add_bids(self, sheet: SideSheet) -> None:
        if sheet.contract is not None:
            self.contracts += 1
            self.contracts_made += sheet.made
        for nil in sheet.nils:
            if nil.blind:
                self.blind_nils += 1
                self.blind_nils_made += nil.made
            else:
                self.nils += 1
                self.nils_made += nil.made

    def add_move(self, seconds: float) -> None:
        self.seconds += seconds
        self.move_times[round(STEPS_PER_DOUBLING * log2(max(seconds, _SHORTEST_MOVE)))] += 1


@dataclass
class PairResult:
    sides: tuple[SideCounts, SideCounts] = field(
        default_factory=lambda: (SideCounts(), SideCounts())
    )
    hands: int = 0


def play_pair(rules: Rules, players: Sequence[Contestant], seed: int) -> PairResult:
    """The deals of game ``seed`` twice: ``players`` sit N, E, S, W, and then the sides swap."""
    pair = PairResult()
    for swap in (0, 1):
        seated = [players[seat ^ swap] for seat in SEATS]
        by_team = pair.sides[swap], pair.sides[1 - swap]
        pair.hands += _play_game(rules, seated, by_team, seed)
    return pair


def _play_game(
    rules: Rules, players: Sequence[Contestant], by_team: tuple[SideCounts, SideCounts], seed: int
) -> int:
    """Plays a game, adds it to each team's counts, and gives the number of hands."""
    sides = [{rules.side_of(seat) for seat in team.seats} for team in TEAMS]
    totals, dealer = no_score(rules), first_dealer(seed)
    for number in range(1, MAX_HANDS + 1):
        state, _ = begin(rules, dealer, shuffled_deal(rules.deck, seed, number), totals, number)
        result = _play_hand(state, players, by_team, seed)
        for team in TEAMS:
            by_team[team].add_hand([result.sheets[side] for side in sides[team]])
        totals, dealer = result.totals, dealer.left
        if result.winner is not None:
            break
    ns_best, ew_best = (max(totals[side].score for side in sides[team]) for team in TEAMS)
    share = 0.5 if ns_best == ew_best else float(ns_best > ew_best)
    by_team[Team.NS].wins += share
    by_team[Team.EW].wins += 1 - share
    return number


def _play_hand(
    state: State, players: Sequence[Contestant], by_team: tuple[SideCounts, SideCounts], seed: int
) -> HandResult:
    while (seat := state.turn) is not None:
        move, seconds = players[seat].move(view(state, seat), seed)
        by_team[seat.team].add_move(seconds)
        state, _ = apply(state, seat, move)
    assert state.result
    return state.result
