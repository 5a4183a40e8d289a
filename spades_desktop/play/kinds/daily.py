"""The daily deal: five hands that the date fixes, which the twelve characters play too."""

from dataclasses import replace
from datetime import date
from hashlib import sha256
from typing import ClassVar, Self

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, Game, Record, no_score
from spades_desktop.formats.game_number import GAME_NUMBERS
from spades_desktop.formats.reading import Unreadable, convert
from spades_desktop.play.kinds.kind import AnyTable, Kind
from spades_desktop.storage import SavedGame, Seating
from spades_desktop.text.catalogue import _

DAILY_HANDS = 5
# There is no goal, and a bag is paid for at once, so no hand has a bearing on another.
DAILY_RULES = replace(
    RULES_500, win_at=None, hand_limit=DAILY_HANDS, blind_nil=None, bag_limit=None, bag_points=-10
)


class Daily(Kind, frozen=True):
    day: date

    key: ClassVar[str] = "daily"
    helps = False
    duplicate = True

    @classmethod
    def read(cls, value: object, record: Record) -> Self:
        try:
            daily = cls(convert(str(value).strip(), date))
        except Unreadable:
            raise Unreadable(_("it must be a date, such as 2026-12-31")) from None
        its_deals = len(record.hands) <= DAILY_HANDS and record.has_deals_of(daily.number)
        if not its_deals or replace(record, hands=()) != Record(DAILY_RULES):
            raise Unreadable(_("the game does not have that day's deals and rules"))
        return daily

    def new_game(self) -> SavedGame:
        saved = SavedGame.new(Record(DAILY_RULES), Seating.alone(self.lineup), self.number)
        return replace(saved, kind_json={self.key: self.day.isoformat()})

    @property
    def daily_date(self) -> date:
        return self.day

    @property
    def number(self) -> int:
        """The number that fixes the day's deals. It must never change."""
        return GAME_NUMBERS[int.from_bytes(self._digest()) % len(GAME_NUMBERS)]

    @property
    def lineup(self) -> Lineup:
        """The day's table, which must never change.

        It has no expert, whose moves could differ between processors through rounding.
        """
        partner = min(BY_LEVEL[Level.HARD], key=self._digest)
        others = {*BY_LEVEL[Level.MEDIUM], *BY_LEVEL[Level.HARD]} - {partner}
        left, right = sorted(others, key=self._digest)[:2]
        return Lineup(left, partner, right)

    def is_over(self, game: Game) -> bool:
        """Whether all five hands are played. A tie does not play on, as only the margin counts."""
        return len(game.results) >= DAILY_HANDS

    def position_to_judge(self, table: AnyTable) -> AnyTable:
        """The position as a first hand, so the same moves get the same replies at any score."""
        return replace(table, totals=no_score(table.rules), hand_number=1)

    def game_number(self, saved: SavedGame) -> int:
        return self.number

    def _digest(self, *more: Character) -> bytes:
        return sha256("/".join(["daily", self.day.isoformat(), *more]).encode()).digest()
