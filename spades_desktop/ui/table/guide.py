"""How a lesson steers the real table."""

from typing import Protocol

from spades_desktop.engine import Move, View
from spades_desktop.ui.toolkit.screen import Screen


class Guide(Protocol):
    def scripted(self, view: View) -> Move | None:
        """The move of the seat on turn, or None once the script is over."""

    def prompt(self, view: View) -> str:
        """A sentence or two for the player, who is on turn."""

    def is_quiz(self, view: View) -> bool:
        """Whether the prompt keeps the move to itself, so that the table must too."""

    def objection(self, view: View, move: Move) -> str | None:
        """Why the player should not make this move, which refuses it."""

    def interlude(self, view: View) -> Screen | None:
        """A screen to open over the table. Asked once a position, when the cards are at rest."""

    def finish(self) -> None:
        """The player has read the hand's sheet, and the table has closed."""
