"""The home screen's notice of files and values that could not be read."""

from collections.abc import Sequence
from pathlib import Path

from spades_desktop.storage import Problem
from spades_desktop.text.catalogue import _
from spades_desktop.text.storage import word_problem, word_problems, word_what_is_kept
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.screens.parts.tiles import icon_button
from spades_desktop.ui.toolkit.dialog import Dialog
from spades_desktop.ui.toolkit.screen import Host
from spades_desktop.ui.toolkit.widgets import Tone, Widget

_MOST_LISTED = 50


def skipped_files(host: Host, problems: Sequence[Problem], folder: Path) -> Widget:
    def explain() -> None:
        paragraphs = [*map(word_problem, problems[:_MOST_LISTED]), word_what_is_kept(folder)]
        host.push(Dialog(host, word_problems(problems), "\n\n".join(paragraphs)))

    return icon_button("why", Icon.WARNING, _("Some data could not be read"), explain, Tone.THEM)
