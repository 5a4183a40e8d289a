"""A stand-in for the worker process."""

from spades_desktop.play.worker import Ticket


class InlineWorker:
    """Thinks at once, in this process. While ``idle`` is set, it never answers.

    While ``failure`` is set, that is the outcome of every job.
    """

    def __init__(self, background=False):
        self.idle = False
        self.failure = None

    def submit(self, function, *arguments, reports=False):
        ticket = Ticket(function, arguments, reports)
        if not self.idle:
            extra = {"progress": lambda share: None} if reports else {}
            ticket.finish(self.failure or function(*arguments, **extra))
        return ticket

    def close(self):
        pass
