"""Study a hand: the cards from a real table are entered, and the coach answers."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from spades_desktop.coach.analysis import Analysis
from spades_desktop.engine import HAND_SIZE, Call, Move, Rules, Seat, Side, clockwise
from spades_desktop.formats.possible import NoSuchDeal
from spades_desktop.formats.reading import Unreadable
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.play.analyses import Analyses
from spades_desktop.play.kinds.study import StudiedHand
from spades_desktop.play.study import CALLS, Study
from spades_desktop.play.worker_process import JobFailed
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.narration import read_plays
from spades_desktop.text.people import People
from spades_desktop.text.review import moment
from spades_desktop.text.rules.names import rules_names
from spades_desktop.text.study import (
    people_by_place,
    what_is_missing,
    what_to_click,
    word_impossible,
)
from spades_desktop.text.wording import call_name, part_of
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.cards import cards_of
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.screens.parts.deck_grid import DECK, Cursor, DeckGrid
from spades_desktop.ui.screens.parts.felt_panel import FeltPanel
from spades_desktop.ui.screens.parts.frame import FramedScreen
from spades_desktop.ui.screens.parts.move_table import MoveTable
from spades_desktop.ui.screens.parts.pick_box import pick_box
from spades_desktop.ui.screens.parts.pieces import note
from spades_desktop.ui.screens.parts.study_answer import answer, chips
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Grid,
    Label,
    Padded,
    Panel,
    Panes,
    Row,
    Scroll,
    ShortLabel,
    Style,
    TextField,
    Tone,
    Widget,
    icon_image,
)

_MOST_DIGITS = 5


class StudyScreen(FramedScreen):
    fixed_title = Message("Study a hand")

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._analyses = Analyses(app.services.worker)  # not in the background: the player waits
        self.study = Study.under(app.store.settings.last_rules)
        self._cursor = Cursor()
        self._typed: dict[str, str] = {}  # by field: what is in it, which may be half a number
        self._refusal = ""
        self._analysis: Analysis | None = None
        self._failed = False
        self._opened: Move | None = None
        self.refresh(DECK)

    @property
    def _people(self) -> People:
        return people_by_place(self.study.rules)

    def closed(self) -> None:
        self._analyses.drop_unfinished()

    def update(self, dt: float) -> None:
        seen = self.study.seen
        if seen and self.study.is_a_question and not (self._analysis or self._failed):
            self._analyses.start(seen)
            try:
                self._analysis = self._analyses.ready(seen)
            except JobFailed:
                self._failed = True
            if self._analysis or self._failed:
                self.read_out(self._coach())
                self.refresh()

    def build(self) -> Widget:
        short, padding = self.host.theme.short, 12 if self.host.theme.short else 16
        entries = Panes(
            Panel(self._score(), padding=padding).grow(4, 200),
            Panel(self._bids(), padding=padding).grow(5, 250),
            Panel(self._plays(), padding=padding).grow(4, 170),
            gap=padding,
        )
        if self.one_column:
            verdict_first = Panel(Column(self._coach(), self._buttons()), padding=padding)
            moves = self._moves()
            return Column(verdict_first, self._deck(), entries, moves and Panel(moves, padding=16))
        said = Scroll(Column(self._coach(), self._moves(), gap=16)).stretch_down()
        entered = Column(self._deck().stretch_down(), entries, gap=16)
        return Panes(
            Scroll(entered).grow(3, 700),
            Panel(Column(said, self._buttons(), gap=10), padding=12 if short else 20).grow(1, 290),
        )

    def _deck(self) -> Widget:
        study, seen, short = self.study, self.study.seen, self.host.theme.short
        people = self._people
        heading = Label(what_to_click(study, people), Style.STRONG if short else Style.HEADING)
        if self._refusal:
            heading = Label(self._refusal, Style.CAPTION if short else Style.STRONG, Tone.GOLD)
        is_whole = len(study.cards) == HAND_SIZE
        count = Label(
            part_of(len(study.cards), HAND_SIZE), Style.CAPTION, Tone.US if is_whole else Tone.TEXT
        )
        clear = Button("clear", _("Clear"), self._clear, small=True, enabled=bool(study.cards))
        grid = DeckGrid(
            study.rules.deck,
            self._preferences.deck_style,
            self._cursor,
            lambda card: self._enter(lambda: study.with_card(card)),
            held=(seen.hand or ()) if seen else study.cards,
            gone=[card for _seat, card in seen.plays] if seen else (),
            marked=study.picked or cards_of(self._analysis.best if self._analysis else None),
        )
        top = Row(heading.grow(basis=150), None if study.is_past_the_bids else count, clear)
        return FeltPanel(
            Column(Padded(top, 6, 0), grid.stretch_down(), gap=4 if short else 8),
            *((10, 8) if short else (24, 20)),
        )

    def _score(self) -> Widget:
        rules, people = self.study.rules, self._people
        columns = {"score": _("Points"), **({"bags": _("Bags")} if rules.bag_limit else {})}
        rows: list[list[Widget]] = [
            [Label(_("Score"), Style.STRONG), *map(_column_heading, columns.values())]
        ]
        for side in people.sides(rules):
            name = people.side_name(side)
            fields = (
                self._number(side, part, f"{name} · {words}") for part, words in columns.items()
            )
            rows.append([ShortLabel(name, Style.CAPTION, side_tone(side, USUAL_SEAT)), *fields])
        return Column(Grid(rows, gap=6, row_gap=6, stretch=None), self._rules(), gap=6)

    def _number(self, side: Side, part: str, caption: str) -> Widget:
        id, value = f"{part} {side.name}", getattr(self.study.totals[side], part)
        text = self._typed.get(id, str(value) if value else "")

        def change(typed: str) -> None:
            self._typed[id] = typed
            self._enter(
                lambda: self.study.with_total(
                    side, replace(self.study.totals[side], **{part: _number_in(typed, part)})
                ),
                id,
            )

        return TextField(
            id, caption, text, change, placeholder="0", limit=_MOST_DIGITS, bare_width=58
        )

    def _bids(self) -> Widget:
        study, people = self.study, self._people
        seats = clockwise(USUAL_SEAT.left)
        everyone = {seat: people.who(seat) for seat in seats}
        dealer = pick_box(
            self.host,
            "dealer",
            _("Dealer"),
            everyone[study.dealer],
            lambda: everyone,
            lambda seat: self._enter(lambda: study.with_dealer(seat)),
        )
        return Column(
            Label(_("Bids"), Style.STRONG),
            Row(*(self._bid(seat, people.who(seat)).grow(basis=48) for seat in seats), gap=6),
            Row(note(_("Dealer")), dealer.grow(basis=80)),
            gap=6,
        )

    def _bid(self, seat: Seat, name: str) -> Widget:
        study, call = self.study, self.study.bids[seat]

        def possible() -> dict[Call | None, str]:
            calls: dict[Call | None, str] = {
                each: call_name(each) for each in CALLS if study.allows_bid(seat, each)
            }
            return calls | ({None: _("Not yet bid")} if call else {})

        def choose(chosen: Call | None) -> None:
            self._enter(lambda: study.with_bid(seat, chosen))

        shown, caption = call_name(call) if call else "?", f"{_('Bids')} · {name}"
        box = pick_box(self.host, f"bid_{seat.name}", caption, shown, possible, choose, narrow=True)
        tone = side_tone(study.rules.side_of(seat), USUAL_SEAT)
        return Column(Label(name, Style.CAPTION, tone, "centre", spoken=""), box, gap=3)

    def _rules(self) -> Widget:
        rules = self.study.rules
        names = rules_names(self.app.store.settings.rule_sets, [rules])
        return pick_box(
            self.host, "rules", _("Rules"), names[rules], lambda: names, self._use_rules
        )

    def _plays(self) -> Widget:
        study, seen, people = self.study, self.study.seen, self._people
        heading = Label(_("Cards played"), Style.STRONG)
        if seen is None or not study.is_past_the_bids:
            words = _(
                "Stuck in mid-hand? Enter all four bids, and then each card as it was played."
            )
            return Column(heading, note(words), gap=6)
        trick = seen.trick if seen.trick.cards or not seen.tricks else seen.tricks[-1]
        shown: Widget = chips(trick.cards, self._preferences.deck_style)
        if study.needs_a_leader:
            others = {seat: people.who(seat) for seat in clockwise(USUAL_SEAT)[1:]}
            shown = pick_box(
                self.host,
                "leader",
                _("Who led?"),
                others[study.leader],
                lambda: others,
                lambda seat: self._enter(lambda: study.with_leader(seat)),
            )
        when = Label(moment(seen), Style.SMALL, Tone.MUTED, spoken=read_plays(trick, people))
        back = Button(
            "take_back", _("Take back"), partial(self._enter, study.taken_back), small=True
        )
        return Column(Row(heading.grow(basis=0), when), Column(shown).stretch_down(), back, gap=6)

    def _coach(self) -> Widget:
        study, people = self.study, self._people
        bulb = icon_image(Icon.BULB, Tone.GOLD, 18)
        heading = Row(bulb, Label(_("The coach says"), Style.CAPTION, Tone.MUTED, spoken=""), gap=8)
        if self._analysis:
            style = self._preferences.deck_style
            words = answer(self._analysis.reason, people, style, self.host.theme)
        elif study.is_a_question:
            words = Label(REVIEW_FAILED() if self._failed else _("Thinking…"))
        else:
            words = Label(what_is_missing(study, people))
        return Column(heading, words, gap=4)

    def _moves(self) -> Widget | None:
        if self._analysis is None or not self._analysis.options[1:]:
            return None
        people, style = self._people, self._preferences.deck_style
        return MoveTable(self._analysis, people, style, self._open, self._opened).widget()

    def _buttons(self) -> Widget:
        small, analysis = self.host.theme.short, self._analysis
        why = Button(
            "why",
            _("Why?"),
            self._why,
            small=small,
            enabled=bool(analysis and analysis.options[1:]),
        )
        play = Button(
            "play_it_out",
            _("Play it out"),
            self._play,
            primary=True,
            enabled=self.study.can_be_played,
            small=small,
        )
        return Row(why.grow(1, 0), play.grow(3, 0), gap=10)

    def _enter(self, change: Callable[[], Study], field: str | None = None) -> None:
        """Makes a change, or says why it is impossible. ``field`` is where it is being typed."""
        self._typed = {field: self._typed[field]} if field else {}
        try:
            study = change()
        except BAD_RECORD as error:
            self._refuse(error)
            if field:
                self.host.toast(self._refusal)
                self._typed, self.focus.editor = {}, None
        else:
            if study.seen != self.study.seen:
                self._analyses.drop_unfinished()
                self._analysis, self._opened, self._failed = None, None, False
            self.study, self._refusal = study, ""
        self.refresh()

    def _refuse(self, error: Exception) -> None:
        self._refusal = word_impossible(error, self._people)
        self.app.sounds.play(Cue.ILLEGAL)
        self.host.say(self._refusal)

    def _clear(self) -> None:
        self._enter(lambda: replace(Study.under(self.study.rules), totals=self.study.totals))

    def _use_rules(self, rules: Rules) -> None:
        if rules != self.study.rules:
            self._enter(lambda: Study.under(rules, self.study.cards))

    def _open(self, move: Move) -> None:
        self._opened = None if move == self._opened else move

    def _why(self) -> None:
        if self._analysis:
            self.app.open(pages.WHY, self._analysis, self._people)

    def _play(self) -> None:
        try:
            saved = self.study.new_game(self.app.store.settings.characters, Random())
        except NoSuchDeal as error:  # no passes fit the bids that count spades
            self._refuse(error)
        else:
            self.app.try_out(saved, StudiedHand())


def _column_heading(words: str) -> Widget:
    return Label(words, Style.SMALL, Tone.MUTED, "centre", spoken="")


def _number_in(typed: str, part: str) -> int:
    """The number that is typed. An empty field, or a minus sign alone, is zero so far."""
    text = typed.strip().replace("−", "-")
    digits = text.removeprefix("-") if part == "score" else text
    if digits and not digits.isdecimal():
        raise Unreadable(_("Type a whole number"))
    return int(text) if digits else 0
