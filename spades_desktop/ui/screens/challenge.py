"""Sending a challenge, and taking one up."""

from functools import partial

import pygame

from spades_desktop.play.challenges import (
    Flaw,
    Invitation,
    write_invitation,
)
from spades_desktop.play.kinds import Challenge
from spades_desktop.progress.challenges import final_score, friends_invitation, own_games
from spades_desktop.progress.summary import Summary
from spades_desktop.text.challenges import (
    HOW_TO_MAKE_ONE,
    HOW_TO_REPLY,
    HOW_TO_SEND,
    UNRATED,
    result_words,
    word_flaw,
)
from spades_desktop.text.rules import UNNAMED, rules_name, summary
from spades_desktop.ui import pages
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.platform.clipboard import is_paste, pasted_text
from spades_desktop.ui.screens.parts.comparison import comparison
from spades_desktop.ui.screens.parts.faces import company
from spades_desktop.ui.screens.parts.pieces import copy_to_clipboard, note, titled
from spades_desktop.ui.screens.parts.saved_games import SavedGamesScreen
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Spacer,
    Style,
    TextField,
    Tone,
    Widget,
    page,
)

_FIELD, _ONWARD = "code", "onward"
_LONGEST_TYPED = 200
_FIELD_WIDTH = 480  # for a whole code


class SendChallenge(AppScreen):
    width = 760
    overlay = True

    def __init__(self, app: Context, invitation: Invitation, reply: bool) -> None:
        super().__init__(app)
        self.code, self._score, self._reply = write_invitation(invitation), invitation.score, reply

    def build(self) -> Widget:
        prefix, *groups = self.code.split("-")
        spelt = ". ".join([prefix, *(" ".join(group) for group in groups)])
        shown = Label(" ".join([prefix, *groups]), Style.HEADING, Tone.GOLD, "centre", spoken=spelt)
        return page(
            "Send your result" if self._reply else "Challenge a friend",
            Column(
                Label(HOW_TO_REPLY() if self._reply else HOW_TO_SEND()), Panel(shown, inset=True)
            ),
            Button("done", "Done", self.back),
            Spacer(),
            Button(
                "copy",
                "Copy the code",
                partial(copy_to_clipboard, self.host, self.code, "Code copied."),
                primary=True,
            ),
            subtitle=result_words(self._score),
        )


class TakeChallenge(SavedGamesScreen):
    width = 760
    overlay = True

    def __init__(self, app: Context, paste: bool) -> None:
        super().__init__(app)
        self._typed = ""
        self._read: Invitation | Flaw | None = None
        self.refresh(_FIELD)
        if paste:
            self.paste()

    def handle(self, event: pygame.Event) -> None:
        """A whole message may be pasted, which is more than the field holds."""
        if is_paste(event):
            self.paste()
        else:
            super().handle(event)

    def paste(self) -> None:
        """A code that is refused is left in the field, if it fits, to be mended."""
        pasted = pasted_text()
        self.history.read_all()  # to know which code is the player's own
        self._typed = " ".join(pasted.split()) if len(pasted) <= _LONGEST_TYPED else ""
        self.focus.editor = None
        self._take(friends_invitation(self.history, pasted))

    def build(self) -> Widget:
        if isinstance(self._read, Invitation):
            return self._invitation(self._read)
        field = TextField(
            _FIELD, "Code", self._typed, self._type, placeholder="SPADES-…", limit=_LONGEST_TYPED
        )
        field.box.grow(weight=9, basis=_FIELD_WIDTH)
        refusal = Label(word_flaw(self._read), tone=Tone.THEM) if self._read else None
        if self._typed.strip():
            onward = Button(
                _ONWARD,
                "Open",
                lambda: self._take(friends_invitation(self.history, self._typed)),
                primary=True,
            )
        else:
            onward = Button(_ONWARD, "Paste", self.paste, primary=True)
        return page(
            "A friend’s challenge",
            Column(field, refusal, note(HOW_TO_MAKE_ONE())),
            Button("cancel", "Cancel", self.back),
            Spacer(),
            onward,
            subtitle="Paste the code, or the whole message that it came in. Or type it.",
        )

    def _type(self, typed: str) -> None:
        """A code that is still being typed is not refused."""
        self._typed, self._read = typed, None
        if isinstance(read := friends_invitation(self.history, typed), Invitation):
            self._take(read)

    def _take(self, read: Invitation | Flaw) -> None:
        self._read = read
        if isinstance(read, Flaw):
            self.refresh(_FIELD)
            self.host.say(word_flaw(read))
        else:
            self.refresh(_ONWARD)
            self.host.read_again()

    def _invitation(self, invitation: Invitation) -> Widget:
        rules, own = invitation.rules, self._own_game(invitation)
        name = rules_name(rules, self.store.settings.rule_sets)
        size = 48 if self.host.theme.short else 80
        if own and own.played_out:
            result = comparison(final_score(own), invitation.score)
            caption, advice = "See your game", "You have played these cards."
        else:
            result = titled("Your friend’s result", result_words(invitation.score))
            caption, advice = "Continue" if own else "Play", UNRATED()
            if own and own.conceded:
                caption, advice = "See your game", "You conceded your game with these cards."
        body = Column(
            self.progress(),
            company(self._preferences, size, invitation.lineup, partners=rules.partners),
            Panel(result, inset=True, padding=16),
            note(summary(rules)) if name == UNNAMED() else None,
            note(advice),
        )
        action = partial(self.once_all_is_read, partial(self._open, invitation))
        return page(
            "A friend’s challenge",
            body,
            Button("cancel", "Cancel", self.back),
            Button("rules", "Rules", self.app.link(pages.RULES, rules)),
            Spacer(),
            Button(_ONWARD, caption, action, primary=True),
            subtitle=name,
        )

    def _open(self, invitation: Invitation) -> None:
        own = self._own_game(invitation)
        if own is None:
            self.app.play(Challenge.new_game(invitation))
        else:
            self.with_game(own, self.app.play if own.won is None else self.show_game)

    def _own_game(self, invitation: Invitation) -> Summary | None:
        return next(iter(own_games(self.history, invitation)), None)
