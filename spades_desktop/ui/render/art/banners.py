"""The picture on each tile of More games."""

import pygame
from pygame import Surface

from spades_desktop.storage import Back
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art.collage import Collage
from spades_desktop.ui.render.art.images import card_back
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.art.style import DeckStyle
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import NAVY, RED, WHITE, Colour, Theme, Tone, rgb

OWN_RULES, NEW_RULES, CODE = "own-rules", "new-rules", "code"

_SIZE = (232, 184)  # in the units of the drawings
_SKIES = {  # the top and the bottom, by the key of a shipped set or one of the above
    "solo": ("#c9842f", "#84461a"),
    "suicide": ("#7c62c4", "#43327e"),
    "whiz": ("#2b9470", "#14523f"),
    "mirror": ("#4384c4", "#1f4678"),
    "jokers-and-deuces": ("#c4434f", "#741e2b"),
    "koz-maca": ("#27a0a4", "#115559"),
    "call-break": ("#d4703a", "#8a341b"),
    OWN_RULES: ("#c9708c", "#7c3553"),
    NEW_RULES: ("#2c5a50", "#173a33"),
    CODE: ("#3d4f7a", "#1d2745"),
}
_PENCIL: Colour = (107, 96, 69)


@cached
def banner(key: str, size: tuple[int, int], radius: int, style: DeckStyle, nil: str) -> Surface:
    """The picture for ``key``. ``nil`` is that word in the player's language."""
    scale = min(size[0] / _SIZE[0], size[1] / _SIZE[1])
    picture = Collage(size, scale, style)
    top, bottom = map(rgb, _SKIES[key])
    picture.put(shapes.shaded(size, 0, top, bottom))
    for diameter in map(picture.px, (224, 156)):
        picture.put(shapes.rounded((diameter, diameter), diameter // 2, WHITE, alpha=14))
    _draw(key, picture, nil)
    picture.surface.blit(shapes.rounded(size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MIN)
    return picture.surface


def _draw(key: str, picture: Collage, nil: str) -> None:
    us, them = Tone.US.value, Tone.THEM.value
    match key:
        case "solo":
            for name, at in (("cat", (-72, 0)), ("fox", (0, -50)), ("bull", (72, 0))):
                picture.face(name, at, 56, them)
            picture.face("hound", (0, 36), 80, us, Expression.GLAD)
        case "suicide":
            picture.drawing("bubbles")
            picture.words(nil, (-46, -44), 20, WHITE)
            picture.words("4+", (46, -44), 20, Theme.INK)
            picture.face("fox", (-46, 30), 76, us)
            picture.face("hound", (46, 30), 76, us)
        case "whiz":
            picture.fan(("2S", "4S", "5S"), (-39, 4), 66, 21)
            picture.drawing("two-chips")
            picture.words("3", (68, -40), 22, Theme.INK)
            picture.words(nil, (68, 46), 16, WHITE)
        case "mirror":
            picture.fan(("JS", "QS", "AS"), (-43, 4), 62, 19)
            picture.drawing("mirror")
            picture.words("3", (63, -13), 44, NAVY, lean=-8)
        case "jokers-and-deuces":
            picture.fan(("2S", "2D", "LJ", "BJ"), (0, 4), 72, 38, lean=10)
        case "koz-maca":
            picture.fan(("7H", "TH", "KH"), (-35, 6), 66, 23)
            picture.drawing("tea")
        case "call-break":
            picture.put(picture.card("AS", 74, lean=10), (-42, 4))
            picture.drawing("score-pad")
            for row, score in enumerate(("31", "40", "−30", "22", "51")):
                y = -42 + 22 * row
                picture.words(str(row + 1), (10, y), 13, _PENCIL)
                picture.words(score, (56, y), 15, NAVY if score.isdigit() else RED)
        case "own-rules":
            picture.drawing("rule-card")
        case "new-rules":
            picture.drawing("sliders")
        case "code":
            back = card_back(Back.CRIMSON, picture.px(66))
            picture.put(pygame.transform.rotozoom(back, 14, 1), (-22, -14))
            picture.put(pygame.transform.rotozoom(back, -10, 1), (24, -14))
            picture.drawing("ticket")
            picture.words("SPADES", (22, 6), 13, _PENCIL, lean=5)
            picture.words("7QK4A", (24, 29), 24, NAVY, lean=5)
