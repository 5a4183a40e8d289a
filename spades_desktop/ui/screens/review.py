"""The review of a finished hand."""

from functools import partial

import pygame

from spades_desktop.coach.stops import Stop, moments
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Card, Pass, Play, replay
from spades_desktop.play.reviews import FAILED, ReviewJob
from spades_desktop.storage import SavedGame
from spades_desktop.text.narration import against_experts, read_plays
from spades_desktop.text.wording import counted
from spades_desktop.ui import routes
from spades_desktop.ui.screens.parts.board import Board
from spades_desktop.ui.screens.parts.pieces import note, rewind
from spades_desktop.ui.screens.parts.review_panel import judgement, luck_or_skill
from spades_desktop.ui.screens.parts.scrubber import SCRUBBER, Scrubber
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.shell import Shell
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

    _analysis: ReviewJob
    _board: Board

    def __init__(self, shell: Shell, saved: SavedGame, hand_index: int) -> None:
        super().__init__(shell)
        self.saved, self.game = saved, replay(saved.record)
        self._hands = {index: f"Hand {index + 1}" for index in range(len(self.game.results))}
        self._turn_to(hand_index)
        self.refresh(SCRUBBER)

    def shown(self) -> None:
        self._analysis = self.shell.analyses.of(self.saved, self.game, self.index)
        self._status = self._analysis.poll()

    @property
    def review(self) -> HandReview | None:
        return self._status.review

    def update(self, dt: float) -> None:
        if (status := self._analysis.poll()) != self._status:
            self._status = status
            self.refresh()
            if status.review:
                self.shell.say(self._summary(status.review))

    def shortcut(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_n and self._mistakes():
            self._next_mistake()
        elif event.key == pygame.K_c:
            self.shell.say(" ".join(self._board.reading()))
        else:
            return False
        return True

    def read_aloud(self) -> None:
        """Without the board, which C reads, and the verdict, which the scrubber does."""
        status = self._summary(self.review) if self.review else "Analysing"
        self.shell.say(f"Review of hand {self.index + 1}. {status}.")
        if self.review:
            self.shell.say(against_experts(self.game.results[self.index], self.review.experts))
        self.shell.say("Left and Right step through the tricks. C reads the four hands.")
        self.repeat_focus()

    def build(self) -> Widget:
        shell, moment = self.shell, self.moments[self.place]
        verdicts = self._verdicts(moment)
        finding = judgement(moment, verdicts if self.review else None, shell.settings.names)
        board = self._board = Board(moment, shell, _better_cards(verdicts))
        luck = luck_or_skill(self.game.results[self.index], self.review)
        theme = shell.theme
        if shell.area.width >= theme.px(_BOARD_WIDTH + _MARGINS) + theme.text_px(_ASIDE_WIDTH):
            board.grow(1, _BOARD_WIDTH / theme.text_scale)  # cards do not grow with the text
            aside = Column(finding, luck).grow(3, _ASIDE_WIDTH)
            body: Widget = Row(board, aside, gap=14, top=True)
        else:
            body = Column(finding, board, luck)
        parts = (self._heading(), Scroll(body), self._scrubber(finding), self._buttons())
        return Panel(Column(*parts, gap=14), padding=28)

    def _heading(self) -> Widget:
        if self.review:
            status: Widget = Label(self._summary(self.review), tone=Tone.MUTED)
        elif self._status.failed:
            status = note(FAILED)
        else:
            status = Row(note("Analysing"), Progress(self._status.progress))
        chooser = Stepper("Hand", self._hands, self.index, self._turn_to, bare=True)
        return Row(Label("Review", Style.TITLE), status.grow(basis=130), chooser, gap=20)

    def _scrubber(self, finding: Widget) -> Widget:
        labels = [moment.label for moment in self.moments]
        trick = self.moments[self.place].trick
        heading, *verdict = finding.reading()
        plays = [read_plays(trick, self.shell.settings.names)] if trick else []
        spoken = " ".join([heading, *plays, *verdict])
        return Scrubber(labels, self.place, self._mistakes(), spoken, self._go)

    def _buttons(self) -> Widget:
        return Row(
            Button("Play it again", partial(routes.play_again, self.shell, self.saved, self.index)),
            Button("Next mistake", self._next_mistake, enabled=bool(self._mistakes())),
            Spacer(),
            Button("Done", self.back, primary=True),
        )

    def _summary(self, review: HandReview) -> str:
        if not review.mistakes:
            return "No mistakes"
        cost = counted(round(review.points_lost), "point")
        return f"{counted(len(review.mistakes), 'mistake')}, about {cost}"

    def _verdicts(self, moment: Stop) -> list[Verdict]:
        verdicts = self.review.verdicts if self.review else ()
        return [verdict for verdict in verdicts if verdict.place in moment.moves]

    def _mistakes(self) -> list[int]:
        """The places on the scrubber that hold one."""
        return [
            place
            for place, moment in enumerate(self.moments)
            if any(verdict.better for verdict in self._verdicts(moment))
        ]

    def _turn_to(self, index: int) -> None:
        self.index, self.moments, self.place = index, moments(self.game, index), 0
        self.shown()

    def _go(self, place: int) -> None:
        self.place = max(0, min(len(self.moments) - 1, place))

    def _next_mistake(self) -> None:
        mistakes = self._mistakes()
        self._go(next((place for place in mistakes if place > self.place), mistakes[0]))
        rewind(self)
        self.refresh(SCRUBBER if self.shell.settings.narration else None)


def _better_cards(verdicts: list[Verdict]) -> list[Card]:
    cards: list[Card] = []
    for verdict in verdicts:
        match verdict.better:
            case Play(card):
                cards.append(card)
            case Pass(passed):
                cards += passed
    return cards
