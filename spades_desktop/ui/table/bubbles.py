"""What a player has just said, in a bubble by the portrait."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from spades_desktop.engine import SEATS, Phase, Seat, View
from spades_desktop.text.wording import call_name
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, place_in
from spades_desktop.ui.render.theme import CREAM, Style, Theme, deepened
from spades_desktop.ui.table.layout import TableLayout
from spades_desktop.ui.table.plates import Plate

_PAST_THE_FAN = 0.5  # in the portrait's diameters
_TAIL = 22
_LEFT, _RIGHT, _UP, _DOWN = -90, 90, 180, 0  # the ways that a tail can point


def draw_bubbles(
    painter: Painter,
    layout: TableLayout,
    view: View,
    remarks: Mapping[Seat, str],
    keep_clear: Sequence[Rect],
) -> None:
    """Draws the other seats' remarks, and their bids until a card is played."""
    bidding = not view.plays and view.phase is not Phase.EXCHANGE
    keep_clear = [*keep_clear, *(child.rect for child in layout.children)]
    for seat in SEATS:
        call, words = view.bids[seat] if bidding else None, remarks.get(seat, "")
        if seat is not view.seat and (call or words):
            place = place_in(view, seat)
            _draw(
                painter,
                place,
                layout.plates[place],
                call_name(call) if call else "",
                words,
                keep_clear,
            )


def _draw(
    painter: Painter, place: Place, plate: Plate, bid: str, words: str, keep_clear: Sequence[Rect]
) -> None:
    """Draws a bubble in the first spot that covers nothing, or not at all if there is none."""
    portrait = plate.portrait_rect
    theme = painter.theme
    large, small = theme.typeface(Style.FIGURE), theme.typeface(Style.STRONG)
    pad, gap = theme.px(16), theme.px(10) if bid and words else 0
    width = fonts.width(bid, large) + gap + fonts.width(words, small) + 2 * pad
    bubble = Rect(0, 0, width, (large if bid else small).line + theme.down_px(14))
    for rect, direction in _spots(bubble, place, portrait, plate.rect, theme.px(_TAIL) // 2):
        if painter.clip.contains(rect) and rect.collidelist(keep_clear) < 0:
            x = max(rect.left + 2 * pad, min(rect.right - 2 * pad, portrait.centerx))
            ends = {
                _LEFT: rect.midleft,
                _RIGHT: rect.midright,
                _UP: (x, rect.top),
                _DOWN: (x, rect.bottom),
            }
            painter.centre(tokens.pointer(theme.px(_TAIL), CREAM, direction), ends[direction])
            painter.box(rect, theme.px(18), CREAM)
            left = (rect.left + pad, rect.centery)
            right = painter.text(bid, large, deepened(plate.tone.value), midleft=left).right
            painter.text(words, small, Theme.INK, midleft=(right + gap, rect.centery))
            return


def _spots(
    bubble: Rect, place: Place, portrait: Rect, plate: Rect, tail: int
) -> list[tuple[Rect, int]]:
    reach, y = round(portrait.width * _PAST_THE_FAN) + tail, portrait.centery
    above, below = bubble.move_to(bottom=plate.top - tail), bubble.move_to(top=plate.bottom + tail)
    if place is Place.TOP:
        return [
            (below.move_to(centerx=portrait.centerx), _UP),
            (bubble.move_to(midleft=(plate.right + tail, y)), _LEFT),
            (below.move_to(left=plate.right - 3 * tail), _UP),
        ]
    if place is Place.RIGHT:
        beside = (bubble.move_to(midright=(min(portrait.left - reach, plate.left - 1), y)), _RIGHT)
        return [
            beside,
            (above.move_to(right=plate.right), _DOWN),
            (below.move_to(right=plate.right), _UP),
        ]
    beside = (bubble.move_to(midleft=(max(portrait.right + reach, plate.right + 1), y)), _LEFT)
    return [beside, (above.move_to(left=plate.left), _DOWN), (below.move_to(left=plate.left), _UP)]
