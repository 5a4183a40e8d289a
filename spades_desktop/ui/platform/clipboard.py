"""The system's clipboard, which may hold anything."""

import pygame


def pasted_text() -> str:
    """What is not UTF-8 is left out."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode("utf-8", "ignore")
    except pygame.error:  # its owner has closed, or does not answer
        return ""


def is_paste(event: pygame.Event) -> bool:
    """Ctrl with Alt is AltGr, which types a character."""
    if event.type != pygame.KEYDOWN or event.key != pygame.K_v:
        return False
    return (
        bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not event.mod & pygame.KMOD_ALT
    )
