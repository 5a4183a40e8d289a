"""The statistics in words."""

from spades_desktop.coach.topics import Topic
from spades_desktop.progress.expert import EXPERT
from spades_desktop.progress.losses import Losses
from spades_desktop.progress.statistics import Statistic, Statistics
from spades_desktop.progress.tally import Tally
from spades_desktop.text.catalogue import Message, _, listed, number, percent, plural, sentences
from spades_desktop.text.wording import part_of

MEASURE_NAMES = {
    Statistic.WINS: Message("Games won"),
    Statistic.CONTRACTS: Message("Contracts made"),
    Statistic.ACCURACY: Message("Bid accuracy"),
    Statistic.OWN_BID: Message("Tricks over your bid"),
    Statistic.BAGS: Message("Bags a hand"),
    Statistic.NILS: Message("Nils made"),
    Statistic.COVERED: Message("Partner’s Nils covered"),
    Statistic.BROKEN: Message("Nils broken"),
    Statistic.SETS: Message("Sets made"),
    Statistic.POINTS_LOST: Message("Points lost"),
}
_WORK_ON = {
    Topic.BIDDING: Message("Work on your bidding."),
    Topic.TRICKS: Message("Work on winning tricks."),
    Topic.NIL: Message("Work on your nil play."),
    Topic.COVERING: Message("Work on covering."),
    Topic.SETTING: Message("Work on setting."),
    Topic.BAGS: Message("Work on avoiding bags."),
    Topic.LAST_HAND: Message("Work on the last hand."),
}


def word_amount(measure: Statistic, amount: float | None) -> str:
    if amount is None:
        return "–"
    if measure is Statistic.OWN_BID and round(amount, 1):
        return ("+" if amount > 0 else "") + number(amount, 1)
    return percent(amount) if measure.is_share else number(abs(amount), 1)


def word_basis(measure: Statistic, totals: Statistics) -> str:
    """What a measure is worked out from."""
    if measure.of(totals) is None:
        return _("None so far")
    tally = totals.tally
    return {
        Statistic.WINS: part_of(totals.wins, totals.contests),
        Statistic.CONTRACTS: part_of(tally.contracts_made, tally.contracts),
        Statistic.ACCURACY: _("Within one trick"),
        Statistic.NILS: _(
            "{made} of {bid}, your own", made=number(tally.nils_made), bid=number(tally.nils)
        ),
        Statistic.OWN_BID: _own_bid(tally),
        Statistic.COVERED: _(
            "{covered} of your partner’s {bid}",
            covered=number(tally.nils_covered),
            bid=number(tally.partners_nils),
        ),
        Statistic.BROKEN: _(
            "{broken} of their {bid}",
            broken=number(tally.nils_broken),
            bid=number(tally.rival_nils),
        ),
        Statistic.SETS: plural(
            "{sets} of {count} contract",
            "{sets} of {count} contracts",
            tally.rival_contracts,
            sets=number(tally.sets),
        ),
        Statistic.BAGS: plural(
            "{bags} in {count} hand",
            "{bags} in {count} hands",
            tally.hands,
            bags=number(tally.bags),
        ),
        Statistic.POINTS_LOST: _(
            "A hand, in {hands} analysed", hands=number(totals.hands_analysed)
        ),
    }[measure]


def _own_bid(tally: Tally) -> str:
    hands = max(1, tally.own_bids)
    bid, taken = tally.tricks_bid / hands, tally.tricks_taken / hands
    return _("You bid {bid}, take {taken}", bid=number(bid, 1), taken=number(taken, 1))


def word_what_to_work_on(losses: Losses) -> str:
    if not losses.hands:
        return _("As you play, the coach finds where your points go, and lists it here.")
    if topic := losses.weakest:
        cost = plural(
            "That cost you most in your latest {count} analysed hand.",
            "That cost you most in your latest {count} analysed hands.",
            losses.hands,
        )
        return sentences(_WORK_ON[topic](), cost)
    if losses.points:
        return plural(
            "No theme stands out yet in your latest {count} analysed hand.",
            "No theme stands out yet in your latest {count} analysed hands.",
            losses.hands,
        )
    return plural(
        "You made no error in your latest {count} analysed hand.",
        "You made no error in your latest {count} analysed hands.",
        losses.hands,
    )


def beside_the_expert(figure: str, own: str, experts: str) -> str:
    return _("{figure}: {own}. The expert: {experts}.", figure=figure, own=own, experts=experts)


def how_the_expert_was_measured() -> str:
    return _(
        "The expert’s figures are from {hands} hands in your seat under the 500 rules, with a hard "
        "partner against medium opponents.",
        hands=number(EXPERT.tally.hands),
    )


def word_streaks(totals: Statistics) -> str:
    if not totals.games:
        return _("No finished games of this kind yet.")
    dailies = totals.games - totals.contests
    played = [plural("{count} daily deal", "{count} daily deals", dailies)] if dailies else []
    if not totals.contests:
        return f"{played[0]}."
    games = listed([*played, plural("{count} game", "{count} games", totals.contests)])
    won = Message("{games}; you won the last one.", "{games}; you won the last {count}.")
    lost = Message("{games}; you lost the last one.", "{games}; you lost the last {count}.")
    latest = (won if totals.streak > 0 else lost)(games=games, count=abs(totals.streak))
    best = _("Longest winning streak: {games}.", games=number(totals.best_streak))
    return sentences(latest, best)
