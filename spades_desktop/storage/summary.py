"""The few facts about a game that lists and statistics need, so that they never replay it."""

from collections import Counter
from typing import Self

from msgspec import Struct

from spades_desktop.bots.levels import Level
from spades_desktop.engine import ACE, Game, Rules, Seat, Suit, Team
from spades_desktop.storage.games import SavedGame


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """Counts for the player (South) and the player's team."""

    hands: int = 0  # finished
    contracts: int = 0
    contracts_made: int = 0
    contracts_within_one: int = 0
    nils: int = 0
    nils_made: int = 0
    bags: int = 0
    aces: int = 0  # dealt, in the finished hands
    spades: int = 0


class Summary(Struct, frozen=True, array_like=True, gc=False):
    id: str
    rules: Rules
    partner: Level
    opponents: Level
    updated: float
    assisted: bool
    conceded: bool
    won: bool | None  # None while the game goes on
    us: int
    them: int
    tally: Tally

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        over = game.winner is not None or saved.conceded
        return cls(
            saved.id,
            game.record.rules,
            saved.partner,
            saved.opponents,
            saved.updated,
            saved.assisted,
            saved.conceded and game.winner is None,
            game.winner is Team.NS if over else None,
            game.totals[Team.NS].score,
            game.totals[Team.EW].score,
            _tally(game),
        )


def _tally(game: Game) -> Tally:
    counts: Counter[str] = Counter()
    for hand, state, result in zip(game.record.hands, game.states, game.results, strict=False):
        sheet, dealt = result.sheets[Team.NS], hand.deal[Seat.S]
        own_nils = [nil for nil in sheet.nils if nil.seat is Seat.S]
        counts.update(
            hands=1,
            nils=len(own_nils),
            nils_made=sum(nil.made for nil in own_nils),
            bags=sheet.bags,
            aces=sum(card.rank == ACE for card in dealt),
            spades=sum(card.suit is Suit.SPADES for card in dealt),
        )
        if sheet.contract:
            miss = abs(state.contract_tricks(Team.NS) - sheet.contract)
            counts.update(
                contracts=1,
                contracts_made=int(sheet.made),
                contracts_within_one=int(miss <= 1),
            )
    return Tally(**counts)
