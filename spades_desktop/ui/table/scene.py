"""The cards on the table. Given a picture, they glide to where it has them."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from spades_desktop.engine import HAND_SIZE, SEATS, Card, Seat, clockwise
from spades_desktop.storage import Settings
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.cards import Face, same_colour_break, sorted_hand
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_in, side_tone
from spades_desktop.ui.render.theme import Tone
from spades_desktop.ui.table import timeline
from spades_desktop.ui.table.geometry import Geometry, Pose
from spades_desktop.ui.table.sprites import Sprite
from spades_desktop.ui.table.timeline import Picture

_SMOOTH_RENDERS, _WHILE_MANY_MOVE = 2, 1  # a frame
_HOVER_LIFT = 0.4  # of a full one
_SHUFFLE_STRIDE = 5  # coprime with 13, so that a sorted hand looks as if just picked up
_DEAL_FLIGHT, _FLIP, _NUDGE = 0.3, 0.24, 0.12


@dataclass(frozen=True)
class Emphasis:
    """How the player's own cards are set off while a move is being chosen."""

    advised: Collection[Card] = ()  # these rise in gold
    picked: Collection[Card] = ()  # and these in the side's colour
    cursor: Card | None = None  # the keyboard's, which never rises
    opened_at: Card | None = None  # the others make way for this one
    hovered: Card | None = None
    dimmed: Collection[Card] = ()
    dragged: tuple[Card, tuple[int, int]] | None = None


class Scene:
    def __init__(self, geometry: Geometry, settings: Settings, picture: Picture) -> None:
        self.geometry, self.settings, self.picture = geometry, settings, picture
        self.hands: dict[Place, list[Sprite]] = {place: [] for place in Place}
        self.trick: list[Sprite] = []
        self._leaving: list[Sprite] = []
        self.emphasis = Emphasis()
        self._all_smooth = False
        self._blank = Face(None, geometry.card, DeckStyle.of(settings), settings.back)
        self.show(picture, 0)

    @property
    def busy(self) -> bool:
        return not self._all_smooth or any(sprite.moving for sprite in self._sprites())

    @property
    def faces(self) -> list[Face]:
        """Every picture that may be needed."""
        cards = self.picture.view.rules.deck.cards
        return [self._blank._replace(card=card) for card in (None, *cards)]

    def card_at(self, point: tuple[int, int]) -> Card | None:
        """The player's card there. A lifted card also keeps the place that it rose from."""
        hand = self.hands[Place.BOTTOM]
        for index, sprite in reversed(list(enumerate(hand))):
            rest = self.geometry.in_hand(Place.BOTTOM, index, len(hand))
            if sprite.target._replace(y=rest.y).contains(point) or sprite.target.contains(point):
                return sprite.card
        return None

    def on_hand(self, point: tuple[int, int]) -> bool:
        return any(sprite.target.contains(point) for sprite in self.hands[Place.BOTTOM])

    def deal(self, picture: Picture, pace: float) -> None:
        self.picture, self.trick, self._leaving = picture, [], []
        self.emphasis = Emphasis()
        dealer = picture.view.dealer
        deck = self.geometry.deck(self._place(dealer))
        interval = (timeline.DEAL - _DEAL_FLIGHT) * pace / (4 * HAND_SIZE)
        for order, place in enumerate(map(self._place, clockwise(dealer.left))):
            self.hands[place] = [Sprite(deck) for _ in range(HAND_SIZE)]
            for index, sprite in enumerate(self.hands[place]):
                pose = self.geometry.in_hand(place, index, HAND_SIZE)
                sprite.move(pose, _DEAL_FLIGHT * pace, interval * (4 * index + order))

    def show(self, picture: Picture, pace: float) -> None:
        """Sends the cards to where ``picture`` has them. With a ``pace`` of 0 they jump."""
        self.picture, self.emphasis = picture, Emphasis()
        self._show_trick(pace)
        for seat in SEATS:
            if seat is picture.view.seat and picture.view.hand is not None and picture.held[seat]:
                self._show_faces(picture.view.hand, pace)
            else:
                self._show_backs(seat, pace)
        self._arrange(timeline.PLAY * pace)

    def emphasise(self, emphasis: Emphasis, pace: float) -> None:
        if emphasis != self.emphasis:
            self.emphasis = emphasis
            self._arrange(_NUDGE * min(1.0, pace))

    def advance(self, dt: float) -> None:
        for sprite in self._sprites():
            sprite.advance(dt)
        self._leaving = [sprite for sprite in self._leaving if sprite.moving]

    def sprite_of(self, card: Card | None) -> Sprite | None:
        """The sprite of a card in the watcher's hand or in the trick."""
        faces = (*self.hands[Place.BOTTOM], *self.trick)
        return next((sprite for sprite in faces if card and sprite.card == card), None)

    def draw(self, painter: Painter, *, busy_frame: bool) -> None:
        sprites = self._in_sight()
        many_move = sum(sprite.moving for sprite in sprites) > len(SEATS)
        ration = _WHILE_MANY_MOVE if many_move else _SMOOTH_RENDERS
        self._render(sprites, 0 if busy_frame else ration)
        for sprite in sprites:
            painter.centre(sprite.image, (round(sprite.pose.x), round(sprite.pose.y)))

    def _render(self, sprites: list[Sprite], ration: int) -> None:
        """Redraws the ``ration`` pictures that look worst, and any that cannot wait."""
        small = self._blank._replace(width=self.geometry.small_card)
        stale = []
        for sprite in sprites:
            is_small = sprite.card is None and sprite.target.width <= small.width
            shape = sprite.wanted(small if is_small else self._blank)
            if error := sprite.error(shape):
                urgent = (
                    error == math.inf or not shape.face.card or (error >= 1 and not sprite.moving)
                )
                stale.append((urgent, error, shape, sprite))
        stale.sort(key=lambda each: each[:2], reverse=True)
        for rank, (urgent, _, shape, sprite) in enumerate(stale):
            if urgent or rank < ration:
                sprite.render(shape)
        self._all_smooth = len(stale) <= ration

    def _place(self, seat: Seat) -> Place:
        return place_in(self.picture.view, seat)

    def _sprites(self) -> list[Sprite]:
        bottom, left, top, right = self.hands.values()
        trick = sorted(self.trick, key=lambda sprite: sprite.target.x)  # so no index is covered
        return [*top, *right, *left, *self._leaving, *bottom, *trick]

    def _in_sight(self) -> list[Sprite]:
        """The sprites to draw, lowest first. Of the undealt cards, one stands for all."""
        sprites = self._sprites()
        undealt = [sprite for sprite in sprites if sprite.waiting and sprite.pose != sprite.target]
        deck = set(undealt[1:])
        held = self.emphasis.dragged[0] if self.emphasis.dragged else None
        shown = [sprite for sprite in sprites if sprite not in deck]
        return sorted(shown, key=lambda sprite: sprite.card == held) if held else shown

    def _show_trick(self, pace: float) -> None:
        view = self.picture.view
        trick = view.trick
        for sprite in self.trick:
            if sprite.card not in trick.cards:
                self._send_off(
                    sprite, self.geometry.taken_by(self._place(trick.leader)), timeline.SWEEP * pace
                )
        lying = {sprite.card: sprite for sprite in self.trick}
        self.trick = []
        for seat, card in trick.plays:
            pose = self.geometry.in_trick(self._place(seat), card)
            sprite = lying.get(card) or self._draw_from(seat, card) or Sprite(pose, card)
            sprite.move(pose, timeline.PLAY * pace)
            if sprite.card is None:
                sprite.turn_up(card, timeline.PLAY * pace)
            tone = side_tone(view.rules.side_of(seat), view.seat)
            winning = len(trick.cards) > 1 and card == trick.best
            sprite.dimmed, sprite.outline = False, tone.value if winning else None
            self.trick.append(sprite)

    def _draw_from(self, seat: Seat, card: Card) -> Sprite | None:
        hand = self.hands[self._place(seat)]
        if seat is self.picture.view.seat:
            return next((hand.pop(i) for i, held in enumerate(hand) if held.card == card), None)
        return hand.pop() if hand else None  # always the top one, which gives nothing away

    def _show_backs(self, seat: Seat, pace: float) -> None:
        hand, count = self.hands[self._place(seat)], self.picture.held[seat]
        partners = self.geometry.in_hand(self._place(seat.partner), 0, 1)
        while len(hand) > count:
            self._send_off(hand.pop(), partners, timeline.PASS * pace)
        hand += [Sprite(partners) for _ in range(count - len(hand))]

    def _show_faces(self, cards: Sequence[Card], pace: float) -> None:
        order = sorted_hand(cards, self.settings)
        if self.picture.unsorted:
            order = [order[index * _SHUFFLE_STRIDE % len(order)] for index in range(len(order))]
        hand = self.hands[Place.BOTTOM]
        interval = (timeline.REVEAL - _FLIP) * pace / HAND_SIZE
        for index, (sprite, card) in enumerate(zip(hand, order, strict=False)):
            if sprite.card is None:
                sprite.turn_up(card, _FLIP * pace, interval * index)
        partners = self.geometry.in_hand(Place.TOP, 0, 1)
        held = {sprite.card: sprite for sprite in hand}
        self.hands[Place.BOTTOM] = [held.pop(card, Sprite(partners, card)) for card in order]
        for sprite in held.values():
            self._send_off(sprite, partners, timeline.PASS * pace)

    def _send_off(self, sprite: Sprite, to: Pose, seconds: float) -> None:
        if seconds:
            sprite.move(to, seconds)
            self._leaving.append(sprite)

    def _arrange(self, seconds: float) -> None:
        emphasis, marked = self.emphasis, self.picture.marked
        for place, fan in self.geometry.fans.items():
            for sprite, pose in zip(self.hands[place], fan, strict=False):
                sprite.move(pose, seconds)
        hand = self.hands[Place.BOTTOM]
        cards = [sprite.card for sprite in hand]
        opened = cards.index(emphasis.opened_at) if emphasis.opened_at else None
        gap = None if self.picture.unsorted else same_colour_break([card for card in cards if card])
        for index, (sprite, card) in enumerate(zip(hand, cards, strict=True)):
            sprite.dimmed, sprite.outline = card in emphasis.dimmed, None
            if card in emphasis.advised:
                sprite.outline = Tone.GOLD.value
            elif card in emphasis.picked or card in marked:
                sprite.outline = Tone.US.value
            lift = (
                1.0 if sprite.outline else _HOVER_LIFT if card and card == emphasis.hovered else 0
            )
            if emphasis.dragged and card == emphasis.dragged[0]:
                sprite.move(Pose(*emphasis.dragged[1], 0, self.geometry.card), 0)
            else:
                pose = self.geometry.in_hand(
                    Place.BOTTOM, index, len(hand), lift=lift, opened=opened, gap_before=gap
                )
                sprite.move(pose, seconds)
        self._all_smooth = False
