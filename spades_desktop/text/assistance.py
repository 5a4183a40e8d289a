"""What the player is told before they see deals that they have yet to play."""

from typing import NamedTuple

from spades_desktop.text.catalogue import Message


class Notice(NamedTuple):
    title: Message
    message: Message
    verb: Message


EXPORT = Notice(
    Message("Export an unfinished game?"),
    Message("The record gives every deal, so the rest of this game will count as assisted."),
    Message("Export"),
)
SHOW_NUMBER = Notice(
    Message("Show this game’s number?"),
    Message("The number gives every deal, so the rest of this game will count as assisted."),
    Message("Show it"),
)
CONTINUE_RECORD = Notice(
    Message("Continue this record?"),
    Message("The file shows every hand, so this game will count as assisted."),
    Message("Continue"),
)
CHOSEN_NUMBER = Message(
    "The same number and deck give the same deals, on any computer. As they can be known "
    "beforehand, the game counts as assisted."
)
SEEDED = Message("The deals are fixed by --seed, so new games count as assisted.")
ASSISTED_HAND = Message("An assisted hand, which is left out of your rating.")
