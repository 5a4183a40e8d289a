"""The usual table, for a host who plays at the computer."""

from dataclasses import replace
from functools import partial

from spades_desktop.engine import Look
from spades_desktop.family.table import FamilyTable
from spades_desktop.play.status import Asking
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.family.menu import FamilyMenu
from spades_desktop.ui.table.messages import MessageStrip
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.widgets import Button, Label, Row, Widget


class OwnSeat(TableScreen):
    """The host's table. It only follows the match, which the family table moves on."""

    def __init__(self, app: Context, table: FamilyTable) -> None:
        assert table.game
        self._table = table
        screens = {**app.screens, pages.MENU: lambda *given: FamilyMenu(app, table)}
        super().__init__(replace(app, screens=screens), table.game.match)

    def update(self, dt: float) -> None:
        self._take_steps()
        super().update(dt)

    def _take_steps(self) -> None:
        """Takes new steps, hurrying what is still being shown so as never to fall behind."""
        for step in self.watcher.take_steps():
            if self.drawing and step.events:
                self._play_beats(0, hurry=True)
            if self.decision and step.view != self.decision.view:  # a partner's look turns cards up
                self.decision = None
            self.timeline.add(step)

    def _move_on(self) -> None:
        status = self.match.status
        if isinstance(status, Asking) and status.seat is self.watcher.seat and not self.decision:
            self._ask()

    def _remark_label(self) -> Widget | None:
        """Offers what the host can do while waiting for someone else."""
        table, seen = self._table, self.watcher.view
        assert table.game
        if seen.turn is not None and seen.turn in table.away - table.game.stand_ins.seats:
            away = Label(_("{name} is reconnecting…", name=self._people.name(seen.turn)))
            stand_in = partial(table.let_a_bot_play, seen.turn)
            button = Button("stand_in", words.LET_A_BOT_PLAY(), stand_in, small=True)
            return MessageStrip(Row(away, button, gap=16, align="centre"))
        if seen.turn is not seen.seat and not seen.why_illegal(Look()):
            look = partial(self._propose, Look())
            return MessageStrip(Button("look_now", _("Look at my cards"), look, small=True))
        return super()._remark_label()
