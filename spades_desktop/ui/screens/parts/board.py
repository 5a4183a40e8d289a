"""The analysis board: four hands face up round the trick."""

from pygame import Rect

from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import HAND_SIZE, SEATS, Call, Move, Phase, Play, Seat, State, Trick
from spades_desktop.text.narration import by_suit
from spades_desktop.text.people import People
from spades_desktop.text.review import moment
from spades_desktop.text.wording import short_call_name
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import CHIP_ASPECT, card_chip, tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import OUTWARD, Place, place_of, seat_at, side_tone
from spades_desktop.ui.render.theme import BLACK, WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.felt_panel import draw_felt, rail_width
from spades_desktop.ui.screens.parts.open_hand import OpenHand
from spades_desktop.ui.screens.parts.verdict_mark import verdict_mark
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Widget

_GAP, _MARGIN = 6, 16
_HEIGHT, _LEAST_HEIGHT = 480, 290
_WIDEST_CHIP = 46
_PLAYED_SIZE = 1.5  # beside a card in a hand
_CHIPS_IN_THE_HEIGHT = 12.6  # widths of a chip
_SIDE_SHARE = 0.325


class Board(Widget):
    """The position in which ``move`` was made. Its card is on the table, and leaves a gap."""

    def __init__(
        self,
        state: State,
        move: Move | None,
        verdict: Verdict | None,
        people: People,
        preferences: Preferences,
    ) -> None:
        assert people.you is not None
        self._state, self._move, self._verdict = state, move, verdict
        self._watcher, self._preferences = people.you, preferences
        self._hands = {
            place: OpenHand(
                state,
                seat_at(place, people.you, state.rules.anticlockwise),
                place,
                move,
                verdict,
                people,
                preferences,
            )
            for place in Place
        }
        super().__init__(list(self._hands.values()))

    @property
    def spoken(self) -> str:
        """The four hands in words, for a listener."""
        return " ".join(
            f"{hand.spoken} {by_suit(self._state.hands[hand.seat])}".strip()
            for hand in self._hands.values()
        )

    def height(self, theme: Theme, width: int) -> int:
        return theme.px(_HEIGHT + 140 * (theme.text_scale - 1))

    def least_height(self, theme: Theme, width: int) -> int:
        return theme.text_px(_LEAST_HEIGHT)

    def arrange(self, theme: Theme) -> None:
        gap, margin = theme.px(_GAP), rail_width(theme) + theme.px(_GAP if theme.short else _MARGIN)
        room = self.rect.inflate(-2 * margin, -2 * margin)
        badge = min(self._hands[Place.TOP].badge_width(theme), room.width // 3)
        by_width = (room.width - badge - 4 * gap) / HAND_SIZE - theme.px(2)
        by_height = room.height / (_CHIPS_IN_THE_HEIGHT - 3.2 * theme.short)
        chip = int(min(theme.px(_WIDEST_CHIP), by_width, by_height))
        line = theme.typeface(Style.SMALL).line
        tall = max(round(chip * CHIP_ASPECT), 2 * line) + gap
        end = Rect(0, 0, room.width, tall)
        side = Rect(
            0,
            0,
            round(room.width * _SIDE_SHARE),
            room.height - 2 * tall - (gap if theme.short else 4 * gap),
        )
        for place, rect in {
            Place.TOP: end.move_to(midtop=room.midtop),
            Place.BOTTOM: end.move_to(midbottom=room.midbottom),
            Place.LEFT: side.move_to(midleft=room.midleft),
            Place.RIGHT: side.move_to(midright=room.midright),
        }.items():
            self._hands[place].chip = chip
            self._hands[place].place(theme, rect)

    def draw(self, painter: Painter) -> None:
        draw_felt(painter, self.rect)
        super().draw(painter)
        theme, left, right = painter.theme, self._hands[Place.LEFT], self._hands[Place.RIGHT]
        face, gap = theme.typeface(Style.CAPTION), theme.px(_GAP)
        middle = left.rect.move_to(left=left.rect.right, width=right.rect.left - left.rect.right)
        title = fonts.shorten(moment(self._state), face, middle.width)
        tall = (middle.height - face.line - 4 * gap) / 2
        wide = (middle.width - fonts.width(title, face) - 3 * gap) / 2
        width = int(max(left.chip, min(_PLAYED_SIZE * left.chip, tall / CHIP_ASPECT, wide)))
        slot = Rect(0, 0, width, round(width * CHIP_ASPECT))
        across = min(fonts.width(title, face) + slot.width + 10 * gap, middle.width - width) // 2
        if across >= (fonts.width(title, face) + slot.width) // 2:
            painter.text(title, face, WHITE, center=middle.center)
        across, down = max(across, width + gap), (face.line + slot.height) // 2 + gap
        for seat in SEATS:
            x, y = OUTWARD[place_of(seat, self._watcher, self._state.rules.anticlockwise)]
            spot = slot.move_to(center=(middle.centerx + x * across, middle.centery + y * down))
            if self._state.phase is Phase.BIDDING:
                self._draw_bid(painter, seat, spot.move_to(height=width, center=spot.center))
            else:
                self._draw_card(painter, seat, spot)

    def _draw_card(self, painter: Painter, seat: Seat, slot: Rect) -> None:
        state = self._state
        trick = state.tricks[-1] if state.phase is Phase.OVER else state.trick
        if isinstance(self._move, Play):
            trick = Trick(trick.leader, (*trick.cards, self._move.card))
        radius = slot.width // 6
        if (card := dict(trick.plays).get(seat)) is None:
            painter.box(slot, radius, BLACK, alpha=45)
            return
        painter.blit(card_chip(card, slot.width, self._preferences.deck_style), slot)
        if seat is state.turn:
            self._draw_judgement(painter, slot, radius)

    def _draw_bid(self, painter: Painter, seat: Seat, spot: Rect) -> None:
        theme, state = painter.theme, self._state
        call = self._move if seat is state.turn else state.bids[seat]
        if not isinstance(call, Call):
            painter.box(spot, spot.width // 2, BLACK, alpha=45)
            return
        colour = theme.colour(side_tone(state.rules.side_of(seat), self._watcher))
        painter.blit(tokens.chip(spot.width, colour, WHITE), spot)
        words = short_call_name(call)
        face = theme.typeface(Style.TITLE)._replace(
            size=spot.width // (2 if words.isdigit() else 4)
        )
        painter.text(words, face, theme.INK, center=spot.center)
        if seat is state.turn:
            self._draw_judgement(painter, spot, spot.width // 2)

    def _draw_judgement(self, painter: Painter, slot: Rect, radius: int) -> None:
        theme, grade = painter.theme, self._verdict and self._verdict.grade
        colour = theme.colour(Tone.LOSS) if grade else mix(theme.colour(Tone.GOLD), WHITE, 0.1)
        ring = slot.inflate(theme.px(6), theme.px(6))
        painter.box(ring, radius + theme.px(3), None, colour, theme.px(4))
        if grade:
            painter.centre(
                verdict_mark(grade, slot.width // 2, colour), ring.move(0, -radius).bottomright
            )
