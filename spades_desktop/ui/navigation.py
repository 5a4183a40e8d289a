"""Builds each screen, and hands it what it needs.

All but the home screen is imported when first used, to keep it out of the time to the first frame.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from spades_desktop.engine import Game, HandResult, Move, Rules, Seat, View, replay
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.failures import Report
from spades_desktop.play.worker import Worker
from spades_desktop.storage import PERSON_SEAT, SavedGame, Store
from spades_desktop.storage.games import read_as_new_game
from spades_desktop.text.assistance import SEEDED
from spades_desktop.text.people import People
from spades_desktop.ui.platform.sound import Sounds
from spades_desktop.ui.render.prerenderer import Prerenderer
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.shell import Shell

if TYPE_CHECKING:
    from spades_desktop.play.lessons import Lesson
    from spades_desktop.play.match import Match
    from spades_desktop.play.modes import Mode
    from spades_desktop.play.reviews import Reviews
    from spades_desktop.play.seating import Seating
    from spades_desktop.play.status import Doubting
    from spades_desktop.ui.table.screen import TableScreen


@dataclass
class Navigation:
    """The one implementation of ``Routes``."""

    shell: Shell
    preferences: Preferences
    store: Store
    sounds: Sounds
    prerenderer: Prerenderer
    move_worker: Worker
    review_worker: Worker
    report: Report
    quit: Callable[[], None]
    next_number: int | None  # from ``--seed``: that of the next new game

    @cached_property
    def reviews(self) -> Reviews:
        from spades_desktop.play.analyses import Analyses
        from spades_desktop.play.reviews import Reviews

        return Reviews(Analyses(self.review_worker), self.review_worker, self.store, self.report)

    def open_home(self) -> None:
        from spades_desktop.ui.screens.welcome import Welcome

        self.shell.push(Home(self.shell, self, self.preferences, self.store))
        has_played = any(self.store.paths.games.glob("*.json"))  # the settings may have been lost
        if not self.store.settings.lessons_offered and not has_played:
            self.shell.push(Welcome(self.shell, self.preferences, self._start_the_lessons))
        if self.next_number is not None:
            self.shell.toast(SEEDED)

    def new_game(self, rules: Rules, number: int | None = None) -> None:
        from spades_desktop.play.house_rules import playable
        from spades_desktop.play.new_games import fresh_game

        if number is None and self.next_number is not None:
            number, self.next_number = self.next_number, self.next_number + 1
        rules = playable(rules)
        self.preferences.change(last_rules=rules)
        self.play(fresh_game(rules, self.store.settings, number))
        self._introduce(rules)

    def rematch(self, saved: SavedGame) -> None:
        self.preferences.set_lineup(saved.lineup)
        self.new_game(saved.record.rules)

    def _introduce(self, rules: Rules) -> None:
        from spades_desktop.ui.screens.new_rules import introductions

        for screen in introductions(self.shell, self.preferences, rules, self.show_rules):
            self.shell.push(screen)

    def _start_the_lessons(self) -> None:
        from spades_desktop.play.lessons import lessons

        self.show_lessons()
        self.play_lesson(lessons()[0])

    def play(self, saved: SavedGame, seat: Seat = PERSON_SEAT) -> None:
        from spades_desktop.play.modes import NORMAL
        from spades_desktop.play.seating import Seating

        self.shell.go_home(self._table(saved, Seating.around(seat, saved), NORMAL))

    def play_again(
        self,
        saved: SavedGame,
        hand_index: int,
        seat: Seat,
        moves: tuple[tuple[Seat, Move], ...] = (),
        original: HandResult | None = None,
    ) -> Match:
        from spades_desktop.play.modes import practice_mode
        from spades_desktop.play.new_games import practice_game
        from spades_desktop.play.seating import Seating

        practice = practice_game(saved, hand_index, moves)
        mode = practice_mode(original or replay(saved.record).results[hand_index])
        table = self._table(practice, Seating.around(seat, practice), mode)
        self.shell.push(table)
        return table.match

    def play_lesson(self, lesson: Lesson) -> None:
        from spades_desktop.play.modes import lesson_mode
        from spades_desktop.play.new_games import game_from
        from spades_desktop.play.seating import Seating

        saved = game_from(lesson.game.record, self.store.settings, number=0)
        seating = Seating.around(lesson.learner, saved).following(lesson)
        self.shell.push(self._table(saved, seating, lesson_mode(lesson)))

    def _table(self, saved: SavedGame, seating: Seating, mode: Mode) -> TableScreen:
        from spades_desktop.play.match import Match
        from spades_desktop.ui.table.screen import TableScreen

        match = Match(
            saved,
            seating,
            mode,
            store=self.store,
            worker=self.move_worker,
            report=self.report,
            analyses=self.reviews.analyses,
        )
        return TableScreen(self.shell, self, self.preferences, match, self.sounds, self.prerenderer)

    def leave_table(self) -> None:
        from spades_desktop.ui.table.screen import TableScreen

        tables = [each for each in self.shell.screens if isinstance(each, TableScreen)]
        self.shell.close_from(tables[-1])

    def show_menu(self, match: Match) -> None:
        from spades_desktop.ui.screens.menu import Menu

        self.shell.push(Menu(self.shell, self, self.preferences, match))

    def ask_if_sure(self, match: Match, doubting: Doubting) -> None:
        from spades_desktop.ui.screens.tutor import TutorQuestion

        people = self.preferences.people(match.saved, match.watcher)
        self.shell.push(TutorQuestion(self.shell, match, doubting, people))

    def show_hand_sheet(self, match: Match) -> None:
        from spades_desktop.ui.screens.hand_sheet import HandSheet

        self.shell.push(HandSheet(self.shell, self, self.preferences, match, self.reviews))

    def show_winner(self, match: Match) -> None:
        from spades_desktop.ui.screens.winner import Winner

        self.shell.push(
            Winner(self.shell, self, self.preferences, match, self.reviews, self.sounds)
        )

    def show_score_sheet(self, game: Game, people: People) -> None:
        from spades_desktop.ui.screens.overlays import ScoreSheet

        self.shell.push(ScoreSheet(self.shell, game, people))

    def show_last_trick(self, seen: View, people: People) -> None:
        from spades_desktop.ui.screens.overlays import LastTrick

        self.shell.push(LastTrick(self.shell, self.preferences, seen, people))

    def show_cards_out(self, seen: View, people: People) -> None:
        from spades_desktop.ui.screens.overlays import CardsOut

        self.shell.push(CardsOut(self.shell, seen, people))

    def introduce_lesson(self, lesson: Lesson) -> None:
        from spades_desktop.ui.screens.lesson_pages import Introduction

        self.shell.push(Introduction(self.shell, self, self.preferences, lesson))

    def conclude_lesson(self, lesson: Lesson, *, at_table: bool) -> None:
        from spades_desktop.play.lessons import TEACHES_BLIND_NIL
        from spades_desktop.ui.screens.lesson_pages import Conclusion

        self.preferences.change(lessons_done=self.store.settings.lessons_done | {lesson.id})
        if lesson.id == TEACHES_BLIND_NIL:
            self.preferences.change(new_to_blind_nil=False)
        self.shell.push(Conclusion(self.shell, self, lesson, at_table=at_table))

    def show_review(self, saved: SavedGame, hand_index: int, seat: Seat) -> None:
        from spades_desktop.ui.screens.review import ReviewScreen

        self.shell.push(
            ReviewScreen(self.shell, self, self.preferences, self.reviews, saved, hand_index, seat)
        )

    def show_match(self, match: Match) -> None:
        from spades_desktop.ui.screens.game import GameScreen

        self.shell.push(
            GameScreen(
                self.shell,
                self,
                self.preferences,
                self.store,
                self.reviews,
                match.saved,
                mark_deals_known=match.mark_deals_known,
            )
        )

    def show_saved_game(self, saved: SavedGame) -> None:
        from spades_desktop.ui.screens.game import GameScreen

        self.shell.push(
            GameScreen(
                self.shell, self, self.preferences, self.store, self.reviews, saved, kept=True
            )
        )

    def open_file(self, path: Path) -> None:
        from spades_desktop.ui.screens.game import GameScreen
        from spades_desktop.ui.screens.parts.pieces import cannot_open

        try:
            saved = read_as_new_game(path)
        except BAD_RECORD as error:
            cannot_open(self.shell, path.name, error)
        else:
            self.shell.push(
                GameScreen(
                    self.shell,
                    self,
                    self.preferences,
                    self.store,
                    self.reviews,
                    saved,
                    source=path.name,
                )
            )

    def choose_file(self) -> None:
        from spades_desktop.ui.screens.open_record import OpenScreen

        self.shell.push(OpenScreen(self.shell, self.store.paths.exports, self.open_file))

    def ask_for_game_number(self) -> None:
        from spades_desktop.ui.screens.numbered_game import NumberedGameScreen

        self.shell.push(NumberedGameScreen(self.shell, self.store.settings, self.new_game))

    def show_history(self) -> None:
        from spades_desktop.ui.screens.history import HistoryScreen

        self.shell.push(HistoryScreen(self.shell, self, self.store))

    def show_unfinished(self) -> None:
        from spades_desktop.ui.screens.history import UnfinishedScreen

        self.shell.push(UnfinishedScreen(self.shell, self, self.store))

    def show_statistics(self) -> None:
        from spades_desktop.ui.screens.statistics import StatisticsScreen

        self.shell.push(StatisticsScreen(self.shell, self, self.store))

    def show_fairness(self) -> None:
        from spades_desktop.ui.screens.fairness import FairnessScreen

        self.shell.push(FairnessScreen(self.shell, self, self.store))

    def choose_character(self, seat: Seat) -> None:
        from spades_desktop.ui.screens.club import CharacterChooser

        self.shell.push(CharacterChooser(self.shell, self.preferences, seat))

    def choose_portrait(self) -> None:
        from spades_desktop.ui.screens.club import PortraitChooser

        self.shell.push(PortraitChooser(self.shell, self.preferences))

    def show_lessons(self) -> None:
        from spades_desktop.ui.screens.lessons import LessonsScreen

        self.shell.go_home(LessonsScreen(self.shell, self.preferences, self.play_lesson))

    def show_rules(self, rules: Rules, *, browse: bool = False) -> None:
        from spades_desktop.ui.screens.rules import RulesScreen

        self.shell.push(
            RulesScreen(self.shell, rules, self.store.settings.rule_sets, browse=browse)
        )

    def show_house_rules(self) -> None:
        from spades_desktop.ui.screens.house_rules import HouseRulesScreen

        self.shell.push(HouseRulesScreen(self.shell, self.preferences, self.new_game))

    def show_settings(self) -> None:
        from spades_desktop.ui.screens.settings import SettingsScreen

        self.shell.push(SettingsScreen(self.shell, self.preferences, self.show_shortcuts))

    def show_shortcuts(self) -> None:
        from spades_desktop.ui.screens.shortcuts import Shortcuts

        self.shell.push(Shortcuts(self.shell))
