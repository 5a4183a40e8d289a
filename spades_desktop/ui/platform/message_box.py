"""A message that must reach the player when the game's own screens cannot show it."""

from contextlib import suppress
from typing import Literal

import pygame


def tell(message: str, kind: Literal["info", "error"]) -> None:
    """Shows the system's message box, if there is one, and waits until it is closed."""
    with suppress(pygame.error, UnicodeError):  # a Linux desktop may lack what SDL's box needs
        pygame.display.message_box("Spades", message, kind)
