"""What the player is told about saving, and about files that could not be read."""

from collections.abc import Sequence
from pathlib import Path

from spades_desktop.formats.reading import shortened
from spades_desktop.storage import BadValue, Happening, News, Problem, Trouble
from spades_desktop.storage.settings_json import RULE_SETS
from spades_desktop.text.catalogue import _
from spades_desktop.text.refusals import word_bad_record

_LONGEST_FILE_NAME = 80

_NOT_SAVED = {
    Trouble.DISK_FULL: "Not saved: the disk is full.",
    Trouble.READ_ONLY: "Not saved: the data folder or a file in it is read-only.",
    Trouble.FOLDER_MISSING: "Not saved: the data folder is missing.",
    Trouble.FILE_HELD: "Not saved: another program, such as a virus scanner, has the file open.",
    Trouble.TOO_LARGE: "Not saved: the file would be too large to read again.",
    Trouble.DISK_ERROR: "Not saved: the disk reports an error.",
}
_NEWS = {
    Happening.FOLDER_REMADE: (
        "The data folder had vanished with your earlier games. Saving goes on in a new one."
    ),
    Happening.GAME_KEPT_TWICE: (
        "Something else, perhaps a sync, changed this game’s file. Both versions are kept:"
        " yours goes on in {file}."
    ),
    Happening.SETTINGS_MERGED: (
        "Something else, perhaps a sync, changed your settings. Those changes are kept with"
        " yours, and apply when you next open Spades."
    ),
    Happening.SETTINGS_MOVED: (
        "The settings file can no longer be read, so it is left as it is."
        " Your settings are saved in {file}."
    ),
}


def word_trouble(trouble: Trouble) -> str:
    if trouble is Trouble.TOO_LARGE:
        return f"{_NOT_SAVED[trouble]} Its last save is safe."
    return f"{_NOT_SAVED[trouble]} Play on, and saving will catch up when it can."


def word_news(news: News) -> str:
    return _NEWS[news.happening].format(file=word_file(news.file))


def word_file(name: str) -> str:
    return shortened(name, _LONGEST_FILE_NAME)


def word_problems(problems: Sequence[Problem]) -> str:
    """One line for them all. There must be one."""
    first, others = problems[0], len({problem.file for problem in problems}) - 1
    if others == 0:
        line = "Could not read {file}" if first.whole_file else "Could not read all of {file}"
    elif others == 1:
        line = "Problems in {file} and 1 other file"
    else:
        line = "Problems in {file} and {others:,} other files"
    return line.format(file=word_file(first.file), others=others)


def word_problem(problem: Problem) -> str:
    file, cause = word_file(problem.file), problem.cause
    if not isinstance(cause, BadValue):
        return f"{file} was skipped ({word_bad_record(cause)})."
    if cause.place[0] == RULE_SETS:
        return f"In {file}, the rule set “{cause.place[1]}” was skipped ({cause.cause})."
    return f"In {file}, “{'.'.join(cause.place)}” was skipped ({cause.cause})."


def word_unreadable_game(file: str, error: Exception) -> str:
    words = _("{file} could not be read as a game of Spades.", file=word_file(file))
    return "\n\n".join([words, _("Cause: {cause}", cause=word_bad_record(error))])


def word_what_is_kept(folder: Path) -> str:
    return f"Whatever was skipped is still in its file. The files are in {folder}"


def word_log(path: Path | None) -> str:
    return f"The details are in {path}" if path else "No log could be written."
