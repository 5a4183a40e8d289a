"""Scores a hand, line by line, and says when the game is over."""

from collections.abc import Sequence
from dataclasses import dataclass

from spades_desktop.engine.moves import Bid, BlindNil, Call
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.seats import Seat, Team

BIG_CONTRACT, BIG_CONTRACT_POINTS = 10, 200


@dataclass(frozen=True, slots=True)
class Total:
    """A team's standing. Bags are their own number, never the last digit of the score."""

    score: int = 0
    bags: int = 0


Totals = tuple[Total, Total]
NO_SCORE: Totals = (Total(), Total())


@dataclass(frozen=True, slots=True)
class NilLine:
    seat: Seat
    blind: bool
    made: bool
    points: int


@dataclass(frozen=True, slots=True)
class TeamSheet:
    """One team's hand: contract points, nils, bags and penalty sum to ``points``."""

    contract: int | None  # None after a double nil
    tricks: int
    made: bool
    contract_points: int
    nils: tuple[NilLine, ...]
    bags: int  # taken in this hand, a point each
    penalty: int  # zero or negative
    points: int
    total: Total  # after the hand


@dataclass(frozen=True, slots=True)
class HandResult:
    tricks: tuple[int, ...]  # by seat
    sheets: tuple[TeamSheet, TeamSheet]
    winner: Team | None  # of the game

    @property
    def totals(self) -> Totals:
        return self.sheets[0].total, self.sheets[1].total


def contract_of(rules: Rules, calls: Sequence[Call]) -> int | None:
    """The contract that a team's calls, in bidding order, amount to. None without a number.

    >>> calls = [Bid(3), Bid(4)]
    >>> contract_of(Rules(contract="sum"), calls), contract_of(Rules(contract="total"), calls)
    (7, 4)
    """
    numbers = [call.tricks for call in calls if isinstance(call, Bid)]
    if not numbers:
        return None
    return max(numbers[-1] if rules.contract == "total" else sum(numbers), rules.min_contract)


def score_team(
    rules: Rules, before: Total, calls: Sequence[tuple[Seat, Call]], taken: Sequence[int]
) -> TeamSheet:
    """``calls`` are the team's two, in bidding order; ``taken`` is by seat."""
    contract = contract_of(rules, [call for _, call in calls])
    nils = tuple(
        _nil_line(rules, seat, call, taken[seat])
        for seat, call in calls
        if not isinstance(call, Bid)
    )
    tricks = sum(taken[seat] for seat, _ in calls)
    bags = 0 if rules.nil_tricks_count else sum(taken[nil.seat] for nil in nils)
    needed = contract or 0
    spare = tricks - bags - needed
    made = spare >= 0
    if made:
        bags += spare
        big = rules.ten_for_200 and needed >= BIG_CONTRACT
        contract_points = BIG_CONTRACT_POINTS if big else 10 * needed
    else:
        contract_points = -10 * needed
    held = before.bags + bags
    penalties, held = divmod(held, rules.bag_limit) if rules.bag_limit else (0, held)
    penalty = -penalties * rules.bag_penalty
    points = contract_points + sum(nil.points for nil in nils) + bags + penalty
    total = Total(before.score + points, held)
    return TeamSheet(contract, tricks, made, contract_points, nils, bags, penalty, points, total)


def _nil_line(rules: Rules, seat: Seat, call: Call, taken: int) -> NilLine:
    blind = isinstance(call, BlindNil)
    price = (rules.blind_nil if blind else rules.nil) or 0
    return NilLine(seat, blind, not taken, -price if taken else price)


def game_winner(rules: Rules, totals: Totals, hands_played: int) -> Team | None:
    """Past any limit the higher score wins, and a tie plays on."""
    low, high = sorted(total.score for total in totals)
    past_a_limit = (
        high >= rules.win_at
        or (rules.lose_at is not None and low <= rules.lose_at)
        or (rules.hand_limit is not None and hands_played >= rules.hand_limit)
    )
    if not past_a_limit or low == high:
        return None
    return Team.NS if totals[Team.NS].score == high else Team.EW
