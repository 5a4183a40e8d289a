"""A box that shows one value, and opens a sheet of the others."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from spades_desktop.text.catalogue import _
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Label,
    Padded,
    Row,
    Spacer,
    Style,
    Tile,
    Tone,
    Widget,
    icon_image,
    page,
)

T = TypeVar("T")


def pick_box(
    host: Host,
    id: str,
    caption: str,
    shown: str,
    options: Callable[[], Mapping[T, str]],
    choose: Callable[[T], object],
    *,
    narrow: bool = False,
) -> Tile:
    """A box that shows a value. ``options`` is called only when it is pressed."""
    words: Widget = Label(shown, Style.STRONG if len(shown) <= 3 else Style.SMALL, align="centre")
    if not narrow:
        arrow = icon_image(Icon.RIGHT, Tone.MUTED, 16)
        words = Padded(Row(Label(shown, Style.CAPTION).grow(basis=0), arrow, gap=4), 8, 0)
    box = Tile(
        id, words, lambda: host.push(_PickSheet(host, caption, options(), choose)), padding=(5, 6)
    )
    box.description = _("{caption}: {value}.", caption=caption, value=shown)
    return box


class _PickSheet(Screen, Generic[T]):
    width = 600
    overlay = True

    def __init__(
        self, host: Host, title: str, options: Mapping[T, str], choose: Callable[[T], object]
    ) -> None:
        super().__init__(host)
        self._title, self._options, self._choose = title, options, choose

    def build(self) -> Widget:
        buttons = (
            Button(f"option {index}", words, partial(self._take, value))
            for index, (value, words) in enumerate(self._options.items())
        )
        cancel = Button("cancel", _("Cancel"), self.back)
        return page(self._title, Row(*buttons, gap=8), Spacer(), cancel)

    def _take(self, value: T) -> None:
        self.host.pop()
        self._choose(value)
