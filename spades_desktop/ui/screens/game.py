"""One game: its hands, its number, and what can be done with its record."""

from functools import partial

import pygame

from spades_desktop.engine import HandResult, SideSheet, replay
from spades_desktop.play.fairness import deals_match_number, format_game_number
from spades_desktop.play.sides import THEM, US
from spades_desktop.storage import SavedGame, Summary
from spades_desktop.text.wording import signed
from spades_desktop.ui import routes
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.pieces import Pager, note, titled
from spades_desktop.ui.screens.parts.saved_games import (
    date_words,
    outcome_words,
    score_words,
    setting_words,
)
from spades_desktop.ui.toolkit.screen import Dialog, Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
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


class GameScreen(Screen):
    width = 1040

    def __init__(
        self, shell: Shell, saved: SavedGame, *, kept: bool = False, source: str = ""
    ) -> None:
        """``kept`` is for a game from History, and ``source`` names the file of an opened one."""
        super().__init__(shell)
        self.saved, self.game = saved, replay(saved.record)
        self._summary = Summary.of(saved, self.game)
        self._results = list(enumerate(self.game.results))
        self._numbered = deals_match_number(saved)
        self._kept, self._source = kept, source
        self._pager = Pager(self, "Earlier", "Later")
        self.refresh("Hand 1")

    def build(self) -> Widget:
        summary = self._summary
        can_continue = summary.won is None and (self._kept or bool(self._source))
        when = self._source or date_words(summary.updated)
        return page(
            f"{outcome_words(summary)} · {score_words(summary)}",
            Row(self._hands().grow(3, 440), self._facts().grow(2, 360), gap=20, top=True),
            None if self._source else Button("Export", self._export),
            Button("Delete", self._ask_to_delete) if self._kept else None,
            Button("Continue", partial(routes.play, self.shell, self.saved))
            if can_continue
            else None,
            Spacer(),
            Button("Done", self.back, primary=True),
            subtitle=f"{when} · {setting_words(summary, self.shell.settings)}",
        )

    def _hands(self) -> Widget:
        if not self._results:
            return Label("Once a hand is finished, you can review it here.", tone=Tone.MUTED)
        rows = (self._hand(*hand) for hand in self._pager.page(self._results))
        pager = self._pager.controls(len(self._results))
        return Column(
            note("Choose a hand to review it. In brackets: tricks / contract."), pager, *rows, gap=8
        )

    def _hand(self, index: int, result: HandResult) -> Widget:
        us, them = result.sheets[US], result.sheets[THEM]
        content = Row(
            Label(f"Hand {index + 1}", Style.STRONG).grow(0, 72),
            Label(f"Us {_sheet_words(us)}", Style.SMALL, Tone.US).grow(basis=140),
            Label(f"Them {_sheet_words(them)}", Style.SMALL, Tone.THEM).grow(basis=140),
        )
        review = partial(routes.show_review, self.shell, self.saved, index)
        return Tile(content, review, name=f"Hand {index + 1}", padding=(16, 9))

    def _facts(self) -> Widget:
        number: Widget = note("These deals were made elsewhere, so the game has no number.")
        if self._numbered:
            words = titled(
                f"Game {format_game_number(self.saved.seed)}",
                "The same number gives the same deals.",
            )
            copy = partial(self._copy, "Game number", str(self.saved.seed))
            number = Row(words.grow(), Button("Copy", copy, small=True))
        chart = score_graph(self.game) if self._results else None
        return Column(Panel(number, inset=True), chart)

    def _copy(self, what: str, words: str) -> None:
        try:
            pygame.scrap.put_text(words)
        except (pygame.error, UnicodeError):
            self.shell.toast("The clipboard is not available.")
        else:
            self.shell.toast(f"{what} copied.")

    def _export(self) -> None:
        shell = self.shell
        try:
            path = shell.store.export(self.saved)
        except OSError as error:
            cause = f"{shell.store.paths.exports}: {error.strerror}"
            shell.push(Dialog(shell, "Not exported", cause))
        else:
            copy = partial(self._copy, "Path", str(path))
            shell.push(Dialog(shell, "Exported", f"The record is in {path}", "Copy path", copy))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.shell.store.games.delete(self.saved.id)
            self.back()

        message = "It is removed from your history and statistics, and cannot be brought back."
        self.shell.confirm("Delete this game?", message, "Delete", delete)


def _sheet_words(sheet: SideSheet) -> str:
    facts = [] if sheet.contract is None else [f"{sheet.tricks} / {sheet.contract}"]
    facts += ["nil" if nil.made else "nil lost" for nil in sheet.nils]
    return f"{signed(sheet.points)} ({', '.join(facts)})"
