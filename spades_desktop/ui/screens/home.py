"""The home screen: continue a game, start one, or go anywhere else."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from spades_desktop.bots.levels import Level
from spades_desktop.engine import STANDARD_RULES, Rules
from spades_desktop.storage import Summary
from spades_desktop.text.rules import UNNAMED, highlights, rules_name
from spades_desktop.text.wording import counted
from spades_desktop.ui import routes
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.fairness import FairnessScreen
from spades_desktop.ui.screens.history import HistoryScreen, UnfinishedScreen
from spades_desktop.ui.screens.house_rules import HouseRulesScreen
from spades_desktop.ui.screens.lessons import LessonsScreen
from spades_desktop.ui.screens.numbered_game import NumberedGameScreen
from spades_desktop.ui.screens.parts.card_rows import fan, paint_row
from spades_desktop.ui.screens.parts.pieces import Shelf, note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.rules import RulesScreen
from spades_desktop.ui.screens.statistics import StatisticsScreen
from spades_desktop.ui.toolkit.screen import Dialog, Screen
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Canvas,
    Choice,
    Column,
    Divider,
    Label,
    Padded,
    Panel,
    Row,
    Scroll,
    Style,
    Tile,
    Tone,
    Widget,
)

_LEVELS = {level: level.title() for level in Level}
_LEVEL_NOTES = {
    Level.EASY: "A beginner who makes mistakes",
    Level.MEDIUM: "A sound club player",
    Level.HARD: "A very strong player",
    Level.EXPERT: "Thinks ahead; the best there is here",
}
_HERO_WIDTH, _MENU_WIDTH, _GUTTER = 340, 690, 22
_MOST_PROBLEMS_LISTED = 50


class Home(SavedGamesScreen):
    width = 1190
    scan_seconds = 0.008

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._unfinished: list[Summary] = []
        self._problems: list[str] = []
        self._offer_lessons = not shell.settings.lessons_offered
        shell.store.change_settings(lessons_offered=True)

    def games_changed(self) -> None:
        unfinished, problems = self.library.unfinished(), self.shell.store.problems()
        if (unfinished, problems) != (self._unfinished, self._problems):
            # After a sitting, or when a game turns up, Enter should continue and not start anew.
            default_moves = unfinished[:1] != self._unfinished[:1]
            self._unfinished, self._problems = unfinished, problems
            self.refresh(self._default if default_moves else None)

    def back(self) -> None:
        self.refresh(self._default)

    @property
    def _default(self) -> str:
        return "Continue" if self._unfinished else self._name(self.shell.settings.last_rules)

    def build(self) -> Widget:
        theme = self.shell.theme
        cramped = self.shell.area.width < theme.text_px(_HERO_WIDTH + _MENU_WIDTH + _GUTTER + 40)
        menu = Panel(Scroll(Column(*self._menu(cramped), gap=14)), padding=28)
        if cramped:
            return Column(Label("Spades", Style.TITLE, align="centre"), menu, self._doors())
        hero = Column(
            Canvas(self._paint_fan, lambda theme, width: width * 7 // 10),
            Label("Spades", Style.DISPLAY, align="centre"),
            Label("The partnership card game", align="centre"),
            gap=0,
        )
        play = Column(menu, self._doors())
        return Row(hero.grow(3, _HERO_WIDTH), play.grow(0, _MENU_WIDTH), gap=_GUTTER)

    def _paint_fan(self, surface: Surface, theme: Theme) -> None:
        surface.blit(fan(surface.size, self.shell.deck_style))

    def _menu(self, cramped: bool) -> list[Widget | None]:
        first = self._resume() or self._lessons_offer()
        starters = (self._standard(name, rules) for name, rules in STANDARD_RULES.items())
        levels = [self._level("Partner", "partner"), self._level("Opponents", "opponents")]
        games = [Padded(Shelf(*starters), 0, 4), self._other_games()]
        return [
            first,
            Divider() if first else None,
            Label("New game", Style.HEADING, spoken=""),
            *(games + levels if cramped else levels + games),  # a way to play stays in view
            self._skipped(),
        ]

    def _resume(self) -> Widget | None:
        if not self._unfinished:
            return None
        row = self.unfinished_row(self._unfinished[0], primary=True)
        if others := len(self._unfinished) - 1:
            more = Button(counted(others, "more game"), self._opens(UnfinishedScreen), small=True)
            return Row(*row.children, more, gap=8)
        return row

    def _lessons_offer(self) -> Widget | None:
        if not self._offer_lessons:
            return None
        words = titled("New to Spades?", "Eight short lessons teach it at the table.")
        return Row(words.grow(basis=240), Button("Learn to play", self._opens(LessonsScreen)))

    def _standard(self, name: str, rules: Rules) -> Widget:
        heading = Row(
            Label(f"Play to {name}", Style.TITLE).grow(basis=60),
            Label("›", Style.TITLE, Tone.GOLD, spoken=""),
            gap=8,
        )
        content = Column(heading, *map(note, highlights(rules)), gap=3)
        return self._starter(content, rules, (18, 12)).grow(basis=230)

    def _other_games(self) -> Widget:
        last = self.shell.settings.last_rules
        again = None
        if last not in STANDARD_RULES.values():
            name = self._name(last).replace(UNNAMED, "Last house rules")
            again = self._starter(Label(name, Style.CAPTION, align="centre"), last, (16, 10))
        buttons = [
            again,
            Button("House rules…", self._opens(HouseRulesScreen), small=True),
            Button("Game number…", self._opens(NumberedGameScreen), small=True),
        ]
        return Shelf(*(button.grow(basis=150) for button in buttons if button))

    def _starter(self, content: Widget, rules: Rules, padding: tuple[float, float]) -> Widget:
        def start() -> None:
            self._offer_lessons = False
            routes.new_game(self.shell, rules)

        name = self._name(rules)
        return Tile(content, start, name=name, primary=name == self._default, padding=padding)

    def _level(self, caption: str, field: str) -> Widget:
        def choose(level: Level) -> None:
            self.shell.apply_settings(**{field: level})

        level = getattr(self.shell.settings, field)
        return Choice(caption, _LEVELS, level, choose, note=_LEVEL_NOTES[level])

    def _skipped(self) -> Widget | None:
        if not self._problems:
            return None
        name, others = self._problems[0].partition(": ")[0], len(self._problems) - 1
        names = f"{name} and {counted(others, 'other file')}" if others else name
        listed = "\n\n".join(self._problems[:_MOST_PROBLEMS_LISTED])
        details = f"{listed}\n\nNothing was changed. The files are in {self.shell.store.paths.data}"
        return Row(
            Label(f"Could not read {names}", Style.SMALL, Tone.THEM).grow(),
            Button(
                "Why?",
                self._opens(partial(Dialog, title="Skipped files", message=details)),
                small=True,
            ),
        )

    def _doors(self) -> Widget:
        shell = self.shell
        rules = partial(RulesScreen, rules=shell.settings.last_rules, browse=True)
        doors = (
            _door("Lessons", Icon.CAP, self._opens(LessonsScreen)),
            _door("Statistics", Icon.BARS, self._opens(StatisticsScreen)),
            _door("History", Icon.CLOCK, self._opens(HistoryScreen)),
            _door("Rules", Icon.BOOK, self._opens(rules)),
            _door("Fairness", Icon.SHIELD, self._opens(FairnessScreen)),
            _door("Settings", Icon.SLIDERS, lambda: routes.show_settings(shell)),
            _door("Quit", Icon.POWER, shell.quit),
        )
        return Panel(Row(*doors, gap=7), padding=14)

    def _opens(self, screen: Callable[[Shell], Screen]) -> Callable[[], None]:
        return lambda: self.shell.push(screen(self.shell))

    def _name(self, rules: Rules) -> str:
        return rules_name(rules, self.shell.settings.rule_sets)


def _door(name: str, shape: Icon, action: Callable[[], None]) -> Widget:
    def paint(surface: Surface, theme: Theme) -> None:
        paint_row(surface, [icon(shape, surface.height, theme.colour(Tone.GOLD))], 0)

    content = Column(Canvas(paint, 22), Label(name, Style.CAPTION, align="centre"), gap=3)
    return Tile(content, action, padding=(6, 8)).grow(basis=56)
