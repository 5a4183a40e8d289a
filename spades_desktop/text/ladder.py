"""What is said of the ladder and the honours."""

from spades_desktop.bots.characters import Character
from spades_desktop.play.kinds.ladder import RIVALS
from spades_desktop.progress.honours import COMEBACK_POINTS, FULL_GAME_HANDS, HANDS_RUNNING, Honour
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.characters import NAMES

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


def honours_count(won: int) -> str:
    return _("{won} of {all} won", won=won, all=len(Honour))


def rivals_beaten(beaten: int) -> str:
    return _("{beaten} of {all} beaten", beaten=beaten, all=len(RIVALS))


def to_win() -> str:
    return _("To win, finish ahead of your rival with a score above zero.")


def match_verdict(rival: Character, *, won: bool, score: int) -> tuple[str, str]:
    """The headline of a match's ending, and the sentence under it."""
    name = NAMES[rival]()
    if won:
        return _("You beat {rival}!", rival=name), _("That step of the ladder is yours.")
    why = to_win() if score <= 0 else _("You did not finish ahead of {rival}.", rival=name)
    return _("{rival} is not beaten yet", rival=name), why
