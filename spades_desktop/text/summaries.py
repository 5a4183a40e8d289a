"""A kept game, as lists name it."""

from datetime import date, datetime

from spades_desktop.engine import SEATS
from spades_desktop.progress import daily
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Settings
from spades_desktop.text.catalogue import Message, _, listed
from spades_desktop.text.characters import opponents_words
from spades_desktop.text.dates import date_and_time, short_date
from spades_desktop.text.kinds import kind_names
from spades_desktop.text.people import people_in
from spades_desktop.text.rules import rules_name
from spades_desktop.text.settings import LEVEL_WORDS
from spades_desktop.text.wording import figure

PLACES = {1: Message("First"), 2: Message("Second"), 3: Message("Third"), 4: Message("Fourth")}


def score_words(summary: Summary) -> str:
    if summary.seating.only_guests:
        return _("{us} to {them}", us=figure(summary.us), them=figure(summary.them))
    if summary.rules.partners:
        return _("Us {us}, them {them}", us=figure(summary.us), them=figure(summary.them))
    return _("You {us}, best rival {them}", us=figure(summary.us), them=figure(summary.them))


def game_names(summary: Summary, settings: Settings) -> tuple[str, str]:
    """The game's name, in short and in full."""
    return kind_names(summary.kind, rules_name(summary.rules, settings.rule_sets))


def outcome_words(summary: Summary) -> str:
    if summary.won is None:
        return _("Unfinished")
    if summary.played_out and (summary.kind.duplicate or summary.seating.only_guests):
        return _("Played", context="a game")
    if summary.won:
        return _("Won")
    if summary.conceded:
        return _("Conceded")
    return _("Lost") if summary.rules.partners else PLACES[summary.place]()


def setting_words(summary: Summary, settings: Settings) -> str:
    if summary.seating.has_guests:
        players = listed(map(people_in(summary.seating).who, SEATS))
        return f"{game_names(summary, settings)[1]} · {players}"
    facts = [
        game_names(summary, settings)[1],
        _("{level} partner", level=LEVEL_WORDS[summary.lineup.opposite.level]())
        if summary.rules.partners
        else "",
        opponents_words(summary.lineup, summary.rules),
        _("assisted") if summary.assisted else "",
    ]
    return " · ".join(filter(None, facts))


def progress_words(summary: Summary, settings: Settings) -> str:
    """Where an unfinished game stands."""
    facts = [
        game_names(summary, settings)[1],
        _("hand {number}", number=summary.tally.hands + 1),
        score_words(summary),
        _("assisted") if summary.assisted else "",
    ]
    return " · ".join(filter(None, facts))


def date_words(when: float, *, clock: bool = True) -> str:
    moment = datetime.fromtimestamp(when)
    return date_and_time(moment) if clock else short_date(moment)


def day_words(when: float) -> str:
    day = date.fromtimestamp(when)
    return {0: _("Today"), 1: _("Yesterday")}.get((daily.today() - day).days) or short_date(day)
