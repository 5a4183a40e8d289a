"""How a phone gets to the table: the card with the QR code, and what to check if it cannot."""

from collections.abc import Callable

from spades_desktop.family.table import FamilyTable
from spades_desktop.text.catalogue import _
from spades_desktop.text.family import things_to_check
from spades_desktop.ui.render.painter import Painter
from spades_desktop.ui.render.theme import BLACK, CREAM, Theme, mix
from spades_desktop.ui.screens.family.pictures import qr_code
from spades_desktop.ui.toolkit.screen import Host
from spades_desktop.ui.toolkit.widgets import (
    Button,
    Choice,
    Column,
    Label,
    Padded,
    Style,
    Tone,
    Widget,
)

_LARGEST_CODE, _SMALLEST_CODE = 340, 130


class QrCode(Widget):
    """The link's QR code, which is the first thing to shrink when height is scarce."""

    def __init__(self, link: str) -> None:
        super().__init__()
        self.link = link

    def height(self, theme: Theme, width: int) -> int:
        return min(width, theme.px(_LARGEST_CODE))

    def least_height(self, theme: Theme, width: int) -> int:
        return min(width, theme.px(_SMALLEST_CODE))

    def draw(self, painter: Painter) -> None:
        painter.centre(qr_code(self.link, min(self.rect.size)), self.rect.center)


class Paper(Padded):
    """A cream card, on which labels are printed in ink."""

    def __init__(self, child: Widget, margin: int = 14) -> None:
        super().__init__(child, margin, margin + 2)
        for label in child.walk():
            if isinstance(label, Label):
                label.colour = mix(Theme.INK, CREAM, 0.3 if label.tone is Tone.MUTED else 0)

    def draw(self, painter: Painter) -> None:
        radius, lip = painter.theme.px(20), painter.theme.px(5)
        painter.box(self.rect, radius, mix(CREAM, BLACK, 0.25))
        painter.box(self.rect.move_to(height=self.rect.height - lip), radius, CREAM)
        super().draw(painter)


def invitation(table: FamilyTable, theme: Theme, title: str) -> Widget:
    assert table.server
    large = Style.HEADING if theme.short or theme.text_scale > 1 else Style.TITLE
    return Paper(
        Column(
            Label(title, large, align="centre"),
            QrCode(table.link),
            Label(_("or type this in a browser"), Style.SMALL, Tone.MUTED, "centre"),
            Label(table.server.authority, large, align="centre"),
            gap=1,
        )
    )


def not_listening(title: str, why: str, verb: str, listen: Callable[[], object]) -> Widget:
    """What stands in the invitation's place until the table is open."""
    card = Paper(Column(Label(title, Style.HEADING), Label(why), gap=8), margin=22)
    return Column(card, Button("listen", verb, listen, primary=True))


def no_network(table: FamilyTable) -> Widget:
    why = _("Connect this computer to the Wi-Fi that the phones use, or to a phone’s hotspot.")
    return not_listening(_("No home network was found"), why, _("Try again"), table.listen_anywhere)


def help_with_connecting(host: Host, table: FamilyTable, others: list[str]) -> Widget:
    """What to check, and a choice among ``others``, which are this computer's addresses."""

    def move_to(address: str) -> None:
        try:
            if table.server is None or address != table.server.address:
                table.listen(address)
        except OSError:
            host.toast(_("The table cannot be opened at {address}.", address=address))

    present = table.server.address if table.server else ""
    offered = {address: address for address in (*others, present) if address}
    caption, note = _("This computer’s address"), _("Try another, and scan the new code.")
    return Column(
        Choice("address", caption, offered, present, move_to, note=note)
        if len(offered) > 1
        else None,
        *(
            Column(Label(title, Style.STRONG), Label(advice, tone=Tone.MUTED), gap=1)
            for title, advice in things_to_check()
        ),
    )
