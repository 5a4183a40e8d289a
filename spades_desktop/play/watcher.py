"""Someone who follows a match, from a seat or from none, and is given only what they may know."""

from dataclasses import dataclass, replace

from spades_desktop.engine import Seat, State, View, view
from spades_desktop.engine.events import Event, seen_by
from spades_desktop.storage import USUAL_SEAT, Receipt


@dataclass(frozen=True)
class Step:
    """What a watcher saw happen, and where it led. Show it only once it is ``saved``."""

    events: tuple[Event, ...]
    view: View
    receipt: Receipt | None = None  # None in a match that is not kept
    claimed: bool = False
    by_a_person: bool = False
    jump: bool = False  # an undo, a redo or a resume: it does not follow from the step before

    @property
    def saved(self) -> bool:
        return self.receipt is None or self.receipt.settled


class Watcher:
    view: View

    def __init__(self, seat: Seat | None) -> None:
        """Without a seat, it looks on from the usual one and sees no hand."""
        self.seat = seat
        self._steps: list[Step] = []

    def see(
        self,
        state: State,
        events: tuple[Event, ...],
        receipt: Receipt | None,
        *,
        claimed: bool = False,
        by_a_person: bool = False,
    ) -> None:
        """Adds a step, without the cards that the watcher may not see."""
        if self.seat is None:
            self.view = replace(view(state, USUAL_SEAT), hand=None, passed=(), received=())
        else:
            self.view = view(state, self.seat)
        visible = seen_by(self.seat, events)
        self._steps.append(Step(visible, self.view, receipt, claimed, by_a_person, jump=not events))

    def take_steps(self) -> list[Step]:
        """Returns the steps made since the last call."""
        steps, self._steps = self._steps, []
        return steps
