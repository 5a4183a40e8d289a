"""A game's scores, hand by hand."""

from spades_desktop.engine import Game, NilLine, Rules, Side, SideSheet
from spades_desktop.text.people import People
from spades_desktop.text.wording import figure, nil_name, signed
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Divider,
    Grid,
    Label,
    ShortLabel,
    Style,
    Tone,
    Widget,
)


def side_tones(rules: Rules, people: People) -> dict[Side, Tone]:
    """Each side, the reader's first, with its colour."""
    sides = people.sides(rules)
    return {side: side_tone(side, sides[0].seats[0]) for side in sides}


def score_sheet(game: Game, people: People) -> Widget:
    """Three columns for a team; and for each of four seats, one."""
    tones, partners = side_tones(game.record.rules, people), game.record.rules.partners
    head: list[Widget] = [Label("Hand", Style.CAPTION, Tone.MUTED)]
    for side, tone in tones.items():
        name = ShortLabel(people.side_name(side), Style.CAPTION, tone, "right")
        captions = ("Took / bid", "Points") if partners else ()
        head += [*(Label(words, Style.CAPTION, tone, "right") for words in captions), name]
    rows: list[list[Widget]] = [head, [Divider()]]
    for number, result in enumerate(game.results, start=1):
        row: list[Widget] = [Label(str(number), tone=Tone.MUTED, spoken=f"Hand {number}")]
        for side, tone in tones.items():
            sheet = result.sheets[side]
            total = Label(figure(sheet.total.score), Style.STRONG, tone, "right")
            if partners:
                row += [_tricks_and_nils(sheet), Label(signed(sheet.points), align="right"), total]
            else:
                row.append(Column(total, _solo_line(sheet), gap=0))
        rows.append(row)
    return Grid(rows, gap=14, stretch=None)


def _tricks(sheet: SideSheet) -> Label:
    contract = "–" if sheet.contract is None else sheet.contract
    spoken = f"{sheet.tricks} of {sheet.contract or 0}"
    return Label(
        f"{sheet.tricks}\u00a0/\u00a0{contract}", Style.STRONG, align="right", spoken=spoken
    )


def _tricks_and_nils(sheet: SideSheet) -> Label:
    tricks = _tricks(sheet)
    shown, spoken = [tricks.content], [tricks.spoken]
    for nil in sheet.nils:
        shown.append(_nil_mark(nil))
        name = nil_name(blind=nil.blind)
        spoken.append(f"{name} made" if nil.made else f"{name} failed")
    return Label("\n".join(shown), Style.SMALL, Tone.MUTED, "right", spoken=", ".join(spoken))


def _nil_mark(nil: NilLine) -> str:
    return f"{'Blind' if nil.blind else 'Nil'} {'✓' if nil.made else '✗'}"


def _solo_line(sheet: SideSheet) -> Label:
    tricks = _tricks_and_nils(sheet)
    bid = _nil_mark(sheet.nils[0]) if sheet.nils else tricks.content
    words, spoken = f"{bid} · {signed(sheet.points)}", f"{tricks.spoken}, {signed(sheet.points)}"
    return Label(words, Style.SMALL, Tone.MUTED, "right", spoken=spoken)
