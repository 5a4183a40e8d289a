"""The end of a game."""

from functools import partial
from string import ascii_uppercase

from spades_desktop.engine import Seat, Side
from spades_desktop.play.highlights import Highlight, highlights, leads, moments_of_a_hand
from spades_desktop.play.kinds import kind_of
from spades_desktop.play.match import Match
from spades_desktop.text.catalogue import _
from spades_desktop.text.ladder import match_verdict
from spades_desktop.text.results import outcome, why_it_is_over, winner_headline
from spades_desktop.text.summaries import PLACES
from spades_desktop.text.table_talk import LINES, TalkingPoint, quoted
from spades_desktop.text.wording import figure, signed
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.sound import Cue
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.parts.confetti import Confetti
from spades_desktop.ui.screens.parts.endings import Ending
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.honours import new_honours
from spades_desktop.ui.screens.parts.lead_chart import lead_chart, marker
from spades_desktop.ui.screens.parts.pieces import SideBySide, ruled, titled
from spades_desktop.ui.screens.parts.podium import Podium
from spades_desktop.ui.screens.parts.scores import side_tones
from spades_desktop.ui.screens.parts.your_play import YourPlay
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Grid,
    Image,
    Label,
    Panel,
    Ribbon,
    Row,
    Scroll,
    ShortLabel,
    Style,
    Tone,
    Widget,
)

_HEAD, _COLUMN, _GUTTER = 46, 420, 36


class Winner(AppScreen):
    width = 1220

    _podium: Podium

    def __init__(self, app: Context, match: Match) -> None:
        super().__init__(app)
        self._match, self._watcher = match, match.saved.seating.own_seat
        self._ending = Ending(app, match.saved, match.game)
        self.saved, self.game = match.saved, match.game
        self._people = app.preferences.people(match.saved)
        self._tones = side_tones(self.game.record.rules, self._people)
        self._winner, self._headline, self._reason = self._verdict()
        self.won = self._people.is_yours(self._winner)
        self._confetti = Confetti()
        if self.won:
            self._confetti.start(app.store.settings)
        self._your_play = YourPlay(app, match)
        app.sounds.play(Cue.WIN if self.won else Cue.LOSE)

    def _verdict(self) -> tuple[Side, str, str]:
        """Who won, in a headline, and why. A match on the ladder is against its rival alone."""
        game, people, kind, own = self.game, self._people, kind_of(self.saved), self._watcher
        if rival := kind.ladder_rival:
            won, side_of = kind.is_won(game, own), game.record.rules.side_of
            words = match_verdict(rival, won=won, score=game.totals[side_of(own)].score)
            return side_of(own if won else own.left), *words
        assert game.winner is not None
        return game.winner, winner_headline(game.winner, people), why_it_is_over(game, people)

    @property
    def animating(self) -> bool:
        return self._confetti.falling

    def update(self, dt: float) -> None:
        self._your_play.keep_current(self)
        self._confetti.advance(dt)

    def draw(self, painter: Painter) -> None:
        painter.veil()
        self._podium.draw_rays(painter)
        self._confetti.draw(painter)
        super().draw(painter)

    def build(self) -> Widget:
        buttons = self._buttons()
        friend = self._ending.beside_the_friend()
        story = Column(
            Panel(friend, padding=22) if friend else None,
            Panel(self._how_it_went(), padding=22),
            self._your_play.panel(),
        )
        if self.host.area.width < self.host.theme.text_px(2 * _COLUMN + _GUTTER + 60):
            return Column(Scroll(Column(self._result(), story, gap=22)), buttons)
        result = Column(self._result(), buttons, gap=22)
        return SideBySide(result, Scroll(story), gap=_GUTTER)

    def _buttons(self) -> Widget:
        onward, challenge = self._ending.buttons()
        return Row(
            onward.grow(basis=110),
            Button("review", _("Review"), self.app.link(pages.GAME_ON_THE_TABLE, self._match)),
            challenge,
            Button("home", _("Home"), self.host.go_home),
            gap=8,
        )

    def _portrait(self, seat: Seat) -> str:
        return self._preferences.portrait(self._people, seat)

    def _mood(self, expression: Expression) -> Expression:
        return expression if self._preferences.settings.table_talk else Expression.CALM

    def _result(self) -> Widget:
        game, people, winner = self.game, self._people, self._winner
        faces = [
            self._portrait(seat) for seat in sorted(winner.seats, key=lambda s: s is not people.you)
        ]
        self._podium = Podium(
            faces, self._mood(Expression.GLAD), self._tones[winner], festive=self.won
        )
        ribbon = Ribbon(self._headline, "", self._tones[winner], self.host.theme)
        return Column(
            Column(self._podium, ribbon, gap=0),
            self._two_scores() if game.record.rules.partners else self._standings(),
            Label(self._reason, Style.STRONG, align="centre"),
            Label(_("This game counts as assisted."), Style.SMALL, align="centre")
            if self.saved.assisted_hands
            else None,
            new_honours(self.saved, game),
            self._parting_words(winner),
            gap=12,
        )

    def _two_scores(self) -> Widget:
        """The final score, with the winners' first, as their names stand above it."""
        winners, losers = (
            Label(figure(self.game.totals[side].score), Style.DISPLAY, self._tones[side])
            for side in sorted(self._tones, key=lambda side: side is not self._winner)
        )
        # A dash between them would read as a minus sign.
        return Row(
            winners,
            Label(_("to", context="between two scores"), Style.HEADING, Tone.MUTED),
            losers,
            gap=16,
            align="centre",
        )

    def _parting_words(self, winner: Side) -> Widget | None:
        """An opponent's last remark: the winner's in Solo, or else a neighbour's."""
        beside = (self._watcher.left, self._watcher.right)[len(self.game.results) % 2]
        seat = winner if isinstance(winner, Seat) and not self.won else beside
        character = self._people.characters[seat]
        if character is None or not self._preferences.settings.table_talk:
            return None
        [line] = LINES[character][TalkingPoint.LOST if self.won else TalkingPoint.WON]
        expression = Expression.DISMAYED if self.won else Expression.GLAD
        words = Label(_("“{line}”", line=line()), spoken=quoted(self._people.name(seat), line()))
        return Row(self._head(seat, expression), words, align="centre")

    def _head(self, seat: Seat, expression: Expression) -> Widget:
        tone = self._tones[self.game.record.rules.side_of(seat)]
        return face(self._portrait(seat), _HEAD, tone, expression)

    def _how_it_went(self) -> Widget:
        game, own = self.game, next(iter(self._tones))
        lettered = dict(zip(ascii_uppercase, highlights(game, own), strict=False))
        marks = {each.hand_index + 1: letter for letter, each in lettered.items()}
        heading = Row(
            Label(_("Your lead, hand by hand"), Style.HEADING).grow(basis=120),
            Button(
                "sheet",
                _("Score sheet"),
                self.app.link(pages.SCORE_SHEET, self._match),
                small=True,
            ),
        )
        chart = lead_chart(leads(game, own), marks, 120 if self.host.theme.short else 200)
        return Column(heading, chart, self._highlights(lettered), gap=10)

    def _highlights(self, lettered: dict[str, Highlight]) -> Widget:
        game, people, rows = self.game, self._people, []
        for letter, (index, swing) in lettered.items():
            table, result = game.states[index], game.results[index]
            moment = next(iter(moments_of_a_hand(table.rules, result)), None)
            if moment is None:
                seat, glad = self._watcher, swing > 0
            else:
                seat = moment.seat_to_show
                glad = moment.is_good_for_its_side
            head = self._head(seat, self._mood(Expression.GLAD if glad else Expression.DISMAYED))
            words = titled(outcome(table, result, people), _("Hand {number}", number=index + 1))
            amount = Column(
                Label(signed(swing), Style.HEADING, Tone.US if swing >= 0 else Tone.LOSS, "right"),
                Label(_("swing"), Style.SMALL, Tone.MUTED, "right"),
                gap=0,
            )
            rows.append(Row(Image(partial(marker, letter)), head, words.grow(basis=100), amount))
        return ruled(rows)

    def _standings(self) -> Widget:
        """The four players in order of their scores. Equal scores share a place."""
        tones = self._tones
        scores = {side: self.game.totals[side].score for side in tones}
        columns: list[Widget] = []
        for side in sorted(scores, key=lambda side: -scores[side]):
            place = 1 + sum(score > scores[side] for score in scores.values())
            columns.append(
                Column(
                    Label(PLACES[place](), Style.SMALL, Tone.MUTED, "centre"),
                    ShortLabel(self._people.side_name(side), Style.STRONG, tones[side], "centre"),
                    Label(figure(scores[side]), Style.HEADING, align="centre"),
                    gap=0,
                )
            )
        return Panel(Grid([columns], gap=12, stretch=None), padding=14)
