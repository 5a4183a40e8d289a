"""A hand from a real table, played out against made-up cards."""

from spades_desktop.play.kinds.kind import Kind


class StudiedHand(Kind, frozen=True):
    kept = False
