"""The few facts about a game that lists and statistics need, so that they never replay it."""

from typing import Self

from msgspec import Struct

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Game, Rules
from spades_desktop.play.kinds import KeptKind, kind_of
from spades_desktop.progress.honours import Honour, honours_in
from spades_desktop.progress.tally import Tally
from spades_desktop.storage import SavedGame, Seating
from spades_desktop.storage.hand_keys import finished_hand_keys


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    kind: KeptKind
    rules: Rules
    seating: Seating
    attempt: str
    updated: float
    assisted_hands: frozenset[int]  # by number, from 1
    conceded: bool
    won: bool | None  # None while the game goes on
    us: int  # the score of the player's side
    them: int  # that of its best rival
    place: int  # 1 to 4: sides that are level share the better one, and conceding takes the last
    tally: Tally
    honours: tuple[Honour, ...]  # that it wins, unless it is kept apart
    hand_keys: tuple[str, ...]  # of the hands that are finished
    exported: bool = False
    first_attempt: bool = True  # no other game or record had shown its deals

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        rules, seat, kind = game.record.rules, saved.seating.own_seat, kind_of(saved)
        side, played_out = rules.side_of(seat), kind.is_over(game)
        conceded = saved.conceded and not played_out
        us = game.totals[side].score
        rivals = [game.totals[rival].score for rival in rules.rivals_of(side)]
        opponents = saved.seating.lineup.weakest_rival(partners=rules.partners)
        return cls(
            saved.id,
            kind,
            rules,
            saved.seating,
            saved.attempt,
            saved.updated,
            saved.assisted_hands,
            conceded,
            (played_out and kind.is_won(game, seat)) if played_out or conceded else None,
            us,
            max(rivals),
            len(rules.sides) if conceded else 1 + sum(score > us for score in rivals),
            Tally.of(game, seat),
            honours_in(game, seat, opponents) if played_out else (),
            finished_hand_keys(game),
            saved.exported,
        )

    @property
    def played_out(self) -> bool:
        return self.won is not None and not self.conceded

    @property
    def assisted(self) -> bool:
        """Whether any hand had help, or a deal that had been seen before."""
        return bool(self.assisted_hands)

    @property
    def kept_apart(self) -> bool:
        """Whether it is left out of the honours and of the unassisted wins."""
        return self.assisted or not self.kind.rated

    @property
    def is_own(self) -> bool:
        """Whether this computer's player played it. An export must be remembered as played here."""
        return not self.seating.only_guests and (self.first_attempt or not self.exported)

    @property
    def lineup(self) -> Lineup:
        return self.seating.lineup

    @property
    def opponents(self) -> Level:
        return self.lineup.weakest_rival(partners=self.rules.partners)
