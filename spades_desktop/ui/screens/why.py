"""The figures behind a hint."""

from spades_desktop.coach.analysis import Analysis
from spades_desktop.engine import Move
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.reasons import word_figures
from spades_desktop.text.wording import command
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.move_table import MoveTable
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Spacer, Widget, page


class Why(AppScreen):
    width = 560
    overlay = True

    def __init__(self, app: Context, analysis: Analysis, people: People) -> None:
        super().__init__(app)
        self._analysis, self._people, self._opened = analysis, people, analysis.best

    def build(self) -> Widget:
        analysis, style = self._analysis, self._preferences.deck_style
        reason = analysis.reason_about(self._opened)
        return page(
            _("Why?"),
            Column(
                Label(word_figures(reason, self._people), lead=command(reason.move)),
                MoveTable(analysis, self._people, style, self._open, self._opened).widget(),
                note(
                    _("The coach plays each choice out on many deals that fit what you have seen.")
                ),
            ),
            Spacer(),
            Button("close", _("Close"), self.back, primary=True),
        )

    def _open(self, move: Move) -> None:
        self._opened = move
