"""The home screen: continue a game, start one, choose the table, or go anywhere else."""

from functools import partial

import pygame
from pygame import Rect

from spades_desktop.engine import Rules, clockwise
from spades_desktop.progress import daily
from spades_desktop.progress.drills import DrillBook
from spades_desktop.progress.ladder import best_wins
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import USUAL_SEAT, Problem
from spades_desktop.text.characters import HABITS, describe_seat
from spades_desktop.text.settings import LEVELS
from spades_desktop.text.summaries import game_names, progress_words, score_words
from spades_desktop.text.wording import counted
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.clipboard import is_paste
from spades_desktop.ui.render.art.club_room import dark_room, wordmark
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.places import place_of, side_tone
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.home_buttons import Link, Motto
from spades_desktop.ui.screens.parts.home_doors import (
    Band,
    Door,
    daily_door,
    drills_door,
    ladder_door,
)
from spades_desktop.ui.screens.parts.home_games import NewGames, button_for, rules_of
from spades_desktop.ui.screens.parts.home_table import HomeTable, SeatButton
from spades_desktop.ui.screens.parts.pieces import Shelf, titled
from spades_desktop.ui.screens.parts.rating_chip import rating_chip
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.skipped_files import skipped_files
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Divider,
    Image,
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

_MENU_WIDTH, _TABLE_WIDTH, _GUTTER, _MARGIN = 564, 604, 36, 16
_ROOM_FOR_A_TREND = 530  # the table's width, under which the rating's chip would touch the lamp
_RIVALS_WIDTH = 88  # their faces together, beside a game to continue
_CONTINUE = "continue"


class Home(SavedGamesScreen):
    width = 900  # where large text puts everything in one column
    scan_seconds = 0.008
    backdrop = staticmethod(dark_room)

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._unfinished: list[Summary] = []
        self._problems: list[Problem] = []
        self._pointed_at: Rules | None = None
        self._today, self._scans = daily.today(), app.history.scans  # when the doors were last made
        self._due = 0

    def games_changed(self) -> None:
        unfinished, problems = self.history.unfinished(), self.history.problems()
        if (unfinished, problems) != (self._unfinished, self._problems):
            # After a game, or when a game turns up, Enter should continue and not start anew.
            default_moves = unfinished[:1] != self._unfinished[:1]
            self._unfinished, self._problems = unfinished, problems
            self.refresh(self._default if default_moves else None)

    def update(self, dt: float) -> None:
        painted = self._painted
        super().update(dt)
        if painted and not self.history.scanning:
            self._follow_progress()
        control = self.focus.current if self.host.by_keys else self.focus.at(self.host.pointer)
        rules = rules_of(control.id, self.store.settings.last_rules) if control else None
        if rules != self._pointed_at:
            self._pointed_at = rules
            self.refresh()

    def _follow_progress(self) -> None:
        """A scan, a newly analysed hand or midnight may change the rating and the doors."""
        now = daily.today(), self.history.scans
        if self.app.ratings.poll() or now != (self._today, self._scans):
            self._today, self._scans = now
            self._due = len(DrillBook(self.history).due)
            self.refresh()

    def shortcut(self, event: pygame.Event) -> bool:
        if pasting := is_paste(event):
            self.app.open(pages.TAKE_CHALLENGE, True)
        return pasting

    def back(self) -> None:
        self.refresh(self._default)

    @property
    def _default(self) -> str:
        """The id of what Enter does."""
        if self._unfinished:
            return _CONTINUE
        return button_for(self.store.settings.last_rules)

    @property
    def _new_games(self) -> NewGames:
        return NewGames(self.app, self._default)

    def lay_out(self, area: Rect) -> Widget:
        """The first arrangement that fits. The wordmark gives way before the doors do."""
        doors, short = self._doors(), self.host.theme.short
        for grand in (False,) if short else (True, False):
            menu = self._menu(None, grand=grand)
            if root := self._side_by_side(area, menu, self._foot(self._band(doors))):
                return root
        small_doors = Shelf(*(door.compact().grow(basis=150) for door in doors), gap=8)
        menu = Scroll(self._menu(small_doors, grand=False))
        return self._side_by_side(area, menu, self._foot()) or super().lay_out(area)

    def _side_by_side(self, area: Rect, menu: Widget, foot: Widget) -> Widget | None:
        """The menu beside the table, over a foot as wide as the window, if there is room."""
        theme = self.host.theme
        foot_rect = area.move_to(height=foot.height(theme, area.width), bottom=area.bottom)
        menu_width, gutter = theme.text_px(_MENU_WIDTH), theme.px(_GUTTER)
        room = area.move_to(height=foot_rect.top - area.top).inflate(-2 * theme.px(_MARGIN), 0)
        room = room.inflate(min(0, menu_width + gutter + theme.px(_TABLE_WIDTH) - room.width), 0)
        table_rect = room.move_to(width=room.width - menu_width - gutter, right=room.right)
        tallest = room.height - 2 * theme.px(4)
        if not HomeTable.fits(theme, table_rect) or menu.least_height(theme, menu_width) > tallest:
            return None
        height = min(menu.height(theme, menu_width), tallest)
        menu.place(theme, Rect(0, 0, menu_width, height).move_to(midleft=room.midleft))
        explanation = self._new_games.explanation(self._pointed_at) if self._pointed_at else None
        table = self._table(
            explanation, self._rating(trend=table_rect.width >= theme.text_px(_ROOM_FOR_A_TREND))
        )
        table.place(theme, table_rect)
        foot.place(theme, foot_rect)
        root = Widget([menu, table, foot])
        root.rect = area.copy()
        return root

    def build(self) -> Widget:
        menu = self._menu(
            self._band(self._doors()), grand=not self.host.theme.short, spelt_out=True
        )
        return Column(
            menu,
            Row(self._rating(trend=True), align="centre"),
            self._foot(),
            self._table(None),
            gap=18,
        )

    def _doors(self) -> list[Door]:
        games = self.history.summaries()
        return [
            daily_door(self.app, self._today, daily.attempts(games)),
            drills_door(self.app, self._due, self._preferences.deck_style),
            ladder_door(self.app, best_wins(games)),
        ]

    def _band(self, doors: list[Door]) -> Widget:
        return Band(*(door.full().grow(basis=370) for door in doors), gap=12)

    def _rating(self, *, trend: bool) -> Widget:
        people = self._preferences.people_of(self.store.settings.characters)
        portrait = self._preferences.portrait(people, USUAL_SEAT)
        latest = self.app.ratings.trend
        return rating_chip(latest if trend else latest[-1:], portrait, self.app.link(pages.RATING))

    def _menu(self, doors: Widget | None, *, grand: bool, spelt_out: bool = False) -> Widget:
        mark = Image(lambda theme: wordmark(theme.px(120 if grand else 72)), spoken="Spades")
        heading = Label("OTHER WAYS TO PLAY", Style.CAPTION, Tone.MUTED, spoken="")
        games = self._new_games
        return Column(
            Padded(Column(mark, Motto("TAKE YOUR SEAT"), gap=8), 0, 8) if grand else mark,
            self._resume(),
            games.standard(spelt_out=spelt_out),
            Column(heading if grand else None, games.variants(), games.others(), gap=8),
            doors,
            skipped_files(self.host, self._problems, self.store.paths.data),
            gap=18 if grand else 14,
        )

    def _resume(self) -> Widget | None:
        if not self._unfinished:
            return None
        game, settings = self._unfinished[0], self.store.settings
        resume = Tile(
            _CONTINUE,
            Label("Continue", Style.STRONG),
            lambda: self.with_game(game, self.app.play),
            primary=True,
            padding=(22, 12),
        )
        resume.description = f"Continue. {progress_words(game, settings)}"
        others = len(self._unfinished) - 1
        more = Link("more", counted(others, "more game"), self.app.link(pages.UNFINISHED), down=3)
        concede = Link("concede", "Concede", partial(self.ask_to_concede, game), down=3)
        rivals = game.lineup.rivals(partners=game.rules.partners)
        standing = score_words(game) + (" · assisted" if game.assisted else "")
        title = f"Hand {game.tally.hands + 1} · {game_names(game, settings)[0]}"
        row = Row(
            Row(*(face(rival, _RIVALS_WIDTH / len(rivals), Tone.THEM) for rival in rivals), gap=2),
            titled(title, standing).grow(basis=130),
            Column(concede, more if others else None, gap=0),
            resume,
            gap=10,
        )
        return Panel(row, padding=14)

    def _table(self, explanation: Widget | None, corner: Widget | None = None) -> HomeTable:
        preferences = self._preferences
        rules = self._pointed_at or preferences.settings.last_rules
        people, seats = preferences.people_of(preferences.settings.characters), {}
        for seat in (*clockwise(USUAL_SEAT)[1:], USUAL_SEAT):
            place, character = place_of(seat, USUAL_SEAT), people.characters[seat]
            lines, spoken = [people.name(seat)], "Your portrait."
            choose = self.app.link(pages.PORTRAITS)
            if character:
                level, partner = LEVELS[character.level](), seat is rules.partner_of(USUAL_SEAT)
                lines += [f"Partner · {level}" if partner else level, HABITS[character.habit]()]
                spoken = describe_seat(seat, people.name(seat), character, rules)
                choose = self.app.link(pages.CHARACTERS, seat)
            tone = side_tone(rules.side_of(seat), USUAL_SEAT)
            picture = preferences.portrait(people, seat)
            seats[place] = SeatButton(f"seat {seat.name}", picture, tone, lines, spoken, choose)
        return HomeTable(seats, preferences.deck_style, explanation, corner)

    def _foot(self, band: Widget | None = None) -> Widget:
        link, last_rules = self.app.link, self.store.settings.last_rules
        ways = (
            ("Lessons", Icon.CAP, link(pages.LEARN)),
            ("History", Icon.CLOCK, link(pages.HISTORY)),
            ("Statistics", Icon.BARS, link(pages.STATISTICS)),
            ("Rules", Icon.BOOK, link(pages.ALL_RULES, last_rules)),
            ("Fairness", Icon.SHIELD, link(pages.FAIRNESS)),
            ("Settings", Icon.SLIDERS, link(pages.SETTINGS)),
            ("Quit", Icon.POWER, self.app.quit),
        )
        links = (Link(shape.name, words, action, shape=shape) for words, shape, action in ways)
        row = Row(*links, gap=10, align="centre")
        if band:  # under the menu and the table, however wide the window
            band = Row(band.grow(0, _MENU_WIDTH + _GUTTER + _TABLE_WIDTH), align="centre")
        return Column(Divider(), Padded(Column(band, row, gap=4), _MARGIN, 10), gap=0)
