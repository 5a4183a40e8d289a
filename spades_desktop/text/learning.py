"""The words of the Learn screen."""

from spades_desktop.progress.drills import Drill
from spades_desktop.progress.themes import ThemeProgress
from spades_desktop.text.catalogue import Message, _, plural
from spades_desktop.text.wording import part_of

STAGES = (Message("First steps"), Message("Tactics"), Message("Advanced"))
_DRILLS_A_MINUTE = 1.5


def standing(theme: ThemeProgress) -> str:
    if theme.is_complete:
        return _("Complete")
    if theme.lesson_done or theme.solved:
        return plural(
            "{solved} of {count} drill",
            "{solved} of {count} drills",
            theme.drills,
            solved=theme.solved,
        )
    return plural("Lesson, {count} drill", "Lesson, {count} drills", theme.drills)


def on_lesson(theme: ThemeProgress) -> tuple[str, str]:
    """The two lines on a theme's Lesson button."""
    return _("Lesson"), _("Play again") if theme.lesson_done else _("Start here")


def on_drills(theme: ThemeProgress) -> tuple[str, str]:
    """The two lines on a theme's Drills button."""
    return _("Drills"), part_of(theme.solved, theme.drills)


def on_what_is_due(due: list[Drill]) -> tuple[str, str]:
    """The heading of the drills that are due, and the line under it."""
    if not due:
        return _("Nothing is due"), _("Mistakes from your games will come back here.")
    own = sum(drill.is_own for drill in due)
    if own == len(due):
        origin = _("From your own mistakes")
    elif own:
        origin = plural("{count} from your own games", "{count} from your own games", own)
    else:
        origin = _("For another try")
    length = plural("{count} minute", "{count} minutes", round(len(due) / _DRILLS_A_MINUTE))
    return plural("{count} drill", "{count} drills", len(due)), f"{origin} · {length}"
