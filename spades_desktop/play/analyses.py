"""The analyses that are under way or recently done, shared by hints, the Tutor and reviews."""

from collections.abc import Iterable

from spades_desktop.bots.levels import seed_for
from spades_desktop.coach.advice import analyse
from spades_desktop.coach.analysis import Analysis
from spades_desktop.engine import Move, Play, View
from spades_desktop.play.worker import Ticket, Worker
from spades_desktop.play.worker_process import JobFailed

Request = tuple[View, Move | None]  # a position, and a move that must be among its options

_REMEMBERED = 400
_MOST_UNFINISHED = 2  # enough to keep the worker busy, yet a more urgent job starts soon


class Analyses:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._tickets: dict[Request, Ticket[Analysis]] = {}

    def start(self, seen: View, move: Move | None = None) -> None:
        """Queues an analysis, unless it is known already."""
        request = self._request(seen, move)
        if request not in self._tickets:
            self._tickets[request] = self._worker.submit(analyse, seen, seed_for(seen), request[1])
            if len(self._tickets) > _REMEMBERED:
                self._tickets.pop(next(iter(self._tickets))).cancel()

    def work_on(self, wanted: Iterable[Request]) -> None:
        """Starts the first few analyses that are not known. Call it often, most urgent first."""
        for request in wanted:
            if sum(not ticket.done for ticket in self._tickets.values()) >= _MOST_UNFINISHED:
                return
            self.start(*request)

    def ready(self, seen: View, move: Move | None = None) -> Analysis | None:
        """The analysis, once it is done. Raises ``JobFailed``, and may then be started afresh."""
        request = self._request(seen, move)
        ticket = self._tickets.get(request)
        try:
            return ticket.result if ticket and ticket.done else None
        except JobFailed:
            del self._tickets[request]
            raise

    def drop_unfinished(self) -> None:
        for request, ticket in list(self._tickets.items()):
            if not ticket.done:
                self._tickets.pop(request).cancel()

    def _request(self, seen: View, move: Move | None) -> Request:
        """Leaves out a move that the plain analysis prices anyway, as it does every card."""
        if move is None or isinstance(move, Play) or len(seen.legal) == 1:
            return seen, None
        plain = self._tickets.get((seen, None))
        covered = plain and plain.done and not plain.failed and plain.result.option_for(move)
        return seen, None if covered else move
