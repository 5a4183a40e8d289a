"""What the player is told before an action marks a game as assisted."""

from typing import NamedTuple

from spades_desktop.play.assistance import Assistance

_KEPT_APART = "so this game will count as assisted. The statistics keep such games apart."


class Notice(NamedTuple):
    title: str
    message: str
    verb: str


NOTICES = {
    Assistance.HINT: Notice("Take a hint?", f"A hint is help, {_KEPT_APART}", "Show the hint"),
    Assistance.UNDO: Notice("Take back your move?", f"An undo is help, {_KEPT_APART}", "Undo"),
    Assistance.EXPORT: Notice(
        "Export an unfinished game?", f"The record shows every hand, {_KEPT_APART}", "Export"
    ),
    Assistance.SHOW_NUMBER: Notice(
        "Show this game’s number?", f"The number gives every deal, {_KEPT_APART}", "Show it"
    ),
    Assistance.CONTINUE_RECORD: Notice(
        "Continue this record?", f"The file shows every hand, {_KEPT_APART}", "Continue"
    ),
    Assistance.CHOOSE_NUMBER: Notice(
        "Play a game by its number",
        "The same number and deck give the same deals, on any computer. As they can be known "
        "beforehand, the game counts as assisted.",
        "Play",
    ),
}
SEEDED = "The deals are fixed by --seed, so new games count as assisted."
