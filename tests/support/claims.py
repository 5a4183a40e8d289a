"""What each of the coach's sentences asserts, worked out afresh from the full deal."""

import re
from dataclasses import replace

from spades_desktop.coach.bid_count import difference_from_the_count
from spades_desktop.coach.clues import Fact, clue_for
from spades_desktop.coach.reasons import Aim, Measure, Way
from spades_desktop.engine import SEATS, Bid, Pass, Play, Suit, Trick, view
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_explanation, word_reason

SPADES = Suit.SPADES
OF_A_TEAM = re.compile(r"\b(partners?|teams?|your side|opponents|us|we|our|they|their)\b", re.I)


class Truth:
    """A move about to be made, seen with all four hands face up."""

    def __init__(self, state, reason):
        self.state, self.move = state, reason.move
        _, self.cards, self.seat = reason.means
        self.me = me = state.turn
        self.hand, self.legal = state.hands[me], view(state, me).legal
        self.partner = me.partner if state.rules.partners else None
        self.others = [card for seat in SEATS if seat is not me for card in state.hands[seat]]
        self.card = self.move.card if isinstance(self.move, Play) else None
        self.leads = not state.trick.cards
        self.holder = None if self.leads else state.trick.winner
        self.top = None if self.leads else state.trick.best
        self.behind = [SEATS[(me + n) % 4] for n in range(1, 4 - len(state.trick.cards))]

    def tops(self, card):
        return Trick(self.state.trick.leader, (*self.state.trick.cards, card)).winner is self.me

    @property
    def ahead(self):
        return not self.leads and self.tops(self.card)

    @property
    def under(self):
        return not self.leads and not self.tops(self.card)

    @property
    def keeps(self):
        return bool(self.cards) and all(c in self.hand and c != self.card for c in self.cards)

    def out(self, suit):
        return [card for card in self.others if card.suit is suit]

    def above(self, card):
        return {out for out in self.out(card.suit) if out.rank > card.rank}

    def holding(self, suit, seat=None):
        hand = self.hand if seat is None else self.state.hands[seat]
        return [card for card in hand if card.suit is suit]

    def nil(self, seat):
        return self.state.bid_nil(seat) and not self.state.taken[seat]

    def is_rival(self, seat):
        return seat not in (self.me, self.partner)

    def lacks(self, suit):
        return suit is not SPADES and not self.holding(suit, self.seat)

    @property
    def cannot_be_beaten(self):
        trick = Trick(self.me, (self.card,))
        later = [card for seat in self.behind for card in self.state.hands[seat]]
        return all(Trick(self.me, (*trick.cards, card)).winner is self.me for card in later)

    @property
    def cannot_win(self):
        return self.under and not any(self.tops(move.card) for move in self.legal)

    def shuts_out(self, weaker):
        return self.behind and any(
            _stronger(card, weaker) and not _stronger(card, self.card) for card in self.others
        )

    @property
    def all_touch(self):
        cards = [move.card for move in self.legal]
        between = [*self.others, *self.state.trick.cards]
        return len({card.suit for card in cards}) == 1 and not any(
            card.suit is cards[0].suit and min(cards) < card < max(cards) for card in between
        )


def _stronger(one, other):
    return Trick(SEATS[0], (other, one)).best == one


FACTS = {
    Way.ONLY_CARD: lambda t: t.legal == (t.move,),
    Way.LOW_CLUB: lambda t: t.card == t.state.rules.deck.lowest_club and len(t.legal) == 1,
    Way.MUST_WIN: lambda t: t.ahead and t.state.rules.has_duty and t.legal == (t.move,),
    Way.MUST_TRUMP: lambda t: (
        t.under and t.holding(SPADES) == [t.card] and not t.holding(t.state.trick.led)
    ),
    Way.HIGHER_ARE_RULED_OUT: lambda t: (
        t.ahead
        and t.state.rules.has_duty
        and not any(card in t.state.hands[seat] for card in t.above(t.card) for seat in t.behind)
    ),
    Way.ONLY_BID: lambda t: t.legal == (t.move,),
    Way.TOUCHING: lambda t: t.all_touch,
    Way.FACE_DOWN: lambda t: t.me in t.state.face_down,
    Way.COUNT: lambda t: isinstance(t.move, Bid) and set(t.cards) <= set(t.hand),
    Way.NIL_HAND: lambda t: list(t.cards) == sorted(t.holding(SPADES))[-1:],
    Way.PASSES_FROM_NIL: lambda t: isinstance(t.move, Pass) and t.nil(t.me),
    Way.PASSES_TO_NIL: lambda t: isinstance(t.move, Pass) and t.nil(t.partner),
    Way.LEAVES_NIL_WINNING: lambda t: t.under and t.nil(t.holder) and t.is_rival(t.holder),
    Way.COVERS: lambda t: t.ahead and t.holder is t.partner and t.nil(t.holder),
    Way.ROOM_FOR_NIL: lambda t: (
        t.ahead and t.seat is t.partner and t.seat in t.behind and t.nil(t.seat)
    ),
    Way.NO_ROOM_FOR_NIL: lambda t: t.is_rival(t.seat) and t.seat in t.behind and t.nil(t.seat),
    Way.NO_TRUMP_FOR_NIL: lambda t: (
        t.under
        and t.keeps
        and t.top.suit is not t.cards[0].suit is SPADES
        and t.is_rival(t.seat)
        and t.seat in t.behind
        and t.nil(t.seat)
    ),
    Way.TAKES: lambda t: t.ahead and t.cannot_be_beaten and t.is_rival(t.holder),
    Way.TAKES_THE_LEAD: lambda t: (
        t.ahead and t.cannot_be_beaten and t.is_rival(t.seat) and t.nil(t.seat)
    ),
    Way.TRUMPS: lambda t: t.ahead and t.top.suit is not t.card.suit is SPADES,
    Way.TAKES_FROM_PARTNER: lambda t: t.ahead and t.holder is t.partner and t.cannot_be_beaten,
    Way.TOP_OF_SUIT: lambda t: t.ahead and not t.above(t.card) and t.card.suit is not SPADES,
    Way.FORCES: lambda t: t.ahead and t.shuts_out(t.top) and t.is_rival(t.holder),
    Way.BACKS_UP: lambda t: t.ahead and t.shuts_out(t.top) and t.holder is t.partner,
    Way.GOES_OVER: lambda t: t.ahead,
    Way.MAY_BE_BEATEN: lambda t: t.ahead and t.behind and _stronger(t.cards[0], t.card),
    Way.JUST_ENOUGH: lambda t: t.ahead and t.keeps and _stronger(t.cards[0], t.card),
    Way.HARDER_TO_BEAT: lambda t: (
        t.ahead and t.keeps and t.tops(t.cards[0]) and t.shuts_out(t.cards[0])
    ),
    Way.SPENDS_NOW: lambda t: t.ahead and t.keeps,
    Way.SPENDS_HIGH: lambda t: (
        t.ahead and t.keeps and t.tops(t.cards[0]) and _stronger(t.card, t.cards[0])
    ),
    Way.SPENDS_ON_PARTNERS: lambda t: t.holder is t.partner and not t.behind and t.keeps,
    Way.HOLDS_BACK: lambda t: t.under and t.keeps,
    Way.CANNOT_WIN: lambda t: t.cannot_win and t.keeps,
    Way.LEADS_OVER_NIL: lambda t: (
        t.leads and t.seat is t.partner and t.nil(t.seat) and len(t.above(t.card)) <= 2
    ),
    Way.PASSES_TO_GET_VOID: lambda t: (
        t.nil(t.partner) and all(set(t.holding(c.suit)) <= set(t.move.cards) for c in t.cards)
    ),
    Way.DUCKS_HIGH: lambda t: (
        t.under
        and t.above(t.card) == t.above(max(c for c in t.holding(t.card.suit) if not t.tops(c)))
    ),
    Way.DISCARDS_HIGH: lambda t: t.under and not t.holding(t.state.trick.led),
    Way.LEADS_UNDER_NIL: lambda t: (
        t.leads and t.above(t.card) and t.is_rival(t.seat) and t.nil(t.seat)
    ),
    Way.DUCKS: lambda t: t.under and t.keeps and t.tops(t.cards[0]),
    Way.DOES_NOT_TRUMP: lambda t: (
        t.under and t.keeps and t.top.suit is not t.cards[0].suit is SPADES
    ),
    Way.UNLOADS: lambda t: t.under and t.keeps,
    Way.KEEPS: lambda t: t.keeps,
    Way.KEEPS_GUARD: lambda t: t.under and t.keeps and _stronger(t.cards[1], t.cards[0]),
    Way.VOIDS_TO_TRUMP: lambda t: (
        t.holding(t.card.suit) == [t.card] and t.card.suit is not SPADES and t.holding(SPADES)
    ),
    Way.VOIDS: lambda t: t.holding(t.card.suit) == [t.card] and t.out(t.card.suit),
    Way.STAYS_UNDER: lambda t: t.under,
    Way.LOSES_CHEAPLY: lambda t: (
        t.cannot_win and t.above(t.card) == t.above(min(t.holding(t.card.suit)))
    ),
    Way.LOSES_HIGH: lambda t: t.cannot_win and t.keeps and _stronger(t.card, t.cards[0]),
    Way.CASHES: lambda t: t.leads and not t.above(t.card),
    Way.DRAWS_TRUMPS: lambda t: t.card.suit is SPADES and t.out(SPADES) and not t.above(t.card),
    Way.LEADS_FOR_DISCARD: lambda t: t.nil(t.seat) and not t.holding(t.card.suit, t.seat),
    Way.LEADS_FOR_TRUMP: lambda t: t.leads and t.seat is t.partner and t.lacks(t.card.suit),
    Way.FORCES_TRUMP: lambda t: t.leads and t.is_rival(t.seat) and t.lacks(t.card.suit),
    Way.AVOIDS_TRUMP: lambda t: t.keeps and t.lacks(t.cards[0].suit) and t.out(SPADES),
    Way.LEADS_LOWEST_LEFT: lambda t: t.leads and t.above(t.card) == set(t.out(t.card.suit)),
    Way.LEADS_AT_NIL: lambda t: (
        t.is_rival(t.seat)
        and t.nil(t.seat)
        and set(t.out(t.card.suit)) - t.above(t.card) == set(t.cards)
    ),
    Way.LEADS_TO_BE_TRUMPED: lambda t: t.leads and not t.out(t.card.suit) and t.out(SPADES),
    Way.LEADS_LOW: lambda t: t.leads and t.above(t.card) == set(t.cards),
    Way.LEADS_HIGH: lambda t: t.leads and t.cards and t.above(t.card) == set(t.cards),
    Way.DRIVES_OUT: lambda t: (
        t.cards[1] in t.hand and t.above(t.card) == t.above(t.cards[1]) == {t.cards[0]}
    ),
    Way.WAITS: lambda t: t.leads and t.keeps and t.cards[0].suit is not t.card.suit,
    Way.LEADS_FROM: lambda t: t.leads and len(t.above(t.card)) >= 3,
    Way.LEADS_THROUGH: lambda t: (
        t.leads and t.seat is t.me.left and t.state.bids[t.seat].tricks > 3
    ),
    Way.LEADS_SHORT: lambda t: t.leads and len(t.holding(t.card.suit)) == 2 and t.holding(SPADES),
    Way.SECOND_HAND_LOW: lambda t: (
        len(t.behind) == 2 and t.keeps and t.above(t.card) == t.above(min(t.holding(t.card.suit)))
    ),
    Way.THIRD_HAND_HIGH: lambda t: (
        len(t.behind) == 1 and t.ahead and t.above(t.card) == t.above(max(t.holding(t.card.suit)))
    ),
    Way.FINESSE: lambda t: (
        len(t.behind) == 1
        and t.ahead
        and t.above(t.card) == {t.cards[0]}
        and t.cards[1] in t.hand
        and not t.above(t.cards[1])
    ),
    Way.LEAVES_IT_TO_PARTNER: lambda t: t.under and t.holder is t.partner and not t.nil(t.holder),
}


def _played(t, seat, number):
    return dict(t.state.tricks[number - 1].plays)[seat]


def _shows_out(t, c):
    led, held = t.state.tricks[c.number - 1].led, t.holding(c.suit, c.seat)
    return led is c.suit is not _played(t, c.seat, c.number).suit and not held


def _tricks_short(t, side):
    counting = [s for s in side.seats if t.state.rules.nil_tricks_count or not t.state.bid_nil(s)]
    return t.state.contract(side) - sum(t.state.taken[seat] for seat in counting)


def _tricks_bid(t):
    return sum(t.state.contract(side) or 0 for side in t.state.rules.sides)


CLUES = {
    Fact.TRUMPED: lambda t, c: _shows_out(t, c) and _played(t, c.seat, c.number).suit is SPADES,
    Fact.DID_NOT_FOLLOW: _shows_out,
    Fact.COULD_NOT_WIN: lambda t, c: t.state.rules.has_duty and c.card not in t.state.hands[c.seat],
    Fact.CARD_GONE: lambda t, c: c.card in t.state.tricks[c.number - 1].cards,
    Fact.CARDS_OUT: lambda t, c: len(t.out(c.suit)) == c.number,
    Fact.HIGH_BID: lambda t, c: t.state.bids[c.seat] == Bid(c.number),
    Fact.TIGHT_BIDS: lambda t, c: _tricks_bid(t) == c.number >= 12,
    Fact.SLACK_BIDS: lambda t, c: _tricks_bid(t) == c.number < 13,
    Fact.NEEDS: lambda t, c: _tricks_short(t, c.side) == c.number,
    Fact.NEAR_THE_LIMIT: lambda t, c: (
        _tricks_short(t, c.side) + t.state.rules.overtrick_limit == c.number
    ),
    Fact.BAGS: lambda t, c: t.state.totals[c.side].bags == c.number,
}


def _count_is_true(t, reason):
    """The bid differs from the count the way that is said, for cards that are held."""
    gap = t.state.share(t.me, t.move) - len(t.cards)
    if (difference := difference_from_the_count(reason)) is None:
        return gap == 0
    says_more = difference.adjustment.name.startswith("MORE")
    is_short = difference.suit is None or len(t.holding(difference.suit)) <= 2
    return gap and says_more == (gap > 0) and set(difference.cards) <= set(t.hand) and is_short


def untruths(state, reason):
    """What is false in a reason for the seat on turn, or unfit for its rules."""
    truth, evidence = Truth(state, reason), reason.evidence
    text = word_reason(reason, replace(COMPASS, you=state.turn))
    own = state.rules.side_of(state.turn)
    checks = {
        reason.means.way.name: FACTS[reason.means.way](truth),
        "an illegal move": reason.move in truth.legal and reason.against in (None, *truth.legal),
        "forced": reason.aim is None or (reason.aim is Aim.FORCED) == (len(truth.legal) == 1),
        "team words in Solo": state.rules.partners or not OF_A_TEAM.search(text),
        "no sentence": text.endswith(".") and text[0].isupper() and "None" not in text,
    }
    checks["a figure before Why?"] = "%" not in word_explanation(reason, COMPASS)
    if clue := clue_for(reason):
        checks[clue.fact.name] = CLUES[clue.fact](truth, clue)
    if reason.means.way is Way.COUNT:
        checks["the count"] = _count_is_true(truth, reason)
    if reason.gives_up is not None:
        checks["no nil to give up"] = truth.nil(reason.gives_up) and reason.gives_up in own.seats
    for seat, _ in reason.outlook.assumed if reason.outlook else ():
        checks["it has bid"] = state.bids[seat] is None and seat is not state.turn
    for each in filter(None, (evidence, reason.route)):
        is_ours = (
            each.subject in own.seats if each.measure is Measure.NIL_HOLDS else each.subject is own
        )
        checks["whose it is"] = is_ours != (each.aim in (Aim.SET, Aim.BREAK_NIL, Aim.BAG_THEM))
        if each.measure is Measure.NIL_HOLDS:
            checks["no such nil"] = truth.nil(each.subject)
    return [f"{name}: {text}" for name, holds in checks.items() if not holds]
