"""A message over the screen beneath."""

from collections.abc import Callable

from spades_desktop.text.catalogue import _
from spades_desktop.ui.toolkit.screen import Host, Screen
from spades_desktop.ui.toolkit.widgets import Button, Label, Spacer, Tone, Widget, page


class Dialog(Screen):
    """A message, which may offer an ``action``. Enter only dismisses it."""

    width = 520
    overlay = True

    def __init__(
        self,
        host: Host,
        title: str,
        message: str,
        verb: str = "",
        action: Callable[[], object] | None = None,
        dismiss: str = "",
    ) -> None:
        super().__init__(host)
        self.dismiss = dismiss or _("OK")
        self.title, self.message, self.verb, self.action = title, message, verb, action

    def build(self) -> Widget:
        return page(
            self.title,
            Label(self.message, tone=Tone.MUTED),
            Button("accept", self.verb, self._accept) if self.action else None,
            Spacer(),
            Button("dismiss", self.dismiss, self.back, primary=True),
        )

    def _accept(self) -> None:
        self.host.pop()
        if self.action:
            self.action()


def confirm(host: Host, title: str, message: str, verb: str, action: Callable[[], object]) -> None:
    host.push(Dialog(host, title, message, verb, action, _("Cancel")))
