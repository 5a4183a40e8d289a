import random

import pygame
import pytest

from spades_desktop.ui.render import shapes
from spades_desktop.ui.render.cache import SurfaceCache
from spades_desktop.ui.render.painter import Painter, composite
from spades_desktop.ui.render.theme import WHITE, Theme

SIZE = (120, 90)


def test_drawing_only_the_changes_gives_the_same_pixels_as_drawing_all():
    rng = random.Random(1)
    ground = shapes.rounded(SIZE, 0, (0, 80, 0))
    boxes = [
        [shapes.rounded((40, 30), 8, (40 * n, 0, 200), alpha=150), (9 * n, 9)] for n in range(6)
    ]
    window, before = pygame.Surface(SIZE), []
    for _ in range(200):
        if rng.random() < 0.3:  # two layers can be exactly alike
            boxes[rng.randrange(6)] = list(rng.choice(boxes))
        elif rng.random() < 0.5:
            boxes.insert(rng.randrange(6), boxes.pop(rng.randrange(6)))
        else:
            rng.choice(boxes)[1] = (rng.randint(-30, 110), rng.randint(-30, 80))
        painter, fresh = Painter(Theme(SIZE)), pygame.Surface(SIZE)
        for surface, position in [(ground, (0, 0)), *boxes]:
            painter.blit(surface, position)
            fresh.blit(surface, position)
        composite(window, before, painter.layers)
        before = painter.layers
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(fresh, "RGB")
    assert not composite(window, before, list(before))


def test_one_of_two_identical_layers_is_seen_to_go():
    shadow, ground = shapes.rounded(SIZE, 0, (0, 0, 0), alpha=99), shapes.rounded(SIZE, 0, WHITE)
    window, painter = pygame.Surface(SIZE), Painter(Theme(SIZE))
    for surface in (ground, shadow, shadow):
        painter.blit(surface, (0, 0))
    composite(window, [], painter.layers)
    composite(window, painter.layers, painter.layers[:2])
    assert window.get_at((5, 5)).r == pytest.approx(255 - 99, abs=2)


def test_a_layer_that_comes_to_the_top_leaves_the_others_alone():
    window, painter = pygame.Surface(SIZE), Painter(Theme(SIZE))
    for x in range(0, 100, 10):
        painter.blit(shapes.rounded((10, 10), 0, WHITE), (x, 0))
    first, *others = painter.layers
    assert composite(window, painter.layers, [*others, first]) == [(0, 0, 10, 10)]


def test_the_cache_drops_what_was_used_longest_ago_unless_it_is_held():
    cache, held = SurfaceCache(), pygame.Surface((1500, 1000))
    for key in range(20):
        cache.add(key, held if key == 3 else held.copy())
        cache.get(0)
    assert [key for key in (0, *range(19, 0, -1)) if cache.get(key)] == [0, 19, 18, 17, 16, 3]
