"""One pair of duplicate games, and the tally that it leaves."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log2

from spades_desktop.arena.players import Player
from spades_desktop.engine import (
    SEATS,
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


@dataclass
class Tally:
    """What one side did."""

    wins: float = 0  # a game stopped level counts a half
    points: int = 0
    contracts: int = 0
    contracts_made: int = 0
    nils: int = 0
    nils_made: int = 0
    blind_nils: int = 0
    blind_nils_made: int = 0
    bags: int = 0
    seconds: float = 0
    move_times: Counter[int] = field(default_factory=Counter)

    def add_sheet(self, sheet: SideSheet) -> None:
        self.points += sheet.points
        self.bags += sheet.bags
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
        self.move_times[round(STEPS_PER_DOUBLING * log2(max(seconds, 1e-7)))] += 1


@dataclass
class PairResult:
    sides: tuple[Tally, Tally] = field(default_factory=lambda: (Tally(), Tally()))
    hands: int = 0


def play_pair(rules: Rules, players: Sequence[Player], seed: int) -> PairResult:
    """The deals of game ``seed`` twice: ``players`` sit N, E, S, W, and then the sides swap."""
    pair = PairResult()
    for swap in (0, 1):
        seated = [players[seat ^ swap] for seat in SEATS]
        tallies = pair.sides[swap], pair.sides[1 - swap]
        pair.hands += _play_game(rules, seated, tallies, seed)
    return pair


def _play_game(
    rules: Rules, players: Sequence[Player], tallies: tuple[Tally, Tally], seed: int
) -> int:
    """Returns the number of hands played."""
    totals, dealer = no_score(rules), first_dealer(seed)
    for number in range(1, MAX_HANDS + 1):
        state, _ = begin(rules, dealer, shuffled_deal(rules.deck, seed, number), totals, number)
        result = _play_hand(state, players, tallies, seed)
        for tally, sheet in zip(tallies, result.sheets, strict=True):
            tally.add_sheet(sheet)
        totals, dealer = result.totals, dealer.left
        if result.winner is not None:
            break
    lead = totals[Team.NS].score - totals[Team.EW].score
    share = 0.5 if lead == 0 else float(lead > 0)
    tallies[Team.NS].wins += share
    tallies[Team.EW].wins += 1 - share
    return number


def _play_hand(
    state: State, players: Sequence[Player], tallies: tuple[Tally, Tally], seed: int
) -> HandResult:
    while (seat := state.turn) is not None:
        move, seconds = players[seat].move(view(state, seat), seed)
        tallies[seat.team].add_move(seconds)
        state, _ = apply(state, seat, move)
    assert state.result
    return state.result
