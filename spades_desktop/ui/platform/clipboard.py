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
