"""The statistics in words."""

from spades_desktop.coach.topics import Topic
from spades_desktop.progress.losses import Losses
from spades_desktop.progress.statistics import Statistic, Statistics
from spades_desktop.progress.tally import Tally
from spades_desktop.text.wording import counted

MEASURE_NAMES = {
    Statistic.WINS: "Games won",
    Statistic.CONTRACTS: "Contracts made",
    Statistic.ACCURACY: "Bid accuracy",
    Statistic.OWN_BID: "Tricks over your bid",
    Statistic.BAGS: "Bags a hand",
    Statistic.NILS: "Nils made",
    Statistic.COVERED: "Nils covered",
    Statistic.BROKEN: "Nils broken",
    Statistic.SETS: "Sets made",
    Statistic.MISTAKES: "Lost to mistakes",
}
_WORK_ON = {
    Topic.BIDDING: "Work on your bidding.",
    Topic.TRICKS: "Work on winning tricks.",
    Topic.NIL: "Work on your nil play.",
    Topic.COVERING: "Work on covering.",
    Topic.SETTING: "Work on setting.",
    Topic.BAGS: "Work on avoiding bags.",
    Topic.LAST_HAND: "Work on the last hand.",
}
_FIGURES = {
    Topic.BIDDING: Statistic.OWN_BID,
    Topic.TRICKS: Statistic.CONTRACTS,
    Topic.NIL: Statistic.NILS,
    Topic.COVERING: Statistic.COVERED,
    Topic.SETTING: Statistic.SETS,
    Topic.BAGS: Statistic.BAGS,
}


def word_amount(measure: Statistic, amount: float | None) -> str:
    if amount is None:
        return "–"
    if measure is Statistic.OWN_BID and round(amount, 1):
        return f"{amount:+.1f}".replace("-", "−")
    return f"{amount:.0%}" if measure.is_share else f"{abs(amount):.1f}"


def word_basis(measure: Statistic, totals: Statistics) -> str:
    """What a measure is worked out from."""
    if measure.of(totals) is None:
        return "None so far"
    tally = totals.tally
    return {
        Statistic.WINS: f"{totals.wins:,} of {totals.contests:,}",
        Statistic.CONTRACTS: f"{tally.contracts_made:,} of {tally.contracts:,}",
        Statistic.ACCURACY: "Within one trick",
        Statistic.NILS: f"{tally.nils_made:,} of {tally.nils:,}, your own",
        Statistic.OWN_BID: _own_bid(tally),
        Statistic.COVERED: f"{tally.nils_covered:,} of your partner’s {tally.partners_nils:,}",
        Statistic.BROKEN: f"{tally.nils_broken:,} of their {tally.rival_nils:,}",
        Statistic.SETS: f"{tally.sets:,} of {counted(tally.rival_contracts, 'contract')}",
        Statistic.BAGS: f"{tally.bags:,} in {counted(tally.hands, 'hand')}",
        Statistic.MISTAKES: f"A hand, in {totals.hands_analysed:,} analysed",
    }[measure]


def _own_bid(tally: Tally) -> str:
    hands = max(1, tally.own_bids)
    bid, taken = tally.tricks_bid / hands, tally.tricks_taken / hands
    return f"You bid {bid:.1f}, take {taken:.1f}"


def word_what_to_work_on(losses: Losses) -> str:
    if not losses.hands:
        return "None of these hands has been analysed yet. The coach does that as you play."
    hands = counted(losses.hands, "analysed hand")
    if topic := losses.weakest:
        return f"{_WORK_ON[topic]} That cost you most in your latest {hands}."
    if losses.points:
        return f"No theme stands out yet in your latest {hands}."
    return f"You made no error in your latest {hands}."


def word_errors(topic: Topic, losses: Losses, totals: Statistics) -> str:
    """How many, and the figure that goes with the topic."""
    errors = counted(losses.errors[topic], "error") if losses.errors[topic] else "No errors"
    measure = _FIGURES.get(topic)
    if measure is None or (amount := measure.of(totals)) is None:
        return errors
    if measure is Statistic.OWN_BID:
        return f"{errors} · {_own_bid(totals.tally)}"
    return f"{errors} · {MEASURE_NAMES[measure]}: {word_amount(measure, amount)}"


def word_streaks(totals: Statistics) -> str:
    if not totals.games:
        return "No finished games of this kind yet."
    games, length = counted(totals.games, "game"), abs(totals.streak)
    if dailies := totals.games - totals.contests:
        games = f"{counted(dailies, 'daily deal')} and {counted(totals.contests, 'game')}"
    if not totals.contests:
        return f"{counted(dailies, 'daily deal')}."
    if totals.streak == 1:
        latest = f"{games}; you won the last one."
    elif totals.streak == -1:
        latest = f"{games}; you lost the last one."
    elif totals.streak > 0:
        latest = f"{games}; you won the last {length:,}."
    else:
        latest = f"{games}; you lost the last {length:,}."
    return f"{latest} Longest winning streak: {totals.best_streak:,}."
