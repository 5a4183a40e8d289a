"""The table as a screen: it joins the director, the cards, the signs and the player's input."""

from collections.abc import Callable

import pygame
from pygame import Rect

from spades_desktop.app import narration
from spades_desktop.app.session import Session
from spades_desktop.engine import SEATS, Look, Move, Phase, events
from spades_desktop.ui.painter import Painter
from spades_desktop.ui.screen import Screen
from spades_desktop.ui.shell import Shell
from spades_desktop.ui.sound import Cue
from spades_desktop.ui.table import overlays
from spades_desktop.ui.table.counter import Counter
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.table.furniture import Furniture
from spades_desktop.ui.table.guide import Guide
from spades_desktop.ui.table.picker import HAND, HandControl
from spades_desktop.ui.table.plates import Plate, SpadesSign
from spades_desktop.ui.table.question import Question
from spades_desktop.ui.table.scene import Scene
from spades_desktop.ui.table.scoreboard import Scoreboard, hand_title
from spades_desktop.ui.table.sheet import HandSheet
from spades_desktop.ui.table.timeline import Beat
from spades_desktop.ui.widgets import Button, Label, Row, Widget
from spades_desktop.ui.widgets.base import CONFIRM_KEYS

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
        self.question: Question | None = None
        self._remark = ""
        self._guided_to = -1
        self._set_for: object = None  # what the scene was made for

    @property
    def animating(self) -> bool:
        return self.question is None or self.director.hinting or self.scene.busy

    def shown(self) -> None:
        if self.question:
            self.question.follow_settings()
        self._refocus()

    def closed(self) -> None:
        self.director.stop_thinking()

    def back(self) -> None:
        self.shell.push(overlays.Menu(self.shell, self.session))

    def update(self, dt: float) -> None:
        self.scene.advance(dt)
        self._play_beats(dt)
        if self.director.timeline.still:
            self._move_on()
        if self.question and (advice := self.director.take_hint()):
            self.question.advise(advice)
            self._refocus()

    def lay_out(self, area: Rect) -> Widget:
        root = self.build()
        root.place(self.shell.theme, area.copy())
        if self._set_for != (root.geometry, self.shell.settings):
            self._set_for = (root.geometry, self.shell.settings)
            self._snap(root)
        return root

    def build(self) -> Furniture:
        picture, question, settings = (
            self.director.timeline.picture,
            self.question,
            self.shell.settings,
        )
        view = picture.view
        hand = HandControl(question.picker if question else None)
        hand.enabled = question is None or question.picker is not None
        counting = settings.card_counter and view.phase is not Phase.BIDDING
        title = hand_title(view, self.session.saved, lesson=self.director.guide is not None)
        self._scoreboard = Scoreboard(picture, title, self._show_score_sheet)
        return Furniture(
            scoreboard=self._scoreboard,
            toolbar=self._toolbar(),
            plates={seat: Plate(picture, seat, settings.names) for seat in SEATS},
            sign=SpadesSign(view.spades_broken),
            hand=hand,
            counter=Counter(view, self.shell.deck_style, self._show_counter) if counting else None,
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
        self.scene.draw(painter)
        super().draw(painter)

    def handle(self, event: pygame.Event) -> None:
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
        command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        redo_or_undo = self._redo if event.mod & pygame.KMOD_SHIFT else self._undo
        keys = {pygame.K_z: redo_or_undo, pygame.K_y: self._redo} if command else self._keys()
        if event.key == pygame.K_SPACE and self.question is None:
            self._play_beats(0, hurry=True)
        elif event.key in keys:
            keys[event.key]()
        else:
            return False
        return True

    def read_aloud(self) -> None:
        if self.question:
            view, names = self.director.view, self.shell.settings.names
            self.shell.say(narration.read_score(view))
            self.shell.say(narration.read_bids(view, names))
            self.shell.say(narration.read_hand(view))
            if view.trick.cards:
                self.shell.say(narration.read_trick(view, names))
            self.shell.say(self.question.spoken)

    @property
    def _pace(self) -> float:
        """Of the cards' motion."""
        return 0 if self.shell.settings.reduced_motion else self.director.pace

    def _keys(self) -> dict[int, Callable[[], object]]:
        shell, view = self.shell, self.director.timeline.picture.view
        names = shell.settings.names
        return {
            pygame.K_h: self._hint,
            pygame.K_u: self._undo,
            pygame.K_r: self._redo,
            pygame.K_a: self._claim,
            pygame.K_l: self._show_last_trick,
            pygame.K_g: self._show_score_sheet,
            pygame.K_k: lambda: self._switch("card_counter", "Card counter on", "Card counter off"),
            pygame.K_m: lambda: self._switch("muted", "Sound off", "Sound on"),
            pygame.K_c: lambda: self._read(narration.read_hand(view)),
            pygame.K_t: lambda: self._read(narration.read_trick(view, names)),
            pygame.K_b: lambda: self._read(narration.read_bids(view, names)),
            pygame.K_s: lambda: self._read(narration.read_score(view)),
            pygame.K_o: lambda: self._read(narration.read_unseen(view, names)),
        }

    def _toolbar(self) -> Widget:
        director, tricks = self.director, self.director.timeline.picture.view.tricks
        helps = [
            Button("Hint", self._hint, small=True, enabled=self.question is not None),
            Button("Undo", self._undo, small=True, enabled=director.can_undo),
            Button("Redo", self._redo, small=True, enabled=self.session.can_redo),
        ]
        return Row(
            *([] if director.guide else helps),
            Button("Last trick", self._show_last_trick, small=True, enabled=bool(tricks)),
            Button("Menu", self.back, small=True),
            gap=7,
            align="right",
        )

    def _remark_label(self) -> Widget | None:
        return Label(self._remark, align="centre") if self._remark else None

    def _play_beats(self, dt: float, *, hurry: bool = False) -> None:
        for beat in self.director.advance(dt, hurry=hurry):
            self._begin(beat, 0 if hurry else self._pace)

    def _begin(self, beat: Beat, pace: float) -> None:
        if beat.jump:
            self._set_for, self._remark = None, ""
        elif isinstance(beat.event, events.Dealt):
            self.scene.deal(beat.picture, pace)
        else:
            self.scene.show(beat.picture, pace)
        if beat.cue and (self.director.pace or beat.cue is Cue.PLAY):
            self.shell.sounds.play(beat.cue)
        if beat.event:
            words = narration.describe(beat.event, beat.picture.view, self.shell.settings.names)
            self.shell.say(words)
            self._remark = words if isinstance(beat.event, _REMARKED) else ""
        self.refresh()

    def _snap(self, root: Furniture) -> None:
        self.scene = Scene(root.geometry, self.shell.settings, self.director.timeline.picture)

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
            self.question = Question(self.shell, director, self._propose, self._claim)
            self.shell.say(self.question.spoken)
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

    def _hint(self) -> None:
        if self.question:
            self.director.ask_for_hint()

    def _undo(self) -> None:
        if self.director.can_undo:
            self.director.undo()
            self.shell.say("Undone.")
            self._end_question()

    def _redo(self) -> None:
        if self.session.can_redo:
            self.director.redo()
            self.shell.say("Redone.")
            self._end_question()

    def _claim(self) -> None:
        if self.director.can_claim:
            self.director.claim()
            self.shell.spend_click()
            self._end_question()

    def _switch(self, setting: str, on: str, off: str) -> None:
        value = not getattr(self.shell.settings, setting)
        self.shell.apply_settings(**{setting: value})
        self.shell.toast(on if value else off)

    def _read(self, words: str) -> None:
        """Without narration the words are shown, so that the key still does something."""
        (self.shell.say if self.shell.settings.narration else self.shell.toast)(words)

    def _show_last_trick(self) -> None:
        view = self.director.timeline.picture.view
        if view.tricks:
            self.shell.push(overlays.LastTrick(self.shell, view))

    def _show_score_sheet(self) -> None:
        self.shell.push(overlays.ScoreSheet(self.shell, self.session.game))

    def _show_counter(self) -> None:
        self.shell.push(overlays.CardsOut(self.shell, self.director.timeline.picture.view))
