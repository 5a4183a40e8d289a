"""The ladder: twelve rivals on ever taller stacks, and the match against the one chosen."""

from functools import partial

from spades_desktop.bots.characters import Character
from spades_desktop.engine import SHIPPED_RULES, Rules
from spades_desktop.play.kinds.ladder import RIVALS, LadderMatch
from spades_desktop.progress.ladder import best_wins, matches, next_rival
from spades_desktop.progress.summary import Summary
from spades_desktop.storage.seating import HOUND
from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.text.characters import NAMES, STYLES
from spades_desktop.text.ladder import rivals_beaten, to_win
from spades_desktop.text.rules import rules_name
from spades_desktop.text.settings import LEVELS
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.screens.parts.faces import face
from spades_desktop.ui.screens.parts.ladder_picture import LadderPicture, Rival
from spades_desktop.ui.screens.parts.pieces import note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.screens.parts.tiles import ListRow
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Panes,
    Progress,
    Row,
    Scroll,
    Style,
    Tone,
    Widget,
)

_ROOM_FOR_THE_PICTURE = (1090, 620)  # design units, at the player's text size
_PLAY = "play"


class LadderScreen(SavedGamesScreen):
    fixed_title = Message("The ladder")

    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._wins: dict[Character, Summary] = {}
        self._begun: dict[Character, Summary] = {}
        self._picked: Character | None = None

    @property
    def _chosen(self) -> Character:
        return self._picked or next_rival(self._wins) or list(RIVALS)[-1]

    def games_changed(self) -> None:
        self._wins = best_wins(self.history.summaries())
        self._begun = dict(matches(reversed(self.history.unfinished())))
        self.refresh()

    def build(self) -> Widget:
        theme, area = self.host.theme, self.host.area
        rivals = [self._rival(character) for character in RIVALS]
        wide, tall = map(theme.text_px, _ROOM_FOR_THE_PICTURE)
        if area.width >= wide and area.height >= tall:
            return LadderPicture(rivals, HOUND, self._match(), self._standing())
        rows = Scroll(Column(*map(_row, rivals), gap=6))
        aside = Column(self._match(), self._standing(), gap=16)
        return Panes(aside.grow(0, 470), Panel(rows, padding=14).grow(basis=340))

    def _rules_against(self, rival: Character) -> Rules:
        """The rules of the match. One that is under way keeps those that it began with."""
        return self._begun[rival].rules if rival in self._begun else LadderMatch(rival).rules

    def _rival(self, character: Character) -> Rival:
        beaten = character in self._wins
        sorry = beaten and self._preferences.settings.table_talk
        return Rival(
            character,
            Expression.DISMAYED if sorry else Expression.CALM,
            rules_name(SHIPPED_RULES[RIVALS[character]], ()),
            self._state(character),
            beaten,
            character is self._chosen,
            partial(self._pick, character),
        )

    def _state(self, rival: Character) -> str:
        if rival in self._begun:
            return _("Under way")
        if win := self._wins.get(rival):
            return _("Beaten, with help") if win.assisted else _("Beaten")
        return _("Your next rival") if rival is next_rival(self._wins) else _("Not yet beaten")

    def _pick(self, rival: Character) -> None:
        self._picked = rival
        if self.one_column:
            self.scroll_to_top()
        self.refresh(_PLAY)
        self.host.read_again()

    def _match(self) -> Widget:
        rival = self._chosen
        name, rules, begun = NAMES[rival](), self._rules_against(rival), self._begun.get(rival)
        words = Column(
            Label(self._state(rival), Style.CAPTION, Tone.GOLD),
            Label(name, Style.FIGURE),
            Label(sentences(f"{LEVELS[rival.level]()}.", STYLES[rival]()), Style.SMALL),
            Label(rules_name(rules, ()), Style.CAPTION, Tone.US),
            gap=0,
        )
        if begun:
            caption, play = _("Continue"), partial(self.with_game, begun, self.app.play)
        else:
            caption, play = _("Play {rival}", rival=name), partial(self._start, rival)
        buttons = Row(
            Button(_PLAY, caption, play, primary=True).grow(),
            Button("rules", _("Rules"), self.app.link(pages.RULES, rules)),
        )
        who = Row(face(rival, 112, Tone.THEM), words.grow(basis=150), gap=18)
        parts = (buttons, who) if self.one_column else (who, buttons)
        return Panel(Column(*parts, gap=14), padding=20)

    def _start(self, rival: Character) -> None:
        self.app.play(LadderMatch(rival).new_game())

    def _standing(self) -> Widget:
        beaten = len(self._wins)
        return Column(
            Label(rivals_beaten(beaten), Style.TITLE),
            self.progress() or Progress(beaten / len(RIVALS), Tone.US),
            note(sentences(to_win(), _("Nothing is locked: choose any rival."))),
            gap=8,
        )


def _row(rival: Rival) -> Widget:
    character = rival.character
    tone = Tone.US if rival.beaten else Tone.MUTED
    words = titled(NAMES[character](), f"{LEVELS[character.level]()} · {rival.rules}")
    picture = face(character, 48, tone, rival.expression)
    content = Row(picture, words.grow(basis=130), Label(rival.state, Style.CAPTION, tone))
    row = ListRow(f"rival {character}", content, rival.choose)
    row.chosen = rival.chosen
    return row
