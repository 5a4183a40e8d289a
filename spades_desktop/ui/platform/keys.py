"""Groups of keys that mean the same on every screen, and the keys that differ on a Mac."""

import sys

import pygame

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
UPRIGHT = {pygame.K_UP: -1, pygame.K_DOWN: 1}

COMMAND_NAME = "Cmd" if sys.platform == "darwin" else "Ctrl"
FULL_SCREEN_NAME = "Ctrl+Cmd+F" if sys.platform == "darwin" else "F11"


def is_command(event: pygame.Event, key: int) -> bool:
    """Whether it is ``key`` with Ctrl or Command. Ctrl with Alt is AltGr, which types a letter."""
    if event.type != pygame.KEYDOWN or event.key != key or event.mod & pygame.KMOD_ALT:
        return False
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META))


def is_mac_full_screen(event: pygame.Event) -> bool:
    """Whether it is Ctrl+Cmd+F, which stands in for F11 on a Mac."""
    modifiers = (pygame.KMOD_CTRL, pygame.KMOD_META)
    return is_command(event, pygame.K_f) and all(event.mod & each for each in modifiers)
