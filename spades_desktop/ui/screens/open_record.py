"""Choosing a record from outside the app's own folder."""

import ctypes
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from string import ascii_uppercase

from spades_desktop.storage.games import is_json
from spades_desktop.text.catalogue import Message, _
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.pieces import Pager, note
from spades_desktop.ui.screens.parts.tiles import ListRow
from spades_desktop.ui.toolkit.widgets import Button, Column, Label, Panel, Row, Scroll, Widget


class OpenScreen(FramedScreen):
    fixed_title = Message("Open a record")
    width = 1040

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._pager = Pager(self, _("Previous"), _("Next"))
        self._enter(app.store.paths.exports)
        if not self._entries:
            self._enter(Path.home())

    def build(self) -> Widget:
        rows = [self._row(*entry) for entry in self._pager.page(self._entries)]
        at_a_root = self._folder.parent == self._folder
        up = Button(
            "up",
            _("Up"),
            partial(self._enter, self._folder.parent),
            small=True,
            enabled=not at_a_root,
        )
        drives = (
            Button(str(drive), drive.drive, partial(self._enter, drive), small=True)
            for drive in _drives()
        )
        listing = Scroll(Column(*rows, gap=6)) if rows else note(_("No records or folders here."))
        body = Column(
            Row(Label(str(self._folder)).grow(basis=200), *drives, up, gap=8),
            self._pager.controls(len(self._entries)),
            listing.stretch_down(),
            note(_("You can also drop a record on the window.")),
        )
        return Panel(body, padding=20)

    def _row(self, is_folder: bool, path: Path) -> Widget:
        action = self._enter if is_folder else self.app.open_file
        content = Row(Label(path.name).grow(), note(_("Folder") if is_folder else _("Record")))
        return ListRow(str(path), content, partial(action, path))

    def _enter(self, folder: Path) -> None:
        self._folder, self._pager.start = folder, 0
        self._entries: list[tuple[bool, Path]] = []
        with suppress(OSError):  # a folder that cannot be read shows as empty
            for path in folder.iterdir():
                with suppress(OSError):  # such as a link into a private folder
                    if not path.name.startswith(".") and (path.is_dir() or is_json(path.name)):
                        self._entries.append((path.is_dir(), path))
        self._entries.sort(key=lambda entry: (entry[0], entry[1].name.casefold()))
        self.scroll_to_top()
        self.refresh("up")


def _drives() -> list[Path]:
    """The drives on Windows, which no folder lists. Asking this way wakes none of them."""
    if sys.platform != "win32":
        return []
    present = ctypes.windll.kernel32.GetLogicalDrives()
    return [Path(f"{name}:/") for bit, name in enumerate(ascii_uppercase) if present >> bit & 1]
