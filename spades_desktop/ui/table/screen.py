"""The table as a screen: it shows a match's steps, and gives it the person's moves."""

from dataclasses import replace

import pygame
from pygame import Rect

from spades_desktop.engine import SEATS, Look, Move, Phase, Seat, events
from spades_desktop.play.match import Match
from spades_desktop.play.status import Asking, Checking, Doubting, HandOver, LessonPause, MatchOver
from spades_desktop.text import narration
from spades_desktop.text.catalogue import _
from spades_desktop.text.kinds import hand_titles
from spades_desktop.text.moments import word_moment
from spades_desktop.text.table_talk import quoted
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.keys import CONFIRM_KEYS
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.art.table_top import table_top
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import place_in
from spades_desktop.ui.table.commands import Commands
from spades_desktop.ui.table.counter import CardCounter
from spades_desktop.ui.table.decision import Decision
from spades_desktop.ui.table.drawing import TableDrawing
from spades_desktop.ui.table.layout import TableLayout
from spades_desktop.ui.table.messages import MessageStrip
from spades_desktop.ui.table.open_cards import draw_open_hands
from spades_desktop.ui.table.panels import BID_BLIND
from spades_desktop.ui.table.picker import HAND, HandControl
from spades_desktop.ui.table.pictures_ahead import pictures_ahead
from spades_desktop.ui.table.plates import Plate
from spades_desktop.ui.table.reactions import Reactions
from spades_desktop.ui.table.scene import Emphasis, Scene
from spades_desktop.ui.table.scoreboard import Scoreboard
from spades_desktop.ui.table.timeline import Beat, Picture, Timeline
from spades_desktop.ui.table.toolbar import SpadesSign
from spades_desktop.ui.toolkit.widgets import Button, Label, Widget

_REMARKED = events.BidMade | events.Passed | events.Received


class TableScreen(AppScreen):
    is_a_table = True
    backdrop = staticmethod(table_top)
    scene: Scene
    root: TableLayout

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self.match, self.watcher = match, match.watch(match.saved.seating.own_seat)
        self.timeline = Timeline(
            replace(Picture.at_rest(self.watcher.view), held=(0,) * 4, turn=None)
        )
        self._commands = Commands(app, match, self.timeline, self._moved)
        self.decision: Decision | None = None
        self._people = app.preferences.people(match.saved)
        self._reactions = Reactions(self._people)
        self.drawing: TableDrawing | None = None
        self._remark = ""
        self._retell = False  # after an undo, a listener needs the position again
        self._scene_made_for: object = None

    @property
    def animating(self) -> bool:
        if self.decision is None or self.decision.awaits_hint:
            return True
        return self.scene.busy or bool(self.drawing and self.drawing.behind)

    def shown(self) -> None:
        self._people = self._preferences.people(self.match.saved)
        self._take_steps()
        if self.decision:
            self.decision.resume()
        if not self._preferences.settings.table_talk:
            self._reactions.calm_down()
        self._refocus()

    def closed(self) -> None:
        self.match.close()

    def back(self) -> None:
        self._commands.show_menu()

    def update(self, dt: float) -> None:
        self.scene.advance(dt)
        self._play_beats(dt)
        reached_for = (self.focus.at(self.host.pointer), self.focus.current)
        if self.decision and not any(each and each.id == BID_BLIND for each in reached_for):
            self.decision.let_time_pass(dt)
        if self.timeline.still:
            self._move_on()

    def lay_out(self, area: Rect) -> Widget:
        root, settings = self.build(), self._preferences.settings
        root.place(self.host.theme, area.copy())
        if self._scene_made_for != (root.geometry, settings):
            self._scene_made_for = (root.geometry, settings)
            self.scene = Scene(root.geometry, settings, self.timeline.picture)
            self._draw_ahead()
        earlier = self.drawing
        self.drawing = TableDrawing(
            root, self.scene, self.timeline, self.decision, self._people, self._reactions.remarks
        )
        if earlier and self._motion and self.host.top is self:
            self.drawing.follow(earlier)
        return root

    def build(self) -> TableLayout:
        picture, decision = self.timeline.picture, self.decision
        view, settings, kind = picture.view, self._preferences.settings, self.match.kind
        hand = HandControl(decision.picker, decision.on_the_cards()) if decision else HandControl()
        hand.enabled = decision is None or decision.picker is not None
        assisted = view.hand_number in self.match.saved.assisted_hands
        titles = hand_titles(view, kind, assisted=assisted)
        return TableLayout(
            scoreboard=Scoreboard(picture, self._people, titles, self._commands.show_score_sheet),
            toolbar=self._commands.toolbar(),
            plates={place_in(view, seat): self._plate(seat) for seat in SEATS},
            sign=SpadesSign(view),
            hand=hand,
            counter=CardCounter(view, self._preferences.deck_style, self._commands.show_counter),
            counter_shown=settings.card_counter and view.phase is not Phase.BIDDING,
            keep_room_for_counter=settings.card_counter,
            message=decision.message() if decision else self._remark_label(),
            message_lines=3 if kind.lesson else 2,
            panels=decision.panels() if decision else (),
        )

    def draw(self, painter: Painter) -> None:
        if self.decision and self.decision.picker:
            by_keys = self.host.by_keys and self.focus.current is self.focus.controls.get(HAND)
            self.scene.emphasise(self.decision.picker.emphasis(by_keys=by_keys), self._motion)
        elif self.decision and self.decision.counted_cards:
            self.scene.emphasise(Emphasis(advised=self.decision.counted_cards), self._motion)
        self.mark_focus()
        assert self.drawing
        self.drawing.draw(painter, moving=self._motion > 0)
        if self.match.kind.shows_every_hand:
            shown, style = self.timeline.picture.view, self._preferences.deck_style
            draw_open_hands(painter, self.root, self.match.game.state, shown, style)

    def handle(self, event: pygame.Event) -> None:
        if self.drawing:
            self.drawing.redraw_signs()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.timeline.skip_moment()
        left_button = event.dict.get("button") == pygame.BUTTON_LEFT
        picker = self.decision.picker if self.decision else None
        if event.type == pygame.MOUSEMOTION and picker:
            picker.point(event.pos, self.scene)
        elif event.type == pygame.MOUSEBUTTONDOWN and left_button:
            self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and left_button:
            if picker:
                picker.release(event.pos, self.scene)
            self._refocus()
        super().handle(event)
        if self.decision and self.decision.bidder and event.dict.get("key") in CONFIRM_KEYS:
            self._refocus()  # from a button such as Hint, so that the next Enter bids

    def shortcut(self, event: pygame.Event) -> bool:
        if self.decision and self.decision.key(event):
            return True
        if event.key == pygame.K_SPACE and self.decision is None:
            self._play_beats(0, hurry=True)
        elif command := self._commands.for_key(event):
            command()
        else:
            return False
        return True

    def read_aloud(self) -> None:
        self._tell(whole_position=True)

    def _tell(self, *, whole_position: bool) -> None:
        if self.decision and self._preferences.settings.narration:
            if whole_position:
                self.host.say(narration.read_position(self.decision.view, self._people))
            for line in self.decision.spoken:
                self.host.say(line)
            self.repeat_focus()

    @property
    def _pace(self) -> float:
        return self.timeline.pace(self._preferences.speed)

    @property
    def _motion(self) -> float:
        """The pace of the cards. With reduced motion it is zero, so they jump."""
        return 0 if self._preferences.settings.reduced_motion else self._pace

    def _remark_label(self) -> Widget | None:
        return MessageStrip(Label(self._remark, align="centre")) if self._remark else None

    def _plate(self, seat: Seat) -> Plate:
        expression = self._reactions.faces.get(seat, Expression.CALM)
        face = self._preferences.portrait(self._people, seat)
        return Plate(self.timeline.picture, seat, self._people, face, expression)

    def _draw_ahead(self) -> None:
        faces = {seat: self._preferences.portrait(self._people, seat) for seat in SEATS}
        self.app.prerenderer.prepare(pictures_ahead(self.scene, faces, self.host.theme))

    def _react(self, beat: Beat) -> None:
        if self._preferences.settings.table_talk:
            for seat, line in self._reactions.follow(beat).items():
                self.host.say(quoted(self._people.name(seat), line))

    def _take_steps(self) -> None:
        for step in self.watcher.take_steps():
            self.timeline.add(step)

    def _play_beats(self, dt: float, *, hurry: bool = False) -> None:
        for beat in self.timeline.advance(dt, self._preferences.speed, hurry=hurry):
            self._begin(beat, 0 if hurry else self._motion)

    def _begin(self, beat: Beat, motion: float) -> None:
        if beat.jump:
            self._scene_made_for, self._remark = None, ""
            self._retell = True
        elif isinstance(beat.event, events.Dealt):
            self.scene.deal(beat.picture, motion)
            self._draw_ahead()
        else:
            self.scene.show(beat.picture, motion)
        if beat.cue and (self._pace or beat.cue in (Cue.PLAY, Cue.TRUMP)):
            self.app.sounds.play(beat.cue)
        if beat.event:
            words = narration.describe(beat.event, beat.picture.view, self._people)
            self.host.say(words)
            self._remark = words if isinstance(beat.event, _REMARKED) else ""
        elif beat.moment:
            for line in word_moment(beat.moment, beat.picture.view, self._people):
                self.host.say(line)
        self._react(beat)
        self.refresh()

    def _move_on(self) -> None:
        """Does what the match is waiting for, once the picture has caught up with it."""
        match self.match.status:
            case HandOver() | MatchOver():
                self.app.open(pages.HAND_SHEET, self.match)
            case LessonPause(lesson, concluded):
                self.match.carry_on()
                if concluded:
                    self.app.open(pages.LESSON_END, lesson, True)
                else:
                    self.app.open(pages.LESSON_PAGES, lesson)
            case Checking(ticket=ticket) if not (ticket.done or self._remark):
                self._remark = _("The Tutor is checking…")
                self.refresh()
            case Doubting() as doubting:
                self._remark = ""
                self.app.open(pages.TUTOR, self.match, doubting)
            case Asking(seat) if seat is self.watcher.seat and self.decision is None:
                self._ask()
            case _:
                self.match.advance()
                self._take_steps()
                self._show_hint()

    def _new_decision(self) -> Decision:
        claim, why = self._commands.claim, self._commands.show_why
        return Decision(self.host, self._preferences, self.match, self._propose, claim, why)

    def _ask(self) -> None:
        self.decision = self._new_decision()
        if self.host.has_read(self):  # or else it is about to be read aloud
            self._tell(whole_position=self._retell)
        self._retell = False
        if self._pace:
            self.app.sounds.play(Cue.TURN)
        self._refocus()

    def _show_hint(self) -> None:
        """Shows a hint that has just arrived."""
        advice = status.advice if isinstance(status := self.match.status, Asking) else None
        if advice and self.decision and advice is not self.decision.advice:
            self.decision.advise(advice)
            self._refocus()

    def _refocus(self) -> None:
        self.refresh(focus=self.decision.control if self.decision else HAND)

    def _press(self, point: tuple[int, int]) -> None:
        on_the_cards = self.scene.on_hand(point) and not isinstance(self.focus.at(point), Button)
        if self.decision and self.decision.picker:
            self.decision.picker.press(point, self.scene)
        elif on_the_cards and not self.watcher.view.why_illegal(Look()):
            self._propose(Look())

    def _propose(self, move: Move) -> None:
        if objection := self.match.attempt(self.watcher.view.seat, move):
            self.app.sounds.play(Cue.ILLEGAL)
            if self.decision:
                self.decision.refuse(objection)
            self.refresh()
        else:
            self.host.ignore_double_click()
            self._moved()

    def _moved(self) -> None:
        self.decision, self._remark = None, ""
        self._take_steps()
        self._refocus()
