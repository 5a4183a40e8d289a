"""What the player's decisions cost in a game that has ended, and what that did to the rating."""

from collections.abc import Mapping
from functools import partial
from statistics import fmean

import pygame
from pygame import Rect, Surface

from spades_desktop.play.match import Match
from spades_desktop.play.reviews import ReviewJob
from spades_desktop.storage.decisions import StoredHand
from spades_desktop.storage.hand_keys import hand_keys
from spades_desktop.text.catalogue import _, number, plural, with_commas
from spades_desktop.text.wording import signed
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.theme import Style, Theme, Tone
from spades_desktop.ui.screens.parts.chart_text import hands_between_numbers, write
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.screen import Screen
from spades_desktop.ui.toolkit.widgets import Canvas, Column, Label, Panel, Row, Widget

_COSTLY = 10  # points in a hand
_SCAN_SECONDS = 0.008  # a frame


class YourPlay:
    def __init__(self, app: Context, match: Match) -> None:
        self._store, self._history, self._ratings = app.store, app.history, app.ratings
        self._game_id = match.saved.id
        saved, game, seat = match.saved, match.game, match.saved.seating.own_seat
        self._won = game.winner is game.record.rules.side_of(seat)
        self._keys = list(hand_keys(game.record))
        last = len(self._keys) - 1
        self._last_hand: ReviewJob | None = app.services.reviews.of(saved, game, last, seat)
        self._hands: dict[int, StoredHand] = {}  # by index, those that have been analysed
        self._read_hands()

    def keep_current(self, screen: Screen) -> None:
        """Refreshes the screen as the analysis comes in, and says the rating when it is ready."""
        was_rated = self._is_rated
        if self._poll():
            screen.refresh()
            if (rating := self._rating()) and not was_rated and screen.host.has_read(screen):
                screen.read_out(rating)

    def _poll(self) -> bool:
        """Carries the analysis forward, and says whether there is more to show."""
        if self._last_hand:
            _, review, failed = self._last_hand.poll()
            if not (review or failed):
                return False
            self._last_hand = None
            self._history.rescan()
        elif self._history.scanning:
            self._history.work(_SCAN_SECONDS)
            return False
        elif not self._ratings.poll():
            return False
        self._read_hands()
        return True

    def panel(self) -> Widget | None:
        if not self._hands or self._is_first_win:
            return None
        lost, hands = {i: hand.points_lost for i, hand in self._hands.items()}, len(self._keys)
        spoken = with_commas(
            _("hand {number}, {points}", number=index + 1, points=round(points))
            for index, points in lost.items()
        )

        def tall(theme: Theme, width: int) -> int:
            return theme.px(70) + 2 * theme.typeface(Style.SMALL).line

        chart = Canvas(
            partial(_paint_costs, lost, hands), tall, spoken=_("Points lost: {hands}", hands=spoken)
        )
        heading = Row(Label(_("Your play"), Style.HEADING).grow(basis=100), self._rating())
        return Panel(Column(heading, Row(self._figures(), chart, gap=24), gap=4), padding=22)

    def _read_hands(self) -> None:
        for index, key in enumerate(self._keys):
            if hand := self._hands.get(index) or self._store.decisions.of(key):
                self._hands[index] = hand
        self._hands = dict(sorted(self._hands.items()))

    def _figures(self) -> Widget:
        hands, usual = self._hands.values(), self._ratings.without(self._keys)
        faultless = sum(not any(each.is_error for each in hand.decisions) for hand in hands)
        lines: list[Widget] = [
            Label(number(fmean(hand.points_lost for hand in hands), 1), Style.FIGURE),
            Label(_("points lost a hand"), Style.CAPTION),
        ]
        if len(hands) < len(self._keys):
            words = plural("in {count} hand analysed", "in {count} hands analysed", len(hands))
            lines.append(note(words))
        if usual:
            lines.append(note(_("Your usual is {points}", points=number(usual.points_lost, 1))))
        if faultless:
            words = plural(
                "{count} hand without an error", "{count} hands without an error", faultless
            )
            lines.append(Label(words, Style.CAPTION, Tone.US))
        return Column(*lines, gap=0)

    @property
    def _is_first_win(self) -> bool:
        """Whether this is the player's first win, which is not spoilt with points lost."""
        others = (game for game in self._history.summaries() if game.id != self._game_id)
        return self._won and not any(game.won and game.is_own for game in others)

    @property
    def _is_rated(self) -> bool:
        """Whether the rating has taken this game in."""
        ratings, is_read = self._ratings, not (self._last_hand or self._history.scanning)
        has_hands = not ratings.lost.keys().isdisjoint(self._keys)
        return is_read and ratings.is_current and has_hands and ratings.now is not None

    def _rating(self) -> Widget | None:
        if not self._is_rated:
            return None
        value, before = self._ratings.history[-1].rating.value, self._ratings.without(self._keys)
        parts = [Label(_("Rating"), tone=Tone.MUTED), Label(number(value), Style.STRONG)]
        if before:
            change = value - before.value
            parts.append(Label(signed(change), Style.STRONG, Tone.LOSS if change < 0 else Tone.US))
        return Row(*parts, gap=6)


def _paint_costs(lost: Mapping[int, float], hands: int, surface: Surface, theme: Theme) -> None:
    line, span = theme.typeface(Style.SMALL).line, surface.width / hands
    floor, most = surface.height - line, max(2 * _COSTLY, *lost.values())
    every = hands_between_numbers(hands, theme)
    surface.fill(theme.rule, (0, floor, surface.width, theme.px(1)))
    for hand in range(every, hands + 1, every):
        below = (span * (hand - 0.5), surface.height)
        write(surface, theme, str(hand), theme.colour(Tone.MUTED), midbottom=below)
    for index, points in lost.items():
        bar = Rect(0, 0, min(theme.px(26), max(1, span * 2 / 3)), (floor - line) * points / most)
        bar.midbottom = (round(span * (index + 0.5)), floor)
        tone = Tone.LOSS if points >= _COSTLY else Tone.MUTED
        pygame.draw.rect(surface, theme.colour(tone), bar, border_radius=theme.px(3))
        if every == 1:
            words, tone = (str(round(points)), Tone.TEXT) if round(points) else ("✓", Tone.US)
            write(surface, theme, words, theme.colour(tone), midbottom=bar.midtop)
