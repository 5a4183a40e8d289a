"""Groups of keys that mean the same on every screen."""

import pygame

CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
UPRIGHT = {pygame.K_UP: -1, pygame.K_DOWN: 1}
