"""The honours: how each is won, and the game that first won it."""

from functools import partial

from spades_desktop.progress.honours import Honour
from spades_desktop.progress.ladder import honours_won
from spades_desktop.text.catalogue import Message, _, plural
from spades_desktop.text.ladder import HOW_HONOURS_ARE_WON, citation
from spades_desktop.text.summaries import date_words
from spades_desktop.ui.screens.parts.honours import honour_medal
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import PanelTile
from spades_desktop.ui.toolkit.widgets import Cells, Column, Label, Panel, Style, Tone, Widget


class HonoursScreen(SavedGamesScreen):
    fixed_title = Message("Honours")

    def games_changed(self) -> None:
        self._won = honours_won(self.history.summaries())
        self.refresh()

    def build(self) -> Widget:
        medals = Cells([*map(self._honour, Honour)], 1 if self.one_column else 4)
        how = Label(HOW_HONOURS_ARE_WON(), tone=Tone.MUTED, align="centre")
        return Column(self.progress(), how, medals.stretch_down())

    def _honour(self, honour: Honour) -> Widget:
        (title, deed), games = citation(honour), self._won.get(honour, [])
        state = _("Not yet won")
        if games:
            state = plural(
                "Won on {date}",
                "Won {count} times, first on {date}",
                len(games),
                date=date_words(games[0].updated, clock=False),
            )
        content = Column(
            honour_medal(honour, 64 if self.host.theme.short else 140, won=bool(games)),
            Label(title, Style.HEADING, Tone.GOLD if games else Tone.TEXT, "centre"),
            Label(deed, Style.SMALL, align="centre"),
            Label(state, Style.CAPTION, Tone.US if games else Tone.MUTED, "centre"),
            gap=4,
        )
        if not games:
            return Panel(content, padding=26)
        show = partial(self.with_game, games[0], self.show_game)
        return PanelTile(f"honour {honour.name}", content, show, padding=(26, 22), fills=True)
