"""One seat on the analysis board: who it is, how it stands, and its cards face up."""

from itertools import groupby

from pygame import Color, Rect

from spades_desktop.coach.verdicts import Verdict, grade_of
from spades_desktop.engine import Bid, Card, Move, Pass, Phase, Play, Seat, State, Suit, view
from spades_desktop.play.moments import tricks_owed
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.narration import spoken_call
from spades_desktop.text.people import People
from spades_desktop.text.review import cost_tag
from spades_desktop.text.wording import call_name, tricks_text
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import CHIP_ASPECT, card_chip, suit_colour, suit_shape, tokens
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.cards import short_rank, sorted_hand
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import BLACK, CREAM, WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Widget

_PADDING, _GAP, _SUIT_GAP = 9, 3, 9
_FACE, _PIP = 56, 12
_BADGE, _BADGE_SHARE = 170, 0.23  # beside a row of cards: its width, and the least that it keeps
_LEAST_ROW, _LARGEST_TILE, _WIDEST_CHIP = 28, 38, 46
_TAG_SHARE, _TALLEST_TAG = 0.4, 20  # of a suit's row
_SHADE = 85  # the opacity of what darkens a card that may not be played
_GLASS = 215


class OpenHand(Widget):
    """Its cards lie ``in_one_row``, or else in a row for each suit. A long suit is squeezed."""

    def __init__(
        self,
        state: State,
        seat: Seat,
        move: Move | None,
        verdict: Verdict | None,
        people: People,
        preferences: Preferences,
        *,
        in_one_row: bool,
    ) -> None:
        super().__init__()
        self.seat, self._state, self._people = seat, state, people
        self._preferences, self._in_one_row = preferences, in_one_row
        self._on_turn = seat is state.turn
        self._verdict = verdict if self._on_turn else None
        self._chosen = _cards_of(move) if self._on_turn else ()
        playing = self._on_turn and state.phase is Phase.PLAY
        self._legal = view(state, seat).playable if playing else state.hands[seat]
        self._cards = sorted_hand(state.hands[seat], preferences.settings)
        self._tone = side_tone(state.rules.side_of(seat), people.you or seat)

    @property
    def spoken(self) -> str:
        state, seat = self._state, self.seat
        call = state.bids[seat]
        bid = [_("bid {call}", call=spoken_call(state, seat, call))] if call else []
        return f"{with_commas([self._people.who(seat), *bid, tricks_text(state.taken[seat])])}."

    def width(self, theme: Theme) -> int:
        """In one row."""
        chips = len(self._cards) * theme.px(_WIDEST_CHIP + _GAP) + len(Suit) * theme.px(_SUIT_GAP)
        return theme.text_px(_BADGE) + chips + 2 * theme.px(_PADDING)

    def height(self, theme: Theme, width: int) -> int:
        line = theme.typeface(Style.CAPTION).line
        if self._in_one_row:
            return max(line, theme.px(2 * _LEAST_ROW)) + theme.px(_PADDING)
        return line + len(Suit) * theme.px(_LEAST_ROW) + theme.px(_PADDING)

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        edge = theme.colour(Tone.GOLD) if self._on_turn else theme.edge
        painter.box(self.rect, theme.px(14), theme.panel, edge, theme.px(1.5), _GLASS)
        room = self.rect.inflate(-2 * theme.px(_PADDING), -theme.px(_PADDING))
        if self._in_one_row:
            squeeze = max(0, self.width(theme) - self.rect.width)
            wide = max(round(room.width * _BADGE_SHARE), theme.text_px(_BADGE) - squeeze)
            badge = Rect(room.left, self.rect.top, wide, self.rect.height)
            self._draw_badge(painter, badge)
            self._draw_chips(painter, room.move_to(left=badge.right, width=room.width - wide))
            return
        spare = room.height - len(Suit) * theme.px(_LEAST_ROW + _TALLEST_TAG * 0.7)
        tall = max(theme.typeface(Style.CAPTION).line, min(theme.px(_FACE + _PADDING), spare))
        self._draw_badge(painter, room.move_to(height=tall))
        self._draw_suits(painter, Rect(room.left, room.top + tall, room.width, room.height - tall))

    def _draw_suits(self, painter: Painter, room: Rect) -> None:
        theme = painter.theme
        deck = sorted_hand(self._state.rules.deck.cards, self._preferences.settings)
        tagged = {card.suit for card in self._legal} if self._has_tags else set()
        tag = min(theme.text_px(_TALLEST_TAG), round(room.height / len(Suit) * _TAG_SHARE))
        top, pitch = room.top, (room.height - tag * len(tagged)) // len(Suit)
        for suit in dict.fromkeys(card.suit for card in deck):
            self._draw_suit(painter, suit, Rect(room.left, top, room.width, pitch), tag)
            top += pitch + (tag if suit in tagged else 0)

    def _draw_badge(self, painter: Painter, room: Rect) -> None:
        """The portrait and the pips repeat the words, and give way to them."""
        theme, state, seat = painter.theme, self._state, self.seat
        face, colour = theme.typeface(Style.CAPTION), theme.colour(self._tone)
        size = min(theme.px(_FACE), room.height - theme.px(6))
        if room.width - size >= fonts.width("Mmmmmm", face):
            picture = portrait(self._preferences.portrait(self._people, seat), size, colour)
            painter.blit(picture, picture.get_rect(midleft=room.midleft))
            left = size + theme.px(_PADDING)
            room = Rect(room.left + left, room.top, room.width - left, room.height)
        name, tally = self._people.who(seat), self._tally()
        if room.height < 2 * face.line or not tally:
            figures = painter.text(tally, face, colour, midright=room.midright)
            name = fonts.shorten(name, face, room.width - figures.width - theme.px(_PADDING))
            painter.text(name, face, WHITE, midleft=room.midleft)
            return
        pips = round(theme.px(_PIP) * tokens.PIP_ASPECT) + theme.px(_GAP)
        has_pips = room.height >= 2 * face.line + pips and state.phase is not Phase.BIDDING
        y = room.centery - (pips // 2 if has_pips else 0)
        painter.text(fonts.shorten(name, face, room.width), face, WHITE, bottomleft=(room.left, y))
        painter.text(fonts.shorten(tally, face, room.width), face, colour, topleft=(room.left, y))
        owed = tricks_owed(state, seat)
        if has_pips and (owed or state.taken[seat]):
            width = room.width - theme.px(_PADDING)
            row = tokens.trick_pips(state.taken[seat], owed, theme.px(_PIP), width, colour)
            painter.blit(row, (room.left, y + face.line + theme.px(_GAP)))

    def _tally(self) -> str:
        state, seat = self._state, self.seat
        call, taken = state.bids[seat], state.taken[seat]
        if call is None:
            return str(taken) if state.bids_itself else ""
        if isinstance(call, Bid):
            return f"{taken}/{tricks_owed(state, seat)}"
        return _("{tricks}/Nil", tricks=taken) if taken else call_name(call)

    def _draw_chips(self, painter: Painter, room: Rect) -> None:
        theme, gap = painter.theme, painter.theme.px(_GAP)
        suits = [list(cards) for _, cards in groupby(self._cards, key=lambda card: card.suit)]
        tag = min(theme.text_px(_TALLEST_TAG), round(room.height * _TAG_SHARE * 0.7))
        between = theme.px(_SUIT_GAP) * (len(suits) - 1)
        by_width = (room.width - between) // max(1, len(self._cards)) - gap
        width = int(min(theme.px(_WIDEST_CHIP), by_width, (room.height - tag - gap) / CHIP_ASPECT))
        chip = Rect(0, 0, width, round(width * CHIP_ASPECT))
        chip.left = room.centerx - (len(self._cards) * (width + gap) + between) // 2
        chip.centery = room.centery - (tag // 2 if self._has_tags else 0)
        for cards in suits:
            for card in cards:
                style, marked = self._preferences.deck_style, self._is_best(card)
                painter.blit(card_chip(card, width, style, marked=marked), chip)
                self._mark(painter, card, chip, tag)
                chip = chip.move(width + gap, 0)
            chip = chip.move(theme.px(_SUIT_GAP), 0)

    def _draw_suit(self, painter: Painter, suit: Suit, row: Rect, tag: int) -> None:
        theme, style, gap = painter.theme, self._preferences.deck_style, painter.theme.px(_GAP)
        cards = [card for card in self._cards if card.suit is suit]
        tall = min(theme.text_px(_LARGEST_TILE), row.height - gap)
        top = row.centery - tall // 2
        size = min(theme.px(20), tall)
        shape = suit_shape(suit, size, suit_colour(suit, style, on_dark=True))
        painter.centre(shape, (row.left + theme.px(10), top + tall // 2))
        left = row.left + theme.px(20) + 2 * gap
        step = min(theme.px(_LARGEST_TILE) + gap, (row.right - left) // max(1, len(cards)))
        for index, card in enumerate(cards):
            tile = Rect(left + index * step, top, step - min(gap, step // 8), tall)
            paper = theme.colour(Tone.GOLD) if self._is_best(card) else CREAM
            painter.box(tile, theme.px(6), paper)
            red, green, blue, _ = Color(suit_colour(suit, style))
            _write(painter, short_rank(card), tile.inflate(-2, 0), (red, green, blue), share=0.62)
            self._mark(painter, card, tile, tag)

    @property
    def _has_tags(self) -> bool:
        playing = self._state.phase is Phase.PLAY
        return playing and self._verdict is not None and len(self._legal) > 1

    def _is_best(self, card: Card) -> bool:
        if self._verdict is None or len(self._legal) == 1:
            return False
        return any(card in _cards_of(move) for move in self._verdict.analysis.options[0].moves)

    def _mark(self, painter: Painter, card: Card, slip: Rect, tag_height: int) -> None:
        theme, radius = painter.theme, painter.theme.px(6)
        if card not in self._legal:
            painter.box(slip, radius, BLACK, alpha=_SHADE)
        if card in self._chosen:
            ring = slip.inflate(theme.px(4), theme.px(4))
            painter.box(ring, radius + theme.px(2), None, theme.colour(self._tone), theme.px(4))
        if (
            self._verdict
            and self._has_tags
            and (option := self._verdict.analysis.option_for(Play(card)))
        ):
            tag = Rect(slip.left - 1, slip.bottom + theme.px(2), slip.width + 2, tag_height)
            if self._is_best(card):
                _write(painter, _("Best"), tag, theme.colour(Tone.GOLD), share=0.76)
            else:
                tone = Tone.LOSS if grade_of(option) else Tone.MUTED
                _write(painter, cost_tag(option.cost), tag, theme.colour(tone), share=0.76)


def _cards_of(move: Move | None) -> tuple[Card, ...]:
    if isinstance(move, Pass):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()


def _write(painter: Painter, words: str, room: Rect, colour: Colour, share: float) -> None:
    """As large as a ``share`` of the room's height, or as its width allows."""
    face = Typeface(max(1, round(room.height * share)), "Bold")
    if (width := fonts.width(words, face)) > room.width:
        face = face._replace(size=max(1, face.size * room.width // width))
    painter.text(words, face, colour, center=room.center)
