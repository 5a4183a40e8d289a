"""The review of a finished hand."""

from functools import partial

import pygame

from spades_desktop.coach.stops import Stop, stops
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Card, Pass, Play, Seat, replay
from spades_desktop.play.reviews import ReviewJob, Reviews
from spades_desktop.storage import SavedGame
from spades_desktop.text.narration import read_plays
from spades_desktop.text.results import against_experts
from spades_desktop.text.review import FAILED, review_summary, stop_label
from spades_desktop.ui.screens.parts.board import Board
from spades_desktop.ui.screens.parts.pieces import note, rewind
from spades_desktop.ui.screens.parts.review_panel import judgement, luck_or_skill
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.scrubber import SCRUBBER, Scrubber
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Progress,
    Row,
    Scroll,
    Spacer,
    Stepper,
    Style,
    Tone,
    Widget,
)

_BOARD_WIDTH, _ASIDE_WIDTH, _MARGINS = 690, 200, 135


class ReviewScreen(Screen):
    width = 1200

    _job: ReviewJob
    _board: Board

    def __init__(
        self,
        host: Host,
        routes: Routes,
        preferences: Preferences,
        reviews: Reviews,
        saved: SavedGame,
        hand_index: int,
        seat: Seat,
    ) -> None:
        super().__init__(host)
        self._routes, self._preferences, self._reviews = routes, preferences, reviews
        self._seat, self._people = seat, preferences.people(saved, seat)
        self.saved, self.game = saved, replay(saved.record)
        self._hands = {index: f"Hand {index + 1}" for index in range(len(self.game.results))}
        self._turn_to(hand_index)
        self.refresh(SCRUBBER)

    def shown(self) -> None:
        self._job = self._reviews.of(self.saved, self.game, self.index, self._seat)
        self._progress = self._job.poll()

    @property
    def review(self) -> HandReview | None:
        return self._progress.review

    def update(self, dt: float) -> None:
        if (progress := self._job.poll()) != self._progress:
            self._progress = progress
            self.refresh()
            if progress.review:
                self.host.say(review_summary(progress.review))

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_n and self._mistakes():
            self._next_mistake()
        elif event.key == pygame.K_c:
            self.host.say(" ".join(self._board.reading()))
        else:
            return False
        return True

    def read_aloud(self) -> None:
        """Without the board, which C reads, and the verdict, which the scrubber does."""
        self.host.say(f"Review of hand {self.index + 1}.")
        if review := self.review:
            played, rules = self.game.results[self.index], self.game.record.rules
            self.host.say(review_summary(review))
            self.host.say(against_experts(rules, played, review.experts, self._people))
        else:
            self.host.say(FAILED if self._progress.failed else "Analysing")
        self.host.say("Left and Right step through the tricks. C reads the four hands.")
        self.repeat_focus()

    def build(self) -> Widget:
        stop = self.stops[self.place]
        verdicts = self._verdicts(stop)
        finding = judgement(stop, verdicts if self.review else None, self._people)
        board = self._board = Board(
            stop, self._seat, self._people, self._preferences, _better_cards(verdicts)
        )
        played, rules = self.game.results[self.index], self.game.record.rules
        luck = luck_or_skill(rules, played, self.review, self._people) if self.review else None
        theme = self.host.theme
        if self.host.area.width >= theme.px(_BOARD_WIDTH + _MARGINS) + theme.text_px(_ASIDE_WIDTH):
            board.grow(1, _BOARD_WIDTH / theme.text_scale)  # cards do not grow with the text
            aside = Column(finding, luck).grow(3, _ASIDE_WIDTH)
            body: Widget = Row(board, aside, gap=14, top=True)
        else:
            body = Column(finding, board, luck)
        parts = (self._heading(), Scroll(body), self._scrubber(finding), self._buttons())
        return Panel(Column(*parts, gap=14), padding=28)

    def _heading(self) -> Widget:
        if self.review:
            status: Widget = Label(review_summary(self.review), tone=Tone.MUTED)
        elif self._progress.failed:
            status = note(FAILED)
        else:
            status = Row(note("Analysing"), Progress(self._progress.share))
        chooser = Stepper("hand", "Hand", self._hands, self.index, self._turn_to, bare=True)
        return Row(Label("Review", Style.TITLE), status.grow(basis=130), chooser, gap=20)

    def _scrubber(self, finding: Widget) -> Widget:
        labels = [stop_label(stop) for stop in self.stops]
        trick = self.stops[self.place].trick
        heading, *verdict = finding.reading()
        plays = [read_plays(trick, self._people)] if trick else []
        spoken = " ".join([heading, *plays, *verdict])
        return Scrubber(labels, self.place, self._mistakes(), spoken, self._go)

    def _buttons(self) -> Widget:
        return Row(
            Button(
                "play_it_again",
                "Play it again",
                partial(self._routes.play_again, self.saved, self.index, self._seat),
            ),
            Button(
                "next_mistake", "Next mistake", self._next_mistake, enabled=bool(self._mistakes())
            ),
            Spacer(),
            Button("done", "Done", self.back, primary=True),
        )

    def _verdicts(self, stop: Stop) -> list[Verdict]:
        verdicts = self.review.verdicts if self.review else ()
        return [verdict for verdict in verdicts if verdict.place in stop.moves]

    def _mistakes(self) -> list[int]:
        """The places on the scrubber that hold one."""
        return [
            place
            for place, stop in enumerate(self.stops)
            if any(verdict.better for verdict in self._verdicts(stop))
        ]

    def _turn_to(self, index: int) -> None:
        self.index, self.stops, self.place = index, stops(self.game, index), 0
        self.shown()

    def _go(self, place: int) -> None:
        self.place = max(0, min(len(self.stops) - 1, place))

    def _next_mistake(self) -> None:
        mistakes = self._mistakes()
        self._go(next((place for place in mistakes if place > self.place), mistakes[0]))
        rewind(self)
        self.refresh(SCRUBBER if self._preferences.settings.narration else None)


def _better_cards(verdicts: list[Verdict]) -> list[Card]:
    cards: list[Card] = []
    for verdict in verdicts:
        match verdict.better:
            case Play(card):
                cards.append(card)
            case Pass(passed):
                cards += passed
    return cards
