"""What one card does that another would not."""

from spades_desktop.coach.reasons import Aim, Evidence, Means, Way
from spades_desktop.engine import (
    JACK,
    TEN,
    Bid,
    Card,
    Seat,
    Suit,
    View,
    beats,
    clockwise,
    count_trumps,
    ruled_out,
    unseen_cards,
    voids,
)

_FEW = 2  # cards that are worth naming one by one
_LITTLE_ROOM = 3  # cards that a nil could duck with
_HIGH_BID = 4
_TWO_ROUNDS = 6  # cards of a suit that the other seats need, for all to follow twice
_HOLDING = 3  # the most cards of a suit that are named as kept


def faces_a_nil(seen: View) -> bool:
    """Whether a rival is on nil, so that low cards are worth keeping."""
    own = seen.rules.side_of(seen.seat).seats
    return any(seen.nil_stands(seat) for seat in clockwise(seen.seat) if seat not in own)


class CardChoice:
    """Works out what ``card`` does that ``other`` would not, toward the aim of ``evidence``.

    There may be no other card, and no evidence.
    """

    def __init__(
        self, seen: View, card: Card, other: Card | None, evidence: Evidence | None
    ) -> None:
        self._seen, self._card, self._other = seen, card, other
        self._unseen, self._voids = unseen_cards(seen), voids(seen)
        self._partner = seen.rules.partner_of(seen.seat)
        self._behind = clockwise(seen.seat)[1 : 4 - len(seen.trick.cards)]
        self._aim = aim = evidence.aim if evidence else None
        nil = evidence.subject if evidence and aim in (Aim.NIL, Aim.BREAK_NIL) else None
        self._nil = nil if isinstance(nil, Seat) else None  # whose nil is at stake
        if aim is None and self._partner is not None and seen.nil_stands(self._partner):
            self._nil = self._partner
        self._covers = self._nil is not None and self._nil is self._partner
        self._attacks = aim is Aim.BREAK_NIL
        own_nil = self._nil is seen.seat or (aim is None and seen.nil_stands(seen.seat))
        # Near an overtrick limit, a contract is kept, or a rival's defeated, by losing tricks.
        by_ducking = bool(
            evidence and aim in (Aim.MAKE, Aim.SET) and seen.must_duck(evidence.subject)
        )
        self._shuns_tricks = own_nil or by_ducking or aim in (Aim.FEWER_BAGS, Aim.BAG_THEM)
        self._wants_tricks = aim in (Aim.MAKE, Aim.SET, Aim.POINTS) and not by_ducking

    def means(self) -> Means:
        if not self._seen.trick.cards:
            return self._lead()
        if technique := self._by_position():
            return technique
        return self._going_ahead() if self._is_ahead(self._card) else self._staying_under()

    def _by_position(self) -> Means | None:
        """The techniques of the second and the third to play, where tricks are wanted."""
        seen, card, holding = self._seen, self._card, self._holding(self._card.suit)
        a_nil_stands = any(map(seen.nil_stands, (seen.trick.winner, *self._behind)))
        if self._shuns_tricks or self._nil is not None or a_nil_stands:
            return None
        top, higher = holding[0], self._higher_out(card)
        if card.suit is not seen.trick.led or not self._is_ahead(top) or not higher:
            return None
        is_lowest = higher == self._higher_out(holding[-1])
        is_highest = higher == self._higher_out(top)
        if len(self._behind) == 2 and is_lowest and not is_highest and top.rank >= JACK:
            return Means(Way.SECOND_HAND_LOW, (top,))
        if len(self._behind) != 1 or not self._is_ahead(card):
            return None
        if card.suit in self._voids[self._behind[0]] or self._duty_clears_the_way():
            return None
        if len(higher) == 1 and top > higher[0]:
            return Means(Way.FINESSE, (higher[0], top))
        if is_highest and not is_lowest and self._shuts_out(seen.trick.best):
            return Means(Way.THIRD_HAND_HIGH)
        return None

    def _going_ahead(self) -> Means:
        seen, card, other = self._seen, self._card, self._other
        holder = seen.trick.winner
        if other is None and all(map(self._is_ahead, seen.playable)):
            dearest = max(seen.playable, key=lambda held: (held.suit is Suit.SPADES, held.rank))
            if self._higher_out(card) != self._higher_out(dearest) and beats(dearest, card):
                return Means(Way.JUST_ENOUGH, (dearest,))
            lowest = min(held for held in seen.playable if held.suit is card.suit)
            if faces_a_nil(seen) and lowest != card:
                return Means(Way.SPENDS_HIGH, (lowest,))
        if not self._shuns_tricks and self._duty_clears_the_way():
            return Means(Way.HIGHER_ARE_RULED_OUT)
        if other and self._is_ahead(other):
            if beats(other, card) and self._attacks and self._nil in self._behind:
                return Means(Way.NO_ROOM_FOR_NIL, seat=self._nil)
            if beats(other, card) and self._shuns_tricks and not self._is_sure(card):
                return Means(Way.MAY_BE_BEATEN, (other,))
            if beats(other, card):
                return Means(Way.JUST_ENOUGH, (other,))
            if self._shuns_tricks or self._is_sure(other):
                return Means(Way.SPENDS_HIGH, (other,))
            if self._wants_tricks and self._shuts_out(other):
                return Means(Way.HARDER_TO_BEAT, (other,))
        if holder is self._partner and seen.nil_stands(holder):
            return Means(Way.COVERS)
        if self._covers and self._nil in self._behind:
            return Means(Way.ROOM_FOR_NIL, seat=self._nil)
        if holder is self._partner and other and self._shuns_tricks and not self._behind:
            return Means(Way.SPENDS_ON_PARTNERS, (other,))
        if other and self._shuns_tricks:
            return Means(Way.SPENDS_NOW, (other,))
        if self._attacks and self._is_sure(card) and self._nil is not holder:
            return Means(Way.TAKES_THE_LEAD, seat=self._nil)
        return Means(self._how_it_wins())

    def _duty_clears_the_way(self) -> bool:
        """Whether higher cards of the suit led are out, but the duty has placed them elsewhere."""
        seen, card = self._seen, self._card
        higher, denied = self._higher_out(card), ruled_out(seen)
        following = [seat for seat in self._behind if card.suit not in self._voids[seat]]
        return bool(higher and following and card.suit is seen.trick.led) and all(
            denied[seat].issuperset(higher) for seat in following
        )

    def _shuts_out(self, weaker: Card) -> bool:
        """Whether a card of its suit is out that beats ``weaker``, but not this one."""
        rivals = self._out(self._card.suit) if self._behind else ()
        return any(beats(out, weaker) and not beats(out, self._card) for out in rivals)

    def _how_it_wins(self) -> Way:
        card, best = self._card, self._seen.trick.best
        from_partner = self._seen.trick.winner is self._partner
        shuts_out = self._shuts_out(best)
        if from_partner and shuts_out:
            return Way.BACKS_UP
        if from_partner:
            return Way.TAKES_FROM_PARTNER if self._is_sure(card) else Way.GOES_OVER
        if card.suit is not best.suit:
            return Way.TRUMPS
        if self._is_sure(card):
            return Way.TAKES
        if not self._higher_out(card):
            return Way.TOP_OF_SUIT
        return Way.FORCES if shuts_out else Way.GOES_OVER

    def _staying_under(self) -> Means:
        seen, card, other = self._seen, self._card, self._other
        holder = seen.trick.winner
        if other is None or self._is_ahead(other):
            if seen.nil_stands(holder) and holder is not self._partner:
                return Means(Way.LEAVES_NIL_WINNING)
            if other is None:
                return self._plain_loser()
            would_trump = other.suit is not seen.trick.best.suit
            if self._attacks and self._nil in self._behind:
                if would_trump:
                    return Means(Way.NO_TRUMP_FOR_NIL, (other,), self._nil)
                return Means(Way.NO_ROOM_FOR_NIL, seat=self._nil)
            if not self._shuns_tricks:
                return self._saving(other)
            if shedding := self._shedding():
                return shedding
            return Means(Way.DOES_NOT_TRUMP if would_trump else Way.DUCKS, (other,))
        if card.suit is not other.suit and self._is_last_of_a_side_suit():
            if self._shuns_tricks:
                return Means(Way.VOIDS)
            if count_trumps(seen.hand or ()) and not self._attacks:
                return Means(Way.VOIDS_TO_TRUMP)
        is_shed = card > other if card.suit is other.suit else self._shuns_tricks
        if is_shed:
            return Means(Way.UNLOADS, (other,))
        top = self._holding(other.suit)[0]
        guarded = top != other and top.rank >= JACK and self._higher_out(top)
        if self._wants_tricks and guarded and card.suit is not other.suit:
            return Means(Way.KEEPS_GUARD, (other, top))
        return self._saving(other)

    def _shedding(self) -> Means | None:
        """The means of a card that loses by choice, if it is also a good one to be rid of."""
        card, holding = self._card, self._holding(self._card.suit)
        if card.suit is not self._seen.trick.led:
            is_high = card.rank >= JACK and self._higher_out(card) == self._higher_out(holding[0])
            return Means(Way.DISCARDS_HIGH) if is_high and card.suit is not Suit.SPADES else None
        losers = [held for held in holding if not self._is_ahead(held)]
        highest, lowest = self._higher_out(losers[0]), self._higher_out(losers[-1])
        return Means(Way.DUCKS_HIGH) if self._higher_out(card) == highest != lowest else None

    def _saving(self, kept: Card) -> Means:
        if self._is_partners_trick and (self._is_ahead(kept) or kept.suit is self._card.suit):
            return Means(Way.LEAVES_IT_TO_PARTNER)
        could_win = any(map(self._is_ahead, self._seen.playable))
        return Means(Way.HOLDS_BACK if could_win else Way.CANNOT_WIN, (kept,))

    @property
    def _is_partners_trick(self) -> bool:
        holder = self._seen.trick.winner
        return holder is self._partner and not self._seen.nil_stands(holder)

    def _plain_loser(self) -> Means:
        card, lowest = self._card, self._holding(self._card.suit)[-1]
        is_low = self._higher_out(card) == self._higher_out(lowest) and card.rank < JACK
        winners = [held for held in self._seen.playable if self._is_ahead(held)]
        if card != lowest and not is_low:
            way = Way.UNLOADS if winners or faces_a_nil(self._seen) else Way.LOSES_HIGH
            return Means(way, (lowest,))
        if self._is_partners_trick and not self._shuns_tricks:
            return Means(Way.LEAVES_IT_TO_PARTNER)
        if not winners:
            return Means(Way.LOSES_CHEAPLY)
        is_a_duck = self._shuns_tricks and card.suit is self._seen.trick.led
        return Means(Way.DUCKS, (winners[0],)) if is_a_duck else Means(Way.STAYS_UNDER)

    def _lead(self) -> Means:
        card, partner = self._card, self._partner
        higher, out = self._higher_out(card), self._out(card.suit)
        if self._covers and partner is not None and card.suit in self._voids[partner]:
            return Means(Way.LEADS_FOR_DISCARD, seat=partner)
        if at_a_nil := self._at_a_nil():
            return at_a_nil
        if (
            self._attacks
            and higher
            and self._nil is not None
            and card.suit not in self._voids[self._nil]
        ):
            return Means(Way.LEADS_UNDER_NIL, higher, self._nil)
        if (self._attacks or self._shuns_tricks) and higher:
            return Means(Way.LEADS_LOWEST_LEFT) if higher == out else Means(Way.LEADS_LOW, higher)
        if self._shuns_tricks and not out and self._out(Suit.SPADES):
            return Means(Way.LEADS_TO_BE_TRUMPED)
        if self._covers and len(higher) <= _FEW and any(lower < card for lower in out):
            return Means(Way.LEADS_OVER_NIL, seat=partner)
        if not higher and not self._shuns_tricks:
            return Means(Way.DRAWS_TRUMPS if card.suit is Suit.SPADES and out else Way.CASHES)
        trumpers = self._may_trump(card.suit)
        if partner in trumpers and not self._shuns_tricks:
            return Means(Way.LEADS_FOR_TRUMP, seat=partner)
        if not self._shuns_tricks and (plan := self._from_a_sequence()):
            return plan
        if self._is_last_of_a_side_suit() and count_trumps(self._seen.hand or ()):
            return Means(Way.VOIDS if self._shuns_tricks else Way.VOIDS_TO_TRUMP)
        if not self._shuns_tricks and (plan := self._not_led()):
            return plan
        if rivals := [seat for seat in trumpers if seat is not partner]:
            return Means(Way.FORCES_TRUMP, seat=rivals[0])
        return self._plain_lead(higher)

    def _at_a_nil(self) -> Means | None:
        """The means of a low lead in a suit that a rival on nil may have to follow."""
        card, seen = self._card, self._seen
        lower = tuple(out for out in self._out(card.suit) if out < card)
        if len(lower) > min(_LITTLE_ROOM, len(self._higher_out(card)) - 1):
            return None
        for seat in self._behind:
            is_target = seat is self._nil if self._attacks else self._aim is None
            on_nil = seat is not self._partner and seen.nil_stands(seat)
            if is_target and on_nil and card.suit not in self._voids[seat]:
                return Means(Way.LEADS_AT_NIL, lower, seat)
        return None

    def _from_a_sequence(self) -> Means | None:
        card, higher = self._card, self._higher_out(self._card)
        others = (held for held in self._holding(card.suit) if held != card)
        equal = next((held for held in others if self._higher_out(held) == higher), None)
        return Means(Way.DRIVES_OUT, (*higher, equal)) if equal and len(higher) == 1 else None

    def _not_led(self) -> Means | None:
        """What is wrong with leading the other card's suit."""
        other = self._other
        if other is None or other.suit is self._card.suit:
            return None
        if rivals := [seat for seat in self._may_trump(other.suit) if seat is not self._partner]:
            return Means(Way.AVOIDS_TRUMP, (other,), rivals[0])
        kept = self._holding(other.suit)[:_HOLDING]
        has_a_gap = any(0 < len(self._higher_out(held)) <= _FEW for held in kept)
        if self._wants_tricks and kept[1:] and kept[0].rank >= JACK and has_a_gap:
            return Means(Way.WAITS, tuple(held for held in kept if held.rank >= TEN))
        return None

    def _plain_lead(self, higher: tuple[Card, ...]) -> Means:
        other, holding = self._other, self._holding(self._card.suit)
        if not higher:
            return Means(Way.KEEPS, (other,)) if other else Means(Way.CASHES)
        suit, trumps = self._card.suit, count_trumps(self._seen.hand or ())
        is_short = suit is not Suit.SPADES and len(holding) == _FEW <= trumps
        if is_short and len(self._out(suit)) > _TWO_ROUNDS and self._nil is None:
            return Means(Way.LEADS_SHORT)
        if other and (self._wants_tricks or self._covers) and self._is_stronger(other):
            return Means(Way.KEEPS, (other,))
        if len(higher) <= _FEW:
            return Means(Way.LEADS_HIGH, higher)
        if self._next_seat_bid_most():
            return Means(Way.LEADS_THROUGH, seat=self._behind[0])
        return Means(Way.LEADS_FROM)

    def _next_seat_bid_most(self) -> bool:
        """Whether the next seat made the highest bid, and a high one, with tricks still to take."""
        seen, (following, *later) = self._seen, self._behind
        if self._partner is None or seen.rules.bids_count_trumps or seen.names_total(following):
            return False
        shares = {
            seat: seen.share(seat, call) if type(call := seen.bids[seat]) is Bid else 0
            for seat in self._behind
        }
        highest = shares[following] >= max(_HIGH_BID, *(shares[seat] + 1 for seat in later))
        return highest and seen.taken[following] < shares[following] - 1

    def _is_stronger(self, other: Card) -> bool:
        return beats(other, self._card) or len(self._higher_out(other)) < _FEW

    def _may_trump(self, suit: Suit) -> list[Seat]:
        """The seats still to play that are known to be out of a side suit, and may have trumps.

        A nil would not want to.
        """
        if suit is Suit.SPADES or not self._out(Suit.SPADES):
            return []
        lacking = {
            seat: self._voids[seat] for seat in self._behind if not self._seen.nil_stands(seat)
        }
        return [seat for seat in lacking if lacking[seat] & {suit, Suit.SPADES} == {suit}]

    def _is_ahead(self, card: Card) -> bool:
        return beats(card, self._seen.trick.best)

    def _is_sure(self, card: Card) -> bool:
        """Whether a card that goes ahead is certain to win the trick."""
        return not self._behind or not any(beats(out, card) for out in self._unseen)

    def _is_last_of_a_side_suit(self) -> bool:
        suit = self._card.suit
        return suit is not Suit.SPADES and len(self._holding(suit)) == 1 and bool(self._out(suit))

    def _higher_out(self, card: Card) -> tuple[Card, ...]:
        return tuple(out for out in self._out(card.suit) if out > card)

    def _out(self, suit: Suit) -> tuple[Card, ...]:
        return tuple(card for card in self._unseen if card.suit is suit)

    def _holding(self, suit: Suit) -> tuple[Card, ...]:
        return tuple(held for held in self._seen.hand or () if held.suit is suit)
