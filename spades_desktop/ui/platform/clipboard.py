"""The system's clipboard, which may hold anything."""

import pygame

from spades_desktop.ui.platform.keys import is_command


def pasted_text() -> str:
    """What is not UTF-8 is left out."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode("utf-8", "ignore")
    except pygame.error:  # its owner has closed, or does not answer
        return ""


def is_paste(event: pygame.Event) -> bool:
    return is_command(event, pygame.K_v)
