"""What is said of the ladder and the honours."""

from typing import NamedTuple

from spades_desktop.progress.honours import COMEBACK_POINTS, FULL_GAME_HANDS, HANDS_RUNNING, Honour

HOW_HONOURS_ARE_WON = (
    "Any unassisted game can win one, once it is played out, if no opponent is easy."
)


class Citation(NamedTuple):
    title: str
    deed: str


CITATIONS: dict[Honour, Citation] = {
    Honour.TO_THE_TRICK: Citation(
        "To the trick", f"Make your contract with no bag, {HANDS_RUNNING} hands running."
    ),
    Honour.DOUBLE_BLOW: Citation("Double blow", "Set a team, break its nil and make your own bid."),
    Honour.BLIND_FAITH: Citation("Blind faith", "Make a Blind Nil of your own."),
    Honour.COMEBACK: Citation("Comeback", f"Win after being {COMEBACK_POINTS} behind."),
    Honour.GIANT_KILLER: Citation(
        "Giant killer", f"Beat experts in a game of {FULL_GAME_HANDS} hands or more."
    ),
    Honour.HAT_TRICK: Citation(
        "Hat trick", f"Set a team that bids freely, {HANDS_RUNNING} hands running."
    ),
    Honour.BOSTON: Citation("Boston", "Your side takes every trick."),
    Honour.TOP_OF_THE_LADDER: Citation("Top of the ladder", "Beat all twelve with no help."),
}
