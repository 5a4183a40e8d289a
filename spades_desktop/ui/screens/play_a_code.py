"""Playing from a code: a friend's challenge, or a game's number."""

from collections.abc import Callable
from functools import partial

import pygame

from spades_desktop.engine import Rules
from spades_desktop.formats.game_number import parse_game_number
from spades_desktop.play.challenges import CodeFault, Invitation
from spades_desktop.play.kinds import Challenge
from spades_desktop.progress.challenges import final_score, friends_invitation, own_games
from spades_desktop.progress.summary import Summary
from spades_desktop.text.assistance import CHOSEN_NUMBER
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.challenges import HOW_TO_MAKE_ONE, UNRATED, result_words, word_fault
from spades_desktop.text.rules import UNNAMED, rules_name, rules_names, summary
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.platform.clipboard import is_paste, pasted_text
from spades_desktop.ui.render.art.banners import CODE
from spades_desktop.ui.screens.parts.banner import Banner
from spades_desktop.ui.screens.parts.comparison import comparison
from spades_desktop.ui.screens.parts.faces import who_plays_whom
from spades_desktop.ui.screens.parts.pieces import note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Centred,
    Column,
    Label,
    Panel,
    Row,
    Spacer,
    Stepper,
    Style,
    TextField,
    Tone,
    Widget,
)

_FIELD, _ONWARD = "code", "onward"
_LONGEST_TYPED = 200
_FIELD_WIDTH = 480  # for a whole code


class PlayACode(SavedGamesScreen):
    fixed_title = Message("Play a code")
    width = 860

    def __init__(self, app: Context, paste: bool) -> None:
        super().__init__(app)
        self._typed = ""
        self._read: Invitation | CodeFault | None = None
        self._rules = app.store.settings.last_rules  # for a number, which names none
        self.refresh(_FIELD)
        if paste:
            self.paste()

    def handle(self, event: pygame.Event) -> None:
        """Takes a paste itself, as a whole message is more than the field holds."""
        if is_paste(event):
            self.paste()
        else:
            super().handle(event)

    def paste(self) -> None:
        """Reads the clipboard. A refused code is left in the field, if it fits, to be mended."""
        pasted = pasted_text()
        self.history.read_all()  # to know which code is the player's own
        self._typed = " ".join(pasted.split()) if len(pasted) <= _LONGEST_TYPED else ""
        self.focus.editor = None
        if parse_game_number(self._typed) is None:
            self._take(friends_invitation(self.history, pasted))
        else:
            self._read = None
            self.refresh(_FIELD)

    def build(self) -> Widget:
        read = self._read
        body = self._invitation(read) if isinstance(read, Invitation) else self._entry(read)
        return Centred(Panel(body, padding=28))

    def _entry(self, fault: CodeFault | None) -> Widget:
        field = TextField(
            _FIELD, _("Code"), self._typed, self._type, placeholder="SPADES-…", limit=_LONGEST_TYPED
        )
        field.box.grow(weight=9, basis=_FIELD_WIDTH)
        details: list[Widget] = [note(HOW_TO_MAKE_ONE())]
        action: Callable[[], object] = self.paste
        caption = _("Paste")
        if (number := parse_game_number(self._typed)) is not None:
            settings = self.store.settings
            sets = rules_names(settings.rule_sets, [settings.last_rules])
            rules = Stepper("rules", _("Rules"), sets, self._rules, self._choose)
            details = [rules, note(CHOSEN_NUMBER())]
            caption, action = _("Play"), partial(self.app.new_game, self._rules, number)
        elif self._typed.strip():
            caption, action = _("Open"), self._check
        return Column(
            None
            if self.host.theme.short or self.one_column
            else Banner(CODE, self._preferences.deck_style),
            Label(_("The same deals as a friend"), Style.TITLE),
            Label(_("Paste or type a challenge, or a game’s number. A whole message will do.")),
            field,
            Label(word_fault(fault), tone=Tone.THEM) if fault else None,
            *details,
            Row(Spacer(), Button(_ONWARD, caption, action, primary=True)),
            gap=16,
        )

    def _choose(self, rules: Rules) -> None:
        self._rules = rules

    def _type(self, typed: str) -> None:
        """Opens a code once it is whole. One that is still being typed is not refused."""
        self._typed, self._read = typed, None
        if isinstance(read := friends_invitation(self.history, typed), Invitation):
            self._take(read)

    def _check(self) -> None:
        self._take(friends_invitation(self.history, self._typed))

    def _take(self, read: Invitation | CodeFault) -> None:
        self._read = read
        if isinstance(read, CodeFault):
            self.refresh(_FIELD)
            self.host.say(word_fault(read))
        else:
            self.refresh(_ONWARD)
            self.host.read_again()

    def _invitation(self, invitation: Invitation) -> Widget:
        rules, own = invitation.rules, self._own_game(invitation)
        name = rules_name(rules, self.store.settings.rule_sets)
        size = 48 if self.host.theme.short else 80
        if own and own.played_out:
            result = comparison(final_score(own), invitation.score)
            caption, advice = _("See your game"), _("You have played these cards.")
        else:
            result = titled(_("Your friend’s result"), result_words(invitation.score))
            caption, advice = _("Continue") if own else _("Play"), UNRATED()
            if own and own.conceded:
                caption, advice = _("See your game"), _("You conceded your game with these cards.")
        action = partial(self.once_all_is_read, partial(self._open, invitation))
        return Column(
            Row(Label(_("A friend’s challenge"), Style.TITLE).grow(), Label(name, Style.STRONG)),
            self.progress(),
            who_plays_whom(self._preferences, size, invitation.lineup, partners=rules.partners),
            Panel(result, inset=True, padding=16),
            note(summary(rules)) if name == UNNAMED() else None,
            note(advice),
            Row(
                Button("rules", _("Rules"), self.app.link(pages.RULES, rules)),
                Spacer(),
                Button(_ONWARD, caption, action, primary=True),
            ),
        )

    def _open(self, invitation: Invitation) -> None:
        own = self._own_game(invitation)
        if own is None:
            self.app.play(Challenge.new_game(invitation))
        else:
            self.with_game(own, self.app.play if own.won is None else self.show_game)

    def _own_game(self, invitation: Invitation) -> Summary | None:
        return next(iter(own_games(self.history, invitation)), None)
