"""The cards on the table. Given a picture, they glide to where it has them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pygame import BLEND_RGBA_MULT, Surface

from spades_desktop.engine import HAND_SIZE, SEATS, Card, Phase, Seat, clockwise
from spades_desktop.storage import Settings
from spades_desktop.ui.render.art import DeckStyle, suit_shape
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.cards import Face, sorted_hand
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_of
from spades_desktop.ui.render.theme import WHITE
from spades_desktop.ui.table import timeline
from spades_desktop.ui.table.geometry import Geometry, Pose
from spades_desktop.ui.table.sprites import Sprite
from spades_desktop.ui.table.timeline import Picture

_SMOOTH_RENDERS = 2  # a frame
_WATERMARK_OPACITY = 13
_SHUFFLE_STRIDE = 5  # coprime with 13, so that a sorted hand looks as if just picked up
_DEAL_FLIGHT, _FLIP, _NUDGE = 0.3, 0.24, 0.12


@cached
def _watermark(size: int) -> Surface:
    mark = suit_shape("S", size, WHITE).copy()
    mark.fill((*WHITE, _WATERMARK_OPACITY), special_flags=BLEND_RGBA_MULT)
    return mark


@dataclass(frozen=True)
class Emphasis:
    """How the player's own cards are set off while a move is being chosen."""

    lifted: Collection[Card] = ()
    outlined: Collection[Card] = ()
    dimmed: Collection[Card] = ()
    dragged: tuple[Card, tuple[int, int]] | None = None


class Scene:
    def __init__(self, geometry: Geometry, settings: Settings, picture: Picture) -> None:
        self.geometry, self.settings, self.picture = geometry, settings, picture
        self.hands: dict[Place, list[Sprite]] = {place: [] for place in Place}
        self.trick: list[Sprite] = []
        self._leaving: list[Sprite] = []
        self._emphasis = Emphasis()
        self._polished = False
        self._blank = Face(None, geometry.card, DeckStyle.of(settings), settings.back)
        self.show(picture, 0)

    @property
    def busy(self) -> bool:
        return not self._polished or any(sprite.moving for sprite in self._sprites())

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
            if rest.contains(point) or sprite.target.contains(point):
                return sprite.card
        return None

    def on_hand(self, point: tuple[int, int]) -> bool:
        return any(sprite.target.contains(point) for sprite in self.hands[Place.BOTTOM])

    def deal(self, picture: Picture, pace: float) -> None:
        self.picture, self.trick, self._leaving = picture, [], []
        self._emphasis = Emphasis()
        dealer = picture.view.dealer
        deck = self.geometry.deck(self._place(dealer))
        interval = (timeline.DEAL - _DEAL_FLIGHT) * pace / (4 * HAND_SIZE)
        for order, place in enumerate(map(self._place, clockwise(dealer.left))):
            self.hands[place] = [Sprite(deck) for _ in range(HAND_SIZE)]
            for index, sprite in enumerate(self.hands[place]):
                pose = self.geometry.in_hand(place, index, HAND_SIZE)
                sprite.move(pose, _DEAL_FLIGHT * pace, interval * (4 * index + order))

    def show(self, picture: Picture, pace: float) -> None:
        """With a ``pace`` of 0 the cards jump."""
        self.picture, self._emphasis = picture, Emphasis()
        self._show_trick(pace)
        for seat in SEATS:
            if seat is picture.view.seat and picture.view.hand is not None and picture.held[seat]:
                self._show_faces(picture.view.hand, pace)
            else:
                self._show_backs(seat, pace)
        self._arrange(timeline.PLAY * pace)

    def emphasise(self, emphasis: Emphasis, pace: float) -> None:
        if emphasis != self._emphasis:
            self._emphasis = emphasis
            self._arrange(_NUDGE * min(1.0, pace))

    def advance(self, dt: float) -> None:
        for sprite in self._sprites():
            sprite.advance(dt)
        self._leaving = [sprite for sprite in self._leaving if sprite.moving]

    def draw(self, painter: Painter, *, busy_frame: bool) -> None:
        view = self.picture.view
        under_a_panel = self.picture.turn is view.seat and view.phase is not Phase.PLAY
        if not under_a_panel:
            painter.centre(_watermark(self.geometry.card), self.geometry.trick.center)
        sprites = self._in_sight()
        self._render(sprites, 0 if busy_frame else _SMOOTH_RENDERS)
        for sprite in sprites:
            if sprite.image:
                painter.centre(sprite.image, (round(sprite.pose.x), round(sprite.pose.y)))

    def _render(self, sprites: list[Sprite], ration: int) -> None:
        """Smooth the worst images. Only a card in flight is ever shown rough."""
        small = self._blank._replace(width=self.geometry.small_card)
        stale = []
        for sprite in sprites:
            is_small = sprite.card is None and sprite.target.width <= small.width
            shape = sprite.wanted(small if is_small else self._blank)
            if shape != sprite.shape or not sprite.smooth:
                error = sprite.error(shape)
                landed = not sprite.moving and (error >= 1 or not sprite.smooth)
                stale.append((landed, error, shape, sprite))
        stale.sort(key=lambda each: each[:2], reverse=True)
        for rank, (landed, error, shape, sprite) in enumerate(stale):
            if landed or rank < ration:
                sprite.render(shape, smooth=True)
            elif error >= 1:
                sprite.render(shape, smooth=False)
        self._polished = len(stale) <= ration

    def _place(self, seat: Seat) -> Place:
        return place_of(seat, self.picture.view.seat)

    def _sprites(self) -> list[Sprite]:
        bottom, left, top, right = self.hands.values()
        return [*top, *right, *left, *self._leaving, *bottom, *self.trick]

    def _in_sight(self) -> list[Sprite]:
        """From the bottom up. Of the cards that are yet to be dealt, one stands for all."""
        sprites = self._sprites()
        undealt = [sprite for sprite in sprites if sprite.waiting and sprite.pose != sprite.target]
        deck = set(undealt[1:])
        held = self._emphasis.dragged[0] if self._emphasis.dragged else None
        shown = [sprite for sprite in sprites if sprite not in deck]
        return sorted(shown, key=lambda sprite: sprite.card == held) if held else shown

    def _show_trick(self, pace: float) -> None:
        trick = self.picture.view.trick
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
            sprite.dimmed, sprite.outlined = False, len(trick.cards) > 1 and card == trick.best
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
        emphasis, marked = self._emphasis, self.picture.marked
        for place, hand in self.hands.items():
            for index, sprite in enumerate(hand):
                card = sprite.card
                lifted = card in emphasis.lifted or card in marked
                sprite.dimmed = card in emphasis.dimmed
                sprite.outlined = card in emphasis.outlined or card in marked
                if emphasis.dragged and card == emphasis.dragged[0]:
                    sprite.move(Pose(*emphasis.dragged[1], 0, self.geometry.card), 0)
                else:
                    sprite.move(
                        self.geometry.in_hand(place, index, len(hand), lifted=lifted), seconds
                    )
        self._polished = False
