"""The settings that are offered at the table as well as on their own screen."""

from spades_desktop.storage import BlindNilQuestion, Speed
from spades_desktop.storage.settings import FAR_BEHIND
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Choice, Toggle, Widget

_ASK_WHEN = {
    BlindNilQuestion.ALWAYS: "Always",
    BlindNilQuestion.WHEN_BEHIND: f"If {FAR_BEHIND} behind",
    BlindNilQuestion.NEVER: "Never",
}


def speed_choice(shell: Shell) -> Widget:
    speeds = {speed: speed.title() for speed in Speed}
    return Choice("Speed", speeds, shell.speed, lambda speed: shell.apply_settings(speed=speed))


def sound_toggle(shell: Shell) -> Widget:
    return Toggle("Sound", not shell.settings.muted, lambda on: shell.apply_settings(muted=not on))


def blind_nil_choice(shell: Shell, caption: str, note: str = "") -> Widget:
    def choose(wish: BlindNilQuestion) -> None:
        shell.apply_settings(blind_nil=wish)

    return Choice(caption, _ASK_WHEN, shell.settings.blind_nil, choose, note=note)
