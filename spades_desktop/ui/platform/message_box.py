"""A message that must reach the player when the game's own screens cannot show it."""

import time
from contextlib import suppress
from typing import Literal

import pygame

from spades_desktop.ui.platform.window import UNSEEN_DRIVERS
from spades_desktop.ui.render import fonts

_FACE = fonts.Typeface(17, "Medium")
_WIDTH, _MARGIN = 640, 28
_INK, _PAPER = (255, 255, 255), (14, 38, 32)
_CLOSING_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_SPACE)


def tell(message: str, kind: Literal["info", "error"]) -> None:
    """Returns once the player has closed it."""
    try:
        pygame.display.message_box("Spades", message, kind)
    except (pygame.error, UnicodeError):
        # On Linux SDL's box needs zenity or X11's old fonts, and a desktop may have neither.
        with suppress(pygame.error, OSError):
            if pygame.display.get_driver() not in UNSEEN_DRIVERS:  # nobody could close it
                _draw_our_own(message)


def _draw_our_own(message: str) -> None:
    lines = fonts.wrap(
        f"{message}\n\nClick, or press Enter, to close.", _FACE, _WIDTH - 2 * _MARGIN
    )
    window = pygame.Window("Spades", (_WIDTH, len(lines) * _FACE.line + 2 * _MARGIN))
    pygame.event.clear()
    while not any(map(_closes, pygame.event.get())):
        surface = window.get_surface()
        surface.fill(_PAPER)
        for row, line in enumerate(lines):
            surface.blit(fonts.render(line, _FACE, _INK), (_MARGIN, _MARGIN + row * _FACE.line))
        window.flip()
        time.sleep(0.05)
    window.destroy()


def _closes(event: pygame.Event) -> bool:
    if event.type == pygame.KEYDOWN:
        return event.key in _CLOSING_KEYS
    return event.type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.MOUSEBUTTONDOWN)
