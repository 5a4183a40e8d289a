"""What there is to hand to a screen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from spades_desktop.play.failures import Report
from spades_desktop.play.worker import Worker
from spades_desktop.storage import Store
from spades_desktop.ui.platform.sound import Sounds
from spades_desktop.ui.render.prerenderer import Prerenderer
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.shell import Shell

if TYPE_CHECKING:
    from spades_desktop.play.ratings import Ratings
    from spades_desktop.play.reviews import Reviews
    from spades_desktop.play.standings import Lines


@dataclass
class Services(Routes):
    """Each group of routes is a subclass, and ``Navigation`` joins them."""

    shell: Shell
    preferences: Preferences
    store: Store
    sounds: Sounds
    prerenderer: Prerenderer
    move_worker: Worker
    review_worker: Worker
    report: Report
    ask_to_quit: Callable[[], None]
    next_number: int | None  # from ``--seed``: that of the next new game

    @cached_property
    def reviews(self) -> Reviews:
        from spades_desktop.play.analyses import Analyses
        from spades_desktop.play.reviews import Reviews

        return Reviews(Analyses(self.review_worker), self.review_worker, self.store, self.report)

    @cached_property
    def ratings(self) -> Ratings:
        from spades_desktop.play.ratings import Ratings

        return Ratings(self.reviews)

    @cached_property
    def lines(self) -> Lines:
        from spades_desktop.play.standings import Lines

        return Lines(self.store.daily_lines, self.review_worker, self.report)
