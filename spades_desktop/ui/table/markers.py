"""Marks among the cards: the empty place in the trick, who is winning it, and the cursor."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from spades_desktop.engine import SEATS
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.signs import winning_tag
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.art import ASPECT, tokens
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.places import Place, side_tone
from spades_desktop.ui.render.theme import WHITE, Colour, Style, Theme, Tone
from spades_desktop.ui.table.scene import Scene

_WIDEST_TAG, _INDEX = 2.2, (0.36, 0.45)  # in cards' widths


def draw_slot(painter: Painter, scene: Scene, words: str) -> None:
    """Outlines the place in the trick where the person's card will go."""
    theme, slot = painter.theme, scene.geometry.in_trick(Place.BOTTOM).upright
    gold, face = theme.colour(Tone.GOLD), theme.typeface(Style.STRONG)
    painter.centre(tokens.dashed_slot(slot.size, theme.px(1.5), gold), slot.center)
    room = slot.width - theme.px(16)
    face = min(fonts.fitted(word, face, room) for word in words.split())
    lines = fonts.wrap(words, face, room)
    for index, line in enumerate(lines):
        y = slot.centery + (2 * index - len(lines) + 1) * face.line // 2
        painter.text(line, face, gold, center=(slot.centerx, y))


def draw_winning_tag(painter: Painter, scene: Scene, people: People) -> None:
    view = scene.picture.view
    sprite = scene.sprite_of(view.trick.best) if view.trick.cards[1:] else None
    if sprite and not sprite.moving:
        winner, card = view.trick.winner, sprite.target.upright
        colour = painter.theme.colour(side_tone(view.rules.side_of(winner), view.seat))
        words = winning_tag(winner, people, taken=len(view.trick.cards) == len(SEATS))
        widest = round(card.width * _WIDEST_TAG * painter.theme.text_scale)
        foot = (card.centerx, card.top + painter.theme.px(3))
        to_the_right = [each for each in scene.trick if each.target.x > sprite.target.x]
        indices = [index_of(each.target.upright) for each in to_the_right]
        _tag(painter, words, colour, foot, widest, keep_left_of=indices)


def index_of(card: Rect) -> Rect:
    """The corner of a card that shows its rank and suit."""
    return Rect(card.topleft, Vector2(_INDEX) * card.width)


def draw_cursor(painter: Painter, scene: Scene) -> None:
    if sprite := scene.sprite_of(scene.emphasis.cursor):
        theme, pose = painter.theme, sprite.pose
        size = (round(pose.width) + theme.px(12), round(pose.width * ASPECT) + theme.px(12))
        centre = (round(pose.x), round(pose.y))
        rect = Rect((0, 0), size).move_to(center=centre)
        draw_brackets(painter, rect, theme.px(3.5), sprite.target.angle)
        if not sprite.outline:  # a raised card leaves no room
            top = (centre[0], centre[1] - size[1] // 2 + theme.px(9))
            _tag(painter, _("Enter"), WHITE, top, 2 * size[0])


def draw_brackets(painter: Painter, rect: Rect, thickness: int, angle: float = 0) -> None:
    """The keyboard's cursor: the four corners of ``rect``, which is turned anticlockwise."""
    arm = rect.width // 4
    x, y = (rect.width - arm) / 2, (rect.height - arm) / 2
    for quarter, corner in enumerate(((x, y), (x, -y), (-x, -y), (-x, y))):
        centre = rect.center + Vector2(corner).rotate(-angle)
        bracket = tokens.bracket(arm, thickness, round(angle) + 90 * quarter)
        painter.centre(bracket, (round(centre.x), round(centre.y)))


def _tag(
    painter: Painter,
    words: str,
    fill: Colour,
    foot: tuple[int, int],
    widest: int,
    keep_left_of: Sequence[Rect] = (),
) -> None:
    theme, face = painter.theme, painter.theme.typeface(Style.CAPTION)
    words, face = fonts.one_line(words, face, widest)
    tag = Rect(0, 0, fonts.width(words, face) + theme.px(18), face.size + theme.px(8))
    tag.midbottom = foot
    tag.right = min(
        (rect.left for rect in keep_left_of if tag.colliderect(rect)), default=tag.right
    )
    painter.box(tag, tag.height // 2, fill)
    painter.text(words, face, Theme.INK, center=tag.center)
