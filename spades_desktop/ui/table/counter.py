"""The card counter: the cards still out in each suit, and who is known to have none."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import pygame
from pygame import Surface

from spades_desktop.engine import (
    ACE,
    SUITS,
    Card,
    Seat,
    Suit,
    View,
    ceilings,
    trumps_held,
    unseen_cards,
)
from spades_desktop.text.cards import card_name, suit_name
from spades_desktop.text.catalogue import _, capitalised, listed, plural, with_commas
from spades_desktop.text.people import People
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import DeckStyle, suit_colour, suit_shape
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.cards import short_rank
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, seat_at
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.toolkit.widgets import Action, Column, Grid, Label, Pressable, Widget

_ARROWS = {Place.LEFT: "←", Place.TOP: "↑", Place.RIGHT: "→"}  # shorter than any name
_APART = "  "  # or 10 and its neighbours would read as one number


def _by_suit(view: View) -> Iterator[tuple[Suit, list[Card], dict[Seat, Card | None]]]:
    """Each suit, its cards still out, and the best that a seat can hold where play has shown it."""
    unseen = unseen_cards(view)
    for suit in SUITS:
        yield suit, [card for card in unseen if card.suit is suit], ceilings(view, suit)


def _arrows(view: View) -> dict[Seat, str]:
    mirrored = view.rules.anticlockwise
    return {seat_at(place, view.seat, mirrored): arrow for place, arrow in _ARROWS.items()}


def _known_trumps(view: View) -> dict[Seat, int]:
    """How many spades each other seat holds, where the bids have told and any are left."""
    known = {seat: held for seat in _arrows(view) if (held := trumps_held(view, seat)) is not None}
    return known if any(known.values()) else {}


def counter_sheet(view: View, people: People) -> Widget:
    rows: list[list[Widget]] = []
    for suit, out, highest in _by_suit(view):
        void = [people.name(seat) for seat, card in highest.items() if card is None]
        notes = []
        if suit is Suit.SPADES and (known := _known_trumps(view)):
            notes.append(with_commas(f"{people.name(seat)} {held}" for seat, held in known.items()))
        elif void:
            notes.append(
                plural("{names} has none", "{names} have none", len(void), names=listed(void))
            )
        notes += [
            _("{name} has none above {rank}", name=people.name(seat), rank=short_rank(card))
            for seat, card in highest.items()
            if card
        ]
        spoken = with_commas(card_name(card, suit) for card in out) if out else None
        rows.append([
            Label(capitalised(suit_name(suit)), Style.STRONG),
            Label(_APART.join(map(short_rank, out)) or _("None"), spoken=spoken),
            Column(*(Label(note, Style.SMALL, Tone.GOLD, "right") for note in notes), gap=0),
        ])  # fmt: skip
    return Grid(rows, stretch=1)


class CardCounter(Pressable):
    """The counter in the corner: for each suit, the cards still out and an arrow to each void.

    An arrow with a rank points to a seat that holds nothing higher.
    """

    def __init__(self, view: View, style: DeckStyle, action: Action) -> None:
        super().__init__("counter", _("Cards still out"), action)
        self.style = style
        self.arrows = _arrows(view)
        self.trumps = _known_trumps(view)
        self.lines = list(_by_suit(view))

    def height(self, theme: Theme, width: int) -> int:
        return len(SUITS) * self._line(theme) + theme.px(16)

    def draw(self, painter: Painter) -> None:
        theme, face = painter.theme, painter.theme.typeface(Style.CAPTION)
        painter.sign(self.rect, theme.px(14), theme.rule if self.hovered else None)
        line = self.rect.inflate(-theme.px(24), -theme.px(16)).move_to(height=self._line(theme))
        for suit, out, highest in self.lines:
            pip = suit_shape(suit, face.size, suit_colour(suit, self.style, on_dark=True))
            painter.centre(pip, (line.left + face.size // 2, line.centery))
            if suit is Suit.SPADES and self.trumps:
                mark = " ".join(f"{self.arrows[seat]}{held}" for seat, held in self.trumps.items())
            else:
                mark = self._marks(highest)
            right = painter.text(mark, face, theme.colour(Tone.THEM), midright=line.midright).left
            left = line.left + face.size + theme.px(8)
            ink = WHITE if out else theme.colour(Tone.MUTED)
            ranks = _whole_suit(tuple(out), _("none"), face, ink, right - left - theme.px(4))
            painter.blit(ranks, ranks.get_rect(midleft=(left, line.centery)))
            line.y += line.height
        self.draw_ring(painter)

    def _marks(self, highest: dict[Seat, Card | None]) -> str:
        seats = [seat for seat in self.arrows if seat in highest]
        capped = [f"{self.arrows[s]}≤{short_rank(card)}" for s in seats if (card := highest[s])]
        void = "".join(self.arrows[seat] for seat in seats if highest[seat] is None)
        return " ".join(filter(None, [*capped, void]))

    def _line(self, theme: Theme) -> int:
        return theme.typeface(Style.CAPTION).size + theme.down_px(11)


@cached
def _whole_suit(
    cards: tuple[Card, ...], if_empty: str, face: fonts.Typeface, ink: Colour, room: int
) -> Surface:
    """A picture of every rank. A long suit is written in runs, and squeezed if need be."""
    words = _APART.join(map(short_rank, cards)) or if_empty
    if fonts.width(words, face) > room:
        words = in_runs(cards)
    picture = fonts.render(words, face, ink)
    if picture.width <= room:
        return picture
    return pygame.transform.smoothscale(picture, (max(1, room), picture.height))


def in_runs(cards: Sequence[Card]) -> str:
    """The ranks from high to low, with three or more in a row written as one: ``A–Q``.

    The jokers and the high deuces are each named, as "2D–7" would not read as a run.
    """
    words = [short_rank(card) for card in cards if card.rank > ACE]
    plain = [card for card in cards if card.rank <= ACE]
    for _run, numbered in groupby(enumerate(plain), key=lambda each: each[0] + each[1].rank):
        run = [short_rank(card) for _index, card in numbered]
        words += [f"{run[0]}–{run[-1]}"] if run[2:] else run
    return _APART.join(words)
