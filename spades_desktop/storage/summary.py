"""The few facts about a game that lists and statistics need, so that they never replay it."""

from collections import Counter
from typing import Self

from msgspec import Struct

from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import ACE, Game, Rules, Suit
from spades_desktop.storage.games import PERSON_SEAT, SavedGame


class Tally(Struct, frozen=True, array_like=True, gc=False):
    """Counts for the player and the player's side."""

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
    us: int  # the score of the player's side
    them: int  # that of its best rival
    place: int  # 1 to 4: sides that are level share the better one, and conceding takes the last
    tally: Tally
    lineup: Lineup = Lineup()

    @classmethod
    def of(cls, saved: SavedGame, game: Game) -> Self:
        rules = game.record.rules
        side = rules.side_of(PERSON_SEAT)
        conceded = saved.conceded and game.winner is None
        us = game.totals[side].score
        rivals = [game.totals[rival].score for rival in rules.rivals_of(side)]
        return cls(
            saved.id,
            rules,
            saved.partner,
            saved.opponents,
            saved.updated,
            saved.assisted,
            conceded,
            game.winner is side if conceded or game.winner is not None else None,
            us,
            max(rivals),
            len(rules.sides) if conceded else 1 + sum(score > us for score in rivals),
            _tally(game),
            saved.lineup,
        )


def _tally(game: Game) -> Tally:
    counts: Counter[str] = Counter()
    side = game.record.rules.side_of(PERSON_SEAT)
    for hand, state, result in zip(game.record.hands, game.states, game.results, strict=False):
        sheet, dealt = result.sheets[side], hand.deal[PERSON_SEAT]
        own_nils = [nil for nil in sheet.nils if nil.seat is PERSON_SEAT]
        counts.update(
            hands=1,
            nils=len(own_nils),
            nils_made=sum(nil.made for nil in own_nils),
            bags=sheet.bags,
            aces=sum(card.rank == ACE for card in dealt),
            spades=sum(card.suit is Suit.SPADES for card in dealt),
        )
        if sheet.contract:
            miss = abs(state.contract_tricks(side) - sheet.contract)
            counts.update(
                contracts=1,
                contracts_made=int(sheet.made),
                contracts_within_one=int(miss <= 1),
            )
    return Tally(**counts)
