"""Asks the host whether to let in a browser that is waiting to join."""

from functools import partial

from spades_desktop.family.door import Visitor
from spades_desktop.family.table import FamilyTable
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Button, Label, Spacer, Widget, page


class DoorQuestion(Screen):
    """Asks whether to admit a browser. The focus starts on No, so a stray key lets nobody in."""

    width = 560
    overlay = True

    def __init__(self, host: Host, table: FamilyTable, visitor: Visitor) -> None:
        super().__init__(host)
        self._table, self._visitor, self._guest = table, visitor, visitor.reclaims
        self._name = self._guest.name if self._guest else None

    def update(self, dt: float) -> None:
        if self._outdated:
            self.host.pop()

    def back(self) -> None:
        self._answer(yes=False)

    def build(self) -> Widget:
        return page(
            _("Let them in?") if self._name is None else _("Is this {name}?", name=self._name),
            Label(words.request(self._visitor.number, self._name)),
            Button("refuse", _("No"), self.back),
            Spacer(),
            Button("admit", _("Yes, let them in"), partial(self._answer, yes=True)),
        )

    @property
    def _outdated(self) -> bool:
        """Whether the browser has left, or now asks for something else."""
        visitor = self._visitor
        return visitor not in self._table.door.waiting or visitor.reclaims is not self._guest

    def _answer(self, *, yes: bool) -> None:
        if not self._outdated:
            self._table.answer(self._visitor, yes=yes)
        self.host.pop()
