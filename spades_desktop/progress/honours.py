"""The honours, and which of them a game's record shows."""

from collections.abc import Iterable
from enum import StrEnum, auto
from itertools import groupby

from spades_desktop.bots.levels import Level
from spades_desktop.engine import HAND_SIZE, Game, Rules, Seat
from spades_desktop.play.highlights import leads

HANDS_RUNNING = 3
COMEBACK_POINTS = 200
FULL_GAME_HANDS = 5


class Honour(StrEnum):
    """From the commonest to the rarest, or nearly."""

    TO_THE_TRICK = auto()  # the contract and no more, in several hands running
    DOUBLE_BLOW = auto()  # a rival set and a rival's nil broken, in a hand that the side made
    BLIND_FAITH = auto()  # the player's own Blind Nil
    COMEBACK = auto()
    GIANT_KILLER = auto()  # a full game won against experts
    HAT_TRICK = auto()  # a rival set in several hands running
    BOSTON = auto()  # every trick of a hand
    TOP_OF_THE_LADDER = auto()  # the one that takes more than one game


def honours_in(game: Game, seat: Seat, opponents: Level) -> tuple[Honour, ...]:
    """The honours in a game. It has none against an ``easy`` opponent, or from a given score."""
    record, rules = game.record, game.record.rules
    if opponents is Level.EASY or any(total.score for total in record.start):
        return ()
    side, results = rules.side_of(seat), game.results
    ours = [result.sheets[side] for result in results]
    theirs = [[result.sheets[rival] for rival in rules.rivals_of(side)] for result in results]
    sets = [any(not sheet.made for sheet in sheets) for sheets in theirs]
    nils_broken = [any(not nil.made for each in sheets for nil in each.nils) for sheets in theirs]
    made = [bool(sheet.contract) and sheet.made for sheet in ours]
    exact = [is_made and not sheet.bags for is_made, sheet in zip(made, ours, strict=True)]
    own_nils = [nil for sheet in ours for nil in sheet.nils if nil.seat is seat]
    won, earned = game.winner is side, _sets_are_earned(rules)
    done = {
        Honour.TO_THE_TRICK: _longest_run(exact) >= HANDS_RUNNING,
        Honour.DOUBLE_BLOW: earned and any(map(all, zip(made, sets, nils_broken, strict=True))),
        Honour.BLIND_FAITH: any(nil.blind and nil.made for nil in own_nils),
        Honour.COMEBACK: won and min(leads(game, side)) <= -COMEBACK_POINTS,
        Honour.GIANT_KILLER: won and opponents is Level.EXPERT and len(ours) >= FULL_GAME_HANDS,
        Honour.HAT_TRICK: earned and _longest_run(sets) >= HANDS_RUNNING,
        Honour.BOSTON: any(sheet.tricks == HAND_SIZE for sheet in ours),
    }
    return tuple(honour for honour, is_done in done.items() if is_done)


def _sets_are_earned(rules: Rules) -> bool:
    """Whether a set takes skill. With forced bids or three rivals, sets come by themselves."""
    usual_least_contract = 4
    least_contract = max(rules.min_contract, 2 * rules.min_bid)
    return rules.partners and rules.bidding == "free" and least_contract <= usual_least_contract


def _longest_run(flags: Iterable[bool]) -> int:
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)
