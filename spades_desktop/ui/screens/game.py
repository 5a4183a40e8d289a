"""One game: its hands, its number, and what can be done with its record."""

from collections.abc import Callable
from functools import partial
from typing import Self

from spades_desktop.engine import HandResult, SideSheet, replay
from spades_desktop.formats.game_number import format_game_number
from spades_desktop.play.match import Match
from spades_desktop.play.reviews import GameReview
from spades_desktop.play.seen_deals import as_own_game, with_deals_known
from spades_desktop.progress.ladder import best_wins
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame
from spades_desktop.storage.decisions import StoredHand
from spades_desktop.text import assistance
from spades_desktop.text.catalogue import _, sentences, with_commas
from spades_desktop.text.review import errors_summary
from spades_desktop.text.summaries import (
    date_words,
    game_names,
    outcome_words,
    score_words,
    setting_words,
)
from spades_desktop.text.wording import signed
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render import fonts
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.endings import Ending
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.margin_panel import margin_panel
from spades_desktop.ui.screens.parts.pieces import Pager, copy_to_clipboard, note, titled
from spades_desktop.ui.screens.parts.scores import hand_label, side_tones
from spades_desktop.ui.toolkit.dialog import Dialog, confirm
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Cells,
    Column,
    Label,
    Panel,
    Panes,
    Row,
    Scroll,
    Style,
    Tile,
    Tone,
    Widget,
)


class GameScreen(FramedScreen):
    def __init__(
        self, app: Context, saved: SavedGame, source: str = "", match: Match | None = None
    ) -> None:
        """``source`` names the file of a record that is only opened, and not kept."""
        super().__init__(app)
        self._store, self._people = app.store, app.preferences.people(saved)
        self.saved, self.game = saved, replay(saved.record)
        self._summary, self._ending = Summary.of(saved, self.game), Ending(app, saved, self.game)
        self._review = GameReview(app.services.reviews, saved, self.game)
        self._results = list(enumerate(self.game.results))
        self._numbered = saved.record.has_deals_of(saved.seed)
        self._kept, self._source, self._match = not (source or match), source, match
        self._pager = Pager(self, _("Earlier"), _("Later"))
        self.refresh("continue" if self._summary.won is None and not match else "hand 0")

    @classmethod
    def of_match(cls, app: Context, match: Match) -> Self:
        """The page of the game on the table, which only its match may save."""
        return cls(app, match.saved, match=match)

    @property
    def title(self) -> str:
        return game_names(self._summary, self._store.settings)[0]

    def update(self, dt: float) -> None:
        if self._review.poll():
            self.refresh()
            if self._review.split:
                self.read_out(self._margin())

    def closed(self) -> None:
        self._review.pause()

    def build(self) -> Widget:
        summary = self._summary
        can_continue = summary.won is None and (self._kept or bool(self._source))
        when = self._source or date_words(summary.updated)
        export = partial(self._reveal, assistance.EXPORT, self._export)
        heading = Column(
            Label(f"{outcome_words(summary)} · {score_words(summary)}", Style.TITLE),
            note(f"{when} · {setting_words(summary, self._store.settings)}"),
            gap=0,
        )
        actions = Row(
            Button("continue", _("Continue"), self._continue, primary=True)
            if can_continue
            else None,
            None if self._source else self._ending.comparison_button(_("Challenge a friend")),
            Button("export", _("Export"), export) if self._may_reveal else None,
            Button("delete", _("Delete"), self._ask_to_delete) if self._kept else None,
        )
        panes = Panes(
            Panel(Scroll(self._hands()), padding=18).grow(3, 540),
            Panel(Scroll(self._facts()), padding=12).grow(1, 380),
        )
        return Column(Row(heading.grow(basis=380), actions), panes.stretch_down(), gap=16)

    @property
    def _may_reveal(self) -> bool:
        """Whether the deals may be shown. In a game without help, that waits for its end."""
        without_help = not self._summary.kind.helps
        return not self._source and not (without_help and self._summary.won is None)

    def _hands(self) -> Widget:
        if not self._results:
            return Label(_("Once a hand is finished, you can review it here."), tone=Tone.MUTED)
        rows = (self._hand(*hand) for hand in self._pager.page(self._results))
        pager = self._pager.controls(len(self._results))
        return Column(
            note(_("Choose a hand to review it. In brackets: tricks / contract.")),
            pager,
            *rows,
            gap=8,
        )

    def _hand(self, index: int, result: HandResult) -> Widget:
        sides = [
            Label(
                f"{self._people.side_name(side)} {_sheet_words(result.sheets[side])}",
                Style.SMALL,
                tone,
            )
            for side, tone in side_tones(self.game.record.rules, self._people).items()
        ]
        title = hand_label(
            _("Hand {number}", number=index + 1), index + 1 in self.saved.assisted_hands
        ).grow(0, 92)
        errors = _HandErrors(self._review.hands.get(index)).grow(0, 0)
        content = Row(title, Cells(sides, 2, gap=4).grow(basis=284), errors, gap=6, align="right")
        return Tile(f"hand {index}", content, partial(self._open_hand, index), padding=(16, 9))

    def _open_hand(self, index: int) -> None:
        self._review.pause()
        self.app.open(pages.BOARD, self.saved, index, self.saved.seating.own_seat)

    def _margin(self) -> Widget:
        return margin_panel(self._review, self.game.record.rules, self._people)

    def _facts(self) -> Widget:
        number: Widget = note(_("These deals were made elsewhere, so the game has no number."))
        if self._numbered and self._is_secret:
            words = titled(
                _("The game’s number"), _("It gives every deal, so it waits for the end.")
            )
            show = partial(self._reveal, assistance.SHOW_NUMBER, self.refresh)
            button = Button("show", _("Show"), show, small=True) if self._may_reveal else None
            number = Row(words.grow(), button)
        elif self._numbered:
            words = titled(
                _("Game {number}", number=format_game_number(self.saved.seed)),
                _("The same number gives the same deals."),
            )
            copy = partial(
                copy_to_clipboard, self.host, str(self.saved.seed), _("Game number copied.")
            )
            number = Row(words.grow(), Button("copy", _("Copy"), copy, small=True))
        is_a_race = self._results and not self._summary.kind.duplicate
        friend = self._ending.beside_the_friend()
        return Column(
            Panel(friend, inset=True) if friend else None,
            self._margin() if self._results else None,
            score_graph(self.game, self._people) if is_a_race else None,
            Panel(number, inset=True),
        )

    @property
    def _is_secret(self) -> bool:
        """Whether there are hidden cards that its number or its record would give away."""
        known = self.saved.deals_known and self._summary.kind.helps
        return self._summary.won is None and not known

    def _reveal(self, notice: assistance.Notice, action: Callable[[], None]) -> None:
        def mark_and_act() -> None:
            if self._match:
                self.saved = self._match.mark_deals_known()
            else:
                self.saved = with_deals_known(self.saved, self.game)
                self._store.games.save(self.saved)
            self._summary = Summary.of(self.saved, self.game)
            action()

        if not self._is_secret:
            action()
        else:
            confirm(self.host, notice.title(), notice.message(), notice.verb(), mark_and_act)

    def _continue(self) -> None:
        if self._source:
            title, message, verb = (words() for words in assistance.CONTINUE_RECORD)
            confirm(self.host, title, message, verb, lambda: self.app.play(as_own_game(self.saved)))
        else:
            self.app.play(self.saved)

    def _export(self) -> None:
        host = self.host
        try:
            path = self._store.export(self.saved)
        except OSError as error:
            cause = f"{self._store.paths.exports}: {error.strerror}"
            host.push(Dialog(host, _("Not exported"), cause))
        else:
            copy = partial(copy_to_clipboard, host, str(path), _("Path copied."))
            where = _("The record is in {path}", path=path)
            host.push(Dialog(host, _("Exported"), where, _("Copy path"), copy))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.app.history.delete(self.saved.id)
            self.back()

        lost = [_("It is removed from your history and statistics, and cannot be brought back.")]
        if self._summary.kind.duplicate:
            lost.append(_("Another attempt at that day’s deal will count as assisted."))
        if self._summary.honours or best_wins([self._summary]):
            lost.append(_("Any honour or step on the ladder that it alone won goes with it."))
        confirm(self.host, _("Delete this game?"), sentences(*lost), _("Delete"), delete)


class _HandErrors(Label):
    """A hand's errors and points lost, or dots until it is analysed."""

    def __init__(self, hand: StoredHand | None) -> None:
        words = errors_summary(len(hand.errors), hand.points_lost) if hand else ""
        tone = Tone.LOSS if hand and hand.errors else Tone.MUTED
        super().__init__(words or "…", Style.SMALL, tone, "right", spoken=words)

    def least_width(self, theme: Theme) -> int:
        """Room for the longest summary, so that no row moves under the mouse as they come in."""
        return fonts.width(errors_summary(10, 100), theme.typeface(self.style))


def _sheet_words(sheet: SideSheet) -> str:
    facts = [] if sheet.contract is None else [f"{sheet.tricks} / {sheet.contract}"]
    facts += [_("nil") if nil.made else _("nil lost") for nil in sheet.nils]
    return f"{signed(sheet.points)} ({with_commas(facts)})" if facts else signed(sheet.points)
