"""The ways to the table, and the screens that open over it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from spades_desktop.engine import Game, HandResult, Move, Rules, Seat, View, replay
from spades_desktop.storage import PERSON_SEAT, SavedGame
from spades_desktop.text.people import People
from spades_desktop.ui.navigation.services import Services

if TYPE_CHECKING:
    from spades_desktop.play.lessons import Lesson
    from spades_desktop.play.match import Match
    from spades_desktop.play.modes import Mode
    from spades_desktop.play.seating import Seating
    from spades_desktop.play.status import Doubting
    from spades_desktop.ui.table.screen import TableScreen


class TableNavigation(Services):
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

    def play(self, saved: SavedGame, seat: Seat = PERSON_SEAT) -> None:
        from spades_desktop.play.modes import kept_mode
        from spades_desktop.play.seating import Seating

        table = self._table(saved, Seating.around(seat, saved), kept_mode(saved.occasion))
        self.shell.go_home(table)
        if table.match.mode.duplicate:
            self.lines.prepare(table.match)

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

        self.shell.push(
            HandSheet(self.shell, self, self.preferences, match, self.reviews, self.lines)
        )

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
