"""The family table's own pictures: the QR code, a small table and the phones' deck."""

import pygame
import qrcode
from pygame import Surface

from spades_desktop.engine import Deck
from spades_desktop.family.showing.parts import face_of
from spades_desktop.storage import Settings
from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.art import DeckStyle
from spades_desktop.ui.render.art.backs import back_svg
from spades_desktop.ui.render.art.faces import face_svg
from spades_desktop.ui.render.art.table_top import under_a_lamp
from spades_desktop.ui.render.cache import cached
from spades_desktop.ui.render.theme import BRASS, CREAM, WHITE, WOOD, Theme, mix


@cached
def qr_code(link: str, room: int) -> Surface:
    """A QR code with its border. Its squares are whole pixels, so it may not fill ``room``."""
    code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    rows = code.get_matrix()
    modules = pygame.image.frombytes(bytes(map(bool, sum(rows, []))), (len(rows), len(rows)), "P")  # noqa: RUF017
    modules.set_palette([CREAM, Theme.INK])
    side = len(rows) * max(1, room // len(rows))
    return pygame.transform.scale(modules, (side, side))


@cached
def small_table(size: tuple[int, int], theme: Theme) -> Surface:
    table = shapes.shaded(size, min(size) // 2, *WOOD).copy()
    rim = theme.px(12 if theme.short else 20)
    inner = table.get_rect().inflate(-2 * rim, -2 * rim)
    middle, corner = theme.cloth
    felt = shapes.rounded(inner.size, min(inner.size) // 2, WHITE).copy()
    cloth = under_a_lamp(inner.size, middle, mix(middle, corner, 0.8))
    felt.blit(cloth, special_flags=pygame.BLEND_RGB_MULT)
    table.blit(felt, inner)
    table.blit(shapes.rounded(inner.size, min(inner.size) // 2, None, BRASS, theme.px(2)), inner)
    return table


def phone_style(settings: Settings) -> DeckStyle:
    return DeckStyle(settings.four_colours, large_index=True)


def deck_for_phones(settings: Settings) -> str:
    """Every card of every deck and the back, as the symbols of one SVG document."""
    cards = {face_of(card): card for deck in Deck for card in deck.cards}
    faces = {name: face_svg(card, phone_style(settings)) for name, card in cards.items()}
    faces["back"] = back_svg(settings.back)
    symbols = "".join(f'<g id="card-{name}">{face}</g>' for name, face in faces.items())
    return f'<svg xmlns="http://www.w3.org/2000/svg"><defs>{symbols}</defs></svg>'
