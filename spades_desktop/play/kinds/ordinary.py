"""An ordinary game, under any rules."""

from dataclasses import replace

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Record, Rules
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating


class Ordinary(Kind, frozen=True):
    @staticmethod
    def new_game(rules: Rules, lineup: Lineup, number: int | None = None) -> SavedGame:
        """A game on a drawn number, or on a chosen one, whose deals then count as known."""
        saved = SavedGame.new(Record(rules), Seating.alone(lineup), number)
        return replace(saved, deals_known=number is not None)
