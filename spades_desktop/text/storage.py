"""What the player is told about saving, and about files that could not be read."""

from collections.abc import Sequence
from pathlib import Path

from spades_desktop.formats.reading import shortened
from spades_desktop.storage import BadValue, News, NewsKind, Problem, SaveTrouble
from spades_desktop.storage.settings_json import RULE_SETS
from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.text.refusals import word_bad_record

_LONGEST_FILE_NAME = 80

_NOT_SAVED = {
    SaveTrouble.DISK_FULL: Message("Not saved: the disk is full."),
    SaveTrouble.READ_ONLY: Message("Not saved: the data folder or a file in it is read-only."),
    SaveTrouble.FOLDER_MISSING: Message("Not saved: the data folder is missing."),
    SaveTrouble.FILE_HELD: Message(
        "Not saved: another program, such as a virus scanner, has the file open."
    ),
    SaveTrouble.TOO_LARGE: Message("Not saved: the file would be too large to read again."),
    SaveTrouble.DISK_ERROR: Message("Not saved: the disk reports an error."),
}
_NEWS = {
    NewsKind.FOLDER_REMADE: Message(
        "The data folder had vanished with your earlier games. Saving goes on in a new one."
    ),
    NewsKind.GAME_KEPT_TWICE: Message(
        "Something else, perhaps a sync, changed this game’s file. Both versions are kept:"
        " yours goes on in {file}."
    ),
    NewsKind.SETTINGS_MERGED: Message(
        "Something else, perhaps a sync, changed your settings. Those changes are kept with"
        " yours, and apply when you next open Spades."
    ),
    NewsKind.SETTINGS_MOVED: Message(
        "The settings file can no longer be read, so it is left as it is."
        " Your settings are saved in {file}."
    ),
}


def word_trouble(trouble: SaveTrouble) -> str:
    if trouble is SaveTrouble.TOO_LARGE:
        return sentences(_NOT_SAVED[trouble](), _("Its last save is safe."))
    return sentences(_NOT_SAVED[trouble](), _("Play on, and saving will catch up when it can."))


def word_news(news: News) -> str:
    return _NEWS[news.kind](file=word_file(news.file))


def word_file(name: str) -> str:
    return shortened(name, _LONGEST_FILE_NAME)


def word_problems(problems: Sequence[Problem]) -> str:
    """One line that sums up the problems, of which there must be at least one."""
    first, others = problems[0], len({problem.file for problem in problems}) - 1
    if others:
        line = Message(
            "Problems in {file} and {count} other file",
            "Problems in {file} and {count} other files",
        )
    elif first.whole_file:
        line = Message("Could not read {file}")
    else:
        line = Message("Could not read all of {file}")
    return line(file=word_file(first.file), count=others)


def word_problem(problem: Problem) -> str:
    file, cause = word_file(problem.file), problem.cause
    if not isinstance(cause, BadValue):
        return _("{file} was skipped ({cause}).", file=file, cause=word_bad_record(cause))
    if cause.place[0] == RULE_SETS:
        return _(
            "In {file}, the rule set “{name}” was skipped ({cause}).",
            file=file,
            name=cause.place[1],
            cause=cause.cause,
        )
    return _(
        "In {file}, “{key}” was skipped ({cause}).",
        file=file,
        key=".".join(cause.place),
        cause=cause.cause,
    )


def word_unreadable_game(file: str, error: Exception) -> str:
    words = _("{file} could not be read as a game of Spades.", file=word_file(file))
    return "\n\n".join([words, _("Cause: {cause}", cause=word_bad_record(error))])


def word_what_is_kept(folder: Path) -> str:
    return _("Whatever was skipped is still in its file. The files are in {folder}", folder=folder)


def word_log(path: Path | None) -> str:
    return _("The details are in {path}", path=path) if path else _("No log could be written.")
