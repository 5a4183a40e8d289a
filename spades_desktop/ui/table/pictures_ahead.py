"""The pictures that a table may soon need, for drawing off the render loop."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import Surface

from spades_desktop.engine import Seat
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.portraits import Expression, portrait
from spades_desktop.ui.render.cards import upright
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import Theme, Tone
from spades_desktop.ui.table.moment_effect import rays_size
from spades_desktop.ui.table.plates import portrait_size
from spades_desktop.ui.table.scene import Scene


def pictures_ahead(
    scene: Scene, faces: Mapping[Seat, str], theme: Theme
) -> Iterator[Callable[[], Surface]]:
    view = scene.picture.view

    def portraits(expression: Expression) -> Iterator[Callable[[], Surface]]:
        for seat, face in faces.items():
            for tone in (Tone.GOLD, side_tone(view.rules.side_of(seat), view.seat)):
                yield partial(portrait, face, portrait_size(theme), theme.colour(tone), expression)

    yield from portraits(Expression.CALM)
    yield from (partial(upright, face) for face in scene.faces)
    yield from portraits(Expression.GLAD)
    yield from portraits(Expression.DISMAYED)
    yield partial(tokens.rays, rays_size(scene.geometry.card))
