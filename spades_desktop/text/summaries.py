"""A kept game, as lists name it."""

import time

from spades_desktop.progress.summary import Summary
from spades_desktop.storage import Settings
from spades_desktop.text.characters import opponents_words
from spades_desktop.text.kinds import kind_names
from spades_desktop.text.rules import rules_name
from spades_desktop.text.wording import figure

PLACES = {1: "First", 2: "Second", 3: "Third", 4: "Fourth"}


def score_words(summary: Summary) -> str:
    if summary.rules.partners:
        return f"Us {figure(summary.us)}, them {figure(summary.them)}"
    return f"You {figure(summary.us)}, best rival {figure(summary.them)}"


def game_names(summary: Summary, settings: Settings) -> tuple[str, str]:
    """In short and in full."""
    return kind_names(summary.kind, rules_name(summary.rules, settings.rule_sets))


def outcome_words(summary: Summary) -> str:
    if summary.won is None:
        return "Unfinished"
    if summary.played_out and summary.kind.duplicate:
        return "Played"
    if summary.won:
        return "Won"
    if summary.conceded:
        return "Conceded"
    return "Lost" if summary.rules.partners else PLACES[summary.place]


def setting_words(summary: Summary, settings: Settings) -> str:
    facts = [
        game_names(summary, settings)[1],
        f"{summary.lineup.opposite.level} partner" if summary.rules.partners else "",
        opponents_words(summary.lineup, summary.rules),
        "assisted" if summary.assisted else "",
    ]
    return " · ".join(filter(None, facts))


def progress_words(summary: Summary, settings: Settings) -> str:
    """Where an unfinished game stands."""
    facts = [
        game_names(summary, settings)[1],
        f"hand {summary.tally.hands + 1}",
        score_words(summary),
        "assisted" if summary.assisted else "",
    ]
    return " · ".join(filter(None, facts))


def date_words(when: float, *, clock: bool = True) -> str:
    moment = time.localtime(when)
    return f"{moment.tm_mday} {time.strftime('%b %Y, %H:%M' if clock else '%b %Y', moment)}"
