"""How the thirteen tricks have been bid: the table's total, and a colour for each trick."""

from collections.abc import Mapping

from pygame import Rect

from spades_desktop.engine import HAND_SIZE, Call, Side, View
from spades_desktop.engine.scoring import contract_of
from spades_desktop.text.catalogue import _
from spades_desktop.text.signs import total_bid
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import WHITE, Colour, Theme, Tone

_TOTAL_SIZE, _SPARE_SIZE = 0.17, 0.09  # of the ring's diameter
_INSIDE = 0.74  # of the ring's width


def contracts(view: View, choosing: Call | None = None) -> dict[Side, int]:
    """Each side's contract so far, the watcher's first, counting the bid that is being chosen."""
    own = view.rules.side_of(view.seat)
    calls = [*(call for _, call in view.calls(own)), *([choosing] if choosing else [])]
    rivals = {side: view.contract(side) or 0 for side in view.rules.rivals_of(own)}
    return {own: contract_of(view.rules, calls) or 0} | rivals


def cells(bid: Mapping[Side, int], view: View, theme: Theme) -> tuple[Colour | None, ...]:
    """A colour for each trick: the watcher's side first, then None if spare, then the others."""
    own, *rivals = (
        [theme.colour(side_tone(side, view.seat))] * tricks for side, tricks in bid.items()
    )
    spare = [None] * (HAND_SIZE - sum(bid.values()))
    return (*own, *spare, *(colour for rival in rivals for colour in rival))


def draw_ring(painter: Painter, ring: Rect, view: View, choosing: Call | None) -> None:
    """Draws the ring of tricks bid. Its words ignore the text size: the scoreboard repeats them."""
    bid = contracts(view, choosing)
    painter.blit(tokens.trick_ring(cells(bid, view, painter.theme)[::-1], ring.width), ring)
    total, spare = total_bid(sum(bid.values()))
    room, with_yours = round(ring.width * _INSIDE), _("With yours")
    large = fonts.fitted(total, fonts.Typeface(round(ring.width * _TOTAL_SIZE), "Bold"), room)
    small = fonts.Typeface(round(ring.width * _SPARE_SIZE), "SemiBold")
    small = min(fonts.fitted(words, small, room) for words in (spare, with_yours))
    middle = painter.text(total, large, WHITE, center=ring.center)
    painter.text(spare, small, WHITE, midtop=middle.midbottom)
    if choosing:
        painter.text(with_yours, small, painter.theme.colour(Tone.MUTED), midbottom=middle.midtop)
