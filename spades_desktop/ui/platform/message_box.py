"""A message that must reach the player when the game's own screens cannot show it."""

from contextlib import suppress
from typing import Literal

import pygame


def tell(message: str, kind: Literal["info", "error"]) -> None:
    """Returns once the player has closed it. The caller also writes it to standard error."""
    with suppress(pygame.error, UnicodeError):  # a Linux desktop may lack what SDL's box needs
        pygame.display.message_box("Spades", message, kind)
