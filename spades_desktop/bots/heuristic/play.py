"""Card play: each card is priced by what it does to this trick and what it leaves behind."""

from math import fsum, prod

from spades_desktop.bots.heuristic.ending import ending_points, is_ending
from spades_desktop.bots.heuristic.knowledge import SPADES, Knowledge, above, below
from spades_desktop.bots.heuristic.outlook import SoloOutlook, TeamOutlook
from spades_desktop.bots.heuristic.reserves import Reserves
from spades_desktop.bots.heuristic.valuation import height, masters, nil_safety
from spades_desktop.engine import HAND_SIZE, SEATS, Card, Seat, Suit, View, beats

PARTNER_FOLLOWS = 0.35  # the net gain when partner wins with a card that had its own prospects
PARTNER_TRUMPS = 0.65  # the same for a ruff
BEATS_IF_ABLE = 0.75  # how often an opponent who can beat a card does so
BEATS_ONCE_MADE = 0.5  # the same, once there is no contract to make or to set
COVER = 0.08  # the share of partner's nil that rests on each high card kept
LAST_COVER = 0.1  # added for the only one that stands over small cards in its suit
UNDERLEAD = 0.01  # the share of an opponent's nil that hangs on each low card kept
FORCING = 0.1  # tricks gained by making the last hand pay for the trick
TRUMP = 0.5  # what being a spade adds to a card's strength, where a master has 1
SPARE_STRENGTH = 0.01  # tricks that a strong card is worth beyond those counted for it
NIL_COVERED = 0.95  # how often partner overtakes the seat's own nil when able
NIL_SPARED = 0.1  # how often anyone else does so by choice
OTHER_NIL_COVERED = 0.85  # how often the partner of another nil covers it when able
ALSO_FORCED = 0.6  # how often a seat that must beat the best card so far beats the nil's too
NIL_LUCK = 0.05  # the chance left to a nil that looks hopeless
SMALL = 0.4  # a card that beats less than this share of those out covers nothing
UNLIKELY = 0.25  # a chance that the last seat beats partner's card, too small to guard against
LOWER_FIRST = 0.001  # points a rank, to break ties
TIE = 1e-6

# Points added to this trick, as estimates can be wrong, while our contract or theirs is in doubt.
SECURING = 4.0
SETTING = 4.0


def best_card(view: View, legal: list[Card]) -> Card:
    known = Knowledge(view)
    if view.seat in known.nils:
        safe = [card for card in legal if view.trick.cards and not beats(card, view.trick.best)]
        return max(safe or legal, key=lambda card: (_nil_survives(known, card), card.rank))
    choices = _choices(known, legal)
    return choices[0] if len(choices) == 1 else max(choices, key=_CardPricer(known).points)


def card_prices(view: View) -> dict[Card, float]:
    """The worth in points of each card to consider, for a seat that has no nil to keep."""
    known = Knowledge(view)
    pricer = _CardPricer(known)
    return {card: pricer.points(card) for card in _choices(known, view.playable)}


def _choices(known: Knowledge, legal: list[Card]) -> list[Card]:
    """The cards to consider: the lowest of each run of equals and, in an ending, the best.

    Partner's winner is left alone, unless only bags are at stake and a high card can be shed on it.
    """
    view = known.view
    choices = [card for card in legal if not _has_lower_equal(known, card)]
    if len(choices) == 1:
        return choices
    if is_ending(view):
        points = ending_points(view, choices)
        choices = [card for card in choices if points[card] > max(points.values()) - TIE]
    elif not any(0 < view.tricks_needed(side) <= view.tricks_left for side in view.rules.sides):
        return choices
    if partner_has_the_trick(known):
        return [card for card in choices if not beats(card, view.trick.best)] or choices
    return choices


def partner_has_the_trick(known: Knowledge) -> bool:
    """Whether partner is winning, has no nil to keep, and needs no help from this seat."""
    view, trick = known.view, known.view.trick
    if not trick.led or trick.winner is not known.partner or known.partner in known.nils:
        return False
    # A higher card of the suit led is no help against a trump.
    threat = known.can_follow_higher if known.mine[trick.led] else known.can_beat
    return all(threat(seat, trick.led, trick.best) < UNLIKELY for seat in _still_to_play(view))


def _has_lower_equal(known: Knowledge, card: Card) -> bool:
    """Whether the hand holds a lower card that does just the same."""
    live = known.out[card.suit]
    for played in known.view.trick.cards:
        live |= (played.suit is card.suit) << played.rank
    return known.mine[card.suit] & below(card.rank) > live & below(card.rank)


def _still_to_play(view: View) -> tuple[Seat, ...]:
    me = view.seat
    return (me.left, me.partner, me.right)[: 3 - len(view.trick.cards)]


def _nil_survives(known: Knowledge, card: Card) -> float:
    """How likely the seat's own nil is to get through this trick and the rest."""
    view = known.view
    trick = view.trick
    wins = float(not trick.cards or beats(card, trick.best))
    for seat in _still_to_play(view) if wins else ():
        led = trick.led or card.suit
        willing = NIL_COVERED if seat is known.partner and seat not in known.nils else NIL_SPARED
        forced = known.must_beat(seat, led, card)
        wins *= 1 - forced - willing * max(known.can_beat(seat, led, card) - forced, 0)
    rest = {**known.mine, card.suit: known.mine[card.suit] ^ 1 << card.rank}
    return (1 - wins) * (NIL_LUCK + nil_safety(rest, known.out))


class _CardPricer:
    """Prices the cards of a seat that has no nil of its own to look after."""

    def __init__(self, known: Knowledge) -> None:
        self.known = known
        self.view = view = known.view
        self.reserves = Reserves(known)
        self.outlook = TeamOutlook(known) if view.rules.partners else SoloOutlook(known)
        self.behind = _still_to_play(view)
        self.opponents_behind = [seat for seat in self.behind if seat is not known.partner]
        self.best = view.trick.best if view.trick.cards else None
        self.holder = view.trick.winner if self.best else view.seat
        self.needs = [view.tricks_needed(view.rules.side_of(seat)) for seat in SEATS]
        left, sure = view.tricks_left, masters(known.mine[SPADES], known.out[SPADES])
        self.in_hand = SECURING if sure < self.needs[view.seat] <= left else 0.0
        if view.rules.partners and 0 < self.needs[view.seat.left] <= left:
            self.in_hand += SETTING

    def points(self, card: Card) -> float:
        me, known, worth = self.view.seat, self.known, self.outlook.worth
        led = self.view.trick.led or card.suit
        best, holder = self.best, self.holder
        if best is None or beats(card, best):
            best, holder = card, me
        kept = self.reserves.after(card, led, self._draws_out(card, led) if holder is me else 0)
        takers = (self._team_takers if self.view.rules.partners else self._solo_takers)(
            led, best, holder
        )
        lost = worth(None, kept)
        trick = worth(me, self.reserves.on_lead(card, kept)) - lost + self.in_hand
        points = lost + takers.pop(me, 0) * trick
        for seat, chance in takers.items():
            if chance and seat not in known.nils:
                in_hand = self.in_hand if seat is known.partner else 0
                points += chance * (worth(seat, kept) - lost + in_hand)
        strength = height(card.rank, known.out[card.suit]) ** 2
        if card.suit is SPADES:
            strength += TRUMP
        time_left = 1 - len(self.view.tricks) / HAND_SIZE
        for bidder in known.nils:
            lasting = (COVER if bidder is known.partner else UNDERLEAD) * strength * time_left
            if bidder is known.partner and self._is_last_cover(card):
                lasting += LAST_COVER * (1 - known.lacks(bidder, card.suit))
            broken = worth(bidder, kept) - lost
            points += broken * (self._stuck(bidder, led, best, holder) + lasting)
        # Other things equal: keep high cards while tricks are wanted, and shed them otherwise.
        return points - SPARE_STRENGTH * strength * trick - LOWER_FIRST * card.rank

    def _is_last_cover(self, card: Card) -> bool:
        """Whether the card is high, and leaves only small ones to follow suit with."""
        out, rest = self.known.out[card.suit], self.known.mine[card.suit] ^ 1 << card.rank
        return bool(rest) and height(rest.bit_length() - 1, out) < SMALL < height(card.rank, out)

    def _takes(self, seat: Seat, led: Suit, best: Card) -> float:
        """The chance that an opponent who is still to play beats ``best``."""
        if seat in self.known.nils:
            return self.known.must_beat(seat, led, best)
        need = max(self.needs) if self.view.rules.partners else self.needs[seat]
        willing = BEATS_IF_ABLE if need or self.view.bids_itself else BEATS_ONCE_MADE
        return willing * self.known.can_beat(seat, led, best)

    def _team_takers(self, led: Suit, best: Card, holder: Seat) -> dict[Seat, float]:
        """The tricks that the seat and its partner stand to gain from this one."""
        known, me = self.known, self.view.seat
        stands = prod(1 - self._takes(seat, led, best) for seat in self.opponents_behind)
        own = stands if holder is me else 0.0
        partners = stands if holder is me.partner else 0.0
        if len(self.behind) == 1 and holder is me and best.suit is led:
            own += FORCING * (1 - stands) * height(best.rank, known.out[led])
        if me.partner in self.behind:
            # Partner outbids an opponent about half the time that both can beat the card.
            needed = (1 - stands) / 2 + stands - own
            partners += needed * (
                PARTNER_FOLLOWS * known.can_follow_higher(me.partner, led, best)
                + PARTNER_TRUMPS * known.can_trump(me.partner, led, best) * (2 - stands)
            )
        return {me: own, me.partner: partners}

    def _solo_takers(self, led: Suit, best: Card, holder: Seat) -> dict[Seat, float]:
        """Each seat's chance of taking this trick."""
        takes = {seat: self._takes(seat, led, best) for seat in self.behind}
        stands, total = prod(1 - chance for chance in takes.values()), fsum(takes.values())
        beaten = {seat: (1 - stands) * chance / total for seat, chance in takes.items() if chance}
        return {holder: stands, **beaten}

    def _draws_out(self, card: Card, led: Suit) -> float:
        """The chance that an opponent spends a higher card of the suit to beat this one."""
        if card.suit is not led:
            return 0.0
        stands = 1.0
        for opponent in self.opponents_behind:
            stands *= self.known.lacks(opponent, led, above(card.rank))
        return 1 - stands

    def _stuck(self, bidder: Seat, led: Suit, best: Card, holder: Seat) -> float:
        """The chance that a nil bidder is left to win this trick."""
        known = self.known
        if bidder not in self.behind and bidder is not holder:
            return 0.0
        chance = 1.0 if bidder is holder else known.must_beat(bidder, led, best)
        for seat in self.behind:
            if seat is self.view.rules.partner_of(bidder):
                chance *= 1 - OTHER_NIL_COVERED * known.can_beat(seat, led, best)
            elif seat is not bidder:
                chance *= 1 - known.must_beat(seat, led, best) * (
                    1 if bidder is holder else ALSO_FORCED
                )
        return chance
