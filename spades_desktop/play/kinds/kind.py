"""What every kind of match settles."""

from dataclasses import replace
from datetime import date
from typing import ClassVar, TypeVar

from msgspec import Struct

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game, HandResult, Seat, Table
from spades_desktop.engine.scoring import lead
from spades_desktop.play.challenges import FinalScore
from spades_desktop.play.lessons import Lesson
from spades_desktop.storage import SavedGame

AnyTable = TypeVar("AnyTable", bound=Table)


class Kind(Struct, frozen=True, tag=True):
    """A kind of match. The defaults are an ordinary game's, and a subclass says what differs."""

    kept: ClassVar[bool] = True  # it is saved at every move, and dealt until it is over
    helps: ClassVar[bool] = True  # there are hints, undo and the Tutor
    shortcuts: ClassVar[bool] = True  # a person may claim, and leave forced moves to the game
    reviewed: ClassVar[bool] = True  # the coach looks over each hand
    rated: ClassVar[bool] = True  # it counts toward the rating, the honours and the wins
    # The characters play the same cards, and the result is a place among them, not a win.
    duplicate: ClassVar[bool] = False

    def is_over(self, game: Game) -> bool:
        return game.winner is not None

    def is_won(self, game: Game, seat: Seat) -> bool:
        """Whether a match that is over counts as a win for that seat."""
        rules = game.record.rules
        return lead(rules, game.totals, rules.side_of(seat)) > 0

    def position_to_judge(self, table: AnyTable) -> AnyTable:
        """A position as the bots and the coach are given it."""
        return table

    def game_to_judge(self, game: Game) -> Game:
        """The game with each hand as the coach is given it. Its totals may not be the real ones."""
        return replace(game, states=tuple(map(self.position_to_judge, game.states)))

    def game_number(self, saved: SavedGame) -> int:
        return saved.seed

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that says which moves are to be made."""
        return None

    @property
    def daily_date(self) -> date | None:
        """The day whose deals these are."""
        return None

    @property
    def ladder_rival(self) -> Character | None:
        """The character to beat for a step up the ladder."""
        return None

    @property
    def friends_score(self) -> FinalScore | None:
        """What a friend made of the same deals."""
        return None

    @property
    def shows_every_hand(self) -> bool:
        return False

    @property
    def original(self) -> HandResult | None:
        """How the hand really ended, if this is another try at it."""
        return None
