"""The points lost by topic, each with the way to its lesson and its drills."""

from collections.abc import Callable
from functools import partial

from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Rules
from spades_desktop.progress.losses import Losses
from spades_desktop.progress.statistics import Statistic, Statistics
from spades_desktop.text.statistics import word_errors, word_what_to_work_on
from spades_desktop.text.topics import TOPIC_NAMES
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Padded,
    Progress,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
)

_NEEDS = {Topic.NIL: Statistic.NILS, Topic.COVERING: Statistic.COVERED}

_Open = Callable[[Topic], None]


def topic_losses(
    losses: Losses, totals: Statistics, rules: Rules | None, teach: _Open, drill: _Open
) -> Widget:
    """The costliest first. A topic that cannot arise under ``rules`` is left out."""
    topics = [
        topic
        for topic in sorted(Topic, key=lambda topic: -losses.points.get(topic, 0))
        if rules is None or topic not in _NEEDS or _NEEDS[topic].applies_under(rules)
    ]
    heading = Padded(Label(word_what_to_work_on(losses), Style.STRONG), 0, 6)
    rows = (_row(topic, losses, totals, teach, drill) for topic in topics)
    return Column(heading, *rows, gap=12)


def _row(topic: Topic, losses: Losses, totals: Statistics, teach: _Open, drill: _Open) -> Widget:
    name, points = TOPIC_NAMES[topic](), losses.points.get(topic, 0)
    tone = Tone.GOLD if topic is losses.weakest else Tone.TEXT
    words = Column(
        Label(name, Style.STRONG, tone, spoken=f"{name}."),
        note(word_errors(topic, losses, totals)) if losses.hands else None,
        gap=0,
    )
    amount = f"{points:.1f} points lost a hand" if losses.hands else ""
    cost = Column(
        Label(amount, Style.CAPTION, Tone.TEXT if points else Tone.MUTED),
        Progress(points / max(losses.points.values()) if points else 0),
        gap=4,
    )
    lesson = Button(f"lesson {topic}", "Lesson", partial(teach, topic), small=True)
    drills = Button(f"drills {topic}", "Drills", partial(drill, topic), small=True)
    lesson.description, drills.description = f"Lesson: {name}", f"Drills: {name}"
    return Row(
        words.grow(0, 270),
        cost.grow(basis=150) if losses.hands else Spacer(),
        Row(lesson, drills, gap=8),
        gap=20,
    )
