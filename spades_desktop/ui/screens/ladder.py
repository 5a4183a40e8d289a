"""The ladder, its honours, and the page before each of its matches."""

from collections.abc import Callable
from functools import partial

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SHIPPED_RULES
from spades_desktop.play.kinds.ladder import LADDER_HANDS, RIVALS, LadderMatch
from spades_desktop.progress.honours import Honour
from spades_desktop.progress.ladder import best_wins, honours_won, matches, next_rival
from spades_desktop.progress.summary import Summary
from spades_desktop.text.characters import NAMES, STYLES
from spades_desktop.text.ladder import HOW_HONOURS_ARE_WON, citation
from spades_desktop.text.rules import highlights, rules_name
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.summaries import date_words
from spades_desktop.text.wording import figure
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.render.art.club_room import dark_room
from spades_desktop.ui.render.art.emblems import tick
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.screens.parts.faces import company, face
from spades_desktop.ui.screens.parts.honours import honour_medal
from spades_desktop.ui.screens.parts.pieces import Shelf, note
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import Bare, Candidate
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Padded,
    Row,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class _RivalTile(Candidate):
    beaten = False

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        theme = painter.theme
        if self.beaten:
            corner = (self.rect.right - theme.px(20), self.rect.top + theme.px(20))
            painter.centre(tick(theme.px(24), True, theme.colour(Tone.US)), corner)


class LadderScreen(SavedGamesScreen):
    width = 1220
    backdrop = staticmethod(dark_room)

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._wins: dict[Character, Summary] = {}
        self._begun: dict[Character, Summary] = {}
        self._honours: dict[Honour, list[Summary]] = {}

    def games_changed(self) -> None:
        games, waiting = self.history.summaries(), reversed(self.history.unfinished())
        self._wins, self._honours = best_wins(games), honours_won(games)
        self._begun = dict(matches(waiting))
        self.refresh()

    def build(self) -> Widget:
        rival, beaten = next_rival(self._wins), len(self._wins)
        heading = Row(
            Label("Honours", Style.HEADING, spoken="Honours."), note(HOW_HONOURS_ARE_WON()).grow()
        )
        body = Column(
            self.progress(),
            Shelf(*map(self._rival_tile, RIVALS), gap=10),
            Column(heading, Shelf(*map(self._honour, Honour), gap=4), gap=4),
            gap=16,
        )
        onward = None
        if rival:
            onward = Button(
                "next", f"Next: {NAMES[rival]()}", partial(self.introduce, rival), primary=True
            )
        progress = f"{beaten} of {len(RIVALS)} beaten. " if beaten else ""
        return page(
            "The ladder",
            body,
            Button("back", "Back", self.back),
            Spacer(),
            onward,
            subtitle=f"{progress}Matches of {LADDER_HANDS} hands, easiest first. Play any of them.",
        )

    def _rival_tile(self, rival: Character) -> Widget:
        beaten, is_next = rival in self._wins, rival is next_rival(self._wins)
        tone = Tone.US if beaten else Tone.GOLD if is_next else Tone.MUTED
        sorry = beaten and self._preferences.settings.table_talk
        size = 44 * self.host.theme.text_scale if self.host.theme.short else 80
        rules = rules_name(SHIPPED_RULES[RIVALS[rival]], ())
        content = Column(
            face(rival, size, tone, Expression.DISMAYED if sorry else Expression.CALM),
            Label(NAMES[rival](), Style.STRONG, align="centre"),
            Label(rules, Style.SMALL, Tone.MUTED, "centre"),
            Label(self._state(rival), Style.CAPTION, tone, "centre"),
            gap=0,
        )
        tile = _RivalTile(f"rung {rival}", content, partial(self.introduce, rival), padding=(6, 8))
        tile.beaten, tile.chosen = beaten, is_next
        return tile.grow(basis=160)

    def _state(self, rival: Character) -> str:
        if win := self._wins.get(rival):
            return "Won, with help" if win.assisted else f"Won by {figure(win.us - win.them)}"
        return "Under way" if rival in self._begun else LEVELS[rival.level]()

    def _honour(self, honour: Honour) -> Widget:
        (title, deed), games = citation(honour), self._honours.get(honour, [])
        times = f" \N{MULTIPLICATION SIGN}{len(games)}" if len(games) > 1 else ""
        first = f"First won on {date_words(games[0].updated, clock=False)}" if games else "Not yet"
        tone = Tone.GOLD if games else Tone.TEXT
        name = Label(title + times, Style.CAPTION, tone, spoken=f"{title}{times}. {first}")
        words = Column(name, note(deed), gap=0).grow(basis=150)
        content = Row(honour_medal(honour, 54, won=bool(games)), words, gap=10)
        if not games:
            return Padded(content, 6, 4).grow(basis=255)
        show = partial(self.with_game, games[0], self.show_game)
        return Bare(f"honour {honour.name}", content, show, padding=(6, 4)).grow(basis=255)

    def introduce(self, rival: Character) -> None:
        if begun := self._begun.get(rival):
            verb, play = "Continue", partial(self.with_game, begun, self.app.play)
        else:
            verb, play = "Play", partial(self.app.play, LadderMatch(rival).new_game())
        self.host.push(RivalScreen(self.app, rival, verb, play))


class RivalScreen(AppScreen):
    width = 680
    overlay = True

    def __init__(
        self, app: Context, rival: Character, verb: str, play: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._rival = rival
        self._verb, self._play = verb, play

    def build(self) -> Widget:
        rival, rules = self._rival, LadderMatch(self._rival).rules
        size = 56 if self.host.theme.short else 96
        body = Column(
            company(self._preferences, size, LadderMatch(rival).lineup, partners=rules.partners),
            Label(rules_name(rules, ()), Style.STRONG, Tone.GOLD),
            Column(*(Label(f"• {line}", spoken=line) for line in highlights(rules)), gap=2),
        )
        return page(
            f"Match {list(RIVALS).index(rival) + 1}: {NAMES[rival]()}",
            body,
            Button("back", "Back", self.back),
            Button("rules", "All the rules", self.app.link(pages.RULES, rules)),
            Spacer(),
            Button("play", self._verb, self._play, primary=True),
            subtitle=f"{LEVELS[rival.level]()}. {STYLES[rival]()}",
        )
