"""Lists of kept games."""

from functools import partial

from spades_desktop.progress.summary import Summary
from spades_desktop.text.summaries import (
    date_words,
    outcome_words,
    progress_words,
    score_words,
    setting_words,
)
from spades_desktop.text.wording import counted
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.pieces import Pager, note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Row,
    Scroll,
    Spacer,
    Style,
    Tile,
    Tone,
    Widget,
    page,
)


def _tone(summary: Summary) -> Tone:
    if summary.played_out and summary.kind.duplicate:  # it is not won or lost
        return Tone.TEXT
    return {True: Tone.US, False: Tone.THEM, None: Tone.GOLD}[summary.won]


class _GameList(SavedGamesScreen):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.games: list[Summary] = []
        self._pager = Pager(self, "Newer", "Older")

    def row(self, summary: Summary) -> Widget:
        raise NotImplementedError

    def list_games(self, games: list[Summary]) -> None:
        """The first to appear takes the focus."""
        self.refresh(games[0].id if games and not self.games else None)
        self.games = games

    def listing(self, when_empty: str) -> Widget:
        rows = [self.row(summary) for summary in self._pager.page(self.games)]
        return Column(
            self.progress(),
            self._pager.controls(len(self.games)),
            Scroll(Column(*rows, gap=8)) if rows else Label(when_empty, tone=Tone.MUTED),
        )


class HistoryScreen(_GameList):
    width = 820

    def games_changed(self) -> None:
        self.list_games(self.history.summaries())

    def build(self) -> Widget:
        return page(
            "History",
            self.listing("Every game you play is kept here, so that you can review any hand."),
            Button("open_a_record", "Open a record…", self.app.link(pages.CHOOSE_FILE)),
            Spacer(),
            Button("done", "Done", self.back, primary=True),
            subtitle=counted(len(self.games), "game") if self.games else "",
        )

    def row(self, summary: Summary) -> Widget:
        heading = Row(
            Label(outcome_words(summary), Style.STRONG, _tone(summary)),
            Label(score_words(summary), Style.STRONG).grow(),
            note(date_words(summary.updated)),
        )
        content = Column(heading, note(setting_words(summary, self.store.settings)), gap=2)
        open_game = partial(self.with_game, summary, self.show_game)
        return Tile(summary.id, content, open_game, padding=(18, 10))


class UnfinishedScreen(_GameList):
    def games_changed(self) -> None:
        self.list_games(self.history.unfinished())

    def build(self) -> Widget:
        return page(
            "Unfinished games",
            self.listing("There are none left."),
            Spacer(),
            Button("done", "Done", self.back, primary=True),
            subtitle="Choose one to continue it.",
        )

    def row(self, summary: Summary) -> Widget:
        words = titled(date_words(summary.updated), progress_words(summary, self.store.settings))
        resume = Tile(summary.id, words, lambda: self.with_game(summary, self.app.play))
        concede = Button(
            f"concede {summary.id}", "Concede", lambda: self.ask_to_concede(summary), small=True
        )
        return Row(resume.grow(basis=240), concede)
