"""The table as a screen: it joins the director, the cards, the signs and the player's input."""

import pygame
from pygame import Rect

from spades_desktop.engine import SEATS, Look, Move, Phase, events
from spades_desktop.play.session import Session
from spades_desktop.text import narration
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.cache import release_free_memory
from spades_desktop.ui.render.painter import Layer, Painter
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.table.commands import Commands
from spades_desktop.ui.table.counter import Counter
from spades_desktop.ui.table.decision import Question
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.table.guide import Guide
from spades_desktop.ui.table.layout import TableLayout
from spades_desktop.ui.table.picker import HAND, HandControl
from spades_desktop.ui.table.plates import Plate, SpadesSign
from spades_desktop.ui.table.scene import Scene
from spades_desktop.ui.table.scoreboard import Scoreboard, hand_title
from spades_desktop.ui.table.timeline import Beat
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Label, Widget
from spades_desktop.ui.toolkit.widgets.base import CONFIRM_KEYS

_REMARKED = (
    events.BidMade
    | events.Passed
    | events.Received
    | events.SpadesBroken
    | events.TrickWon
    | events.NilBroken
)


class TableScreen(Screen):
    scene: Scene
    _scoreboard: Scoreboard

    def __init__(self, shell: Shell, session: Session, guide: Guide | None = None) -> None:
        super().__init__(shell)
        self.session = session
        self.director = Director(shell, session, guide)
        self.commands = Commands(shell, self.director, self._end_question)
        self.question: Question | None = None
        self._remark = ""
        self._guided_to = -1
        self._retell = False  # after an undo, a listener needs the position again
        self._signs: list[Layer] | None = None  # all but the cards, kept while only they move
        self._set_for: object = None  # what the scene was made for

    @property
    def animating(self) -> bool:
        return self.question is None or self.director.hinting or self.scene.busy

    def shown(self) -> None:
        if self.question:
            self.question.resume()
        self._refocus()

    def closed(self) -> None:
        self.director.stop_thinking()
        release_free_memory()

    def back(self) -> None:
        self.commands.show_menu()

    def update(self, dt: float) -> None:
        self.scene.advance(dt)
        self._play_beats(dt)
        if self.director.timeline.still:
            self._move_on()
        if self.question and (advice := self.director.take_hint()):
            self.question.advise(advice)
            self._refocus()

    def lay_out(self, area: Rect) -> Widget:
        root, self._signs = self.build(), None
        root.place(self.shell.theme, area.copy())
        if self._set_for != (root.geometry, self.shell.settings):
            self._set_for = (root.geometry, self.shell.settings)
            self._snap(root)
        return root

    def build(self) -> TableLayout:
        picture, question = self.director.timeline.picture, self.question
        view, settings = picture.view, self.shell.settings
        hand = HandControl(question.picker if question else None)
        hand.enabled = question is None or question.picker is not None
        counter = None
        if settings.card_counter and view.phase is not Phase.BIDDING:
            counter = Counter(view, self.shell.deck_style, self.commands.show_counter)
        title = hand_title(view, self.session.saved, lesson=self.director.guide is not None)
        self._scoreboard = Scoreboard(picture, title, self.commands.show_score_sheet)
        return TableLayout(
            scoreboard=self._scoreboard,
            toolbar=self.commands.toolbar(),
            plates={seat: Plate(picture, seat, settings.names) for seat in SEATS},
            sign=SpadesSign(view.spades_broken),
            hand=hand,
            counter=counter,
            keep_room_for_counter=settings.card_counter,
            message=question.message() if question else self._remark_label(),
            message_lines=3 if self.director.guide else 2,
            panels=question.panels() if question else (),
        )

    def draw(self, painter: Painter) -> None:
        timeline = self.director.timeline
        counting = isinstance(timeline.beat.event, events.HandScored) and self._pace > 0
        self._scoreboard.count_up = min(1.0, timeline.progress * 1.4) if counting else 1.0
        if self.question and self.question.picker:
            by_keys = self.shell.by_keys and self.focus.current is self.focus.named(HAND)
            self.scene.emphasise(self.question.picker.emphasis(by_keys=by_keys), self._pace)
        self.scene.draw(painter, busy_frame=self._signs is None and self.question is None)
        if self._signs is None or counting:
            first = len(painter.layers)
            super().draw(painter)
            self._signs = painter.layers[first:]
        else:
            painter.layers += self._signs

    def handle(self, event: pygame.Event) -> None:
        self._signs = None
        left_button = event.dict.get("button") == pygame.BUTTON_LEFT
        picker = self.question.picker if self.question else None
        if event.type == pygame.MOUSEMOTION and picker:
            picker.point(event.pos, self.scene)
        elif event.type == pygame.MOUSEBUTTONDOWN and left_button:
            self._press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and left_button:
            if picker:
                picker.release(event.pos, self.scene)
            self._refocus()
        super().handle(event)
        if self.question and self.question.bidder and event.dict.get("key") in CONFIRM_KEYS:
            self._refocus()  # from the Nil button, so that the next Enter confirms

    def shortcut(self, event: pygame.Event) -> bool:
        if self.question and self.question.key(event):
            return True
        if event.key == pygame.K_SPACE and self.question is None:
            self._play_beats(0, hurry=True)
        elif command := self.commands.for_key(event):
            command()
        else:
            return False
        return True

    def read_aloud(self) -> None:
        self._tell(whole_position=True)

    def _tell(self, *, whole_position: bool) -> None:
        if self.question and self.shell.settings.narration:
            if whole_position:
                names = self.shell.settings.names
                self.shell.say(narration.read_position(self.director.view, names))
            self.shell.say(self.question.spoken)
            self.repeat_focus()

    @property
    def _pace(self) -> float:
        """Of the cards' motion."""
        return 0 if self.shell.settings.reduced_motion else self.director.pace

    def _remark_label(self) -> Widget | None:
        return Label(self._remark, align="centre") if self._remark else None

    def _play_beats(self, dt: float, *, hurry: bool = False) -> None:
        for beat in self.director.advance(dt, hurry=hurry):
            self._begin(beat, 0 if hurry else self._pace)

    def _begin(self, beat: Beat, pace: float) -> None:
        if beat.jump:
            self._set_for, self._remark = None, ""
            self._retell = True
        elif isinstance(beat.event, events.Dealt):
            self.scene.deal(beat.picture, pace)
            self.shell.press.order(self.scene.faces)
        else:
            self.scene.show(beat.picture, pace)
        if beat.cue and (self.director.pace or beat.cue is Cue.PLAY):
            self.shell.sounds.play(beat.cue)
        if beat.event:
            words = narration.describe(beat.event, beat.picture.view, self.shell.settings.names)
            self.shell.say(words)
            self._remark = words if isinstance(beat.event, _REMARKED) else ""
        self.refresh()

    def _snap(self, root: TableLayout) -> None:
        self.scene = Scene(root.geometry, self.shell.settings, self.director.timeline.picture)
        self.shell.press.order(self.scene.faces)

    def _move_on(self) -> None:
        director, position = self.director, len(self.session.moves)
        if director.guide and position != self._guided_to:
            self._guided_to = position
            if interlude := director.guide.interlude(director.view):
                self.shell.push(interlude)
                return
        if director.hand_over:
            self.shell.push(HandSheet(self.shell, director))
        elif not director.asking:
            director.move_on()
        elif self.question is None:
            self.question = Question(self.shell, director, self._propose, self.commands.claim)
            if self.shell.introduced is self:  # or else the shell is about to have it read aloud
                self._tell(whole_position=self._retell)
            self._retell = False
            if director.pace:
                self.shell.sounds.play(Cue.TURN)
            self._refocus()

    def _refocus(self) -> None:
        self.refresh(focus=self.question.control if self.question else HAND)

    def _press(self, point: tuple[int, int]) -> None:
        if self.question and self.question.picker:
            self.question.picker.press(point, self.scene)
        elif self.question and self.director.view.hand is None and self.scene.on_hand(point):
            self._propose(Look())

    def _propose(self, move: Move) -> None:
        if refusal := self.director.attempt(move):
            self.shell.sounds.play(Cue.ILLEGAL)
            if self.question:
                self.question.refuse(refusal)
            self.refresh()
        else:
            self.shell.spend_click()
            self._end_question()

    def _end_question(self) -> None:
        self.question, self._remark = None, ""
        self._refocus()
