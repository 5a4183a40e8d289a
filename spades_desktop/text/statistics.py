"""The statistics in words."""

from spades_desktop.play.statistics import Measure, Statistics
from spades_desktop.text.wording import counted

MEASURE_NAMES = {
    Measure.WINS: "Games won",
    Measure.CONTRACTS: "Contracts made",
    Measure.ACCURACY: "Bid accuracy",
    Measure.NILS: "Nils made",
    Measure.BAGS: "Bags a hand",
    Measure.MISTAKES: "Lost to mistakes a hand",
}


def word_amount(measure: Measure, amount: float | None) -> str:
    if amount is None:
        return "–"
    return f"{amount:.0%}" if measure.is_share else f"{amount:.1f}"


def word_basis(measure: Measure, totals: Statistics) -> str:
    """What a measure is worked out from."""
    tally = totals.tally
    return {
        Measure.WINS: f"{totals.wins:,} of {totals.games:,}",
        Measure.CONTRACTS: f"{tally.contracts_made:,} of {tally.contracts:,}",
        Measure.ACCURACY: "Within one trick",
        Measure.NILS: f"{tally.nils_made:,} of {tally.nils:,}, your own",
        Measure.BAGS: f"{tally.bags:,} in {counted(tally.hands, 'hand')}",
        Measure.MISTAKES: f"{counted(totals.hands_analysed, 'hand')} analysed",
    }[measure]


def word_streaks(totals: Statistics) -> str:
    if not totals.games:
        return "No finished games of this kind yet."
    games, length = counted(totals.games, "game"), abs(totals.streak)
    if totals.streak == 1:
        latest = f"{games}; you won the last one."
    elif totals.streak == -1:
        latest = f"{games}; you lost the last one."
    elif totals.streak > 0:
        latest = f"{games}; you won the last {length:,}."
    else:
        latest = f"{games}; you lost the last {length:,}."
    return f"{latest} Longest winning streak: {totals.best_streak:,}."
