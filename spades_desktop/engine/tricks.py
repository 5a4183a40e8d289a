"""A trick, whole or in progress, and who wins it."""

from dataclasses import dataclass

from spades_desktop.engine.cards import Card, Suit
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.seats import SEATS, Seat, clockwise


def beats(card: Card, best: Card) -> bool:
    """Whether ``card`` takes the lead from the card that is winning the trick."""
    return card.rank > best.rank if card.suit is best.suit else card.suit is Suit.SPADES


def breaks_spades(rules: Rules, tricks_played: int, led: Suit | None, card: Card) -> bool:
    """Whether the card breaks spades. One that is forced despite a first-trick ban does not."""
    banned = not tricks_played and not rules.first_trick_spades and led is not Suit.SPADES
    return card.suit is Suit.SPADES and not banned


@dataclass(frozen=True, slots=True)
class Trick:
    leader: Seat
    cards: tuple[Card, ...] = ()

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def plays(self) -> tuple[tuple[Seat, Card], ...]:
        return tuple(zip(clockwise(self.leader), self.cards, strict=False))

    @property
    def best(self) -> Card:
        """The card that is winning so far. The trick must have one."""
        best = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, best):
                best = card
        return best

    @property
    def winner(self) -> Seat:
        """The seat that played ``best``."""
        return SEATS[(self.leader + self.cards.index(self.best)) % 4]
