"""What every match shares: the store, the workers, and the work that they do."""

from spades_desktop.play.analyses import Analyses
from spades_desktop.play.failures import Report
from spades_desktop.play.reviews import Reviews
from spades_desktop.play.standings import CharacterLines
from spades_desktop.play.worker import Worker
from spades_desktop.storage import Store


class Services:
    def __init__(self, store: Store, urgent: Worker, background: Worker, report: Report) -> None:
        """``urgent`` works out the bots' moves and the hints, and ``background`` all the rest."""
        self.store, self.worker, self.report = store, urgent, report
        self.reviews = Reviews(Analyses(background), background, store, report)
        self.lines = CharacterLines(store.daily_lines, background, report)
