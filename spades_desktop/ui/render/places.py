"""Where on the screen a seat is. The watcher's is always at the bottom."""

from enum import IntEnum

from spades_desktop.engine import SEATS, Seat, Side, Team, View
from spades_desktop.ui.render.theme import Tone


class Place(IntEnum):
    """A side of the screen. They go clockwise, as the turn does unless the table is mirrored."""

    BOTTOM = 0
    LEFT = 1
    TOP = 2
    RIGHT = 3


OUTWARD = {Place.TOP: (0, -1), Place.RIGHT: (1, 0), Place.BOTTOM: (0, 1), Place.LEFT: (-1, 0)}
_SOLO_TONES = {
    Place.BOTTOM: Tone.US,
    Place.LEFT: Tone.THEM,
    Place.TOP: Tone.THIRD,
    Place.RIGHT: Tone.FOURTH,
}


def place_of(seat: Seat, watcher: Seat, mirrored: bool = False) -> Place:
    """Where ``watcher`` sees ``seat``. A game that is played anticlockwise is ``mirrored``."""
    return Place((watcher - seat if mirrored else seat - watcher) % len(SEATS))


def seat_at(place: Place, watcher: Seat, mirrored: bool = False) -> Seat:
    return SEATS[(watcher - place if mirrored else watcher + place) % len(SEATS)]


def place_in(view: View, seat: Seat) -> Place:
    return place_of(seat, view.seat, view.rules.anticlockwise)


def side_tone(side: Side, watcher: Seat) -> Tone:
    if isinstance(side, Team):
        return Tone.US if side is watcher.team else Tone.THEM
    return _SOLO_TONES[place_of(side, watcher)]
