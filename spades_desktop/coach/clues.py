"""Reads the table: the one thing that a seat could know which bears most on its card."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Stake, Way
from spades_desktop.engine import (
    JACK,
    TEN,
    Bid,
    Card,
    Play,
    Seat,
    Side,
    Suit,
    Trick,
    View,
    clockwise,
    ruled_out,
    unseen_cards,
)

_FEW = 3  # cards of a suit that are out, from which they are worth counting
_TIGHT, _SLACK = 12, 10  # tricks bid at the table
_FIRST_TRICKS = 5  # in which the total of the bids says more than the tricks still needed
_SAVING = (Way.HOLDS_BACK, Way.SECOND_HAND_LOW)
_AS_THE_TOP_CARD = (Way.CASHES, Way.TOP_OF_SUIT, Way.DRAWS_TRUMPS)


class Fact(Enum):
    TRUMPED = auto()  # ``seat`` has none of ``suit``, as it showed in the trick ``number``
    DID_NOT_FOLLOW = auto()  # likewise
    COULD_NOT_WIN = auto()  # ``seat`` lacks ``card``, or the duty would have had it played there
    CARD_GONE = auto()  # ``card`` was played in the trick ``number``
    CARDS_OUT = auto()  # ``number`` of ``suit`` are with the other seats
    HIGH_BID = auto()  # ``seat`` bid ``number``
    TIGHT_BIDS = auto()  # they add up to ``number``
    SLACK_BIDS = auto()  # likewise
    NEEDS = auto()  # ``side`` is ``number`` tricks short of its contract
    NEAR_THE_LIMIT = auto()  # ``number`` more tricks take ``side`` to the overtrick limit
    BAGS = auto()  # ``side`` began the hand with ``number``


class Clue(NamedTuple):
    fact: Fact
    number: int
    seat: Seat | None = None
    side: Side | None = None
    suit: Suit | None = None
    card: Card | None = None


def clue_for(reason: Reason) -> Clue | None:
    """The clue that bears most on the move. One from the play comes before one from the bids."""
    if not isinstance(reason.move, Play) or reason.means.way is Way.TOUCHING:
        return None
    if len(reason.seen.legal) == 1 or reason.stake is Stake.NOTHING:
        return None
    evidence = reason.route or reason.evidence
    from_the_bids = _from_the_bids(reason.seen, evidence) if evidence else None
    return next(filter(None, _from_the_play(reason, reason.move.card)), from_the_bids)


def _from_the_play(reason: Reason, card: Card) -> Iterator[Clue | None]:
    seen, (way, cards, seat) = reason.seen, reason.means
    suit, behind = seen.trick.led or card.suit, clockwise(seen.seat)[1 : 4 - len(seen.trick.cards)]
    if seat is not None and way in (Way.LEADS_FOR_DISCARD, Way.LEADS_FOR_TRUMP, Way.FORCES_TRUMP):
        yield _shown_out(seen, seat, suit)
    if seat is not None and way is Way.AVOIDS_TRUMP:
        yield _shown_out(seen, seat, cards[0].suit)
    if seat is not None and way is Way.LEADS_THROUGH and isinstance(bid := seen.bids[seat], Bid):
        yield Clue(Fact.HIGH_BID, bid.tricks, seat)
    out = [each for each in unseen_cards(seen) if each.suit is suit]
    trumps = sum(each.suit is Suit.SPADES for each in unseen_cards(seen))
    if way is Way.HIGHER_ARE_RULED_OUT:
        yield from (_could_not_win(seen, each, out[0]) for each in behind)
    if way is Way.DRAWS_TRUMPS and trumps <= _FEW + 1:
        yield Clue(Fact.CARDS_OUT, trumps, suit=Suit.SPADES)
    if way in _AS_THE_TOP_CARD:
        if not trumps:
            yield Clue(Fact.CARDS_OUT, 0, suit=Suit.SPADES)
        yield _last_honour_gone(seen, card)
    is_trumping = card.suit is not suit and card.suit is Suit.SPADES
    other = reason.against.card if isinstance(reason.against, Play) else card
    may_be_trumped = suit is not Suit.SPADES and trumps
    if may_be_trumped and (is_trumping or other.suit is Suit.SPADES or way in _SAVING):
        for each in behind if seen.trick.cards else ():
            if not _shown_out(seen, each, Suit.SPADES):
                yield _shown_out(seen, each, suit)
    if way is Way.LEADS_LOWEST_LEFT and len(out) <= _FEW:
        yield Clue(Fact.CARDS_OUT, len(out), suit=suit)


def _shown_out(seen: View, seat: Seat, suit: Suit) -> Clue | None:
    for number, trick in enumerate(seen.tricks, start=1):
        if trick.led is suit and (played := dict(trick.plays)[seat]).suit is not suit:
            fact = Fact.TRUMPED if played.suit is Suit.SPADES else Fact.DID_NOT_FOLLOW
            return Clue(fact, number, seat, suit=suit)
    return None


def _could_not_win(seen: View, seat: Seat, card: Card) -> Clue | None:
    for number, trick in enumerate(seen.tricks, start=1):
        so_far = replace(seen, tricks=seen.tricks[:number], trick=Trick(trick.winner))
        if card in ruled_out(so_far)[seat]:
            followed = dict(trick.plays)[seat].suit is card.suit is trick.led
            return Clue(Fact.COULD_NOT_WIN, number, seat, card=card) if followed else None
    return None


def _last_honour_gone(seen: View, card: Card) -> Clue | None:
    """The latest to fall of the high cards that were above this one."""
    gone = [
        Clue(Fact.CARD_GONE, number, card=played)
        for number, trick in enumerate(seen.tricks, start=1)
        for played in sorted(trick.cards)
        if played.suit is card.suit and played > card and played.rank >= JACK
    ]
    return gone[-1] if gone and card.rank >= TEN else None


def _from_the_bids(seen: View, evidence: Evidence) -> Clue | None:
    side, total = evidence.subject, sum(seen.contract(each) or 0 for each in seen.rules.sides)
    is_early = len(seen.tricks) < _FIRST_TRICKS
    if evidence.measure is Measure.MADE:
        if seen.must_duck(side):
            return Clue(Fact.NEAR_THE_LIMIT, seen.tricks_to_overshoot(side) or 0, side=side)
        if is_early:
            return Clue(Fact.TIGHT_BIDS, total) if total >= _TIGHT else None
        if 0 < (needed := seen.tricks_needed(side)) <= seen.tricks_left:
            return Clue(Fact.NEEDS, needed, side=side)
    if evidence.measure is Measure.PENALTY and seen.totals[side].bags:
        return Clue(Fact.BAGS, seen.totals[side].bags, side=side)
    if evidence.aim in (Aim.FEWER_BAGS, Aim.BAG_THEM) and total <= _SLACK:
        return Clue(Fact.SLACK_BIDS, total)
    return None
