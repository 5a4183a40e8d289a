"""A drill: one position, in which the answer is marked and never played."""

from spades_desktop.play.kinds.kind import Kind


class DrillPosition(Kind, frozen=True):
    kept = helps = shortcuts = reviewed = False
