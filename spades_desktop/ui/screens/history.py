"""Lists of kept games: all of them, and those that are unfinished."""

from functools import partial

from spades_desktop.progress.summary import Summary
from spades_desktop.text.catalogue import Message, _, plural
from spades_desktop.text.summaries import date_words, setting_words
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.list_rows import game_row
from spades_desktop.ui.screens.parts.pieces import Pager
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Row,
    Scroll,
    Style,
    Tone,
    Widget,
)


class _GameList(SavedGamesScreen):
    width = 1040

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.games: list[Summary] = []
        self._pager = Pager(self, _("Newer"), _("Older"))

    def row(self, game: Summary) -> Widget:
        raise NotImplementedError

    def list_games(self, games: list[Summary]) -> None:
        """Shows these games. When a list first has any, its top one takes the focus."""
        self.refresh(games[0].id if games and not self.games else None)
        self.games = games

    def listing(self, heading: Widget, when_empty: str) -> Widget:
        rows = [self.row(game) for game in self._pager.page(self.games)]
        body = Scroll(Column(*rows, gap=6)) if rows else Label(when_empty, tone=Tone.MUTED)
        pager = self._pager.controls(len(self.games))
        return Panel(Column(heading, self.progress(), body.stretch_down(), pager), padding=20)

    def details(self, game: Summary) -> str:
        return f"{date_words(game.updated)} · {setting_words(game, self.store.settings)}"


class HistoryScreen(_GameList):
    fixed_title = Message("All games")

    def games_changed(self) -> None:
        self.list_games(self.history.summaries())

    def build(self) -> Widget:
        link, any_unfinished = self.app.link, any(game.won is None for game in self.games)
        heading = Row(
            Label(plural("{count} game", "{count} games", len(self.games)), Style.HEADING).grow(),
            Button("unfinished", _("Unfinished games"), link(pages.UNFINISHED), small=True)
            if any_unfinished
            else None,
            Button("open_a_record", _("Open a record"), link(pages.CHOOSE_FILE), small=True),
        )
        return self.listing(heading, _("Every game you play is kept here, to review any hand."))

    def row(self, game: Summary) -> Widget:
        return game_row(game, self.details(game), partial(self.with_game, game, self.show_game))


class UnfinishedScreen(_GameList):
    fixed_title = Message("Unfinished games")

    def games_changed(self) -> None:
        self.list_games(self.history.unfinished())

    def build(self) -> Widget:
        heading = Label(_("Choose one to continue it."), Style.HEADING)
        return self.listing(heading, _("There are none left."))

    def row(self, game: Summary) -> Widget:
        resume = game_row(game, self.details(game), partial(self.with_game, game, self.app.play))
        give_up = partial(self.ask_to_concede, game)
        concede = Button(f"concede {game.id}", _("Concede"), give_up, small=True)
        return Row(resume.grow(basis=240), concede)
