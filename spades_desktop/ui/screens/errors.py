"""The player's own errors, theme by theme. Each opens its position on the board."""

from functools import partial

from spades_desktop.coach.review import Turn, turns
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Play
from spades_desktop.formats.notation import parse_move
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.topic_lessons import lesson_on
from spades_desktop.progress.losses import Decision, recent_losses
from spades_desktop.progress.statistics import Selection, Statistic
from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.text.review import moment, was_better, what_was_done
from spades_desktop.text.statistics import word_what_to_work_on
from spades_desktop.text.summaries import day_words, game_names
from spades_desktop.text.topics import TOPIC_NAMES
from spades_desktop.text.wording import points_text
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.art import card_chip
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.screens.parts.filters import filters
from spades_desktop.ui.screens.parts.list_rows import topic_row
from spades_desktop.ui.screens.parts.pieces import Pager, note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import ListRow
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Image,
    Label,
    Panel,
    Panes,
    Row,
    Scroll,
    Style,
    Tone,
    Widget,
    icon_image,
)

_NEEDS = {Topic.NIL: Statistic.NILS, Topic.COVERING: Statistic.COVERED}
_CARD = 32


class ErrorsScreen(SavedGamesScreen):
    fixed_title = Message("What to work on")

    def __init__(self, app: Context, topic: Topic) -> None:
        super().__init__(app)
        self._topic, self._selection = topic, Selection(assisted=None)
        self._pager = Pager(self, _("Costlier"), _("Smaller"))
        self._described: dict[tuple[str, int, int], tuple[Turn, str] | None] = {}
        self.refresh(f"theme {topic}")

    def games_changed(self) -> None:
        self._games = self.history.summaries()
        self._select(self._selection)

    @property
    def animating(self) -> bool:
        return super().animating or self._next_to_describe is not None

    def update(self, dt: float) -> None:
        """Describes one more error in each frame, as each needs its game to be read."""
        super().update(dt)
        if error := self._next_to_describe:
            self._described[_key(error)] = self._look_up(error)
            self.refresh()

    @property
    def _listed(self) -> list[Decision]:
        return [each for each in self._losses.errors if each.stored.topic is self._topic]

    @property
    def _next_to_describe(self) -> Decision | None:
        shown = self._pager.page(self._listed)
        return next((each for each in shown if _key(each) not in self._described), None)

    def _look_up(self, error: Decision) -> tuple[Turn, str] | None:
        """The error's turn and its words, or None if its file has changed or is damaged."""
        try:
            saved, game = self.history.load(error.game.id)
            turn = dict(enumerate(turns(game, error.hand)))[error.stored.place]
            best = parse_move(error.stored.best, game.record.rules.deck)
        except (*BAD_RECORD, LookupError):
            return None
        done = what_was_done(turn.seen.seat, turn.move, self._preferences.people(saved))
        return turn, sentences(done, was_better(best))

    def _select(self, selection: Selection) -> None:
        self._selection = selection
        self._losses = recent_losses(self.store, [*filter(selection.fits, self._games)])
        self.refresh()

    def build(self) -> Widget:
        rules = self._selection.rules
        rows = [
            self._topic_row(topic)
            for topic in self._losses.costliest_first
            if rules is None or topic not in _NEEDS or _NEEDS[topic].applies_under(rules)
        ]
        advice = Label(word_what_to_work_on(self._losses), Style.CAPTION)
        themes = Panel(Column(advice, Scroll(Column(*rows, gap=6))), padding=16)
        panes = Panes(themes.grow(0, 400), Panel(self._errors(), padding=16).grow(basis=440))
        narrow = filters(self._selection, self._games, self.store.settings, self._select)
        return Column(self.progress(), panes.stretch_down(), narrow)

    def _topic_row(self, topic: Topic) -> Widget:
        row = topic_row(topic, self._losses, partial(self._open, topic))
        row.chosen = topic is self._topic
        return row

    def _open(self, topic: Topic) -> None:
        self._topic, self._pager.start = topic, 0
        self.scroll_to_top()
        self.refresh("error 0" if self._listed else "lesson")

    def _errors(self) -> Widget:
        topic, listed = self._topic, self._listed
        words = Column(
            Label(TOPIC_NAMES[topic](), Style.TITLE),
            note(_("Choose an error to see its position.")) if listed else None,
            gap=0,
        )
        lesson = Button("lesson", _("Lesson"), partial(self.app.play_lesson, lesson_on(topic)))
        drills = Button(
            "drills", _("Drills"), partial(self.start_drills, lesson_on(topic)), primary=True
        )
        rows = [self._row(*each) for each in enumerate(self._pager.page(listed))]
        all_well = _("The coach has found no error of this kind.")
        none = Centred(Label(all_well, tone=Tone.MUTED, align="centre")).stretch_down()
        return Column(
            Row(words.grow(), lesson, drills),
            Scroll(Column(*rows, self._pager.controls(len(listed)), gap=6)) if rows else none,
        )

    def _row(self, index: int, error: Decision) -> Widget:
        game, style = error.game, self._preferences.deck_style
        turn, words = self._described.get(_key(error)) or (None, "…")
        picture = icon_image(Icon.SPEECH, Tone.MUTED, 26)
        if turn and isinstance(move := turn.move, Play):
            picture = Image(lambda theme: card_chip(move.card, theme.px(_CARD), style))
        where = (
            day_words(game.updated),
            game_names(game, self.store.settings)[0],
            _("Hand {number}", number=error.hand + 1),
            moment(turn.seen) if turn else "",
        )
        cost = Label(points_text(round(error.stored.cost)), Style.STRONG, Tone.LOSS)
        story = titled(words, " · ".join(filter(None, where))).grow(basis=200)
        content = Row(picture.grow(0, _CARD), story, cost)
        return ListRow(f"error {index}", content, partial(self._show, error))

    def _show(self, error: Decision) -> None:
        if self._look_up(error):
            where = error.hand, error.stored.place
            self.with_game(error.game, lambda saved: self.app.open(pages.ERROR, saved, *where))
        else:
            self.with_game(error.game, self.show_game)


def _key(error: Decision) -> tuple[str, int, int]:
    return error.game.id, error.hand, error.stored.place
