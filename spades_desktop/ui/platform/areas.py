"""The parts of a frame that have changed."""

from pygame import Rect


def merged(rects: list[Rect]) -> list[Rect]:
    """Areas that cover ``rects``. Two are joined only where that saves pixels."""
    areas: list[Rect] = []
    for rect in sorted(rects, key=_pixels, reverse=True):
        for index in rect.collidelistall(areas):
            joined = rect.union(areas[index])
            if _pixels(joined) <= _pixels(rect) + _pixels(areas[index]):
                areas[index] = joined
                break
        else:
            areas.append(rect)
    return areas


def _pixels(rect: Rect) -> int:
    return rect.width * rect.height
