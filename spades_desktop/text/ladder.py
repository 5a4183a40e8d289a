"""What is said of the ladder and the honours."""

from spades_desktop.progress.honours import COMEBACK_POINTS, FULL_GAME_HANDS, HANDS_RUNNING, Honour
from spades_desktop.text.catalogue import Message

HOW_HONOURS_ARE_WON = Message(
    "Any unassisted game can win one, once it is played out, if no opponent is easy."
)
_CITATIONS = {
    Honour.TO_THE_TRICK: (
        Message("To the trick"),
        Message("Make your contract with no bag, {running} hands running."),
    ),
    Honour.DOUBLE_BLOW: (
        Message("Double blow"),
        Message("Set a team, break its nil and make your own bid."),
    ),
    Honour.BLIND_FAITH: (Message("Blind faith"), Message("Make a Blind Nil of your own.")),
    Honour.COMEBACK: (Message("Comeback"), Message("Win after being {behind} behind.")),
    Honour.GIANT_KILLER: (
        Message("Giant killer"),
        Message("Beat experts in a game of {hands} hands or more."),
    ),
    Honour.HAT_TRICK: (
        Message("Hat trick"),
        Message("Set a team that bids freely, {running} hands running."),
    ),
    Honour.BOSTON: (Message("Boston"), Message("Your side takes every trick.")),
    Honour.TOP_OF_THE_LADDER: (
        Message("Top of the ladder"),
        Message("Beat all twelve with no help."),
    ),
}


def citation(honour: Honour) -> tuple[str, str]:
    """An honour's title, and how it is won."""
    title, deed = _CITATIONS[honour]
    return title(), deed(running=HANDS_RUNNING, behind=COMEBACK_POINTS, hands=FULL_GAME_HANDS)
