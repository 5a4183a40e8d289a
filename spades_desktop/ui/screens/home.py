"""The home screen: continue a game, start one, or find another way to play."""

from functools import partial

import pygame

from spades_desktop.engine import STANDARD_RULES, Seat, clockwise
from spades_desktop.play.kinds.ladder import RIVALS
from spades_desktop.progress import daily
from spades_desktop.progress.ladder import best_wins, next_rival
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import USUAL_SEAT, Problem
from spades_desktop.text.catalogue import _, number, plural, sentences
from spades_desktop.text.characters import NAMES, describe_seat, role_and_level
from spades_desktop.text.daily import rank_words
from spades_desktop.text.dates import short_weekday
from spades_desktop.text.ladder import rivals_beaten
from spades_desktop.text.summaries import game_names, progress_words, score_words
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.clipboard import is_paste
from spades_desktop.ui.render.art.emblems import (
    cards_emblem,
    daily_emblem,
    family_emblem,
    ladder_emblem,
)
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.screens.parts.bar import Section
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.home_games import GameCard
from spades_desktop.ui.screens.parts.home_table import HomeTable, OwnPlate, SeatedPlayer
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.skipped_files import skipped_files
from spades_desktop.ui.screens.parts.tiles import icon_button, picture_tile
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Cells,
    Column,
    Label,
    Panes,
    Row,
    ShortLabel,
    Style,
    Tone,
    Widget,
)

_ROOM_FOR_THE_TABLE = 1090  # design units, at the player's text size
_CONTINUE, _USUAL_GAME = "continue", "500"


class Home(SavedGamesScreen):
    section = Section.PLAY
    scan_seconds = 0.008

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._unfinished: list[Summary] = []
        self._problems: list[Problem] = []
        self._today, self._scans = daily.today(), app.history.scans  # when it was last built

    def shown(self) -> None:
        """Puts the focus back on the default, whatever led away from here."""
        super().shown()
        self.refresh(self._default)

    def games_changed(self) -> None:
        unfinished, problems = self.history.unfinished(), self.history.problems()
        if (unfinished, problems) != (self._unfinished, self._problems):
            # After a game, or when a game turns up, Enter should continue and not start anew.
            default_moves = unfinished[:1] != self._unfinished[:1]
            self._unfinished, self._problems = unfinished, problems
            self.refresh(self._default if default_moves else None)

    def update(self, dt: float) -> None:
        """Rebuilds when a scan, a newly analysed hand or midnight may have changed the tiles."""
        painted = self._painted
        super().update(dt)
        if painted and not self.history.scanning:
            now = daily.today(), self.history.scans
            if self.app.ratings.poll() or now != (self._today, self._scans):
                self._today, self._scans = now
                self.refresh()

    def shortcut(self, event: pygame.Event) -> bool:
        if pasting := is_paste(event):
            self.app.open(pages.PLAY_A_CODE, True)
        return pasting

    def back(self) -> None:
        self.refresh(self._default)

    @property
    def _default(self) -> str:
        """The id of what Enter does."""
        if self._unfinished:
            return _CONTINUE
        last = self.store.settings.last_rules
        return next((goal for goal, rules in STANDARD_RULES.items() if rules == last), _USUAL_GAME)

    def build(self) -> Widget:
        theme, played = self.host.theme, self.history.summaries()
        self._attempts, self._beaten = daily.attempts(played), best_wins(played)
        is_wide = self.host.area.width >= theme.text_px(_ROOM_FOR_THE_TABLE)
        games = Panes(*(self._game_card(goal).grow(basis=320) for goal in STANDARD_RULES), gap=22)
        change = icon_button(
            "players", Icon.SWAP, _("Change players"), self.app.link(pages.PLAYERS, Seat.N)
        )
        if self.one_column:
            plate = self._own_plate() if self._unfinished else None
            return Column(plate, games, *self._tiles(small=False), Row(change, self._notice()))
        others = clockwise(USUAL_SEAT)[1:]
        players = [self._player(seat, wide=seat is USUAL_SEAT.partner) for seat in others]
        table = HomeTable(games, self._own_plate(), players, (self._notice(), change))
        heading = Row(self._own_plate().grow(basis=400), self._notice(), change)
        in_a_row = Row(*(self._player(seat, wide=True) for seat in others), align="centre")
        tops: list[Widget] = [table] if is_wide else []
        tops += [Column(heading, each, games.stretch_down(), gap=16) for each in (in_a_row, None)]
        for top in tops:
            for small in (False, True):
                tiles = self._tiles(small=small)
                body = Column(top.stretch_down(), Cells(tiles, len(tiles)), gap=16)
                if self.fits(body):  # the richest arrangement that needs no scrolling
                    return body
        return body

    def _game_card(self, goal: str) -> Widget:
        preferences = self._preferences
        partners = (preferences.settings.characters.opposite, preferences.usual_portrait)
        play = partial(self.app.new_game, STANDARD_RULES[goal])
        card = GameCard(goal, partners, preferences.deck_style, play)
        card.primary = goal == self._default
        return card

    def _player(self, seat: Seat, *, wide: bool) -> SeatedPlayer:
        people = self._preferences.usual_people
        name, character = people.name(seat), people.characters[seat]
        assert character
        return SeatedPlayer(
            character,
            side_tone(seat.team, USUAL_SEAT),
            name,
            role_and_level(seat, character),
            describe_seat(seat, name, character),
            wide=wide,
        )

    def _own_plate(self) -> Widget:
        settings, resume = self.store.settings, None
        if self._unfinished:
            game = self._unfinished[0]
            hand = _("Hand {number}", number=game.tally.hands + 1)
            heading: Widget = Label(f"{hand} · {game_names(game, settings)[0]}", Style.STRONG)
            standing = " · ".join([score_words(game), *([_("assisted")] if game.assisted else [])])
            action = partial(self.with_game, game, self.app.play)
            resume = Button(_CONTINUE, _("Continue"), action, primary=True)
            resume.description = sentences(_("Continue."), progress_words(game, settings))
        else:
            name = self._preferences.usual_people.who(USUAL_SEAT)
            heading, trend = ShortLabel(name, Style.STRONG, Tone.TEXT), self.app.ratings.trend
            standing = _("Choose a game to sit down to.")
            if trend:
                standing = _("Your rating is {rating}.", rating=number(trend[-1]))
        words = Column(heading, Label(standing, Style.CAPTION, Tone.US), gap=0).grow(basis=130)
        portrait = face(self._preferences.usual_portrait, 58, Tone.GOLD)
        return OwnPlate(Row(portrait, words, resume))

    def _notice(self) -> Widget | None:
        if self._problems:
            return skipped_files(self.host, self._problems, self.store.paths.data)
        if others := len(self._unfinished[1:]):
            words = plural("{count} more unfinished", "{count} more unfinished", others)
            return icon_button("unfinished", Icon.CLOCK, words, self.app.link(pages.UNFINISHED))
        return None

    def _tiles(self, *, small: bool) -> list[Widget]:
        link = self.app.link
        family = picture_tile(
            "family",
            family_emblem,
            _("Play with family"),
            _("Their phones join this table"),
            link(pages.FAMILY_LOBBY),
            small=small,
        )
        more_games = picture_tile(
            "more_games",
            partial(cards_emblem, ("AS", "2D", "BJ"), self._preferences.deck_style),
            _("More games"),
            _("Solo, Whiz, jokers and your own rules"),
            link(pages.MORE_GAMES),
            small=small,
        )
        return [self._daily_tile(small), self._ladder_tile(small), family, more_games]

    def _daily_tile(self, small: bool) -> Widget:
        today, attempts = self._today, self._attempts
        played, state = daily.days_played(attempts), _("Five new hands")
        if today in played:
            rank = daily.final_rank(self.store, today, attempts[today])
            state = _("{place} today", place=rank_words(rank)) if rank else _("Played today")
        elif today in attempts:
            state = _("Under way") if attempts[today].won is None else _("Given up")
        days = daily.streak(played, today)
        return picture_tile(
            "daily",
            partial(daily_emblem, short_weekday(today), today.day),
            _("Daily deal"),
            state,
            self.app.link(pages.CALENDAR, None),
            status=plural("{count}-day streak", "{count}-day streak", days) if days else "",
            small=small,
        )

    def _ladder_tile(self, small: bool) -> Widget:
        beaten = self._beaten
        rival = next_rival(beaten)
        state = _("Next: {rival}", rival=NAMES[rival]()) if rival else _("You are at the top")
        return picture_tile(
            "ladder",
            partial(ladder_emblem, self._preferences.usual_portrait, rival or list(RIVALS)[-1]),
            _("The ladder"),
            state if beaten else _("Twelve rivals, easiest first"),
            self.app.link(pages.LADDER),
            status=rivals_beaten(len(beaten)) if beaten else "",
            small=small,
        )
