"""Dates and times, in the patterns of the player's language."""

from datetime import date, datetime

from spades_desktop.text.catalogue import _


def day_and_month(day: date) -> str:
    """``6 Apr``"""
    return _("{day} {month}", day=day.day, month=_short_month(day))


def short_date(day: date) -> str:
    """``6 Apr 2026``"""
    return _("{day} {month} {year}", day=day.day, month=_short_month(day), year=day.year)


def long_date(day: date) -> str:
    """``Monday 6 April 2026``"""
    weekdays = _("Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday").split("|")
    names = {"weekday": weekdays[day.weekday()], "month": _month(day)}
    return _("{weekday} {day} {month} {year}", day=day.day, year=day.year, **names)


def month_and_year(day: date) -> str:
    """``April 2026``"""
    return _("{month} {year}", month=_month(day), year=day.year)


def date_and_time(moment: datetime) -> str:
    """``6 Apr 2026, 09:05``"""
    hour, minute = f"{moment.hour:02}", f"{moment.minute:02}"
    return _("{date}, {hour}:{minute}", date=short_date(moment), hour=hour, minute=minute)


def short_weekday(day: date) -> str:
    """``MON``, as on a calendar's leaf."""
    return _("MON|TUE|WED|THU|FRI|SAT|SUN").split("|")[day.weekday()]


def weekday_headings() -> list[str]:
    """``Mon`` to ``Sun``, over a month's columns."""
    return _("Mon|Tue|Wed|Thu|Fri|Sat|Sun").split("|")


def _month(day: date) -> str:
    months = _(
        "January|February|March|April|May|June|July|August|September|October|November|December"
    )
    return months.split("|")[day.month - 1]


def _short_month(day: date) -> str:
    return _("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec").split("|")[day.month - 1]
