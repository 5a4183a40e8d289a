import pygame
import pytest

from spades_desktop.ui.platform.repeats import RepeatFilter


@pytest.mark.parametrize(
    ("key", "repeats"), [(pygame.K_RETURN, False), (pygame.K_u, False), (pygame.K_BACKSPACE, True)]
)
def test_only_a_harmless_key_repeats_and_any_can_be_pressed_again(key, repeats, monkeypatch):
    monkeypatch.setattr(pygame.key, "set_repeat", lambda *times: None)
    down, up = (pygame.Event(kind, key=key, scancode=1) for kind in (pygame.KEYDOWN, pygame.KEYUP))
    assert list(map(RepeatFilter().allows, [down, down, up, down])) == [True, repeats, True, True]
