"""The table of screens: which one shows each page. No screen imports another."""

from collections.abc import Callable
from typing import Concatenate

from spades_desktop.storage import SavedGame
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.pages import Given, Page
from spades_desktop.ui.screens.challenge import SendChallenge
from spades_desktop.ui.screens.daily import DailyScreen
from spades_desktop.ui.screens.drill_pages import MarkPage, RoundScreen, SoFar
from spades_desktop.ui.screens.errors import ErrorsScreen
from spades_desktop.ui.screens.fairness import FairnessScreen
from spades_desktop.ui.screens.game import GameScreen
from spades_desktop.ui.screens.hand_sheet import HandSheet
from spades_desktop.ui.screens.history import HistoryScreen, UnfinishedScreen
from spades_desktop.ui.screens.home import Home
from spades_desktop.ui.screens.honours import HonoursScreen
from spades_desktop.ui.screens.house_rules import HouseRulesScreen
from spades_desktop.ui.screens.ladder import LadderScreen
from spades_desktop.ui.screens.learn import LearnScreen
from spades_desktop.ui.screens.lesson_pages import Conclusion, Introduction
from spades_desktop.ui.screens.menu import Menu
from spades_desktop.ui.screens.more_games import MoreGames
from spades_desktop.ui.screens.new_rules import next_introduction
from spades_desktop.ui.screens.open_record import OpenScreen
from spades_desktop.ui.screens.overlays import CardsOut, LastTrick, ScoreSheet
from spades_desktop.ui.screens.play_a_code import PlayACode
from spades_desktop.ui.screens.players import PlayersScreen
from spades_desktop.ui.screens.progress import ProgressScreen
from spades_desktop.ui.screens.rating import RatingScreen
from spades_desktop.ui.screens.review import ReviewScreen
from spades_desktop.ui.screens.rules import RulesScreen, rules_in_play
from spades_desktop.ui.screens.settings import SettingsScreen
from spades_desktop.ui.screens.shortcuts import Shortcuts
from spades_desktop.ui.screens.standings import StandingsScreen
from spades_desktop.ui.screens.statistics import StatisticsScreen
from spades_desktop.ui.screens.study import StudyScreen
from spades_desktop.ui.screens.try_again import TryAgain
from spades_desktop.ui.screens.tutor import TutorQuestion
from spades_desktop.ui.screens.welcome import Welcome
from spades_desktop.ui.screens.why import Why
from spades_desktop.ui.screens.winner import Winner
from spades_desktop.ui.table.drill import DrillTable
from spades_desktop.ui.table.screen import TableScreen
from spades_desktop.ui.toolkit.screen import Screen


def _row(
    page: Page[Given], screen: Callable[Concatenate[Context, Given], Screen | None]
) -> tuple[object, Callable[..., Screen | None]]:
    """Has the type checker see that the screen takes what its page is given."""
    return page, screen


def _family_table(app: Context, saved: SavedGame | None = None) -> None:
    # Imported here, to keep its server out of the time to the first frame.
    from spades_desktop.ui.screens.family import host

    if saved:
        host.reopen(app, saved)
    else:
        host.open_lobby(app)


SCREENS = dict(
    [
        _row(pages.HOME, Home),
        _row(pages.WELCOME, Welcome),
        _row(pages.SETTINGS, SettingsScreen),
        _row(pages.SHORTCUTS, Shortcuts),
        _row(pages.PLAYERS, PlayersScreen),
        _row(pages.MORE_GAMES, MoreGames),
        _row(pages.RULES, rules_in_play),
        _row(pages.ALL_RULES, RulesScreen),
        _row(pages.NEW_RULES, next_introduction),
        _row(pages.HOUSE_RULES, HouseRulesScreen),
        _row(pages.PLAY_A_CODE, PlayACode),
        _row(pages.TABLE, TableScreen),
        _row(pages.MENU, Menu),
        _row(pages.TUTOR, TutorQuestion),
        _row(pages.LAST_TRICK, LastTrick),
        _row(pages.CARDS_OUT, CardsOut),
        _row(pages.SCORE_SHEET, ScoreSheet),
        _row(pages.HAND_SHEET, HandSheet),
        _row(pages.WINNER, Winner),
        _row(pages.FAMILY_LOBBY, _family_table),
        _row(pages.FAMILY_GAME, _family_table),
        _row(pages.HISTORY, HistoryScreen),
        _row(pages.UNFINISHED, UnfinishedScreen),
        _row(pages.CHOOSE_FILE, OpenScreen),
        _row(pages.KEPT_GAME, GameScreen),
        _row(pages.GAME_ON_THE_TABLE, GameScreen.of_match),
        _row(pages.OPENED_RECORD, GameScreen),
        _row(pages.STUDY, StudyScreen),
        _row(pages.WHY, Why),
        _row(pages.POSITION, ReviewScreen.of_answer),
        _row(pages.TRY_AGAIN, TryAgain),
        _row(pages.BOARD, ReviewScreen),
        _row(pages.PROGRESS, ProgressScreen),
        _row(pages.ERRORS, ErrorsScreen),
        _row(pages.ERROR, ReviewScreen.at_place),
        _row(pages.HONOURS, HonoursScreen),
        _row(pages.STATISTICS, StatisticsScreen),
        _row(pages.RATING, RatingScreen),
        _row(pages.FAIRNESS, FairnessScreen),
        _row(pages.CALENDAR, DailyScreen),
        _row(pages.STANDINGS, StandingsScreen),
        _row(pages.FINAL_STANDINGS, StandingsScreen.at_the_end),
        _row(pages.CHARACTERS_LINE, ReviewScreen.of_line),
        _row(pages.LADDER, LadderScreen),
        _row(pages.SEND_CHALLENGE, SendChallenge),
        _row(pages.LEARN, LearnScreen),
        _row(pages.LESSON_PAGES, Introduction),
        _row(pages.LESSON_END, Conclusion),
        _row(pages.DRILL_ROUND, RoundScreen),
        _row(pages.DRILL_TABLE, DrillTable),
        _row(pages.DRILL_SO_FAR, SoFar),
        _row(pages.DRILL_MARK, MarkPage),
    ]
)
