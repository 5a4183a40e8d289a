"""Where a screen can lead. No screen imports another: ``ui.navigation`` builds them all."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game, HandResult, Move, Rules, Seat
from spades_desktop.storage import SavedGame
from spades_desktop.ui.table.routes import TableRoutes

if TYPE_CHECKING:  # the home screen opens sooner without them
    from spades_desktop.coach.topics import Topic
    from spades_desktop.play.challenges import Invitation
    from spades_desktop.play.drill_round import Marked, Round
    from spades_desktop.play.lessons import Lesson
    from spades_desktop.play.match import Match
    from spades_desktop.play.ratings import Ratings


class Routes(TableRoutes, Protocol):
    @property
    def ratings(self) -> Ratings: ...

    def quit(self) -> None: ...

    def new_game(self, rules: Rules, number: int | None = None) -> None:
        """With the characters in the settings. ``number`` fixes the deals."""

    def rematch(self, saved: SavedGame) -> None:
        """The same rules and the same characters."""

    def play(self, saved: SavedGame) -> None:
        """Sit down to a kept game. Leaving the table leads home."""

    def play_again(
        self,
        saved: SavedGame,
        hand_index: int,
        seat: Seat,
        moves: tuple[tuple[Seat, Move], ...] = (),
        original: HandResult | None = None,
    ) -> Match:
        """Practise one deal of a game, after ``moves``. Leaving the table leads back here.

        ``original`` is how the hand really ended, where ``saved`` is itself practice.
        """

    def play_lesson(self, lesson: Lesson) -> None: ...

    def leave_table(self) -> None:
        """Close the topmost table, and all that is open over it."""

    def show_winner(self, match: Match) -> None: ...

    def show_review(self, saved: SavedGame, hand_index: int, seat: Seat) -> None: ...

    def show_match(self, match: Match) -> None:
        """The page of the game that is on the table."""

    def show_saved_game(self, saved: SavedGame) -> None: ...

    def show_daily(self, day: date | None = None) -> None:
        """The calendar, at that day or else at today."""

    def show_standings(self, saved: SavedGame, just_ended: Match | None = None) -> None: ...

    def show_line(self, day: date, hand_index: int, character: Character, line: Game) -> None:
        """A character's play of one hand of a daily deal, on the analysis board."""

    def show_ladder(self) -> None: ...

    def play_rung(self, rival: Character) -> None: ...

    def send_challenge(self, invitation: Invitation, *, reply: bool) -> None: ...

    def ask_for_challenge(self, *, paste: bool = False) -> None: ...

    def play_challenge(self, invitation: Invitation) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def choose_file(self) -> None: ...

    def ask_for_game_number(self) -> None: ...

    def show_history(self) -> None: ...

    def show_unfinished(self) -> None: ...

    def show_statistics(self) -> None: ...

    def show_rating(self) -> None: ...

    def show_drills(self) -> None: ...

    def start_drills(self, topic: Topic | None = None) -> None:
        """A round on the topic, or else of those that are due."""

    def show_drill_so_far(self, drills: Round) -> None: ...

    def show_drill_mark(self, drills: Round, marked: Marked) -> None: ...

    def teach(self, topic: Topic) -> None:
        """Play the topic's lesson."""

    def show_fairness(self) -> None: ...

    def choose_character(self, seat: Seat) -> None: ...

    def choose_portrait(self) -> None: ...

    def show_lessons(self) -> None: ...

    def show_rules(self, rules: Rules, *, browse: bool = False) -> None: ...

    def show_house_rules(self) -> None: ...

    def show_settings(self) -> None: ...

    def show_shortcuts(self) -> None: ...
