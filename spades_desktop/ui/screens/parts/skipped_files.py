"""The home screen's line about files and values that could not be read."""

from collections.abc import Sequence
from pathlib import Path

from spades_desktop.storage import Problem
from spades_desktop.text.catalogue import _
from spades_desktop.text.storage import word_problem, word_problems, word_what_is_kept
from spades_desktop.ui.toolkit.dialog import Dialog
from spades_desktop.ui.toolkit.screen import Host
from spades_desktop.ui.toolkit.widgets import Button, Label, Row, Style, Tone, Widget

_MOST_LISTED = 50


def skipped_files(host: Host, problems: Sequence[Problem], folder: Path) -> Widget | None:
    if not problems:
        return None

    def explain() -> None:
        paragraphs = [*map(word_problem, problems[:_MOST_LISTED]), word_what_is_kept(folder)]
        host.push(Dialog(host, _("What could not be read"), "\n\n".join(paragraphs)))

    return Row(
        Label(word_problems(problems), Style.SMALL, Tone.THEM).grow(),
        Button("why", _("Why?"), explain, small=True),
    )
