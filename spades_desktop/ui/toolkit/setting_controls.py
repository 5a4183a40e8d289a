"""The settings that are offered at the table as well as on their own screen."""

from spades_desktop.storage import BlindNilQuestion, Speed
from spades_desktop.storage.settings import FAR_BEHIND, PartnerBlind
from spades_desktop.text.catalogue import _, translated
from spades_desktop.text.settings import BLIND_NIL_QUESTIONS, PARTNER_BLIND, SPEEDS
from spades_desktop.ui.toolkit.preferences import Preferences
from spades_desktop.ui.toolkit.widgets import Choice, Toggle, Widget
from spades_desktop.ui.toolkit.widgets.slider import Slider


def speed_choice(preferences: Preferences) -> Widget:
    def choose(speed: Speed) -> None:
        preferences.change(speed=speed)

    return Choice("speed", _("Speed"), translated(SPEEDS), preferences.speed, choose)


def sound_toggle(preferences: Preferences) -> Widget:
    on = not preferences.settings.muted
    return Toggle("sound", _("Sound"), on, lambda on: preferences.change(muted=not on))


def volume_slider(preferences: Preferences) -> Widget:
    def choose(volume: int) -> None:
        preferences.change(volume=volume)

    return Slider("volume", _("Volume"), preferences.settings.volume, choose)


def blind_nil_choice(preferences: Preferences, caption: str, note: str = "") -> Widget:
    def choose(wish: BlindNilQuestion) -> None:
        preferences.change(blind_nil=wish)

    wish = preferences.settings.blind_nil
    wishes = translated(BLIND_NIL_QUESTIONS, points=FAR_BEHIND)
    return Choice("blind_nil", caption, wishes, wish, choose, note=note)


def partner_blind_choice(preferences: Preferences) -> Widget:
    def choose(wish: PartnerBlind) -> None:
        preferences.change(partner_blind=wish)

    return Choice(
        "partner_blind",
        _("Partner may bid blind"),
        translated(PARTNER_BLIND),
        preferences.settings.partner_blind,
        choose,
        note=_("Blind Nil or Blind Six, when you have a computer partner."),
    )
