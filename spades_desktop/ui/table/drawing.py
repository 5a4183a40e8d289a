"""Draws one layout of the table, from the cloth up.

A new layout and all its lettering would overrun one frame. So while cards move, the plates are
redrawn in one later frame and the bubbles in the next. Until then the earlier layout's are shown.
"""

from collections.abc import Callable, Mapping

from pygame import Rect

from spades_desktop.engine import Phase, Seat, events
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.ui.render.painter import Layer, Painter
from spades_desktop.ui.table import markers
from spades_desktop.ui.table.bubbles import draw_bubbles
from spades_desktop.ui.table.decision import Decision
from spades_desktop.ui.table.layout import TableLayout
from spades_desktop.ui.table.moment_effect import MomentEffect
from spades_desktop.ui.table.scene import Scene
from spades_desktop.ui.table.timeline import Timeline
from spades_desktop.ui.table.tricks_bid import draw_ring

_COUNT_UP_SPEED = 1.4  # so that the new score rests a while before the sheet opens


class _KeptLayers:
    """Layers that are kept from frame to frame, while only the cards move."""

    def __init__(self, draw: Callable[[Painter], None]) -> None:
        self._draw = draw
        self._layers: list[Layer] | None = None
        self.outdated = False  # whether they are an earlier layout's

    def follow(self, earlier: "_KeptLayers") -> None:
        self._layers, self.outdated = earlier._layers, earlier._layers is not None

    def forget(self) -> None:
        self._layers, self.outdated = None, False

    def draw(self, painter: Painter) -> None:
        if self._layers is None:
            first = len(painter.layers)
            self._draw(painter)
            self._layers = painter.layers[first:]
        else:
            painter.layers += self._layers


class TableDrawing:
    def __init__(
        self,
        layout: TableLayout,
        scene: Scene,
        timeline: Timeline,
        decision: Decision | None,
        people: People,
        remarks: Mapping[Seat, str],
    ) -> None:
        self._layout, self._scene, self._timeline = layout, scene, timeline
        self._decision, self._people, self._remarks = decision, people, remarks
        self._view = timeline.picture.view
        self.moment_effect: MomentEffect | None = None
        self._plates, self._bubbles = _KeptLayers(layout.draw), _KeptLayers(self._draw_bubbles)
        self._first_frame = True

    @property
    def behind(self) -> bool:
        return self._plates.outdated or self._bubbles.outdated

    def follow(self, earlier: "TableDrawing") -> None:
        if earlier._scene is self._scene and not earlier.behind:
            self._plates.follow(earlier._plates)
            self._bubbles.follow(earlier._bubbles)

    def redraw_signs(self) -> None:
        self._plates.forget()
        self._bubbles.forget()

    def draw(self, painter: Painter, *, moving: bool) -> None:
        """Draws the table. ``moving`` is False where the score should jump and not count up."""
        if moving and isinstance(self._timeline.beat.event, events.HandScored):
            self._layout.scoreboard.count_up = min(1.0, self._timeline.progress * _COUNT_UP_SPEED)
            self.redraw_signs()
        busy_frame = self._first_frame or self.behind
        if self.behind and not self._first_frame:
            (self._plates if self._plates.outdated else self._bubbles).forget()
        self._first_frame = False
        self._draw_under_the_cards(painter)
        self._scene.draw(painter, busy_frame=busy_frame)
        markers.draw_cursor(painter, self._scene)
        self._plates.draw(painter)
        self._bubbles.draw(painter)
        markers.draw_winning_tag(painter, self._scene, self._people)
        if self.moment_effect and not busy_frame:
            self.moment_effect.draw_on_top(painter, self._timeline.progress)

    def _draw_under_the_cards(self, painter: Painter) -> None:
        if moment := self._timeline.beat.moment:
            still = self._scene.settings.reduced_motion
            self.moment_effect = self.moment_effect or MomentEffect(
                moment, self._view, self._people, self._layout, painter.theme, still=still
            )
            self.moment_effect.draw_under_the_cards(painter, self._timeline.progress)
        elif ring := self._ring:
            bidder = self._decision.bidder if self._decision else None
            draw_ring(painter, ring, self._view, bidder.call if bidder else None)
        elif self._decision and self._view.phase is Phase.PLAY:
            markers.draw_slot(painter, self._scene, _("Your card"))

    def _draw_bubbles(self, painter: Painter) -> None:
        ribbon = self.moment_effect.ribbon_rect if self.moment_effect else None
        cards = (sprite.target.upright for sprite in self._scene.trick)
        keep_clear = [rect for rect in (self._ring, ribbon, *cards) if rect]
        draw_bubbles(painter, self._layout, self._view, self._remarks, keep_clear)

    @property
    def _ring(self) -> Rect | None:
        """Where the ring of tricks bid goes. It shows from the first bid until the last."""
        begun = any(self._view.bids) or (self._decision and self._decision.bidder)
        return self._layout.ring if self._view.phase is Phase.BIDDING and begun else None
