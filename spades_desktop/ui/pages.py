"""Each page that can be opened, and what it must be given. ``navigation`` names its screen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Generic, ParamSpec

from spades_desktop.bots.characters import Character
from spades_desktop.coach.analysis import Analysis
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Game, Move, Rules, Seat, View
from spades_desktop.play.challenges import Invitation
from spades_desktop.play.lessons import Lesson
from spades_desktop.play.match import Match
from spades_desktop.play.status import Doubting
from spades_desktop.progress.drill_round import MarkedAnswer, Round
from spades_desktop.storage import SavedGame
from spades_desktop.text.people import People

Given = ParamSpec("Given")


@dataclass(frozen=True, eq=False)
class Page(Generic[Given]):
    over_home: bool = False  # all else is closed first, so that going back leads home


HOME = Page[[]]()
WELCOME = Page[[]]()
SETTINGS = Page[[]]()
SHORTCUTS = Page[[]]()
PLAYERS = Page[[Seat]]()  # the seat to choose for first
MORE_GAMES = Page[[]]()
RULES = Page[[Rules]]()
ALL_RULES = Page[[Rules]]()
NEW_RULES = Page[[Rules]]()  # it opens only if there is something to introduce
HOUSE_RULES = Page[[]]()
PLAY_A_CODE = Page[[bool]]()  # whether to paste at once

TABLE = Page[[Match]]()
MENU = Page[[Match]]()
TUTOR = Page[[Match, Doubting]]()
LAST_TRICK = Page[[View, People]]()
CARDS_OUT = Page[[View, People]]()
SCORE_SHEET = Page[[Match]]()
HAND_SHEET = Page[[Match]]()
WINNER = Page[[Match]]()

FAMILY_LOBBY = Page[[]]()
FAMILY_GAME = Page[[SavedGame]]()

HISTORY = Page[[]]()
UNFINISHED = Page[[]]()
CHOOSE_FILE = Page[[]]()
KEPT_GAME = Page[[SavedGame]]()
GAME_ON_THE_TABLE = Page[[Match]]()
OPENED_RECORD = Page[[SavedGame, str]]()  # with its file's name
STUDY = Page[[]]()
WHY = Page[[Analysis, People]]()
POSITION = Page[[SavedGame, Move]]()  # the board at a record's end, with a move to judge there
TRY_AGAIN = Page[[People, Seat, Callable[[Seat, bool], None]]]()
BOARD = Page[[SavedGame, int, Seat]]()  # a hand's index, and the seat to review
PROGRESS = Page[[]](over_home=True)
ERRORS = Page[[Topic]]()
ERROR = Page[[SavedGame, int, int]]()  # a hand's index, and a place among its moves
HONOURS = Page[[]]()
STATISTICS = Page[[]]()
RATING = Page[[]]()
FAIRNESS = Page[[]]()

CALENDAR = Page[[date | None]](over_home=True)
STANDINGS = Page[[SavedGame]]()
FINAL_STANDINGS = Page[[Match]]()
CHARACTERS_LINE = Page[[SavedGame, int, Character, Game]]()  # a character's play of one hand
LADDER = Page[[]](over_home=True)
SEND_CHALLENGE = Page[[Invitation, bool]]()  # and whether it is a reply

LEARN = Page[[]](over_home=True)
LESSON_PAGES = Page[[Lesson]]()
LESSON_END = Page[[Lesson, bool]]()  # and whether its table is still open
DRILL_ROUND = Page[[Lesson | None]]()  # None for what is due
DRILL_TABLE = Page[[Round]]()
DRILL_SO_FAR = Page[[Round]]()
DRILL_MARK = Page[[Round, MarkedAnswer]]()
