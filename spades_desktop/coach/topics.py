"""The themes by which errors are counted and drills are sorted."""

from enum import StrEnum, auto

from spades_desktop.coach.reasons import Aim, Reason
from spades_desktop.engine import BlindNil, Nil, Phase


class Topic(StrEnum):
    """What a decision is about. The values are stored in files, so they must not change."""

    BIDDING = auto()
    TRICKS = auto()  # winning them, for the side's own contract
    NIL = auto()  # the player's own: whether to bid it, and how to keep it
    COVERING = auto()
    SETTING = auto()  # a rival's contract or nil
    BAGS = auto()
    LAST_HAND = "last-hand"


_BY_AIM = {
    Aim.SET: Topic.SETTING,
    Aim.BREAK_NIL: Topic.SETTING,
    Aim.FEWER_BAGS: Topic.BAGS,
    Aim.BAG_THEM: Topic.BAGS,
}


def topic_of(reason: Reason) -> Topic:
    """What the choice between the reason's two moves is about."""
    seen = reason.seen
    if reason.aim in (Aim.WIN, Aim.STOP):
        return Topic.LAST_HAND
    if seen.phase is Phase.BIDDING:
        on_a_nil = any(isinstance(call, Nil | BlindNil) for call in (reason.move, reason.against))
        return Topic.NIL if on_a_nil else Topic.BIDDING
    if seen.phase is Phase.EXCHANGE:
        return Topic.NIL if seen.bid_nil(seen.seat) else Topic.COVERING
    if reason.evidence and reason.aim is Aim.NIL:
        return Topic.NIL if reason.evidence.subject is seen.seat else Topic.COVERING
    return _BY_AIM.get(reason.aim or Aim.EVEN, Topic.TRICKS)
