"""The three characters at a person's table."""

from dataclasses import dataclass
from typing import Self

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level


@dataclass(frozen=True)
class Lineup:
    """As the person sees them. The one opposite is the partner, where there are partners."""

    left: Character = Character.CAT
    opposite: Character = Character.FOX
    right: Character = Character.BULL

    @classmethod
    def usual(cls, partner: Level, opponents: Level) -> Self:
        _, left, right = BY_LEVEL[opponents]
        return cls(left, BY_LEVEL[partner][0], right)

    @property
    def clockwise(self) -> tuple[Character, Character, Character]:
        return self.left, self.opposite, self.right

    def rivals(self, *, partners: bool) -> tuple[Character, ...]:
        return (self.left, self.right) if partners else self.clockwise

    def levels(self, *, partners: bool = True) -> tuple[Level, Level]:
        """The partner's and the opponents'. The weakest opponent stands for them all.

        So a win against ``hard`` never means less than it says.
        """
        levels = (rival.level for rival in self.rivals(partners=partners))
        return self.opposite.level, min(levels, key=list(Level).index)

    def at_levels(self, partner: Level, opponents: Level, *, partners: bool = True) -> Self:
        """Itself if it fits those levels, and otherwise the usual three for them.

        A file's levels have the last word, as it may name no characters or have been edited.
        """
        distinct = len(set(self.clockwise)) == len(self.clockwise)
        if distinct and self.levels(partners=partners) == (partner, opponents):
            return self
        return self.usual(partner, opponents)

    def seating(self, newcomer: Character, instead_of: Character) -> Self:
        """If the newcomer is at the table already, the two change places."""
        swap = {instead_of: newcomer, newcomer: instead_of}
        return type(self)(*(swap.get(each, each) for each in self.clockwise))
