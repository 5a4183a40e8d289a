"""Lets a held key repeat if it only moves or erases, so that holding Enter plays one card."""

import pygame

from spades_desktop.ui.platform.keys import SIDEWAYS, UPRIGHT

_REPEATING = {
    *SIDEWAYS,
    *UPRIGHT,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
}
_DELAY_MS, _INTERVAL_MS = 450, 70


class RepeatFilter:
    def __init__(self) -> None:
        self._held: set[int] = set()  # by scancode, which no modifier changes
        pygame.key.set_repeat(_DELAY_MS, _INTERVAL_MS)

    def allows(self, event: pygame.Event) -> bool:
        """Whether to keep the event: False for an unwanted repeat. It must see every event."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.scancode)
        elif event.type == pygame.KEYDOWN:
            if event.scancode in self._held:
                return event.key in _REPEATING
            self._held.add(event.scancode)
        return True
