"""Card counting: which cards are out, and how likely each seat is to hold them.

A set of cards of one suit is a bit mask, with a bit for each rank.
"""

from math import comb, fsum

from spades_desktop.engine import (
    JACK,
    SEATS,
    SUITS,
    Card,
    Deck,
    Hand,
    Seat,
    Suit,
    View,
    beats,
    clockwise,
    trumps_held,
    voids,
)

Masks = dict[Suit, int]

SPADES = Suit.SPADES
HONOURS = -1 << JACK
NIL_SPADE_SHARE = 0.6  # a nil bidder's spades, against another seat's
NIL_SMALL_CARD, NIL_HONOUR_DISCOUNT = 1.2, 0.7  # the same for a small card, and less for an honour
LATE_TRICK = 9  # from here on, a seat may be left with nothing but trumps
FITTING_ROUNDS = 3


def above(rank: int) -> int:
    return -2 << rank


def below(rank: int) -> int:
    return (1 << rank) - 1


def masks_of(cards: Hand) -> Masks:
    masks = dict.fromkeys(SUITS, 0)
    for rank, suit, _ in cards:
        masks[suit] |= 1 << rank
    return masks


_DECKS = {deck: masks_of(deck.cards) for deck in Deck}


class Knowledge:
    """What a seat that remembers every card can tell about the other three."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.partner = view.rules.partner_of(view.seat)
        self.opponents = [seat for seat in clockwise(view.seat)[1:] if seat is not self.partner]
        self.mine = masks_of(view.hand or ())
        self.nils = [seat for seat in SEATS if view.nil_stands(seat)]
        self.out = {suit: mask & ~self.mine[suit] for suit, mask in _DECKS[view.rules.deck].items()}
        self._voids = voids(view)
        self._passed = masks_of(view.passed)
        self._count_cards()
        self.trump_counts = self._trumps_told()
        self._denied = {seat: self._denied_by(seat) for seat in self.nils if seat is not view.seat}
        self._shares = self._share_out()

    def lacks(self, seat: Seat, suit: Suit, ranks: int = -1) -> float:
        """The chance that another seat holds none of these ranks of the suit."""
        cards = self.out[suit] & ranks
        if cards & self._passed[suit] and seat is self.partner:
            return 0.0
        cards &= ~self._passed[suit]
        if suit is SPADES and seat in self.trump_counts:
            out, held = self.out[SPADES].bit_count(), self.trump_counts[seat]
            return comb(out - cards.bit_count(), held) / comb(out, held)
        count: float = cards.bit_count()
        if seat in self._denied:
            cards &= ~self._denied[seat][suit]
            honours = (cards & HONOURS).bit_count()
            count = NIL_SMALL_CARD * cards.bit_count() - NIL_HONOUR_DISCOUNT * honours
        chance: float = (1 - self._shares[seat][suit]) ** count
        return chance

    def can_follow_higher(self, seat: Seat, led: Suit, best: Card) -> float:
        return 1 - self.lacks(seat, led, above(best.rank)) if best.suit is led else 0.0

    def can_trump(self, seat: Seat, led: Suit, best: Card) -> float:
        if led is SPADES:
            return 0.0
        winners = above(best.rank) if best.suit is SPADES else -1
        return self.lacks(seat, led) * (1 - self.lacks(seat, SPADES, winners))

    def can_beat(self, seat: Seat, led: Suit, best: Card) -> float:
        return self.can_follow_higher(seat, led, best) + self.can_trump(seat, led, best)

    def must_beat(self, seat: Seat, led: Suit, best: Card) -> float:
        """The chance that every card that the seat may play beats ``best``."""
        chance = self.lacks(seat, led, below(best.rank)) * self.can_follow_higher(seat, led, best)
        if len(self.view.tricks) >= LATE_TRICK and (trumps := self.can_trump(seat, led, best)):
            for suit in SUITS[1:]:
                trumps *= 1 if suit is led else self.lacks(seat, suit)
            chance += trumps
        return chance

    def _count_cards(self) -> None:
        out = self.out
        for trick in (*self.view.tricks, self.view.trick):
            for rank, suit, _ in trick.cards:
                out[suit] &= ~(1 << rank)

    def _trumps_told(self) -> dict[Seat, int]:
        """The trumps that other seats still hold, where the bids tell. Two tell the third's."""
        view = self.view
        if not view.rules.bids_count_trumps or view.passed:
            return {}
        others = clockwise(view.seat)[1:]
        told = {seat: held for seat in others if (held := trumps_held(view, seat)) is not None}
        silent = [seat for seat in others if seat not in told]
        if len(silent) == 1:
            told[silent[0]] = self.out[SPADES].bit_count() - sum(told.values())
        return told

    def _denied_by(self, bidder: Seat) -> Masks:
        """The cards that a nil bidder seems to lack, as it would shed its highest safe card."""
        denied = dict.fromkeys(SUITS, 0)
        for trick in self.view.tricks:
            place = (bidder - trick.leader) % 4
            card, best = trick.cards[place], trick.cards[0]
            for earlier in trick.cards[1:place]:
                best = earlier if beats(earlier, best) else best
            if place and not beats(card, best):
                safe = below(best.rank) if best.suit is card.suit else -1
                denied[card.suit] |= above(card.rank + 1) & safe
        return denied

    def _share_out(self) -> dict[Seat, dict[Suit, float]]:
        """Each seat's chance of holding an unseen card of each suit, fitted to the hands' sizes."""
        view = self.view
        shares = {
            seat: {suit: float(suit not in self._voids[seat]) for suit in SUITS}
            for seat in SEATS
            if seat is not view.seat
        }
        for seat in self._denied:
            shares[seat][SPADES] *= NIL_SPADE_SHARE
        counts = {suit: mask.bit_count() for suit, mask in self.out.items()}
        held = {seat: view.cards_held(seat) for seat in shares}
        for seat, trumps in self.trump_counts.items():
            # Its trumps are known, so only its other cards are fitted.
            shares[seat][SPADES] = 0.0
            held[seat] -= trumps
            counts[SPADES] -= trumps
        first, second, third = shares.values()
        for _ in range(FITTING_ROUNDS if any(self._voids) or self.trump_counts else 1):
            for seat, row in shares.items():
                expected = fsum([row[suit] * counts[suit] for suit in SUITS])
                scale = held[seat] / expected if expected else 0.0
                for suit in SUITS:
                    row[suit] *= scale
            for suit in SUITS:
                if total := first[suit] + second[suit] + third[suit]:
                    first[suit] /= total
                    second[suit] /= total
                    third[suit] /= total
        return shares
