"""Scores, tricks and bags, in the corner. Pressing it opens the game's score sheet."""

from typing import NamedTuple

from pygame import Rect

from spades_desktop.engine import Phase, Side
from spades_desktop.play.moments import NEAR_THE_PENALTY, bags_this_hand, bags_to_the_penalty
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.signs import bids_so_far, hands_left, total_bid
from spades_desktop.text.wording import figure
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.table.timeline import Picture
from spades_desktop.ui.table.tricks_bid import cells, contracts
from spades_desktop.ui.toolkit.widgets import Action, Pressable
from spades_desktop.ui.toolkit.widgets.base import Point

_PADDING = 15
_BAG, _BAGS_IN_A_ROW = 12, 5
_CELL = (9, 14)
_FULL_WIDTH, _WIDEST_SHARE = 340, 0.42  # the second of the window's width
_WIDEST_NAME = "Mmmmm"


class _Columns(NamedTuple):
    """Where the columns lie, in pixels from the left edge."""

    score_end: int
    tricks_middle: int
    bags_start: int
    end: int


class Scoreboard(Pressable):
    def __init__(
        self, picture: Picture, people: People, titles: tuple[str, ...], action: Action
    ) -> None:
        super().__init__("scoreboard", _("Score sheet"), action)
        self._picture, self._view, self._titles = picture, picture.view, titles
        self._names = {side: people.side_name(side) for side in people.sides(picture.view.rules)}
        self.count_up = 1.0  # from the score before the hand (0) to the picture's (1)

    def width(self, theme: Theme) -> int:
        return self._columns(theme).end + theme.px(_PADDING)

    def height(self, theme: Theme, width: int) -> int:
        return 2 * self._small_row(theme) + len(self._names) * self._row(theme) + theme.px(14)

    def row_of(self, side: Side, theme: Theme) -> Rect:
        top = self.rect.top + theme.px(5) + self._small_row(theme)
        top += list(self._names).index(side) * self._row(theme)
        return Rect(self.rect.left, top, self.rect.width, self._row(theme))

    def draw(self, painter: Painter) -> None:
        theme, rect, columns = painter.theme, self.rect, self._columns(painter.theme)
        painter.sign(rect, theme.px(14), theme.rule if self.hovered else None)
        small, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
        left = rect.left + theme.px(_PADDING)
        y = rect.top + theme.px(7) + self._small_row(theme) // 2
        room = rect.left + columns.score_end - left
        fitting = (title for title in self._titles if fonts.width(title, small) <= room)
        title = next(fitting, None) or fonts.shorten(self._titles[-1], small, room)
        painter.text(title, small, muted, midleft=(left, y))
        heading = _("Bid") if self._view.phase is Phase.BIDDING else _("Tricks")
        painter.text(heading, small, muted, center=(rect.left + columns.tricks_middle, y))
        painter.text(_("Bags"), small, muted, midleft=(rect.left + columns.bags_start, y))
        for side, name in self._names.items():
            colour = theme.colour(side_tone(side, self._view.seat))
            y = self.row_of(side, theme).centery
            shown, face = fonts.one_line(name, self._name_face(theme), self._name_width(theme))
            painter.text(shown, face, colour, midleft=(left, y))
            score_end = (rect.left + columns.score_end, y)
            painter.text(self._score(side), self._figures(theme), WHITE, midright=score_end)
            middle = (rect.left + columns.tricks_middle, y)
            painter.text(self._tricks(side), self._name_face(theme), colour, center=middle)
            self._draw_bags(painter, side, colour, (rect.left + columns.bags_start, y))
        self._draw_total(painter)
        self.draw_ring(painter)

    def _cramped(self, theme: Theme) -> bool:
        return theme.text_px(_FULL_WIDTH) > theme.size[0] * _WIDEST_SHARE

    def _figures(self, theme: Theme) -> Typeface:
        if self._cramped(theme):
            return theme.typeface(Style.STRONG)
        roomy = self._view.rules.partners and not theme.short
        return theme.typeface(Style.TITLE if roomy else Style.HEADING)

    def _name_face(self, theme: Theme) -> Typeface:
        return theme.typeface(Style.CAPTION if self._cramped(theme) else Style.STRONG)

    def _name_width(self, theme: Theme) -> int:
        face = self._name_face(theme)
        widest = max(fonts.width(name, face) for name in self._names.values())
        return min(widest, fonts.width(_WIDEST_NAME, face))

    def _row(self, theme: Theme) -> int:
        limit = self._view.rules.bag_limit or 0
        bags = theme.px(2 * _BAG + 8) if self._meter_width(theme) and limit > _BAGS_IN_A_ROW else 0
        return max(bags, self._figures(theme).size + theme.down_px(12))

    def _small_row(self, theme: Theme) -> int:
        return theme.typeface(Style.SMALL).size + theme.down_px(13)

    def _columns(self, theme: Theme) -> _Columns:
        gap, small = theme.px(10 if self._cramped(theme) else 16), theme.typeface(Style.SMALL)
        scores = ["−888", *(figure(total.score) for total in self._picture.totals)]
        score_end = theme.px(_PADDING) + self._name_width(theme) + gap
        score_end += max(fonts.width(each, self._figures(theme)) for each in scores)
        headings = (fonts.width(heading, small) for heading in (_("Bid"), _("Tricks")))
        tricks = max(*headings, fonts.width("13/13", self._name_face(theme)))
        bags_start = score_end + gap + tricks + gap
        count = fonts.width("9+8", theme.typeface(Style.CAPTION)) + small.size + theme.px(2)
        end = bags_start + max(self._meter_width(theme) + count, fonts.width(_("Bags"), small))
        return _Columns(score_end, score_end + gap + tricks // 2, bags_start, end)

    def _meter_width(self, theme: Theme) -> int:
        """The width of the bags' pictures, or zero where a number alone is shown."""
        limit = self._view.rules.bag_limit
        if limit is None or limit > tokens.MOST_BAGS or self._cramped(theme):
            return 0
        return theme.px(_BAGS_IN_A_ROW * (_BAG + 1.5) + 6)

    def _score(self, side: Side) -> str:
        before, after = self._view.totals[side].score, self._picture.totals[side].score
        return figure(round(before + (after - before) * self.count_up))

    def _tricks(self, side: Side) -> str:
        view, contract = self._view, self._view.contract(side)
        if view.phase is Phase.BIDDING:
            return bids_so_far(view, side)
        tricks = view.contract_tricks(side)
        if view.bids_itself:
            return str(tricks)
        return f"{tricks}/{contract or 0}" + ("✗" if view.is_set(side) else "")

    def _draw_bags(self, painter: Painter, side: Side, colour: Colour, left: Point) -> None:
        theme, view, limit = painter.theme, self._view, self._view.rules.bag_limit
        held, scored = self._picture.totals[side].bags, view.phase is Phase.OVER
        new = 0 if scored else bags_this_hand(view, side)
        if limit and self._meter_width(theme):
            meter = tokens.bag_meter(held, new, limit, _BAGS_IN_A_ROW, theme.px(_BAG), colour)
            painter.blit(meter, meter.get_rect(midleft=left))
        to_go = None if scored else bags_to_the_penalty(view, side)
        warns = to_go is not None and (to_go <= NEAR_THE_PENALTY or held + new >= (limit or 0))
        face, ink = theme.typeface(Style.CAPTION), theme.colour(Tone.LOSS) if warns else WHITE
        x = left[0] + self._meter_width(theme)
        count = painter.text(f"{held}+{new}" if new else str(held), face, ink, midleft=(x, left[1]))
        if warns:
            sign = icon(Icon.WARNING, face.size, ink)
            painter.blit(sign, sign.get_rect(midleft=(count.right + theme.px(3), left[1])))

    def _draw_total(self, painter: Painter) -> None:
        theme, view = painter.theme, self._view
        line = self.rect.inflate(-2 * theme.px(_PADDING), 0).move_to(height=self._small_row(theme))
        line.bottom = self.rect.bottom - theme.px(5)
        painter.box(line.move_to(top=line.top - theme.px(1), height=theme.px(1)), 0, theme.rule)
        small, muted = theme.typeface(Style.SMALL), theme.colour(Tone.MUTED)
        if view.bids_itself:
            painter.text(_("No bids: 10 a trick"), small, muted, midleft=line.midleft)
            return
        bid = contracts(view)
        total, spare = total_bid(sum(bid.values()))
        words = painter.text(total, theme.typeface(Style.CAPTION), WHITE, midleft=line.midleft)
        words = painter.text(f", {spare}", small, muted, midleft=words.midright)
        room = line.right - words.right - theme.px(4)
        if view.rules.win_at is None and not view.rules.partners:
            fitting = (each for each in hands_left(view) if fonts.width(each, small) < room)
            painter.text(next(fitting, ""), small, theme.colour(Tone.GOLD), midright=line.midright)
            return
        strip = tokens.trick_strip(
            cells(bid, view, theme), (theme.px(_CELL[0]), theme.px(_CELL[1]))
        )
        if strip.width < room:
            painter.blit(strip, strip.get_rect(midright=line.midright))
