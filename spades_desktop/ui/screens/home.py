"""The home screen: continue a game, start one, or go anywhere else."""

from collections.abc import Callable

from pygame import Surface

from spades_desktop.bots.levels import Level
from spades_desktop.engine import STANDARD_RULES, Rules
from spades_desktop.storage import Problem, Store, Summary
from spades_desktop.text.rules import UNNAMED, highlights, rules_name
from spades_desktop.text.settings import LEVEL_NOTES, LEVELS
from spades_desktop.text.wording import counted
from spades_desktop.ui.render.art.icons import Icon, icon
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.card_rows import fan, paint_row
from spades_desktop.ui.screens.parts.pieces import Shelf, note, titled
from spades_desktop.ui.screens.parts.routes import Routes
from spades_desktop.ui.screens.parts.saved_games import CONTINUE, SavedGamesScreen
from spades_desktop.ui.screens.parts.skipped_files import skipped_files
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.screen import Host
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

_HERO_WIDTH, _MENU_WIDTH, _GUTTER = 340, 690, 22
_LAST_RULES = "last_rules"
_STANDARD_IDS = {rules: name for name, rules in STANDARD_RULES.items()}


class Home(SavedGamesScreen):
    width = 1190
    scan_seconds = 0.008

    def __init__(self, host: Host, routes: Routes, preferences: Preferences, store: Store) -> None:
        super().__init__(host, routes, store)
        self._preferences = preferences
        self._unfinished: list[Summary] = []
        self._problems: list[Problem] = []
        self._offer_lessons = not store.settings.lessons_offered
        store.change_settings(lessons_offered=True)

    def games_changed(self) -> None:
        unfinished, problems = self.library.unfinished(), self.store.problems()
        if (unfinished, problems) != (self._unfinished, self._problems):
            # After a sitting, or when a game turns up, Enter should continue and not start anew.
            default_moves = unfinished[:1] != self._unfinished[:1]
            self._unfinished, self._problems = unfinished, problems
            self.refresh(self._default if default_moves else None)

    def back(self) -> None:
        self.refresh(self._default)

    @property
    def _default(self) -> str:
        """The id of what Enter does."""
        return CONTINUE if self._unfinished else _starter_id(self.store.settings.last_rules)

    def build(self) -> Widget:
        theme = self.host.theme
        cramped = self.host.area.width < theme.text_px(_HERO_WIDTH + _MENU_WIDTH + _GUTTER + 40)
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
        surface.blit(fan(surface.size, self._preferences.deck_style))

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
            skipped_files(self.host, self._problems, self.store.paths.data),
        ]

    def _resume(self) -> Widget | None:
        if not self._unfinished:
            return None
        row = self.unfinished_row(self._unfinished[0], primary=True)
        if others := len(self._unfinished) - 1:
            more = Button(
                "more", counted(others, "more game"), self.routes.show_unfinished, small=True
            )
            return Row(*row.children, more, gap=8)
        return row

    def _lessons_offer(self) -> Widget | None:
        if not self._offer_lessons:
            return None
        words = titled("New to Spades?", "Eight short lessons teach it at the table.")
        return Row(
            words.grow(basis=240),
            Button("learn_to_play", "Learn to play", self.routes.show_lessons),
        )

    def _standard(self, name: str, rules: Rules) -> Widget:
        heading = Row(
            Label(f"Play to {name}", Style.TITLE).grow(basis=60),
            Label("›", Style.TITLE, Tone.GOLD, spoken=""),
            gap=8,
        )
        content = Column(heading, *map(note, highlights(rules)), gap=3)
        return self._starter(content, rules, (18, 12)).grow(basis=230)

    def _other_games(self) -> Widget:
        last = self.store.settings.last_rules
        again = None
        if last not in STANDARD_RULES.values():
            name = rules_name(last, self.store.settings.rule_sets)
            name = "Last house rules" if name == UNNAMED else name
            again = self._starter(Label(name, Style.CAPTION, align="centre"), last, (16, 10))
        buttons = [
            again,
            Button("house_rules", "House rules…", self.routes.show_house_rules, small=True),
            Button("game_number", "Game number…", self.routes.ask_for_game_number, small=True),
        ]
        return Shelf(*(button.grow(basis=150) for button in buttons if button))

    def _starter(self, content: Widget, rules: Rules, padding: tuple[float, float]) -> Widget:
        def start() -> None:
            self._offer_lessons = False
            self.routes.new_game(rules)

        own_id = _starter_id(rules)
        return Tile(own_id, content, start, primary=own_id == self._default, padding=padding)

    def _level(self, caption: str, field: str) -> Widget:
        def choose(level: Level) -> None:
            self._preferences.change(**{field: level})

        level = getattr(self.store.settings, field)
        return Choice(field, caption, LEVELS, level, choose, note=LEVEL_NOTES[level])

    def _doors(self) -> Widget:
        routes, last_rules = self.routes, self.store.settings.last_rules
        doors = (
            _door("Lessons", Icon.CAP, routes.show_lessons),
            _door("Statistics", Icon.BARS, routes.show_statistics),
            _door("History", Icon.CLOCK, routes.show_history),
            _door("Rules", Icon.BOOK, lambda: routes.show_rules(last_rules, browse=True)),
            _door("Fairness", Icon.SHIELD, routes.show_fairness),
            _door("Settings", Icon.SLIDERS, routes.show_settings),
            _door("Quit", Icon.POWER, routes.quit),
        )
        return Panel(Row(*doors, gap=7), padding=14)


def _starter_id(rules: Rules) -> str:
    return _STANDARD_IDS.get(rules, _LAST_RULES)


def _door(name: str, shape: Icon, action: Callable[[], None]) -> Widget:
    def paint(surface: Surface, theme: Theme) -> None:
        paint_row(surface, [icon(shape, surface.height, theme.colour(Tone.GOLD))], 0)

    content = Column(Canvas(paint, 22), Label(name, Style.CAPTION, align="centre"), gap=3)
    return Tile(shape.name, content, action, padding=(6, 8)).grow(basis=56)
