"""The analysis board: four hands face up round the trick, with the cost of each legal card."""

from pygame import Rect

from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Call, Move, Phase, Play, Seat, State, Trick
from spades_desktop.text.narration import by_suit
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import ASPECT, suit_shape, tokens
from spades_desktop.ui.render.cards import Face, upright
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import OUTWARD, Place, place_of, seat_at, side_tone
from spades_desktop.ui.render.theme import WHITE, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.open_hand import OpenHand
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Widget

_WOOD, _BRASS = ((150, 96, 56), (84, 50, 28)), (214, 170, 98)
_RIM, _GAP = 9, 8
_END_SHARE, _TALLEST_END = 0.2, 112  # the hands at the top and the bottom
_SIDE_SHARE = 0.305
_WIDEST_CARD = 104


class Board(Widget):
    """``move`` was made in ``state``. Its card shows both in the hand and on the table."""

    def __init__(
        self,
        state: State,
        move: Move | None,
        verdict: Verdict | None,
        people: People,
        preferences: Preferences,
    ) -> None:
        assert people.you is not None
        self._state, self._move, self._people = state, move, people
        self._watcher, self._preferences = people.you, preferences
        self._hands = {
            place: OpenHand(
                state,
                seat_at(place, people.you),
                move,
                verdict,
                people,
                preferences,
                in_one_row=place in (Place.TOP, Place.BOTTOM),
            )
            for place in Place
        }
        super().__init__(list(self._hands.values()))
        self._middle = Rect()

    @property
    def spoken(self) -> str:
        """The four hands."""
        return " ".join(
            f"{hand.spoken} {by_suit(self._state.hands[hand.seat])}".strip()
            for hand in self._hands.values()
        )

    def height(self, theme: Theme, width: int) -> int:
        end, side = (self._hands[place].height(theme, 0) for place in (Place.TOP, Place.LEFT))
        return 2 * end + side + 2 * self._margin(theme) + 2 * theme.px(_GAP)

    def arrange(self, theme: Theme) -> None:
        gap, margin = theme.px(_GAP), self._margin(theme)
        room = self.rect.inflate(-2 * margin, -2 * margin)
        least_end, least_side = (self._hands[at].height(theme, 0) for at in (Place.TOP, Place.LEFT))
        most = min(theme.px(_TALLEST_END), (room.height - least_side) // 2 - gap)
        wanted = max(round(room.height * _END_SHARE), 2 * theme.typeface(Style.CAPTION).line)
        tall = max(least_end, min(wanted, most))
        wide = max(self._hands[at].width(theme) for at in (Place.TOP, Place.BOTTOM))
        end = Rect(0, 0, min(room.width, wide), tall)
        side = Rect(0, 0, round(room.width * _SIDE_SHARE), room.height - 2 * (tall + gap))
        self._hands[Place.TOP].place(theme, end.move_to(midtop=room.midtop))
        self._hands[Place.BOTTOM].place(theme, end.move_to(midbottom=room.midbottom))
        self._hands[Place.LEFT].place(theme, side.move_to(midleft=room.midleft))
        self._hands[Place.RIGHT].place(theme, side.move_to(midright=room.midright))
        self._middle = room.inflate(-2 * (side.width + gap), -2 * (tall + gap))

    def draw(self, painter: Painter) -> None:
        theme = painter.theme
        middle, corner = theme.cloth
        rim, radius = theme.px(_RIM / 2 if theme.short else _RIM), theme.px(26)
        wood = (theme.edge, theme.edge) if theme.edge else _WOOD
        painter.shaded(self.rect, radius, *wood)
        felt = self.rect.inflate(-2 * rim, -2 * rim)
        lit, shade = mix(middle, corner, 0.05), mix(middle, corner, 0.45)
        painter.shaded(felt, radius - rim, lit, shade)
        painter.box(felt, radius - rim, None, theme.edge or _BRASS, theme.px(1.5))
        super().draw(painter)
        if self._state.phase is Phase.BIDDING:
            self._draw_bids(painter)
        else:
            self._draw_trick(painter)

    def _margin(self, theme: Theme) -> int:
        return theme.px(_RIM if theme.short else _RIM + _GAP)

    def _draw_trick(self, painter: Painter) -> None:
        theme, state, room = painter.theme, self._state, self._middle
        width = int(min(theme.px(_WIDEST_CARD), room.width / 3.05, room.height / (2.06 * ASPECT)))
        trick = state.tricks[-1] if state.phase is Phase.OVER else state.trick
        if isinstance(self._move, Play):
            trick = Trick(trick.leader, (*trick.cards, self._move.card))
        if not trick.cards:
            painter.centre(suit_shape("S", width, mix(*theme.cloth, 0.7)), room.center)
        style, back = self._preferences.deck_style, self._preferences.settings.back
        for seat, card in trick.plays:
            colour = theme.colour(side_tone(state.rules.side_of(seat), self._watcher))
            face = Face(card, width, style, back, outlined=seat is trick.winner, outline=colour)
            painter.centre(upright(face), self._spot(seat, width * 1.02, width * ASPECT * 0.52))

    def _draw_bids(self, painter: Painter) -> None:
        theme, state, room = painter.theme, self._state, self._middle
        size = min(theme.text_px(74), room.width // 3, room.height // 3)
        for seat in state.bidding_order:
            call = self._move if seat is state.turn else state.bids[seat]
            centre = self._spot(seat, size, size)
            if not isinstance(call, Call):
                painter.centre(shapes.disc(size, None, mix(*theme.cloth, 0.6), theme.px(2)), centre)
                continue
            colour = theme.colour(side_tone(state.rules.side_of(seat), self._watcher))
            painter.centre(tokens.chip(size, colour, WHITE), centre)
            if seat is state.turn:
                gold = theme.colour(Tone.GOLD)
                painter.centre(shapes.disc(size + theme.px(10), None, gold, theme.px(3)), centre)
            words = call_name(call).split()[0]
            face = theme.typeface(Style.TITLE)._replace(size=size // (2 if words.isdigit() else 4))
            painter.text(words, face, theme.INK, center=centre)

    def _spot(self, seat: Seat, across: float, down: float) -> tuple[int, int]:
        x, y = OUTWARD[place_of(seat, self._watcher)]
        return round(self._middle.centerx + x * across), round(self._middle.centery + y * down)
