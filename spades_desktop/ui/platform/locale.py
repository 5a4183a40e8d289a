"""The language of the player's system."""

from collections.abc import Collection

import pygame


def system_language(spoken: Collection[str]) -> str:
    """The first of the system's preferred languages that is among ``spoken``, or else English."""
    preferred = (locale["language"].lower() for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in spoken), "en")
