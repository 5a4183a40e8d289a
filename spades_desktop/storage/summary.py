"""The few facts about a game that lists and statistics need, so that they never replay it."""

from typing import Self

from msgspec import Struct

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Game, Rules
from spades_desktop.storage.feats import Feat, feats_of
from spades_desktop.storage.games import PERSON_SEAT, SavedGame
from spades_desktop.storage.occasions import Challenge, Occasion, is_played_out
from spades_desktop.storage.tally import Tally


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    rules: Rules
    partner: Level
    opponents: Level
    updated: float
    assisted: bool
    conceded: bool
    won: bool | None  # None while the game goes on
    us: int  # the score of the player's side
    them: int  # that of its best rival
    place: int  # 1 to 4: sides that are level share the better one, and conceding takes the last
    tally: Tally
    lineup: Lineup = Lineup()
    occasion: Occasion | None = None
    feats: tuple[Feat, ...] = ()

    @property
    def played_out(self) -> bool:
        return self.won is not None and not self.conceded

    @property
    def had_help(self) -> bool:
        """A challenge has none. It counts as assisted only because a friend knows its deals."""
        return self.assisted and not isinstance(self.occasion, Challenge)

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        rules = game.record.rules
        side = rules.side_of(PERSON_SEAT)
        played_out = is_played_out(game, saved.occasion)
        conceded = saved.conceded and not played_out
        us = game.totals[side].score
        rivals = [game.totals[rival].score for rival in rules.rivals_of(side)]
        won = (played_out and us > max(rivals)) if played_out or conceded else None
        return cls(
            saved.id,
            rules,
            saved.partner,
            saved.opponents,
            saved.updated,
            saved.assisted,
            conceded,
            won,
            us,
            max(rivals),
            len(rules.sides) if conceded else 1 + sum(score > us for score in rivals),
            Tally.of(game),
            saved.lineup,
            saved.occasion,
            feats_of(saved, game) if played_out else (),
        )
