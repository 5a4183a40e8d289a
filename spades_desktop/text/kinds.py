"""What is said of each kind of match."""

from spades_desktop.engine import Table
from spades_desktop.play.kinds import Challenge, Daily, Family, LadderMatch
from spades_desktop.play.kinds.drill import DrillPosition
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.kinds.lesson import LessonHand
from spades_desktop.play.kinds.practice import Practice
from spades_desktop.play.kinds.study import StudiedHand
from spades_desktop.text.catalogue import _
from spades_desktop.text.characters import NAMES
from spades_desktop.text.dates import day_and_month, short_date


def kind_names(kind: Kind, rules_name: str) -> tuple[str, str]:
    """A game's name in a list, in short and in full."""
    match kind:
        case Daily(day):
            full = _("Daily deal of {date}", date=short_date(day))
            return _("Daily, {date}", date=day_and_month(day)), full
        case LadderMatch(rival):
            short = _("Ladder: {rival}", rival=NAMES[rival]())
        case Challenge():
            short = _("Challenge")
        case Family():
            short = _("Family table")
        case _:
            return rules_name, rules_name
    return short, f"{short} · {rules_name}"


def cost_of_conceding(kind: Kind) -> str:
    if kind.duplicate:
        return _("It ends your one attempt at that day’s deal, with no place in the standings.")
    if isinstance(kind, Family):
        return _("It ends now for everyone, and stays in your history.")
    return _("It ends now, counts as a loss, and stays in your history.")


def hand_titles(table: Table, kind: Kind, *, assisted: bool) -> tuple[str, ...]:
    """Titles for the scoreboard, from the fullest down: the first that fits is shown."""
    number, limit, goal = table.hand_number, table.rules.hand_limit, table.rules.win_at
    match kind:
        case LessonHand():
            return (_("Lesson"),)
        case Practice() | StudiedHand():
            return (_("Practice"),)
        case _ if assisted:
            return _("Hand {number} · assisted", number=number), _("Assisted")
        case _ if limit and number <= limit:
            full = _("Hand {number} of {limit}", number=number, limit=limit)
            return full, _("{number} of {limit}", number=number, limit=limit)
        case _ if limit:
            return _("Hand {number} · tie-break", number=number), _("Tie-break")
        case DrillPosition():
            full, short = _("Drill · to {goal}", goal=goal), _("Drill")
        case _:
            full = _("Hand {number} · to {goal}", number=number, goal=goal)
            short = _("Hand {number}", number=number)
    return (full, short) if goal else (short,)
