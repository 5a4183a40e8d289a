"""The three characters at a person's table."""

from dataclasses import dataclass
from typing import Self

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level


@dataclass(frozen=True)
class Lineup:
    """Who sits to the person's left, opposite and right. The one opposite is any partner."""

    left: Character = Character.CAT
    opposite: Character = Character.FOX
    right: Character = Character.BULL

    @classmethod
    def usual(cls, partner: Level, opponents: Level) -> Self:
        _, left, right = BY_LEVEL[opponents]
        return cls(left, BY_LEVEL[partner][0], right)

    def against(self, opponents: Level) -> Self:
        """The usual table with opponents of that level, and a partner as strong as this one."""
        return self.usual(self.opposite.level, opponents)

    @property
    def clockwise(self) -> tuple[Character, Character, Character]:
        return self.left, self.opposite, self.right

    def rivals(self, *, partners: bool) -> tuple[Character, ...]:
        return (self.left, self.right) if partners else self.clockwise

    @property
    def are_three(self) -> bool:
        """Whether no character sits twice, as one could in a file that was edited."""
        return len(set(self.clockwise)) == len(self.clockwise)

    def weakest_rival(self, *, partners: bool) -> Level:
        """The level that stands for all the opponents, so that no win means less than it says."""
        return min((each.level for each in self.rivals(partners=partners)), key=list(Level).index)

    def seating(self, newcomer: Character, instead_of: Character) -> Self:
        """The table with the newcomer in another's seat. If both sit here, they change places."""
        swap = {instead_of: newcomer, newcomer: instead_of}
        return type(self)(*(swap.get(each, each) for each in self.clockwise))
