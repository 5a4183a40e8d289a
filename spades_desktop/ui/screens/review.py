"""The analysis board: a hand, card by card."""

from dataclasses import replace
from functools import partial
from typing import Self

import pygame

from spades_desktop.bots.characters import Character
from spades_desktop.coach.review import turns
from spades_desktop.engine import Game, Move, Seat, replay
from spades_desktop.play.hand_analysis import HandAnalysis
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.kinds.practice import Practice
from spades_desktop.play.match import Match
from spades_desktop.storage import SavedGame
from spades_desktop.text.catalogue import Message, _, percent, sentences
from spades_desktop.text.narration import read_plays
from spades_desktop.text.review import moment, review_summary, reviewed_afresh, what_was_done
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.keys import SIDEWAYS
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.screens.parts.board import Board
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.move_table import MoveTable
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.review_panel import lines_compared, verdict_on_move
from spades_desktop.ui.screens.parts.scrubber import SCRUBBER, Scrubber
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Panes,
    Row,
    Scroll,
    Stepper,
    Style,
    Tile,
    Tone,
    Widget,
    icon_image,
)

_HAND = "hand"
_KEYS = Message(
    "Left and Right step through the cards. N goes to the next error. "
    "M reads every move’s cost, and C the four hands."
)


class ReviewScreen(FramedScreen):
    hand: HandAnalysis
    _board: Board

    def __init__(
        self, app: Context, saved: SavedGame, hand_index: int, seat: Seat, kind: Kind | None = None
    ) -> None:
        """Only an excerpt, which no longer shows its game's kind, needs ``kind``."""
        super().__init__(app)
        self._reviews, self._kind = app.services.reviews, kind or kind_of(saved)
        self._seat, self._people = seat, app.preferences.people(saved)
        self.saved, self.game = saved, replay(saved.record)
        self._first_hand = 1  # the number of the record's first hand, which may be an excerpt
        self._first_difference: tuple[int, str] | None = None  # its place, and words for it
        self._chosen: Move | None = None  # from the table, in place of the move that was made
        self._tried: Match | None = None  # from this position
        self._turn_to(hand_index)
        self.refresh(SCRUBBER)

    @classmethod
    def at_place(cls, app: Context, saved: SavedGame, hand_index: int, place: int) -> Self:
        screen = cls(app, saved, hand_index, saved.seating.own_seat)
        screen.hand.go_to(place)
        return screen

    @classmethod
    def of_answer(cls, app: Context, saved: SavedGame, answer: Move) -> Self:
        """A drill's position, at which the record stops, with the move that was given for it."""
        seat = saved.seating.own_seat
        record = replay(saved.record).apply(seat, answer)[0].record
        return cls(app, replace(saved, record=record), len(record.hands) - 1, seat)

    @classmethod
    def of_line(cls, app: Context, own: SavedGame, index: int, who: Character, line: Game) -> Self:
        """A character's play of one hand of a daily deal, at the first move unlike the player's."""
        seat, excerpt = own.seating.own_seat, replace(own, id="", record=line.record)
        screen = cls(app, excerpt, 0, seat, kind_of(own))
        for ours, theirs in zip(turns(replay(own.record), index), screen.hand.turns, strict=False):
            if ours.move != theirs.move:
                done = what_was_done(ours.seen.seat, ours.move, screen._people)
                words = sentences(_("This is where you parted."), done)
                screen._first_difference = ours.place, words
                screen.hand.go_to(ours.place)
                break
        screen._people, screen._first_hand = screen._people.with_stand_in(who), index + 1
        return screen

    @property
    def title(self) -> str:
        if self._people.is_reader(self._seat):
            return _("Analysis")
        return _("{name}’s play", name=self._people.name(self._seat))

    def beside_title(self) -> Widget | None:
        indexes = range(len(self.game.results) if self.hand.final.result else 0)
        hands = {index: _("Hand {number}", number=index + self._first_hand) for index in indexes}
        if not hands:
            return None
        return Stepper(_HAND, _("Hand"), hands, self.hand.index, self._turn_to, bare=True)

    def closed(self) -> None:
        self._reviews.analyses.drop_unfinished()

    def update(self, dt: float) -> None:
        had_review = self.hand.progress.review
        if self.hand.poll():
            self.refresh()
            if (review := self.hand.progress.review) and not had_review:
                self.host.say(f"{review_summary(review)}.")

    def shortcut(self, event: pygame.Event) -> bool:
        hand, key = self.hand, event.key
        if key in SIDEWAYS and not (self.focus.current and self.focus.current.id == _HAND):
            if event.mod & pygame.KMOD_SHIFT:
                hand.skip_a_trick(SIDEWAYS[key])
            else:
                hand.go_to(hand.place + SIDEWAYS[key])
            self._moved(SCRUBBER)
        elif key in (pygame.K_HOME, pygame.K_END):
            hand.go_to(0 if key == pygame.K_HOME else hand.last_place)
            self._moved(SCRUBBER)
        elif key == pygame.K_n and hand.errors:
            self._next_error()
        elif key == pygame.K_p and hand.turn:
            self._offer_a_try()
        elif key == pygame.K_c:
            self.host.say(self._board.spoken)
        elif key == pygame.K_m:
            rows = (row for name, row in self.focus.controls.items() if name.startswith("move"))
            self.host.say(" ".join(row.spoken for row in rows))
        else:
            return False
        return True

    def read_aloud(self) -> None:
        """Reads the summary and the keys. The scrubber, which has the focus, tells the position."""
        self.host.say(_("Analysis of hand {number}.", number=self.hand.index + self._first_hand))
        if review := self.hand.progress.review:
            self.host.say(f"{review_summary(review)}.")
        for remark in self._remarks():
            self.read_out(remark)
        self.host.say(_KEYS())
        self.repeat_focus()

    def build(self) -> Widget:
        hand, people, chosen = self.hand, self._people, self._chosen
        verdict, move = hand.verdicts.get(hand.place), hand.turn.move if hand.turn else None
        if verdict and chosen:
            verdict = replace(verdict, move=chosen)
        self._board = Board(hand.state, chosen or move, verdict, people, self._preferences)
        words = verdict_on_move(hand, chosen, people, self.host.theme)
        said, moves = Column(*self._remarks(), words, gap=8), self._moves()
        graph, buttons = self._graph(words), self._buttons()
        if self.one_column:
            verdict_first = Panel(Column(said, buttons), padding=16)
            return Column(verdict_first, graph, self._board, moves and Panel(moves, padding=16))
        aside = Column(
            Scroll(Column(said, moves, gap=16)).stretch_down(), self._total(), buttons, gap=10
        )
        return Panes(
            Column(self._board.stretch_down(), graph, gap=16).grow(2, 540),
            Panel(aside, padding=12 if self.host.theme.short else 22).grow(0.6, 380),
        )

    def _remarks(self) -> list[Widget]:
        hand, remarks = self.hand, list[Widget]()
        tried, real = self._tried and self._tried.game.state.result, hand.final.result
        if self._tried and tried and real:
            seat = self._tried.saved.seating.own_seat
            remarks.append(lines_compared(hand.final.rules, tried, real, seat, self._people))
        if self._first_difference and self._first_difference[0] == hand.place:
            remarks.append(Label(self._first_difference[1], Style.CAPTION, Tone.GOLD))
        if (review := hand.progress.review) and hand.lost_before is not None:
            remarks.append(note(reviewed_afresh(hand.lost_before, review)))
        return remarks

    def _moves(self) -> Widget | None:
        verdict = self.hand.verdicts.get(self.hand.place)
        if verdict is None or not verdict.analysis.options[1:]:
            return None
        return MoveTable(
            verdict.analysis,
            self._people,
            self._preferences.deck_style,
            self._choose,
            opened=self._chosen or verdict.move,
            played=verdict.move,
            for_a_win=not self.hand.kind.duplicate,
        ).widget()

    def _total(self) -> Widget | None:
        review, hand = self.hand.progress.review, self.hand
        if not (review and hand.turn and hand.final.result) or self.host.theme.short:
            return None
        name = _("Hand {number}", number=hand.index + self._first_hand)
        summary = f"{name} · {review_summary(review)}"
        return Label(summary, Style.SMALL, Tone.MUTED, "centre", spoken="")

    def _buttons(self) -> Widget:
        small, hand = self.host.theme.short, self.hand
        onward = Button(
            "next_error", _("Next error"), self._next_error, enabled=bool(hand.errors), small=small
        )
        again = Button(
            "try_again",
            _("Try it again"),
            self._offer_a_try,
            primary=True,
            enabled=hand.turn is not None,
            small=small,
        )
        return Row(onward.grow(2, 0), again.grow(3, 0), gap=10)

    def _graph(self, words: Widget) -> Widget:
        hand, short = self.hand, self.host.theme.short
        known = hand.win_chances
        so_far = [chance for place, chance in known.items() if place <= hand.place]
        chances = so_far or list(known.values())[:1]
        chance = percent(chances[-1]) if chances else "…"
        said = [f"{moment(hand.state)}."]
        if hand.state.trick.cards:
            said.append(read_plays(hand.state.trick, self._people))
        said += words.reading()
        if so_far and (hand.turn is None or hand.turn.seen.seat is self._seat):
            said.append(_("Chance of winning, {chance}.", chance=chance))
        scrubber = Scrubber(hand, " ".join(said), self._go).grow(basis=200)
        steps = Row(*map(self._step_button, (-1, 1)), gap=6)
        if hand.kind.duplicate:  # it is played for a margin, and has no chance of winning
            return Panel(Row(steps, scrubber), padding=10)
        figure = Label(chance, Style.HEADING if short else Style.TITLE)
        if short:
            return Panel(Row(steps, Column(note(_("To win")), figure, gap=0), scrubber), padding=8)
        figures = Column(note(_("Chance to win")), figure, steps, gap=1)
        return Panel(Row(figures, scrubber, gap=18), padding=14)

    def _step_button(self, direction: int) -> Widget:
        shape, name = (Icon.LEFT, "earlier") if direction < 0 else (Icon.RIGHT, "later")
        arrow = icon_image(shape, Tone.TEXT, 20)
        button = Tile(name, arrow, partial(self._step, direction), padding=(12, 9))
        button.description = _("Earlier") if direction < 0 else _("Later")
        return button

    def _turn_to(self, index: int) -> None:
        self.hand = HandAnalysis(
            self._reviews, self.saved, self.game, index, self._seat, self._kind
        )
        self._moved()

    def _go(self, place: int) -> None:
        self.hand.go_to(place)
        self._moved()

    def _step(self, direction: int) -> None:
        self._go(self.hand.place + direction)

    def _next_error(self) -> None:
        self.hand.go_to_next_error()
        self._moved(SCRUBBER if self._preferences.settings.narration else None)

    def _moved(self, focus: str | None = None) -> None:
        self._chosen = self._tried = None
        if not self.one_column:
            self.scroll_to_top()
        self.refresh(focus)

    def _choose(self, move: Move) -> None:
        self._chosen = move
        self.read_out(verdict_on_move(self.hand, move, self._people, self.host.theme))

    def _offer_a_try(self) -> None:
        if turn := self.hand.turn:
            self.app.open(pages.TRY_AGAIN, self._people, turn.seen.seat, self._try_again)

    def _try_again(self, seat: Seat, open_cards: bool) -> None:
        """Plays on from this position, beginning with the move that is chosen, if any."""
        turn, index = self.hand.turn, self.hand.index
        assert turn
        moves = self.game.record.hands[index].moves[: turn.recorded]
        if self._chosen:
            moves += ((turn.seen.seat, self._chosen),)
        kind = Practice(self.hand.final.result, open_cards)
        self._tried = self.app.try_out(kind.new_game(self.saved, index, seat, moves), kind)
