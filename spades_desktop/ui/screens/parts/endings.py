"""What each kind of match offers once it is over."""

from functools import partial

from spades_desktop.engine import Game
from spades_desktop.play.kinds import LadderMatch
from spades_desktop.progress.challenges import final_score, invitation_to
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame
from spades_desktop.text.catalogue import _
from spades_desktop.ui import pages
from spades_desktop.ui.context import Context
from spades_desktop.ui.screens.parts.comparison import comparison
from spades_desktop.ui.toolkit.widgets import Button, Widget


class Ending:
    def __init__(self, app: Context, saved: SavedGame, game: Game) -> None:
        self._app, self._saved = app, saved
        self._summary, self._invitation = Summary.of(saved, game), invitation_to(saved, game)

    def buttons(self) -> tuple[Button, Button | None]:
        """The button for what comes next, and perhaps a second for a challenge or standings."""
        app, kind = self._app, self._summary.kind
        if kind.friends_score and self._invitation:
            reply = app.link(pages.SEND_CHALLENGE, self._invitation, True)
            return Button("reply", _("Send your result"), reply, primary=True), None
        if kind.ladder_rival is None:
            onward = Button("rematch", _("Rematch"), self._rematch, primary=True)
        elif self._summary.won:
            onward = Button("ladder", _("The ladder"), app.link(pages.LADDER), primary=True)
        else:
            again = partial(app.play, LadderMatch(kind.ladder_rival).new_game())
            onward = Button("rematch", _("Try again"), again, primary=True)
        return onward, self.comparison_button(_("Challenge"))

    def comparison_button(self, challenge_caption: str) -> Button | None:
        """The button that compares the game with the characters' play, or with a friend's."""
        app, kind = self._app, self._summary.kind
        if kind.duplicate:
            return Button("standings", _("Standings"), app.link(pages.STANDINGS, self._saved))
        if not self._invitation:
            return None
        is_reply = kind.friends_score is not None
        send = app.link(pages.SEND_CHALLENGE, self._invitation, is_reply)
        return Button("challenge", _("Send your result") if is_reply else challenge_caption, send)

    def beside_the_friend(self) -> Widget | None:
        if (theirs := self._summary.kind.friends_score) and self._summary.played_out:
            return comparison(final_score(self._summary), theirs)
        return None

    def _rematch(self) -> None:
        self._app.preferences.change(characters=self._saved.seating.lineup)
        self._app.new_game(self._saved.record.rules)
