"""The four seats, and the sides that they score on.

Both index tuples: ``hands[seat]``, ``totals[side]``.
"""

from __future__ import annotations

from enum import IntEnum


class _Index(IntEnum):
    """A number that indexes a tuple, yet is never false: ``seat or other`` may give North."""

    def __bool__(self) -> bool:
        return True


class Team(_Index):
    NS = 0
    EW = 1

    @property
    def seats(self) -> tuple[Seat, Seat]:
        return SEATS[self], SEATS[self + 2]


class Seat(_Index):
    """A place at the table.

    >>> Seat.S.left.name, Seat.S.partner.title, Seat.S.team.name
    ('W', 'North', 'NS')
    >>> (Seat.N or Seat.S).name
    'N'
    """

    N = 0
    E = 1
    S = 2
    W = 3

    @property
    def left(self) -> Seat:
        """The next seat to act."""
        return SEATS[(self + 1) % 4]

    @property
    def partner(self) -> Seat:
        """The seat opposite. Whether it is on the same side is for ``Rules.partner_of`` to say."""
        return SEATS[(self + 2) % 4]

    @property
    def right(self) -> Seat:
        return SEATS[(self + 3) % 4]

    @property
    def team(self) -> Team:
        return TEAMS[self % 2]

    @property
    def seats(self) -> tuple[Seat]:
        """The seat alone, so that it can serve as a ``Side``."""
        return (self,)

    @property
    def title(self) -> str:
        return ("North", "East", "South", "West")[self]


Side = Team | Seat  # what keeps a score: a team or, without partners, a seat

TEAMS = tuple(Team)
SEATS = tuple(Seat)


def clockwise(first: Seat) -> tuple[Seat, ...]:
    return SEATS[first:] + SEATS[:first]
