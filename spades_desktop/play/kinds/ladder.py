"""A match on the ladder: four hands against one rival, under that rival's rules."""

from dataclasses import replace
from typing import ClassVar, Self

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SHIPPED_RULES, Record, Rules
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.storage import SavedGame, Seating
from spades_desktop.storage.lenient import read_plainly

LADDER_HANDS = 4  # so that each seat deals once
# Easiest first. The first seven tour the rule sets, and the rest return to them.
RIVALS = {
    Character.RABBIT: "500",
    Character.DUCK: "250",
    Character.PIG: "whiz",
    Character.BEAR: "jokers-and-deuces",
    Character.CAT: "suicide",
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

    key: ClassVar[str] = "ladder"

    @classmethod
    def read(cls, value: object, record: Record) -> Self:
        return cls(read_plainly(Character, value))

    def new_game(self) -> SavedGame:
        """Each try has new deals."""
        saved = SavedGame.new(Record(self.rules), Seating.alone(self.lineup))
        return replace(saved, purpose={self.key: self.rival})

    @property
    def rules(self) -> Rules:
        return for_the_ladder(SHIPPED_RULES[RIVALS[self.rival]])

    @property
    def lineup(self) -> Lineup:
        """The rival is on the left, the other opponents are of its level, and a partner is hard."""
        rival, peers = self.rival, BY_LEVEL[self.rival.level]
        place = peers.index(rival)
        second, third = (peers[(place + step) % len(peers)] for step in (1, 2))
        if rival.level is Level.HARD or not self.rules.partners:
            return Lineup(rival, third, second)
        return Lineup(rival, BY_LEVEL[Level.HARD][place], second)
