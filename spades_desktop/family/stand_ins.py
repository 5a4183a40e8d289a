"""The bot that plays for a person who is away."""

from spades_desktop.bots.levels import Level, decide, seed_for
from spades_desktop.engine import Look, Move, Seat, View
from spades_desktop.play.worker import Ticket, Worker

Places = frozenset[tuple[int, int]]  # of moves: each hand's number, and the place in that hand


class StandIns:
    def __init__(self, worker: Worker, made: Places = frozenset()) -> None:
        self.seats: set[Seat] = set()
        self.made = made  # its moves, for which no person is faulted
        self._worker = worker
        self._thinking: tuple[View, Ticket[Move]] | None = None

    def move(self, seen: View) -> Move | None:
        """The bot's move, or None while it is thinking. It never bids blind for a person."""
        if Look() in seen.legal:
            return Look()
        if not self._thinking or self._thinking[0] != seen:
            self._thinking = seen, self._worker.submit(decide, Level.HARD, seen, seed_for(seen))
        ticket = self._thinking[1]
        if not ticket.done:
            return None
        self.made |= {(seen.hand_number, len(seen.moves))}
        return decide(Level.EASY, seen, seed_for(seen)) if ticket.failed else ticket.result
