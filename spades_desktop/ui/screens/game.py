"""One game: its hands, its number, and what can be done with its record."""

from collections.abc import Callable
from functools import partial

from spades_desktop.engine import HandResult, SideSheet, replay
from spades_desktop.formats.game_number import format_game_number
from spades_desktop.play.assistance import Assistance, with_deals_known
from spades_desktop.play.challenges import final_score, invitation_to
from spades_desktop.play.daily import has_a_goal
from spades_desktop.play.fairness import deals_match_number
from spades_desktop.play.modes import kept_mode
from spades_desktop.play.reviews import GameReview, Reviews
from spades_desktop.storage import PERSON_SEAT, SavedGame, Store, Summary
from spades_desktop.storage.occasions import Challenge, Daily, Rung
from spades_desktop.text.assistance import NOTICES
from spades_desktop.text.review import errors_summary
from spades_desktop.text.summaries import date_words, outcome_words, score_words, setting_words
from spades_desktop.text.wording import signed
from spades_desktop.ui.screens.parts.charts import score_graph
from spades_desktop.ui.screens.parts.comparison import comparison
from spades_desktop.ui.screens.parts.margin_panel import margin_panel
from spades_desktop.ui.screens.parts.pieces import Pager, copy_to_clipboard, note, titled
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.toolkit.dialog import Dialog, confirm
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host, Screen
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
    width = 1120

    def __init__(
        self,
        host: Host,
        routes: Routes,
        preferences: Preferences,
        store: Store,
        reviews: Reviews,
        saved: SavedGame,
        *,
        kept: bool = False,
        source: str = "",
        mark_deals_known: Callable[[], SavedGame] | None = None,
    ) -> None:
        """``kept`` is for a game from History, and ``source`` names the file of an opened one.

        ``mark_deals_known`` is given for the game on the table, which its match saves.
        """
        super().__init__(host)
        self._routes, self._store, self._people = routes, store, preferences.people(saved)
        self.saved, self.game = saved, replay(saved.record)
        self._summary = Summary.of(saved, self.game)
        self._review = GameReview(reviews, saved, self.game)
        self._results = list(enumerate(self.game.results))
        self._numbered = deals_match_number(saved)
        self._kept, self._source = kept, source
        self._mark_deals_known = mark_deals_known or self._save_with_deals_known
        self._pager = Pager(self, "Earlier", "Later")
        self.refresh("hand 0")

    def update(self, dt: float) -> None:
        if self._review.poll():
            self.refresh()
            if self._review.split:
                self.host.say(" ".join(self._margin().reading()))

    def closed(self) -> None:
        self._review.pause()

    def build(self) -> Widget:
        summary = self._summary
        can_continue = summary.won is None and (self._kept or bool(self._source))
        when = self._source or date_words(summary.updated)
        export = partial(self._reveal, Assistance.EXPORT, self._export)
        return page(
            f"{outcome_words(summary)} · {score_words(summary)}",
            Row(self._hands().grow(3, 480), self._facts().grow(1, 360), gap=20, top=True),
            Button("export", "Export", export) if self._may_reveal else None,
            Button("delete", "Delete", self._ask_to_delete)
            if self._kept and not self._is_daily
            else None,
            self._beside_others(),
            Button("continue", "Continue", self._continue) if can_continue else None,
            Spacer(),
            Button("done", "Done", self.back, primary=True),
            subtitle=f"{when} · {setting_words(summary, self._store.settings)}",
        )

    @property
    def _is_daily(self) -> bool:
        """Its one attempt cannot be deleted and had again."""
        return isinstance(self.saved.occasion, Daily)

    @property
    def _may_reveal(self) -> bool:
        """A game that has no help keeps its deals to itself until it is over."""
        without_help = not kept_mode(self.saved.occasion).helps
        return not self._source and not (without_help and self._summary.won is None)

    def _beside_others(self) -> Widget | None:
        """The way to compare the game with the characters' play, or with a friend's."""
        saved, routes = self.saved, self._routes
        if self._source:
            return None
        if self._is_daily:
            return Button("standings", "Standings", partial(routes.show_standings, saved))
        if not (invitation := invitation_to(saved, self.game)):
            return None
        reply = isinstance(saved.occasion, Challenge)
        send = partial(routes.send_challenge, invitation, reply=reply)
        return Button("challenge", "Send your result" if reply else "Challenge a friend", send)

    def _against_the_friend(self) -> Widget | None:
        if isinstance(challenge := self.saved.occasion, Challenge) and self._summary.played_out:
            return Panel(comparison(final_score(self._summary), challenge.to_beat), inset=True)
        return None

    def _hands(self) -> Widget:
        if not self._results:
            return Label("Once a hand is finished, you can review it here.", tone=Tone.MUTED)
        rows = (self._hand(*hand) for hand in self._pager.page(self._results))
        pager = self._pager.controls(len(self._results))
        return Column(
            note("Choose a hand to review it. In brackets: tricks / contract."), pager, *rows, gap=8
        )

    def _hand(self, index: int, result: HandResult) -> Widget:
        sides = (
            Label(
                f"{self._people.side_name(side)} {_sheet_words(result.sheets[side])}",
                Style.SMALL,
                tone,
            ).grow(basis=140)
            for side, tone in side_tones(self.game.record.rules, self._people).items()
        )
        title = Label(f"Hand {index + 1}", Style.STRONG).grow(0, 72)
        costs, hand = None, self._review.hands.get(index)
        if hand:
            costs = [decision.cost for decision in hand.decisions if decision.is_error]
        words = "…" if costs is None else errors_summary(costs)
        errors = Label(
            words,
            Style.SMALL,
            Tone.LOSS if costs else Tone.MUTED,
            "right",
            spoken=words if hand else "",
        )
        content = Row(title, Row(*sides, gap=4).grow(basis=284), errors.grow(0, 140), gap=6)
        return Tile(f"hand {index}", content, partial(self._open_hand, index), padding=(16, 9))

    def _open_hand(self, index: int) -> None:
        self._review.pause()
        self._routes.show_review(self.saved, index, PERSON_SEAT)

    def _margin(self) -> Widget:
        return margin_panel(self._review, self.game.record.rules)

    def _facts(self) -> Widget:
        number: Widget = note("These deals were made elsewhere, so the game has no number.")
        if self._numbered and self._is_secret:
            words = titled("The game’s number", "It gives every deal, so it waits for the end.")
            show = partial(self._reveal, Assistance.SHOW_NUMBER, self.refresh)
            button = Button("show", "Show", show, small=True) if self._may_reveal else None
            number = Row(words.grow(), button)
        elif self._numbered:
            words = titled(
                f"Game {format_game_number(self.saved.seed)}",
                "The same number gives the same deals.",
            )
            copy = partial(
                copy_to_clipboard, self.host, str(self.saved.seed), "Game number copied."
            )
            number = Row(words.grow(), Button("copy", "Copy", copy, small=True))
        to_a_goal = self._results and has_a_goal(self.game.record.rules)
        return Column(
            self._against_the_friend(),
            self._margin() if self._results else None,
            score_graph(self.game, self._people) if to_a_goal else None,
            Panel(number, inset=True),
        )

    @property
    def _is_secret(self) -> bool:
        """Whether there are hidden cards that its number or its record would give away."""
        known = self.saved.deals_known and kept_mode(self.saved.occasion).helps
        return self._summary.won is None and not known

    def _reveal(self, kind: Assistance, action: Callable[[], None]) -> None:
        def mark_and_act() -> None:
            self.saved = self._mark_deals_known()
            self._summary = Summary.of(self.saved, self.game)
            action()

        if not self._is_secret:
            action()
        elif self.saved.assisted:
            mark_and_act()
        else:
            confirm(self.host, *NOTICES[kind], mark_and_act)

    def _save_with_deals_known(self) -> SavedGame:
        saved = with_deals_known(self.saved)
        self._store.save_game(saved)
        return saved

    def _continue(self) -> None:
        saved = with_deals_known(self.saved) if self._source else self.saved
        play = partial(self._routes.play, saved)
        if saved.assisted and not self.saved.assisted:
            confirm(self.host, *NOTICES[Assistance.CONTINUE_RECORD], play)
        else:
            play()

    def _export(self) -> None:
        host = self.host
        try:
            path = self._store.export(self.saved)
        except OSError as error:
            cause = f"{self._store.paths.exports}: {error.strerror}"
            host.push(Dialog(host, "Not exported", cause))
        else:
            copy = partial(copy_to_clipboard, host, str(path), "Path copied.")
            host.push(Dialog(host, "Exported", f"The record is in {path}", "Copy path", copy))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._store.games.delete(self.saved.id)
            self.back()

        message = "It is removed from your history and statistics, and cannot be brought back."
        if self._summary.feats or (self._summary.won and isinstance(self.saved.occasion, Rung)):
            message += " Any honour or step on the ladder that it alone won goes with it."
        confirm(self.host, "Delete this game?", message, "Delete", delete)


def _sheet_words(sheet: SideSheet) -> str:
    facts = [] if sheet.contract is None else [f"{sheet.tricks} / {sheet.contract}"]
    facts += ["nil" if nil.made else "nil lost" for nil in sheet.nils]
    return f"{signed(sheet.points)} ({', '.join(facts)})" if facts else signed(sheet.points)
