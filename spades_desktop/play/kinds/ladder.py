"""A match on the ladder: four hands against one rival, under that rival's rules."""

from dataclasses import replace
from typing import ClassVar, Self

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SHIPPED_RULES, Game, Record, Rules, Seat
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating
from spades_desktop.storage.lenient import read_plainly

LADDER_HANDS = 4  # so that each seat deals once
# Easiest first. The first five play the two standard games, and then the variants begin.
RIVALS = {
    Character.RABBIT: "500",
    Character.DUCK: "250",
    Character.PIG: "500",
    Character.BEAR: "250",
    Character.CAT: "500",
    Character.BULL: "solo",
    Character.FOX: "mirror",
    Character.BADGER: "jokers-and-deuces",
    Character.TORTOISE: "whiz",
    Character.OWL: "250",
    Character.RAVEN: "suicide",
    Character.TIGER: "500",
}


def for_the_ladder(rules: Rules) -> Rules:
    return replace(rules, hand_limit=LADDER_HANDS)


class LadderMatch(Kind, frozen=True):
    rival: Character
    any_lead_wins: bool = False  # in a match that 1.2.0 stored, which keeps its verdict

    key: ClassVar[str] = "ladder"

    @classmethod
    def read(cls, value: object, record: Record) -> Self:
        """Reads the stored rival, which 1.2.0 wrote as a name alone."""
        if isinstance(value, dict):
            return cls(read_plainly(Character, value.get("rival")))
        return cls(read_plainly(Character, value), any_lead_wins=True)

    def is_won(self, game: Game, seat: Seat) -> bool:
        """Whether the seat's side ended above zero, and ahead of the rival on its left."""
        if self.any_lead_wins:
            return super().is_won(game, seat)
        own, rivals = (game.totals[game.record.rules.side_of(each)] for each in (seat, seat.left))
        return own.score > max(rivals.score, 0)

    def new_game(self) -> SavedGame:
        """A new match against the rival, on new deals."""
        saved = SavedGame.new(Record(self.rules), Seating.alone(self.lineup))
        return replace(saved, kind_json={self.key: {"rival": self.rival}})

    @property
    def ladder_rival(self) -> Character:
        return self.rival

    @property
    def rules(self) -> Rules:
        return for_the_ladder(SHIPPED_RULES[RIVALS[self.rival]])

    @property
    def lineup(self) -> Lineup:
        """The table: the rival on the left, other opponents of its level, and a hard partner."""
        rival, peers = self.rival, BY_LEVEL[self.rival.level]
        place = peers.index(rival)
        second, third = (peers[(place + step) % len(peers)] for step in (1, 2))
        if rival.level is Level.HARD or not self.rules.partners:
            return Lineup(rival, third, second)
        return Lineup(rival, BY_LEVEL[Level.HARD][place], second)
