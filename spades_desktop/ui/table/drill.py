"""The table in a drill: a move is not made but marked, and the position stays."""

from dataclasses import dataclass
from typing import Protocol

from spades_desktop.coach.advice import Advice
from spades_desktop.engine import Move
from spades_desktop.play.drill_round import Marked, Round
from spades_desktop.play.match import Match
from spades_desktop.text.catalogue import _
from spades_desktop.text.drill_round import word_onward, word_place, word_question
from spades_desktop.ui.platform.sound import Cue, Sounds
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.prerenderer import Prerenderer
from spades_desktop.ui.table.commands import Commands
from spades_desktop.ui.table.decision import Decision
from spades_desktop.ui.table.routes import TableRoutes
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.table.toolbar import Toolbar, ToolButton
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host


class DrillRoutes(TableRoutes, Protocol):
    def leave_table(self) -> None: ...

    def show_drill_so_far(self, drills: Round) -> None: ...

    def show_drill_mark(self, drills: Round, marked: Marked) -> None: ...


@dataclass
class _DrillCommands(Commands):
    """The hand so far stands in for both the menu and the last trick."""

    routes: DrillRoutes
    drills: Round

    def toolbar(self) -> Toolbar:
        buttons = [ToolButton("so_far", _("So far"), Icon.CARDS, self.show_menu, named=True)]
        if self.drills.shown[-1].first:
            caption, onward = word_onward(self.drills), self.routes.leave_table
            buttons.append(ToolButton("next", caption, Icon.REDO, onward, named=True))
        return Toolbar(*buttons)

    def show_menu(self) -> None:
        self.routes.show_drill_so_far(self.drills)

    def show_last_trick(self) -> None:
        self.show_menu()


class DrillTable(TableScreen):
    def __init__(
        self,
        host: Host,
        routes: DrillRoutes,
        preferences: Preferences,
        match: Match,
        sounds: Sounds,
        prerenderer: Prerenderer,
        drills: Round,
    ) -> None:
        super().__init__(host, routes, preferences, match, sounds, prerenderer)
        self._drill_routes, self._round = routes, drills
        self._commands = _DrillCommands(
            host, routes, preferences, match, self.timeline, self._moved, drills
        )
        self._answer: Move | None = None  # while it is being marked
        self._advice: Advice | None = None  # for a player who then looks at the table again

    def _new_decision(self) -> Decision:
        decision = super()._new_decision()
        decision.prompt(word_place(self._round), word_question(self.match.view))
        return decision

    def _propose(self, move: Move) -> None:
        if self.match.view.why_illegal(move):
            super()._propose(move)
        else:
            self.host.spend_click()
            self._answer = move
            self._moved()

    def _move_on(self) -> None:
        if self._round.failed:
            self._drill_routes.leave_table()
        elif self._answer:
            self._await_mark(self._answer)
        else:
            super()._move_on()
            if self._advice and self.decision and not self.decision.advice:
                self.decision.advise(self._advice)
                self._refocus()

    def _await_mark(self, answer: Move) -> None:
        if marked := self._round.mark(answer):
            self._answer, self._remark = None, ""
            self._advice = Advice(marked.reason.move, marked.reason)
            if marked.right and marked.counted:
                self._sounds.play(Cue.NIL_MADE)
            self._drill_routes.show_drill_mark(self._round, marked)
        elif not self._remark:
            self._remark = _("The coach is checking…")
            self.refresh()
