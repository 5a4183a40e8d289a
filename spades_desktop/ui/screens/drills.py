"""The drills: what is due today, and each topic's."""

from functools import partial

from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Deck
from spades_desktop.progress.drills import DrillBook, due_in
from spades_desktop.text.drills import word_progress, word_today
from spades_desktop.text.topics import TOPIC_NAMES, TOPIC_SUMMARIES
from spades_desktop.ui.render.art import DeckStyle, card_chip
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Image,
    Label,
    Panel,
    Row,
    Spacer,
    Style,
    Tile,
    Tone,
    Widget,
    page,
)

_EMBLEM = 26
_EMBLEMS = dict(zip(Topic, ("KH", "AS", "2C", "AH", "JS", "TD", "QS"), strict=True))


class DrillsScreen(SavedGamesScreen):
    width = 860
    _book: DrillBook

    def games_changed(self) -> None:
        self._book = DrillBook(self.history)
        self.refresh()

    def build(self) -> Widget:
        heading, explanation = word_today(due_in(self._book))
        words = Column(
            Label(heading, Style.HEADING, spoken=f"{heading}."), note(explanation), gap=2
        )
        start = Button("start", "Start", partial(self.start_drills, None), primary=True)
        body = Column(
            self.progress(),
            Panel(Row(words.grow(basis=260), start, gap=20), inset=True),
            Column(*map(self._topic, Topic), gap=8),
            gap=18,
        )
        return page("Drills", body, Spacer(), Button("back", "Back", self.back))

    def _topic(self, topic: Topic) -> Widget:
        drills, name = self._book.on(topic), TOPIC_NAMES[topic]()
        card, style = Deck.STANDARD.by_code[_EMBLEMS[topic]], DeckStyle.of(self.store.settings)
        tone = Tone.US if all(drill.learning.solved for drill in drills) else Tone.MUTED
        content = Row(
            Image(lambda theme: card_chip(card, theme.px(_EMBLEM), style)),
            Label(name, Style.STRONG).grow(0, 125),
            note(TOPIC_SUMMARIES[topic]()).grow(basis=240),
            Label(word_progress(drills), Style.CAPTION, tone),
            gap=16,
        )
        return Tile(topic, content, partial(self.start_drills, topic), padding=(14, 7))
