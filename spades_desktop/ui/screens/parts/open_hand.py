"""One seat on the analysis board: who it is, how it stands, and its cards face up."""

from collections.abc import Sequence
from itertools import groupby

from pygame import Rect

from spades_desktop.coach.clues import Fact, clue_for
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Card, Move, Play, Seat, State, Suit
from spades_desktop.text.cards import suit_name
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.narration import spoken_call
from spades_desktop.text.people import People
from spades_desktop.text.review import tricks_taken
from spades_desktop.text.wording import tricks_text
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import CHIP_ASPECT, card_chip, tokens
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.cards import cards_of, sorted_hand
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Widget

_GAP, _SUIT_GAP, _RISE = 2, 8, 5
_FACE, _BADGE, _SHORT_BADGE = 48, 160, 104
_LEAST_IN_SUITS = 0.8  # of a chip's width, under which the suits share two rows
_IN_A_SHARED_ROW = 7


class OpenHand(Widget):
    """A seat's cards: in one row at the top and the bottom, and a row a suit at the sides."""

    def __init__(
        self,
        state: State,
        seat: Seat,
        place: Place,
        move: Move | None,
        verdict: Verdict | None,
        people: People,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self.seat, self._state, self._place, self._people = seat, state, place, people
        self.chip = 1  # a card's width, which the board sets
        self._preferences, self._move = preferences, move
        self._cards = sorted_hand(state.hands[seat], preferences.settings)
        self._moved = cards_of(move) if seat is state.turn else ()
        self._best: Sequence[Card] = ()
        self._void: Suit | None = None  # that the coach's clue is about
        if verdict and verdict.analysis.options[1:] and seat is state.turn:
            best = verdict.analysis.options[0].moves
            self._best = [card for each in best for card in cards_of(each)]
        clue = verdict and clue_for(verdict.reason)
        if clue and clue.seat is seat and clue.fact in (Fact.TRUMPED, Fact.DID_NOT_FOLLOW):
            self._void = clue.suit

    @property
    def spoken(self) -> str:
        state, seat = self._state, self.seat
        call = state.bids[seat]
        bid = [_("bid {call}", call=spoken_call(state, seat, call))] if call else []
        return f"{with_commas([self._people.who(seat), *bid, tricks_text(state.taken[seat])])}."

    def badge_width(self, theme: Theme) -> int:
        return theme.text_px(_SHORT_BADGE if theme.short else _BADGE)

    def draw(self, painter: Painter) -> None:
        if self._place in (Place.TOP, Place.BOTTOM):
            self._draw_at_an_end(painter)
        else:
            self._draw_at_a_side(painter)

    def _draw_at_an_end(self, painter: Painter) -> None:
        theme, room = painter.theme, self.rect
        cards = self._row_width(theme, self._cards, self.chip)
        badge = Rect(0, room.top, min(self.badge_width(theme), room.width - cards), room.height)
        centred = (room.width - cards) // 2 - badge.width
        badge.left = room.left + max(0, centred)
        words = badge.move_to(width=badge.width - theme.px(_SUIT_GAP))
        self._draw_badge(painter, words, to_the_right=True, with_portrait=not theme.short)
        top = room.centery - round(self.chip * CHIP_ASPECT) // 2
        self._draw_row(painter, self._cards, (badge.right, top), self.chip)
        best = [card for card in self._cards if card in self._best]
        if (
            best
            and self._place is Place.BOTTOM
            and isinstance(self._move, Play)
            and not theme.short
        ):
            first, last = (self._cards.index(best[end]) + 1 for end in (0, -1))
            ends = (
                self._row_width(theme, self._cards[:count], self.chip) for count in (first, last)
            )
            spot = badge.right + (sum(ends) - self.chip) // 2, top - theme.px(_RISE)
            painter.text(
                _("Best"), theme.typeface(Style.CAPTION), theme.colour(Tone.GOLD), midbottom=spot
            )

    def _draw_at_a_side(self, painter: Painter) -> None:
        theme, room, on_the_right = painter.theme, self.rect, self._place is Place.RIGHT
        tall = max(0 if theme.short else theme.px(_FACE), 2 * theme.typeface(Style.SMALL).line)
        self._draw_badge(painter, room.move_to(height=tall), to_the_right=on_the_right)
        gap, top = theme.px(2 * _GAP), room.top + tall + theme.px(_RISE)
        rows = [list(cards) for _suit, cards in groupby(self._cards, key=lambda card: card.suit)]
        chip = min(self.chip, int(((room.bottom - top) / len(Suit) - gap) / CHIP_ASPECT))
        if chip < _LEAST_IN_SUITS * self.chip:
            rows = [self._cards[:_IN_A_SHARED_ROW], self._cards[_IN_A_SHARED_ROW:]]
            chip = min(self.chip, int(((room.bottom - top) / len(rows) - gap) / CHIP_ASPECT))
        while chip > 1 and any(self._row_width(theme, row, chip) > room.width for row in rows):
            chip -= 1
        for row in filter(None, rows):
            left = room.right - self._row_width(theme, row, chip) if on_the_right else room.left
            self._draw_row(painter, row, (left, top), chip)
            top += round(chip * CHIP_ASPECT) + gap
        if self._void:
            self._draw_void(painter, self._void, top)

    def _draw_badge(
        self, painter: Painter, room: Rect, *, to_the_right: bool, with_portrait: bool = True
    ) -> None:
        """Draws the name and tricks, and the portrait at the outer end if there is room."""
        theme, state, seat = painter.theme, self._state, self.seat
        tone = side_tones(state.rules, self._people)[state.rules.side_of(seat)]
        name, tally = self._people.who(seat), tricks_taken(state, seat)
        size, small = min(theme.px(_FACE), room.height), theme.typeface(Style.SMALL)
        step = size + theme.px(_SUIT_GAP)
        if with_portrait and fonts.width(tally, small) + step <= room.width:
            face = self._preferences.portrait(self._people, seat)
            x = room.right - size // 2 if to_the_right else room.left + size // 2
            painter.centre(portrait(face, size, theme.colour(tone)), (x, room.centery))
            room = room.move_to(width=room.width - step).move(0 if to_the_right else step, 0)
        bold = theme.typeface(Style.CAPTION)
        ink = theme.colour(Tone.GOLD) if seat is state.turn else WHITE
        lines = [
            (fonts.shorten(name, bold, room.width), bold, ink),
            (tally, fonts.fitted(tally, small, room.width), mix(theme.colour(tone), WHITE, 0.5)),
        ]
        y = room.centery - (small.line // 2 if tally else 0)
        for words, typeface, colour in lines:
            anchor = {"midright": (room.right, y)} if to_the_right else {"midleft": (room.left, y)}
            painter.text(words, typeface, colour, **anchor)
            y += small.line

    def _row_width(self, theme: Theme, cards: Sequence[Card], chip: int) -> int:
        suits = len({card.suit for card in cards})
        return len(cards) * (chip + theme.px(_GAP)) + max(0, suits - 1) * theme.px(_SUIT_GAP - 2)

    def _draw_row(
        self, painter: Painter, cards: Sequence[Card], corner: tuple[int, int], chip: int
    ) -> None:
        """Draws cards: the best gold and raised, and one that has left as a dashed outline."""
        theme, style = painter.theme, self._preferences.deck_style
        slip = Rect(corner, (chip, round(chip * CHIP_ASPECT)))
        for _suit, suit in groupby(cards, key=lambda card: card.suit):
            for card in suit:
                is_best = card in self._best
                if card in self._moved and len(self._moved) == 1:
                    colour = theme.colour(Tone.GOLD if is_best else Tone.MUTED)
                    painter.blit(tokens.dashed_slot(slip.size, theme.px(1.5), colour), slip)
                else:
                    raised = slip.move(0, -theme.px(_RISE) * is_best)
                    painter.blit(card_chip(card, chip, style, marked=is_best), raised)
                    if card in self._moved:
                        painter.box(raised, chip // 6, None, theme.colour(Tone.US), theme.px(3))
                slip = slip.move(chip + theme.px(_GAP), 0)
            slip = slip.move(theme.px(_SUIT_GAP - 2), 0)

    def _draw_void(self, painter: Painter, suit: Suit, top: int) -> None:
        theme = painter.theme
        words, face = _("No {suits}", suits=suit_name(suit)), theme.typeface(Style.CAPTION)
        sign = Rect(self.rect.left, top, fonts.width(words, face) + 5 * face.line // 2, face.line)
        sign.height += theme.px(_SUIT_GAP)
        if self._place is Place.RIGHT:
            sign.right = self.rect.right
        if self.rect.contains(sign):
            painter.box(sign, theme.px(_SUIT_GAP), theme.panel)
            eye = icon(Icon.EYE, face.line, theme.colour(Tone.US))
            painter.centre(eye, (sign.left + face.line, sign.centery))
            painter.text(words, face, WHITE, midleft=(sign.left + 7 * face.line // 4, sign.centery))
