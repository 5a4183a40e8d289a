"""A game's scores, hand by hand."""

from collections.abc import Collection

from spades_desktop.engine import Game, NilLine, Rules, Side, SideSheet
from spades_desktop.text.assistance import ASSISTED_HAND
from spades_desktop.text.catalogue import _, with_commas
from spades_desktop.text.people import People
from spades_desktop.text.results import nil_outcome
from spades_desktop.text.wording import figure, signed
from spades_desktop.ui.render.art.icons import Icon
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Divider,
    Grid,
    Label,
    Row,
    ShortLabel,
    Style,
    Tone,
    Widget,
    icon_image,
)


def side_tones(rules: Rules, people: People) -> dict[Side, Tone]:
    """Each side, the reader's first, with its colour."""
    sides = people.sides(rules)
    return {side: side_tone(side, sides[0].seats[0]) for side in sides}


def hand_label(words: str, assisted: bool, spoken: str | None = None) -> Widget:
    """A hand's name, with a small mark if it was assisted."""
    mark = _bulb(ASSISTED_HAND()) if assisted else None
    return Row(Label(words, Style.STRONG, spoken=spoken), mark, gap=4)


def score_sheet(game: Game, people: People, assisted: Collection[int]) -> Widget:
    """The scores hand by hand: three columns for each team, or one for each player in Solo."""
    tones, partners = side_tones(game.record.rules, people), game.record.rules.partners
    head: list[Widget] = [Label(_("Hand"), Style.CAPTION, Tone.MUTED)]
    for side, tone in tones.items():
        name = ShortLabel(people.side_name(side), Style.CAPTION, tone, "right")
        captions = (_("Took / bid"), _("Points")) if partners else ()
        head += [*(Label(words, Style.CAPTION, tone, "right") for words in captions), name]
    rows: list[list[Widget]] = [head, [Divider()]]
    for hand, result in enumerate(game.results, start=1):
        row: list[Widget] = [
            hand_label(str(hand), hand in assisted, _("Hand {number}", number=hand))
        ]
        for side, tone in tones.items():
            sheet = result.sheets[side]
            total = Label(figure(sheet.total.score), Style.STRONG, tone, "right")
            if partners:
                row += [_tricks_and_nils(sheet), Label(signed(sheet.points), align="right"), total]
            else:
                row.append(Column(total, _solo_line(sheet), gap=0))
        rows.append(row)
    legend = Label(ASSISTED_HAND(), Style.SMALL, Tone.MUTED, spoken="").grow()
    return Column(
        Grid(rows, gap=14, stretch=None), Row(_bulb(), legend, gap=6) if assisted else None
    )


def _bulb(spoken: str = "") -> Widget:
    return icon_image(Icon.BULB, Tone.GOLD, 15, spoken=spoken)


def _tricks(sheet: SideSheet) -> Label:
    contract = "–" if sheet.contract is None else sheet.contract
    spoken = _("{part} of {whole}", part=sheet.tricks, whole=sheet.contract or 0)
    return Label(
        f"{sheet.tricks}\u00a0/\u00a0{contract}", Style.STRONG, align="right", spoken=spoken
    )


def _tricks_and_nils(sheet: SideSheet) -> Label:
    tricks = _tricks(sheet)
    shown, spoken = [tricks.content], [tricks.spoken]
    for nil in sheet.nils:
        shown.append(_nil_mark(nil))
        spoken.append(nil_outcome(nil))
    return Label("\n".join(shown), Style.SMALL, Tone.MUTED, "right", spoken=with_commas(spoken))


def _nil_mark(nil: NilLine) -> str:
    name = _("Blind") if nil.blind else _("Nil")
    return f"{name} {'✓' if nil.made else '✗'}"


def _solo_line(sheet: SideSheet) -> Label:
    tricks = _tricks_and_nils(sheet)
    bid = _nil_mark(sheet.nils[0]) if sheet.nils else tricks.content
    words, spoken = f"{bid} · {signed(sheet.points)}", f"{tricks.spoken}, {signed(sheet.points)}"
    return Label(words, Style.SMALL, Tone.MUTED, "right", spoken=spoken)
