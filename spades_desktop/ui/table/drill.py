"""The table in a drill: a move is not made but marked, and the position stays."""

from dataclasses import dataclass

from spades_desktop.coach.advice import Advice
from spades_desktop.engine import Move
from spades_desktop.play.kinds.drill import DrillPosition
from spades_desktop.play.match import Match
from spades_desktop.progress.drill_round import Round
from spades_desktop.text.catalogue import _
from spades_desktop.text.drill_round import word_onward, word_place, word_question
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.table.commands import Commands
from spades_desktop.ui.table.decision import Decision
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.table.toolbar import Toolbar, ToolButton


@dataclass
class _DrillCommands(Commands):
    """A drill's commands: no hints or undo, and the hand so far in place of the last trick."""

    drills: Round
    menu_is_open: bool = False

    def toolbar(self) -> Toolbar:
        buttons = [ToolButton("so_far", _("So far"), Icon.CARDS, self.show_last_trick, named=True)]
        if self.drills.shown[-1].first:
            caption, onward = word_onward(self.drills), self.app.leave_table
            buttons.append(ToolButton("next", caption, Icon.REDO, onward, named=True))
        return Toolbar(*buttons, ToolButton("menu", _("Menu"), Icon.MENU, self.show_menu))

    def show_menu(self) -> None:
        self.menu_is_open = True
        super().show_menu()

    def show_last_trick(self) -> None:
        self.app.open(pages.DRILL_SO_FAR, self.drills)


class DrillTable(TableScreen):
    _commands: _DrillCommands

    def __init__(self, app: Context, drills: Round) -> None:
        super().__init__(app, Match(drills.shown[-1].saved, app.services, DrillPosition()))
        self._round = drills
        self._commands = _DrillCommands(app, self.match, self.timeline, self._moved, drills)
        self._answer: Move | None = None  # while it is being marked
        self._advice: Advice | None = None  # for a player who then looks at the table again

    def shown(self) -> None:
        self._commands.menu_is_open = False
        super().shown()

    def closed(self) -> None:
        """Ends the round if the player left through the menu. Otherwise the next drill follows."""
        if self._commands.menu_is_open:
            self._round.stop()
        super().closed()

    def _new_decision(self) -> Decision:
        decision = super()._new_decision()
        decision.prompt(word_place(self._round), word_question(self.match.view))
        return decision

    def _propose(self, move: Move) -> None:
        if self.match.view.why_illegal(move):
            super()._propose(move)
        else:
            self.host.ignore_double_click()
            self._answer = move
            self._moved()

    def _move_on(self) -> None:
        if self._round.failed:
            self.app.leave_table()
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
                self.app.sounds.play(Cue.NIL_MADE)
            self.app.open(pages.DRILL_MARK, self._round, marked)
        elif not self._remark:
            self._remark = _("The coach is checking…")
            self.refresh()
