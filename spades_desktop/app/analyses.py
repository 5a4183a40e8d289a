"""Reviews that are under way or recently done, shared by the hand's sheet and the review."""

from collections.abc import Callable, Hashable
from functools import partial

from spades_desktop.app.review import review_hand
from spades_desktop.app.thinker import Thinker, Ticket
from spades_desktop.app.verdicts import HandReview
from spades_desktop.engine import Game
from spades_desktop.storage import SavedGame, Store

_REMEMBERED = 30


class Analysis:
    """The review of one hand, on its way."""

    def __init__(self, ticket: Ticket[HandReview], note: Callable[[float], None] | None) -> None:
        self._ticket, self._note = ticket, note

    @property
    def progress(self) -> float:
        return self._ticket.progress

    def poll(self) -> HandReview | None:
        """The review, once it is done. What its mistakes cost then joins the statistics."""
        if not self._ticket.done:
            return None
        if self._note:
            self._note(self._ticket.result.points_lost)
            self._note = None
        return self._ticket.result

    def cancel(self) -> None:
        self._ticket.cancel()


class Analyses:
    def __init__(self, analyst: Thinker, store: Store) -> None:
        self._analyst, self._store = analyst, store
        self._known: dict[Hashable, Analysis] = {}

    def of(self, saved: SavedGame, game: Game, index: int) -> Analysis:
        """Any other analysis that is unfinished gives way to this one."""
        key = (saved.id, index, game.record.hands[index])
        analysis = self._known.pop(key, None)
        done = []
        for other_key, other in self._known.items():
            if other.poll():
                done.append((other_key, other))
            else:
                other.cancel()
        if analysis is None:
            ticket = self._analyst.submit(review_hand, game, index, reports=True)
            kept = not saved.practice and saved.id in self._store.games
            note = partial(self._store.note_points_lost, saved.id, index) if kept else None
            analysis = Analysis(ticket, note)
        self._known = dict([*done[-_REMEMBERED:], (key, analysis)])
        return analysis
