"""Makes a key mean the same shortcut on every keyboard layout."""

import sys
from string import ascii_lowercase

import pygame

from spades_desktop.ui.platform import sdl

# By scancode, which is a key's place on the keyboard: what a US keyboard has there.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGIT_ROW = dict(enumerate("1234567890", pygame.KSCAN_1))
_KEYPAD = dict(enumerate("1234567890", pygame.KSCAN_KP_1))


def as_latin(press: pygame.Event) -> pygame.Event:
    """The key press with a Latin letter or a digit as its ``key`` and ``unicode``, if it has one.

    What a text field receives comes in events of its own, and stays as it was typed.
    """
    character = _letter(press) or _digit(press)
    if character is None:
        return press
    return pygame.Event(press.type, press.dict | {"key": ord(character), "unicode": character})


def _letter(press: pygame.Event) -> str | None:
    """The letter that a US keyboard has on this key, unless this layout has it elsewhere."""
    letter = _LETTERS.get(press.scancode)
    if letter is None or pygame.K_a <= press.key <= pygame.K_z or sdl.layout_has(ord(letter)):
        return None
    return letter


def _digit(press: pygame.Event) -> str | None:
    if press.scancode in _KEYPAD:
        has_no_num_lock = sys.platform == "darwin"
        return _KEYPAD[press.scancode] if has_no_num_lock or press.mod & pygame.KMOD_NUM else None
    return _DIGIT_ROW.get(press.scancode)
