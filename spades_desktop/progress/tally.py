"""What happened in a game's finished hands, counted for the statistics."""

from collections import Counter
from typing import Self

from msgspec import Struct

from spades_desktop.engine import ACE, Bid, BlindSix, Game, HandResult, Seat, State, count_trumps
from spades_desktop.play.moments import tricks_owed


class Tally(Struct, frozen=True, array_like=True, gc=False):
    hands: int = 0
    contracts: int = 0  # of the player's side, and of one trick or more
    contracts_made: int = 0
    contracts_within_one: int = 0
    nils: int = 0  # the player's own
    nils_made: int = 0
    bags: int = 0
    aces: int = 0  # dealt
    spades: int = 0
    own_bids: int = 0  # numbers that the player chose
    tricks_bid: int = 0  # in those hands, for the player alone
    tricks_taken: int = 0
    rival_contracts: int = 0
    sets: int = 0
    partners_nils: int = 0
    nils_covered: int = 0
    rival_nils: int = 0
    nils_broken: int = 0

    @classmethod
    def of(cls, game: Game, seat: Seat) -> Self:
        counts: Counter[str] = Counter()
        for hand, state, result in zip(game.record.hands, game.states, game.results, strict=False):
            dealt = hand.deal[seat]
            counts.update(
                hands=1,
                aces=sum(card.rank == ACE for card in dealt),
                spades=count_trumps(dealt),
            )
            counts.update(_own_side(state, result, seat) | _rivals(state, result, seat))
            counts.update(_own_bid(state, seat))
        return cls(**counts)


def _own_side(state: State, result: HandResult, seat: Seat) -> dict[str, int]:
    side = state.rules.side_of(seat)
    sheet = result.sheets[side]
    own = [nil.made for nil in sheet.nils if nil.seat is seat]
    partners = [nil.made for nil in sheet.nils if nil.seat is not seat]
    counts = {
        "bags": sheet.bags,
        "nils": len(own),
        "nils_made": sum(own),
        "partners_nils": len(partners),
        "nils_covered": sum(partners),
    }
    if sheet.contract:
        miss = abs(state.contract_tricks(side) - sheet.contract)
        counts |= {"contracts": 1, "contracts_made": sheet.made, "contracts_within_one": miss <= 1}
    return {name: int(count) for name, count in counts.items()}


def _own_bid(state: State, seat: Seat) -> dict[str, int]:
    """The counts for a number that the player chose. Of a team's total, only their part counts."""
    call = state.bids[seat]
    if not isinstance(call, Bid) or isinstance(call, BlindSix) or state.rules.bids_count_trumps:
        return {}
    return {
        "own_bids": 1,
        "tricks_bid": tricks_owed(state, seat),
        "tricks_taken": state.taken[seat],
    }


def _rivals(state: State, result: HandResult, seat: Seat) -> dict[str, int]:
    rules = state.rules
    sheets = [result.sheets[rival] for rival in rules.rivals_of(rules.side_of(seat))]
    contracts = [sheet.made for sheet in sheets if sheet.contract]
    nils = [nil.made for sheet in sheets for nil in sheet.nils]
    return {
        "rival_contracts": len(contracts),
        "sets": contracts.count(False),
        "rival_nils": len(nils),
        "nils_broken": nils.count(False),
    }
