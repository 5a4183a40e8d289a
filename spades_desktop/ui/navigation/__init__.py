"""Builds each screen, and hands it what it needs.

All but the home screen is imported when first used, to keep it out of the time to the first frame.
"""

from __future__ import annotations

from functools import partial

from spades_desktop.engine import RULES_500, Rules, Seat
from spades_desktop.play.daily import has_a_goal
from spades_desktop.storage import PERSON_SEAT
from spades_desktop.text.assistance import SEEDED
from spades_desktop.text.daily import HOW_IT_WORKS
from spades_desktop.ui.navigation.drills import DrillNavigation
from spades_desktop.ui.navigation.games import GameNavigation
from spades_desktop.ui.navigation.occasions import OccasionNavigation
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.toolkit.dialog import Dialog


class Navigation(OccasionNavigation, GameNavigation, DrillNavigation):
    """The one implementation of ``Routes``."""

    def quit(self) -> None:
        self.ask_to_quit()

    def open_home(self) -> None:
        from spades_desktop.ui.screens.welcome import Welcome

        self.shell.push(Home(self.shell, self, self.preferences, self.store))
        has_played = any(self.store.paths.games.glob("*.json"))  # the settings may have been lost
        if not self.store.settings.lessons_offered and not has_played:
            self.shell.push(Welcome(self.shell, self.preferences, self._start_the_lessons))
        if self.next_number is not None:
            self.shell.toast(SEEDED)

    def _start_the_lessons(self) -> None:
        from spades_desktop.play.lessons import lessons

        self.show_lessons()
        self.play_lesson(lessons()[0])

    def ask_for_game_number(self) -> None:
        from spades_desktop.ui.screens.numbered_game import NumberedGameScreen

        self.shell.push(NumberedGameScreen(self.shell, self.store.settings, self.new_game))

    def show_statistics(self) -> None:
        from spades_desktop.ui.screens.statistics import StatisticsScreen

        self.shell.push(StatisticsScreen(self.shell, self, self.store))

    def show_rating(self) -> None:
        from spades_desktop.ui.screens.rating import RatingScreen

        people = self.preferences.people_of(self.store.settings.lineup)
        portrait = self.preferences.portrait(people, PERSON_SEAT)
        self.shell.push(RatingScreen(self.shell, self, self.store, portrait))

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

        if browse or has_a_goal(rules):
            rule_sets = self.store.settings.rule_sets
            self.shell.push(RulesScreen(self.shell, rules, rule_sets, browse=browse))
        else:  # the page would give a goal that the daily deal has not
            words, usual = "\n\n".join(HOW_IT_WORKS), partial(self.show_rules, RULES_500)
            self.shell.push(Dialog(self.shell, "The daily deal", words, "The 500 rules", usual))

    def show_house_rules(self) -> None:
        from spades_desktop.ui.screens.house_rules import HouseRulesScreen

        self.shell.push(HouseRulesScreen(self.shell, self.preferences, self.new_game))

    def show_settings(self) -> None:
        from spades_desktop.ui.screens.settings import SettingsScreen

        self.shell.push(SettingsScreen(self.shell, self.preferences, self.show_shortcuts))

    def show_shortcuts(self) -> None:
        from spades_desktop.ui.screens.shortcuts import Shortcuts

        self.shell.push(Shortcuts(self.shell))
