"""The code of a finished game, to send to a friend."""

from functools import partial

from spades_desktop.play.challenges import Invitation, write_invitation
from spades_desktop.text.catalogue import _
from spades_desktop.text.challenges import HOW_TO_REPLY, HOW_TO_SEND, result_words
from spades_desktop.ui.context import AppScreen, Context
from spades_desktop.ui.screens.parts.pieces import copy_to_clipboard
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Spacer,
    Style,
    Tone,
    Widget,
    page,
)


class SendChallenge(AppScreen):
    overlay = True

    def __init__(self, app: Context, invitation: Invitation, reply: bool) -> None:
        super().__init__(app)
        self.code, self._score, self._reply = write_invitation(invitation), invitation.score, reply

    def build(self) -> Widget:
        prefix, *groups = self.code.split("-")
        spelt = ". ".join([prefix, *(" ".join(group) for group in groups)])
        shown = Label(" ".join([prefix, *groups]), Style.HEADING, Tone.GOLD, "centre", spoken=spelt)
        return page(
            _("Send your result") if self._reply else _("Challenge a friend"),
            Column(
                Label(HOW_TO_REPLY() if self._reply else HOW_TO_SEND()), Panel(shown, inset=True)
            ),
            Button("back", _("Back"), self.back),
            Spacer(),
            Button(
                "copy",
                _("Copy the code"),
                partial(copy_to_clipboard, self.host, self.code, _("Code copied.")),
                primary=True,
            ),
            subtitle=result_words(self._score),
        )
