"""A choice among looks, each shown by a sample over its name."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Surface

from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.widgets.fields import Choice, Segment
from spades_desktop.ui.toolkit.widgets.image import Image
from spades_desktop.ui.toolkit.widgets.layout import Column

T = TypeVar("T")


class _Swatch(Segment):
    def __init__(self, words: str, chosen: bool, sample: Image) -> None:
        super().__init__(words, chosen, across=8)
        self.child = Column(sample, self.label, gap=4)
        self.children, self.down = [self.child], 7


class Swatches(Choice[T]):
    def __init__(
        self,
        id: str,
        caption: str,
        options: Mapping[T, str],
        value: T,
        change: Callable[[T], object],
        sample: Callable[[T, Theme], Surface],
    ) -> None:
        self._sample = sample
        super().__init__(id, caption, options, value, change)

    def _segment(self, value: T) -> Segment:
        sample = Image(partial(self._sample, value))
        return _Swatch(self.options[value], value == self.value, sample)
