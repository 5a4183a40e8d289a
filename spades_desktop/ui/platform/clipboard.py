"""The system's clipboard, which may hold anything."""

import time

import pygame

from spades_desktop.ui.platform.keys import is_command

_ATTEMPTS, _PAUSE_SECONDS = 5, 0.02


def copy_text(text: str) -> bool:
    """Copies the text and says whether it could. It retries, as Windows may be busy."""
    for _attempt in range(_ATTEMPTS):
        try:
            pygame.scrap.put_text(text)
        except (pygame.error, UnicodeError):
            time.sleep(_PAUSE_SECONDS)
        else:
            return True
    return False


def pasted_text() -> str:
    """The clipboard's text, without any bytes that are not UTF-8."""
    try:
        return pygame.scrap.get_text()
    except UnicodeDecodeError as error:
        return error.object.decode("utf-8", "ignore")
    except pygame.error:  # its owner has closed, or does not answer
        return ""


def is_paste(event: pygame.Event) -> bool:
    return is_command(event, pygame.K_v)
