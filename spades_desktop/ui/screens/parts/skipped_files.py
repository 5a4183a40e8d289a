"""The home screen's line about files that could not be read."""

from collections.abc import Sequence
from pathlib import Path

from spades_desktop.text.wording import counted
from spades_desktop.ui.toolkit.dialog import Dialog
from spades_desktop.ui.toolkit.screen import Host
from spades_desktop.ui.toolkit.widgets import Button, Label, Row, Style, Tone, Widget

_MOST_LISTED = 50


def skipped_files(host: Host, problems: Sequence[str], folder: Path) -> Widget | None:
    if not problems:
        return None
    name, others = problems[0].partition(": ")[0], len(problems) - 1
    names = f"{name} and {counted(others, 'other file')}" if others else name
    listed = "\n\n".join(problems[:_MOST_LISTED])
    details = f"{listed}\n\nNothing was changed. The files are in {folder}"
    return Row(
        Label(f"Could not read {names}", Style.SMALL, Tone.THEM).grow(),
        Button(
            "why", "Why?", lambda: host.push(Dialog(host, "Skipped files", details)), small=True
        ),
    )
