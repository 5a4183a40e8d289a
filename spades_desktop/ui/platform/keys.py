"""Groups of keys that mean the same on every screen."""

import pygame

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
UPRIGHT = {pygame.K_UP: -1, pygame.K_DOWN: 1}


def is_command(event: pygame.Event, key: int) -> bool:
    """The key with Ctrl, or with Command. Ctrl with Alt is AltGr, which types a character."""
    if event.type != pygame.KEYDOWN or event.key != key or event.mod & pygame.KMOD_ALT:
        return False
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))
