"""Which theme a drill belongs to, and which of the theme's ideas it teaches."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from spades_desktop.bots.levels import Level, decide
from spades_desktop.coach.candidates import equivalents
from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Way
from spades_desktop.coach.topics import Topic, topic_of
from spades_desktop.engine import (
    SEATS,
    Bid,
    Card,
    Move,
    Nil,
    Phase,
    Play,
    Side,
    Suit,
    View,
    beats,
    unseen_cards,
)
from spades_desktop.play.topic_lessons import lesson_on

FINESSING = "finessing"
NEAR_THE_END = 70  # points
EARLY = 6  # cards in hand, from which the bids say more than the tricks do
ABOUT_VOIDS = (Way.AVOIDS_TRUMP, Way.LEADS_FOR_TRUMP, Way.FORCES_TRUMP, Way.LEADS_LOWEST_LEFT)
ABOUT_TOP_CARDS = (Way.CASHES, Way.DRAWS_TRUMPS, Way.TOP_OF_SUIT, Way.TAKES, Way.JUST_ENOUGH)


def themes_of(reason: Reason) -> Iterator[str]:
    """The ids of the lessons that the drill could follow, the most special first."""
    seen, topic = reason.seen, topic_of(reason)
    if seen.rules.contract == "total":
        if topic is Topic.BIDDING and seen.names_total(seen.seat):
            yield "team-total"
        return
    if topic is not Topic.LAST_HAND and not any(map(seen.nil_stands, SEATS)):
        if topic is not Topic.BAGS and is_a_finesse(reason):
            yield FINESSING
            return
        if needs_counting(reason):
            yield "card-counting"
        if topic is Topic.TRICKS and seen.trick.cards and seen.tricks_left <= EARLY:
            yield "tricks"
        if seen.tricks_left >= EARLY and turns_on_the_bids(reason):
            yield "reading-bids"
    yield lesson_on(topic).id


def idea_of(reason: Reason, theme: str) -> tuple[object, ...]:
    """A key for what a drill teaches, so that drills that teach the same can be told."""
    seen, move, mistake = reason.seen, reason.move, reason.against
    if isinstance(move, Play) and isinstance(mistake, Play):
        if theme == FINESSING:
            in_spades = mistake.card.suit is Suit.SPADES
            return len(seen.trick.cards), in_spades, declines_a_finesse(reason)
        return (reason.means.way,)
    if isinstance(move, Bid) and isinstance(mistake, Bid):
        return "more" if move.tricks > mistake.tricks else "fewer", shape_of(seen)
    return "nil" if move == Nil() else "no nil", shape_of(seen)


def shape_of(seen: View) -> str:
    lengths = Counter(card.suit for card in seen.hand or ())
    sides = [lengths[suit] for suit in Suit if suit is not Suit.SPADES]
    shapes = {
        "beside a nil": any(map(seen.bid_nil, SEATS)),
        "long spades": lengths[Suit.SPADES] >= 5,
        "few spades": lengths[Suit.SPADES] <= 1,
        "a short suit": min(sides) <= 1,
        "a long suit": max(sides) >= 5,
    }
    return next((shape for shape, holds in shapes.items() if holds), "flat")


def likely_reason(seen: View, sound: Move, tempting: Move) -> Reason:
    """A guess at the coach's reason, which spares analysing an idea that has drills enough."""
    aim, subject = likely_aim(seen)
    evidence = Evidence(aim, Measure.POINTS, subject, 1, 0)
    return Reason(seen, sound, means_of(seen, sound, tempting, evidence), aim, tempting, evidence)


def likely_aim(seen: View) -> tuple[Aim, Side]:
    own, rivals = seen.seat.team, seen.seat.left.team
    if max(total.score for total in seen.totals) >= (seen.rules.win_at or 0) - NEAR_THE_END:
        return Aim.WIN, own
    for seat in (seen.seat, seen.seat.partner, *rivals.seats):
        if seen.nil_stands(seat):
            return Aim.NIL if seat.team is own else Aim.BREAK_NIL, seat
    if seen.tricks_left - seen.tricks_needed(own) - seen.tricks_needed(rivals) > 1:
        return Aim.FEWER_BAGS, own
    behind = seen.tricks_needed(own) > seen.tricks_needed(rivals)
    return (Aim.MAKE, own) if behind else (Aim.SET, rivals)


def finesse_choices(seen: View) -> Iterator[tuple[Play, Play]]:
    """Pairs of a move that may be right and one that tempts, from a suit with a gap in it."""
    trick = seen.trick
    for suit in Suit if seen.phase is Phase.PLAY else ():
        if not (pair := cards_round_a_gap(seen, suit)):
            continue
        top, lower = pair
        others = [card for card in seen.playable if card.suit is not suit]
        if not trick.cards and others and top in seen.playable:
            yield Play(min(others, key=lambda card: card.rank)), Play(top)
        elif trick.led is suit and beats(lower, trick.best):
            yield Play(lower), Play(top)
            if len(trick.cards) < len(SEATS) - 1:
                yield Play(top), Play(lower)


def cards_round_a_gap(seen: View, suit: Suit) -> tuple[Card, Card] | None:
    """Two held cards with one unseen card between them, such as an ace and a queen."""
    out = [card for card in unseen_cards(seen) if card.suit is suit]
    held = (card for card in seen.hand or () if card.suit is suit)
    by_cards_above = {sum(other > card for other in out): card for card in held}
    best = min(by_cards_above, default=2)
    if best <= 1 and best + 1 in by_cards_above:
        return by_cards_above[best], by_cards_above[best + 1]
    return None


def is_a_finesse(reason: Reason) -> bool:
    seen, move = reason.seen, reason.move
    for sound, tempting in finesse_choices(seen):
        if isinstance(move, Play) and reason.against in equivalents(seen, tempting):
            waits = not seen.trick.cards and move.card.suit is not tempting.card.suit
            if waits or move in equivalents(seen, sound):
                return True
    return False


def declines_a_finesse(reason: Reason) -> bool:
    """Whether the top card is right after all, which is the exception to the lesson."""
    follows = bool(reason.seen.trick.cards) and is_a_finesse(reason)
    return follows and reason.move.card > reason.against.card


def needs_counting(reason: Reason) -> bool:
    """Whether the card is right because of who has shown out, or which high cards have gone."""
    seen, move, way = reason.seen, reason.move, reason.means.way
    if not isinstance(move, Play) or len(seen.trick.cards) == len(SEATS) - 1:
        return False
    played = (card for trick in seen.tricks for card in trick.cards)
    gone = sum(card.suit is move.card.suit and card > move.card for card in played)
    return way in ABOUT_VOIDS or (way in ABOUT_TOP_CARDS and gone >= 2)


def turns_on_the_bids(reason: Reason) -> bool:
    """Whether ``medium`` would make the mistake had each opponent bid one more, or one fewer."""
    seen = reason.seen
    for change in (-1, 1):
        bids = tuple(
            Bid(max(1, call.tricks + change))
            if isinstance(call, Bid) and seat.team is not seen.seat.team
            else call
            for seat, call in zip(SEATS, seen.bids, strict=True)
        )
        chosen = decide(Level.MEDIUM, replace(seen, bids=bids), 0)
        if bids != seen.bids and reason.against in equivalents(seen, chosen):
            return True
    return False
