"""The rows that Progress shares with the full lists behind it: a game, and a theme."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.coach.topics import Topic
from spades_desktop.engine import clockwise
from spades_desktop.play.topic_lessons import lesson_on
from spades_desktop.progress.losses import Losses
from spades_desktop.progress.summary import Summary
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import _, number, plural, sentences
from spades_desktop.text.people import people_in
from spades_desktop.text.summaries import outcome_words, score_words
from spades_desktop.text.topics import TOPIC_NAMES
from spades_desktop.text.wording import figure
from spades_desktop.ui.render.art.learning import medallion
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.tiles import ListRow
from spades_desktop.ui.toolkit.widgets import Column, Image, Label, Progress, Row, Style, Tone

_FACES = 76  # the width of the rivals' faces together


def game_row(game: Summary, details: str, action: Callable[[], object]) -> ListRow:
    people = people_in(game.seating)
    seats = clockwise(game.seating.own_seat)[1 :: 2 if game.rules.partners else 1]
    rivals = [people.characters[seat] or people.guest_portraits[seat] or HOUND for seat in seats]
    faces = Row(*(face(rival, _FACES / len(rivals), Tone.THEM) for rival in rivals), gap=0)
    words = Column(Label(outcome_words(game), Style.STRONG, _tone(game)), note(details), gap=0)
    score = Label(_("{us} to {them}", us=figure(game.us), them=figure(game.them)), Style.STRONG)
    row = ListRow(game.id, Row(faces, words.grow(basis=100), score, gap=10), action)
    row.description = ". ".join([outcome_words(game), score_words(game), details])
    return row


def _tone(game: Summary) -> Tone:
    if game.played_out and (game.kind.duplicate or game.seating.only_guests):  # not won or lost
        return Tone.TEXT
    return {True: Tone.US, False: Tone.LOSS, None: Tone.GOLD}[game.won]


def topic_row(topic: Topic, losses: Losses, action: Callable[[], object]) -> ListRow:
    def emblem(theme: Theme) -> Surface:
        fill = theme.colour(Tone.GOLD if topic is losses.weakest else Tone.US)
        return medallion(lesson_on(topic).id, theme.px(44), fill, 0, fill, theme.panel)

    name = TOPIC_NAMES[topic]()
    points, count = losses.points.get(topic, 0), losses.error_counts[topic]
    errors = plural("{count} error", "{count} errors", count) if count else _("No errors")
    words = Column(Label(name, Style.STRONG), note(errors), gap=0)
    bar = Progress(points / max(losses.points.values()) if points else 0, Tone.LOSS)
    cost = Label(number(points, 1), Style.STRONG, align="right")
    content = Row(Image(emblem), words.grow(0, 124), bar.grow(basis=30), cost.grow(0, 38), gap=10)
    row = ListRow(f"theme {topic}", content, action)
    lost = _("{points} points lost a hand.", points=number(points, 1))
    row.description = sentences(f"{name}.", f"{errors}.", lost)
    return row
