"""Asks how a position on the analysis board is to be played again."""

from collections.abc import Callable

from spades_desktop.engine import Seat, clockwise
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.toolkit.widgets import Button, Choice, Column, Spacer, Widget, page


class TryAgain(AppScreen):
    width = 600
    overlay = True

    def __init__(
        self, app: Context, people: People, seat: Seat, start: Callable[[Seat, bool], None]
    ) -> None:
        """``start`` is given the seat, and whether the others' cards are open."""
        super().__init__(app)
        self._people, self._seat, self._start = people, seat, start
        self._open_cards = False

    def build(self) -> Widget:
        people = self._people
        assert people.you is not None
        seats = {seat: people.who(seat) for seat in clockwise(people.you)}
        cards = {False: _("Hidden"), True: _("Open", context="cards that are face up")}
        return page(
            _("Try it again"),
            Column(
                Choice("seat", _("Play as"), seats, self._seat, self._sit),
                Choice("cards", _("The other hands"), cards, self._open_cards, self._show),
            ),
            Button("cancel", _("Cancel"), self.back),
            Spacer(),
            Button("start", _("Play it out"), self._begin, primary=True),
        )

    def _sit(self, seat: Seat) -> None:
        self._seat = seat

    def _show(self, open_cards: bool) -> None:
        self._open_cards = open_cards

    def _begin(self) -> None:
        self.host.pop()
        self._start(self._seat, self._open_cards)
