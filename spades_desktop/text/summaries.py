"""A kept game, as lists name it."""

import time

from spades_desktop.storage import Settings, Summary
from spades_desktop.storage.occasions import Challenge, Daily, Occasion, Rung
from spades_desktop.text.characters import NAMES, opponents_words
from spades_desktop.text.daily import day_words
from spades_desktop.text.rules import rules_name
from spades_desktop.text.wording import figure

PLACES = {1: "First", 2: "Second", 3: "Third", 4: "Fourth"}


def score_words(summary: Summary) -> str:
    if summary.rules.partners:
        return f"Us {figure(summary.us)}, them {figure(summary.them)}"
    return f"You {figure(summary.us)}, best rival {figure(summary.them)}"


def short_name(summary: Summary, settings: Settings) -> str:
    """What it was played for, or else its rules."""
    match summary.occasion:
        case Daily(day):
            return f"Daily, {day.day} {day:%b}"
        case Rung(rival):
            return f"Ladder: {NAMES[rival]}"
        case Challenge():
            return "Challenge"
    return rules_name(summary.rules, settings.rule_sets)


def game_name(summary: Summary, settings: Settings) -> str:
    if isinstance(summary.occasion, Daily):
        return f"Daily deal of {day_words(summary.occasion.day)}"
    rules = rules_name(summary.rules, settings.rule_sets)
    return f"{short_name(summary, settings)} · {rules}" if summary.occasion else rules


def outcome_words(summary: Summary) -> str:
    if summary.won is None:
        return "Unfinished"
    if summary.played_out and isinstance(summary.occasion, Daily):
        return "Played"
    if summary.won:
        return "Won"
    if summary.conceded:
        return "Conceded"
    return "Lost" if summary.rules.partners else PLACES[summary.place]


def setting_words(summary: Summary, settings: Settings) -> str:
    facts = [
        game_name(summary, settings),
        f"{summary.partner} partner" if summary.rules.partners else "",
        opponents_words(summary.lineup, summary.rules),
        "assisted" if summary.had_help else "",
    ]
    return " · ".join(filter(None, facts))


def progress_words(summary: Summary, settings: Settings) -> str:
    """Where an unfinished game stands."""
    facts = [
        game_name(summary, settings),
        f"hand {summary.tally.hands + 1}",
        score_words(summary),
        "assisted" if summary.had_help else "",
    ]
    return " · ".join(filter(None, facts))


def cost_of_conceding(occasion: Occasion | None) -> str:
    if isinstance(occasion, Daily):
        return "It ends your one attempt at that day’s deal, with no place in the standings."
    return "It ends now, counts as a loss, and stays in your history."


def date_words(when: float, *, clock: bool = True) -> str:
    moment = time.localtime(when)
    return f"{moment.tm_mday} {time.strftime('%b %Y, %H:%M' if clock else '%b %Y', moment)}"
