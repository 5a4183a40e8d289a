"""Choosing cards from the hand, by key, click or drag. It proposes moves, and makes none."""

from collections.abc import Callable

import pygame

from spades_desktop.engine import Card, Move, Pass, Phase, Play, Suit, View
from spades_desktop.storage import Settings
from spades_desktop.text.cards import card_name
from spades_desktop.text.catalogue import _, sentences
from spades_desktop.text.wording import part_of
from spades_desktop.ui.platform.keys import CONFIRM_KEYS, SIDEWAYS
from spades_desktop.ui.render.cards import cards_of, sorted_hand
from spades_desktop.ui.render.places import Place
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.table.scene import Emphasis, Scene
from spades_desktop.ui.toolkit.widgets import Control, Widget
from spades_desktop.ui.toolkit.widgets.base import Point

HAND = "hand"

_DRAG_START, _SLIP = 0.1, 0.25  # of a card's width; a drag shorter than a slip is a click


class Picker:
    """The cursor and the picked cards. Each decision has its own, so no earlier press counts."""

    def __init__(self, view: View, settings: Settings, propose: Callable[[Move], None]) -> None:
        self.view, self.propose = view, propose
        self.to_pass = view.cards_to_pass(view.seat) if view.phase is Phase.EXCHANGE else 0
        self.follow(settings)
        self.picked: list[Card] = []
        self.cursor = self._plain_choice()
        self._cursor_hidden = False
        self.advised: list[Card] = []
        self._may_rise: list[Card] | None = None  # in a lesson
        self._opened_at: Card | None = None  # kept, or the hand would shift under a finger
        self._hovered: Card | None = None
        self._grip: tuple[Card, Point, Point] | None = None  # the card, the pointer, its centre
        self._dragged_to: Point | None = None

    def follow(self, settings: Settings) -> None:
        """Sorts the hand as the settings say. What is chosen stays chosen."""
        self.confirming = settings.confirm_play
        self.cards = sorted_hand(self.view.hand or (), settings)
        allowed = self.cards if self.to_pass else self.view.playable
        self.allowed = [card for card in self.cards if card in allowed]

    @property
    def spoken(self) -> str:
        if self._cursor_hidden:
            return _("Choose a card with the arrow keys")
        card = card_name(self.cursor)
        place = part_of(self.allowed.index(self.cursor) + 1, len(self.allowed))
        if self.to_pass and self.cursor in self.picked:
            words = _("{Card}, picked, {place}", card=card, place=place)
        else:
            words = _("{Card}, {place}", card=card, place=place)
        if self.to_pass and len(self.picked) == self.to_pass:
            return sentences(f"{words}.", _("Enter passes"))
        return words

    def emphasis(self, *, by_keys: bool) -> Emphasis:
        by_keys = by_keys and not self._cursor_hidden
        if by_keys:
            self._opened_at = self.cursor
        return Emphasis(
            opened_at=self._opened_at,
            advised=frozenset(
                card for card in self.advised if card in self.picked or not self.to_pass
            ),
            picked=frozenset(self.picked),
            cursor=self.cursor if by_keys else None,
            hovered=None if by_keys else self._hovered,
            dimmed=frozenset(self.cards).difference(self.allowed),
            dragged=(self._grip[0], self._dragged_to) if self._grip and self._dragged_to else None,
        )

    def suggest(self, move: Move) -> None:
        if cards := cards_of(move):
            self.picked, self.advised, self.cursor = list(cards), list(cards), cards[0]
            self._cursor_hidden = False

    def offer_only(self, card: Card) -> None:
        """Lets the pointer raise only this card, as a lesson would refuse any other."""
        self._may_rise = [card]

    def offer_none(self) -> None:
        """Hides the cursor until a key and lets no card rise, so that a quiz gets no hint."""
        self._may_rise, self._cursor_hidden, self.cursor = [], True, self.allowed[0]

    def confirm(self) -> None:
        """Answers Enter: plays the card, or picks it and passes once enough are picked."""
        if not self.to_pass:
            self.propose(Play(self.cursor))
        elif len(self.picked) == self.to_pass:
            self.propose(Pass(tuple(self.picked)))
        else:
            self._toggle(self.cursor)
            if self.cursor in self.picked and len(self.picked) < self.to_pass:
                self.cursor = self._plain_choice()

    def key(self, key: int) -> bool:
        if self._cursor_hidden and key in (*SIDEWAYS, *CONFIRM_KEYS):
            self._cursor_hidden = False
        elif key in SIDEWAYS:
            self._step(SIDEWAYS[key])
        elif key in CONFIRM_KEYS:
            self.confirm()
        elif key == pygame.K_SPACE and self.to_pass:
            self._toggle(self.cursor)
        else:
            return False
        return True

    def point(self, point: Point, scene: Scene) -> None:
        if self._grip:
            card, start, centre = self._grip
            far = pygame.Vector2(start).distance_to(point) > _DRAG_START * scene.geometry.card
            if card in self.allowed and (far or self._dragged_to):
                self._dragged_to = (
                    centre[0] + point[0] - start[0],
                    centre[1] + point[1] - start[1],
                )
            return
        card_there = scene.card_at(point)
        may_rise = self.allowed if self._may_rise is None else self._may_rise
        self._hovered = card_there if card_there in may_rise else None
        if self._hovered and not self.picked:
            self.cursor = self._hovered

    def press(self, point: Point, scene: Scene) -> None:
        self.let_go()
        if card := scene.card_at(point):
            pose = scene.hands[Place.BOTTOM][self.cards.index(card)].pose
            self._grip = (card, point, (round(pose.x), round(pose.y)))

    def release(self, point: Point, scene: Scene) -> None:
        if self._grip is None:
            return
        (card, start, _centre), dragged = self._grip, self._dragged_to is not None
        self.let_go()
        hand = scene.geometry.hand
        slipped = pygame.Vector2(start).distance_to(point) < _SLIP * scene.geometry.card
        thrown = dragged and not slipped and point[1] < hand.top
        if dragged and not (thrown or slipped):
            return
        if self.to_pass:
            self._toggle(card)
        elif thrown or not self.confirming or card in self.picked or card not in self.allowed:
            self.propose(Play(card))
        else:
            self.picked, self.cursor, self._cursor_hidden = [card], card, False

    def let_go(self) -> None:
        self._grip = self._dragged_to = None

    def _plain_choice(self) -> Card:
        """The lowest card not yet picked; but a nil passes its highest."""
        end = max if self.to_pass and self.view.bid_nil(self.view.seat) else min
        left = (card for card in self.allowed if card not in self.picked)
        return end(left, key=lambda card: (card.suit is Suit.SPADES, card.rank))

    def _step(self, direction: int) -> None:
        self.cursor = self.allowed[
            (self.allowed.index(self.cursor) + direction) % len(self.allowed)
        ]
        if not self.to_pass:
            self.picked = []

    def _toggle(self, card: Card) -> None:
        if card in self.picked:
            self.picked.remove(card)
        else:
            self.picked = [*self.picked, card][-self.to_pass :]


class HandControl(Control):
    """The hand's stop for the focus. The scene draws the cards, and ``offer`` lies on them."""

    def __init__(self, picker: Picker | None = None, offer: Widget | None = None) -> None:
        super().__init__(HAND, [offer])
        self.picker = picker

    def arrange(self, theme: Theme) -> None:
        for offer in self.children:
            rect = offer.measure(theme, min(self.rect.width, offer.width(theme)))
            rect = rect.move_to(center=self.rect.center).move(0, theme.px(12))
            offer.place(theme, rect.clamp(self.rect))

    @property
    def spoken(self) -> str:
        return self.picker.spoken if self.picker else ""

    def key(self, event: pygame.Event) -> bool:
        return self.picker is not None and self.picker.key(event.key)
