"""The analysis board: a finished hand, card by card."""

from dataclasses import replace
from functools import partial
from typing import Self

import pygame
from pygame import Rect, Surface

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game, Move, Seat, replay
from spades_desktop.play.kinds import Daily
from spades_desktop.play.match import Match
from spades_desktop.play.study import Study
from spades_desktop.storage import USUAL_SEAT, SavedGame
from spades_desktop.text.catalogue import Message, _, percent, with_commas
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.narration import read_plays
from spades_desktop.text.review import review_summary
from spades_desktop.text.wording import figure
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.keys import SIDEWAYS
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.theme import BLACK, WHITE, Theme, mix
from spades_desktop.ui.screens.parts.board import Board
from spades_desktop.ui.screens.parts.move_table import columns_that_fit, move_table
from spades_desktop.ui.screens.parts.pieces import note, rewind
from spades_desktop.ui.screens.parts.review_panel import finding, lines_compared, standing
from spades_desktop.ui.screens.parts.scrubber import SCRUBBER, Scrubber
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Divider,
    Image,
    Label,
    Panel,
    Row,
    Scroll,
    Stepper,
    Style,
    Tile,
    Tone,
    Widget,
)
from spades_desktop.ui.toolkit.widgets.fields import CHEVRONS

_HAND = "hand"
_MARGIN, _GAP, _PADDING, _SCROLL_BAR = 14, 12, 16, 18
_ASIDE, _LARGEST_ASIDE_SHARE = 450, 0.45
_LARGE_TEXT = 1.3
_COSTS = Message(
    "Cost is the points lost on average, and “win” means the whole game. "
    "All goes by what that seat could see."
)
_KEYS = Message(
    "Left and Right step through the cards. N goes to the next error. "
    "M reads every move’s cost, and C the four hands."
)


def _plain_dark(size: tuple[int, int], theme: Theme) -> Surface:
    room = Surface(size)
    room.fill(mix(theme.panel, BLACK, 0.45))
    return room


class ReviewScreen(AppScreen):
    backdrop = staticmethod(_plain_dark)
    study: Study
    _board: Board

    def __init__(
        self,
        app: Context,
        saved: SavedGame,
        hand_index: int,
        seat: Seat,
        stand_in: Character | None = None,
        *,
        first_hand: int = 1,
    ) -> None:
        """``stand_in`` played the seat. ``first_hand`` numbers a record that is an excerpt."""
        super().__init__(app)
        self._reviews = app.services.reviews
        self._seat, self._people = seat, app.preferences.people(saved)
        if stand_in:
            self._people = self._people.with_stand_in(stand_in)
        self._first_hand = first_hand
        self.saved, self.game = saved, replay(saved.record)
        self._chosen: Move | None = None  # from the table, in place of the move that was made
        self._tried: Match | None = None  # from this position
        self._turn_to(hand_index)
        self.refresh(SCRUBBER)

    @classmethod
    def of_line(cls, app: Context, daily: Daily, index: int, who: Character, line: Game) -> Self:
        """A character's play of one hand of a daily deal."""
        saved = replace(daily.new_game(), record=line.record)
        return cls(app, saved, 0, USUAL_SEAT, who, first_hand=index + 1)

    @classmethod
    def at_place(cls, app: Context, saved: SavedGame, hand_index: int, place: int) -> Self:
        """One of the player's own moves."""
        screen = cls(app, saved, hand_index, saved.seating.own_seat)
        screen.study.go_to(place)
        return screen

    def closed(self) -> None:
        self._reviews.analyses.drop_unfinished()

    def update(self, dt: float) -> None:
        had_review = self.study.progress.review
        if self.study.poll():
            self.refresh()
            if (review := self.study.progress.review) and not had_review:
                self.host.say(f"{review_summary(review)}.")

    def shortcut(self, event: pygame.Event) -> bool:
        study, key = self.study, event.key
        if key in SIDEWAYS and self.focus.current is not self.focus.controls.get(_HAND):
            if event.mod & pygame.KMOD_SHIFT:
                study.skip_a_trick(SIDEWAYS[key])
            else:
                study.go_to(study.place + SIDEWAYS[key])
            self._moved(SCRUBBER)
        elif key in (pygame.K_HOME, pygame.K_END):
            study.go_to(0 if key == pygame.K_HOME else len(study.turns))
            self._moved(SCRUBBER)
        elif key == pygame.K_n and study.errors:
            self._next_error()
        elif key == pygame.K_p and study.turn:
            self._play_from_here()
        elif key == pygame.K_c:
            self.host.say(self._board.spoken)
        elif key == pygame.K_m:
            rows = (row for name, row in self.focus.controls.items() if name.startswith("move"))
            self.host.say(" ".join(row.spoken for row in rows))
        else:
            return False
        return True

    def read_aloud(self) -> None:
        """Without the position, which the scrubber tells."""
        number = self.study.index + self._first_hand
        self.host.say(
            _("Analysis of hand {number}. {summary}.", number=number, summary=self._summary())
        )
        if compared := self._compared():
            self.host.say(" ".join(compared.reading()))
        self.host.say(_KEYS())
        self.repeat_focus()

    def lay_out(self, area: Rect) -> Widget:
        theme, root = self.host.theme, self.build()
        root.place(theme, area.inflate(-2 * theme.px(_MARGIN), -2 * theme.down_px(_MARGIN)))
        return root

    def build(self) -> Widget:
        study, people = self.study, self._people
        verdict, move = study.verdicts.get(study.place), study.turn.move if study.turn else None
        self._board = Board(study.state, self._chosen or move, verdict, people, self._preferences)
        words = Column(standing(study.state, people), finding(study, self._chosen, people), gap=4)
        table = _Filling(Scroll(self._board).grow(), self._graph(words))
        body = _Beside(table, self._aside(words), self._aside_width)
        return _Filling(self._heading(), body.grow())

    @property
    def _is_cramped(self) -> bool:
        theme = self.host.theme
        return theme.short or theme.text_scale > _LARGE_TEXT

    @property
    def _aside_width(self) -> int:
        widest = round(self.host.area.width * _LARGEST_ASIDE_SHARE)
        return min(self.host.theme.text_px(_ASIDE), widest)

    def _heading(self) -> Widget:
        indexes = range(len(self.game.results))
        hands = {index: _("Hand {number}", number=index + self._first_hand) for index in indexes}
        beside = self.host.theme.text_scale <= _LARGE_TEXT
        return Row(
            Label(_("Analysis"), Style.HEADING if self._is_cramped else Style.TITLE),
            note(self._summary() if beside else "").grow(basis=0),
            Stepper(_HAND, _("Hand"), hands, self.study.index, self._turn_to, bare=True),
            Button("done", _("Done"), self.back, small=True),
        )

    def _summary(self) -> str:
        study, people = self.study, self._people
        totals, review = study.final.totals, study.progress.review
        scores = with_commas(
            f"{people.side_name(side)} {figure(totals[side].score)}"
            for side in people.sides(study.final.rules)
        )
        if review:
            return f"{scores} · {review_summary(review)}"
        return (
            REVIEW_FAILED()
            if study.failed
            else _(
                "{scores} · Analysing, {share}", scores=scores, share=percent(study.progress.share)
            )
        )

    def _graph(self, words: Widget) -> Widget:
        study = self.study
        known = study.win_chances
        so_far = [chance for place, chance in known.items() if place <= study.place]
        chances = so_far or list(known.values())[:1]
        chance = percent(chances[-1]) if chances else "…"
        when, *said = words.reading()
        trick = [read_plays(study.state.trick, self._people)] if study.state.trick.cards else []
        if study.turn is None or study.turn.seen.seat is self._seat:
            said += [_("Chance of winning, {chance}.", chance=chance)] if so_far else []
        scrubber = Scrubber(study, " ".join([when, *trick, *said]), self._go)
        steps = Row(*(self._step_button(direction) for direction in (-1, 1)), gap=6)
        if study.kind.duplicate:  # it is played for a margin, and has no chance of winning
            return Panel(Row(scrubber.grow(basis=0), steps), padding=10)
        if self._is_cramped:
            figures = Column(note(_("To win")), Label(chance, Style.HEADING, Tone.US), gap=0)
            return Panel(Row(figures, scrubber.grow(basis=0), steps), padding=10)
        caption = Label(_("Chance\nof winning"), Style.CAPTION)
        figures = Column(caption, Label(chance, Style.FIGURE, Tone.US), steps, gap=1)
        return Panel(Row(figures, scrubber.grow(basis=0), gap=18), padding=14)

    def _step_button(self, direction: int) -> Widget:
        def arrow(theme: Theme) -> Surface:
            return shapes.stroke(theme.text_px(16), CHEVRONS[direction], WHITE)

        name = "earlier" if direction < 0 else "later"
        button = Tile(name, Image(arrow), partial(self._step, direction), padding=(12, 9))
        button.description = _("Earlier") if direction < 0 else _("Later")
        return button

    def _aside(self, words: Widget) -> Widget:
        study, theme, small = self.study, self.host.theme, self._is_cramped
        parts: list[Widget | None] = [self._compared(), words]
        if verdict := study.verdicts.get(study.place):
            reason = verdict.analysis.reason_about(self._chosen or verdict.move)
            columns = columns_that_fit(
                theme, self._aside_width - theme.px(2 * _PADDING + _SCROLL_BAR)
            )
            style = self._preferences.deck_style
            table = move_table(
                verdict,
                reason,
                self._chosen,
                self._choose,
                self._people,
                style,
                columns,
                for_a_win=not study.kind.duplicate,
            )
            parts += [Divider(), table, note(_COSTS())]
        if theme.text_scale > _LARGE_TEXT:
            parts.append(note(self._summary()))
        onward = Button(
            "next_error", _("Next error"), self._next_error, enabled=bool(study.errors), small=small
        )
        play = Button(
            "play_from_here",
            _("Play from here"),
            self._play_from_here,
            primary=True,
            enabled=study.turn is not None,
            small=small,
        )
        buttons = Row(onward.grow(2, 0), play.grow(3, 0), gap=8)
        return Panel(_Filling(Scroll(Column(*parts, gap=10)).grow(), buttons), padding=_PADDING)

    def _compared(self) -> Widget | None:
        tried, real = self._tried and self._tried.game.state.result, self.study.final.result
        return (
            lines_compared(self.game.record.rules, tried, real, self._people)
            if tried and real
            else None
        )

    def _turn_to(self, index: int) -> None:
        self.study = Study(self._reviews, self.saved, self.game, index, self._seat)
        self._moved()

    def _go(self, place: int) -> None:
        self.study.go_to(place)
        self._moved()

    def _step(self, direction: int) -> None:
        self._go(self.study.place + direction)

    def _next_error(self) -> None:
        self.study.go_to_next_error()
        self._moved(SCRUBBER if self._preferences.settings.narration else None)

    def _moved(self, focus: str | None = None) -> None:
        self._chosen = self._tried = None
        rewind(self)
        self.refresh(focus)

    def _choose(self, move: Move) -> None:
        self._chosen = move
        self.host.say(" ".join(finding(self.study, move, self._people).reading()))

    def _play_from_here(self) -> None:
        """With the move that is chosen in the table, if there is one."""
        if turn := self.study.turn:
            moves = self.game.record.hands[self.study.index].moves[: turn.recorded]
            if self._chosen:
                moves += ((turn.seen.seat, self._chosen),)
            index = self.study.index
            self._tried = self.app.practise(self.saved, index, self.game.results[index], moves)


class _Filling(Widget):
    """A column in which the child that grows takes all the height that the others leave."""

    def __init__(self, *children: Widget) -> None:
        super().__init__(children)

    def arrange(self, theme: Theme) -> None:
        left, top, width, room = self.rect
        gap = theme.down_px(_GAP)
        fixed = [0 if child.weight else child.height(theme, width) for child in self.children]
        spare = max(0, room - sum(fixed) - gap * (len(fixed) - 1))
        for child, height in zip(self.children, fixed, strict=True):
            child.place(theme, Rect(left, top, width, height or spare))
            top = child.rect.bottom + gap


class _Beside(Widget):
    """Two children of full height. The second is ``width`` pixels wide."""

    def __init__(self, main: Widget, aside: Widget, width: int) -> None:
        super().__init__([main, aside])
        self._width = width

    def arrange(self, theme: Theme) -> None:
        main, aside = self.children
        main.place(theme, self.rect.move_to(width=self.rect.width - self._width - theme.px(_GAP)))
        aside.place(theme, self.rect.move_to(width=self._width).move_to(right=self.rect.right))
