"""The pages round a drill's table: the hand so far, the mark, and the end of the round."""

from spades_desktop.engine import Move, Phase, Play
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.lessons import Lesson
from spades_desktop.progress.drill_round import MarkedAnswer, PosedDrill, Round
from spades_desktop.progress.drills import DrillBook
from spades_desktop.text import drill_round as words
from spades_desktop.text.catalogue import _
from spades_desktop.text.narration import read_bids, read_score
from spades_desktop.text.review import what_was_done
from spades_desktop.text.rules import rules_name
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.pieces import note, ruled
from spades_desktop.ui.screens.parts.review_panel import explanation
from spades_desktop.ui.screens.parts.tricks_so_far import tricks_so_far
from spades_desktop.ui.table.counter import counter_sheet
from spades_desktop.ui.toolkit.widgets import (
    Button,
    CardView,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)

_CARD = 84


class RoundScreen(AppScreen):
    """The screen under a round's tables. It opens each drill in turn, and at last sums up."""

    width = 620

    def __init__(self, app: Context, lesson: Lesson | None) -> None:
        super().__init__(app)
        analyses = Analyses(app.services.worker)  # no bot needs it, and the player is waiting
        drills = DrillBook(app.history).next_round(lesson)
        self._round = Round(drills, app.store, analyses, app.services.report)

    @property
    def animating(self) -> bool:
        return self._round.has_more

    def shown(self) -> None:
        self._move_on()

    def update(self, dt: float) -> None:
        if self._round.has_more:
            self._move_on()

    def closed(self) -> None:
        self._round.stop()

    def _move_on(self) -> None:
        if self._round.take_next():
            self.app.open(pages.DRILL_TABLE, self._round)
        elif not self._round.has_more:
            self.refresh()
            self.host.read_again()
            if self._round.shown and not self._round.marks:
                self.back()

    def build(self) -> Widget:
        drills = self._round
        if drills.has_more:
            leave = Button("leave", _("Leave"), self.back)
            return page(_("Drills"), Label(_("Setting up the position…")), leave, Spacer())
        done = Button("done", _("Done"), self.back, primary=True)
        if not drills.marks:
            return page(_("Drills"), Label(words.word_nothing_set(drills)), Spacer(), done)
        lines = [self._line(each, each.first) for each in drills.shown if each.first]
        return page(words.word_score(drills.marks), ruled(lines), Spacer(), done)

    def _line(self, posed: PosedDrill, marked: MarkedAnswer) -> Widget:
        tone = Tone.US if marked.right else Tone.LOSS
        mark = Label(
            _("Right", context="correct") if marked.right else _("Missed"), Style.STRONG, tone
        )
        return Row(mark.grow(0, 70), Label(words.word_standing(posed, marked)).grow())


class _OverTheTable(AppScreen):
    overlay = True

    def __init__(self, app: Context, drills: Round) -> None:
        super().__init__(app)
        self._round = drills
        self._posed = drills.shown[-1]
        self._seen = self._posed.puzzle.seen
        self._people = app.preferences.people(self._posed.saved)

    def _leave(self) -> None:
        self._round.stop()
        self.app.leave_table()

    def _next(self) -> Widget:
        caption = words.word_onward(self._round)
        return Button("next", caption, self.app.leave_table, primary=True)


class SoFar(_OverTheTable):
    """All that a player who had sat through the hand would know."""

    width = 820

    def build(self) -> Widget:
        seen, people = self._seen, self._people
        if seen.tricks:
            tricks = tricks_so_far(seen, people, self._preferences.deck_style)
            out = Column(
                Label(_("Still out"), Style.CAPTION, Tone.GOLD), counter_sheet(seen, people)
            )
            body = Column(tricks, Panel(out, inset=True, padding=16), gap=14)
        else:
            body = Column(Label(read_score(seen, people)), Label(read_bids(seen, people)))
        answered = self._posed.first is not None
        rules = rules_name(seen.rules, self._preferences.settings.rule_sets)
        return page(
            _("The hand so far"),
            body,
            Button("leave", _("Leave"), self._leave),
            Button("rules", _("Rules"), self.app.link(pages.RULES, self._seen.rules)),
            Spacer(),
            Button("table", _("To the table"), self.back, primary=not answered),
            self._next() if answered else None,
            subtitle=words.word_origin(self._posed, rules),
        )


class MarkPage(_OverTheTable):
    width = 720

    def __init__(self, app: Context, drills: Round, marked: MarkedAnswer) -> None:
        super().__init__(app, drills)
        self._marked = marked

    def build(self) -> Widget:
        marked, posed = self._marked, self._posed
        move, old_mistake = marked.verdict.move, words.word_old_mistake(posed)
        tone = Tone.US if marked.right else Tone.LOSS
        opinion = Column(
            Label(what_was_done(self._seen.seat, move, self._people), Style.STRONG),
            Label(words.word_opinion(marked), Style.CAPTION, tone),
            explanation(marked.reason, self._people, with_move=marked.reason.move != move),
            note(old_mistake) if old_mistake else None,
            gap=6,
        )
        return page(
            _("Right", context="correct") if marked.right else _("Not this time"),
            Row(self._cards(), opinion.grow(basis=240), gap=20, top=True),
            Button("leave", _("Leave"), self._leave),
            Button("table", _("See the table"), self.back),
            Button("board", _("Analysis"), self.app.link(pages.POSITION, posed.saved, move)),
            Spacer(),
            self._next(),
            subtitle=words.word_standing(posed, marked),
        )

    def _cards(self) -> Widget | None:
        if self._seen.phase is not Phase.PLAY:
            return None
        verdict = self._marked.verdict
        best = (
            None if self._marked.right else self._card(verdict.analysis.best, _("Best"), best=True)
        )
        return Row(self._card(verdict.move, _("Yours"), best=self._marked.right), best, gap=0)

    def _card(self, move: Move, caption: str, *, best: bool) -> Widget:
        assert isinstance(move, Play)
        card = CardView(move.card, _CARD, self._preferences.settings, best=best)
        label = Label(caption, Style.CAPTION, Tone.MUTED, "centre", spoken="")
        return Column(card, label, gap=0)
