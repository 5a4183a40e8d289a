"""The winners' portraits, in a wreath if they are the player's side."""

from collections.abc import Sequence

from pygame import Rect

from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import Theme, Tone
from spades_desktop.ui.toolkit.widgets import Widget

_PORTRAIT, _SHORT_PORTRAIT = 200, 112
_OVERLAP, _RAYS = 0.1, 3.2  # in the portrait's diameters


class Podium(Widget):
    def __init__(
        self, faces: Sequence[str], expression: Expression, tone: Tone, *, festive: bool
    ) -> None:
        super().__init__()
        self._faces, self._expression, self._tone, self._festive = faces, expression, tone, festive

    def height(self, theme: Theme, width: int) -> int:
        return min(theme.px(_SHORT_PORTRAIT if theme.short else _PORTRAIT), width * 2 // 7)

    def draw_rays(self, painter: Painter) -> None:
        """Draws the rays. Call it before all else, as they reach outside the podium."""
        if self._festive:
            painter.centre(tokens.rays(round(self.rect.height * _RAYS)), self.rect.center)

    def draw(self, painter: Painter) -> None:
        size, colour = self.rect.height, painter.theme.colour(self._tone)
        step = round(size * (1 - _OVERLAP))
        row = Rect(0, 0, size + step * (len(self._faces) - 1), size).move_to(
            center=self.rect.center
        )
        for mirrored, x in ((False, row.left), (True, row.right)) if self._festive else ():
            branch = tokens.laurel(size, mirrored=mirrored)
            painter.centre(branch, (x + (1 if mirrored else -1) * branch.width // 5, row.centery))
        for index, face in reversed(list(enumerate(self._faces))):
            painter.blit(
                portrait(face, size, colour, self._expression), (row.left + index * step, row.top)
            )
