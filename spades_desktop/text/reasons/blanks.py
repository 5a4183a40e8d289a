"""The words for the blanks that the sentences about cards have in common."""

from spades_desktop.coach.reasons.values import Stake
from spades_desktop.engine import Trick
from spades_desktop.text.cards import card_name, spelt
from spades_desktop.text.people import People


def trick_blanks(trick: Trick, people: People) -> dict[str, str]:
    """``top`` is the card that is winning so far, and ``holder`` its player."""
    if not trick.cards:
        return {}
    return {"holder": people.name(trick.winner), "top": card_name(trick.best, trick.led)}


def stake_blanks(stake: Stake, people: People) -> dict[str, str]:
    return {
        "tricks": spelt(stake.tricks, "trick"),
        "more_tricks": spelt(stake.tricks, "more trick"),
        "rival": "" if stake.rival is None else people.name(stake.rival),
    }
