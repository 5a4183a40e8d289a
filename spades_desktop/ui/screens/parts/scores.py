"""Scores as tables: one hand item by item, and a game hand by hand."""

from collections.abc import Callable

from spades_desktop.engine import Game, HandResult, NilLine, Rules, Side, SideSheet, Table
from spades_desktop.text.people import People
from spades_desktop.text.results import nil_caption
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


def hand_items(table: Table, result: HandResult, people: People) -> Widget:
    """The lines from "Contract" to the penalty add up to "This hand"."""
    rules, tones = table.rules, side_tones(table.rules, people)
    sheets = [result.sheets[side] for side in tones]

    def line(caption: str, points: Callable[[SideSheet], int | None]) -> list[Widget]:
        return [Label(caption, tone=Tone.MUTED), *(_points(points(sheet)) for sheet in sheets)]

    rows: list[list[Widget]] = [[Label(""), *_headings(tones, people, Style.STRONG)]]
    if table.bids_itself:
        tricks = (Label(str(sheet.tricks), Style.STRONG, align="right") for sheet in sheets)
        rows.append([Label("Tricks", tone=Tone.MUTED), *tricks])
    else:
        caption = "Tricks / contract" if rules.partners else "Took / bid"
        rows.append([Label(caption, tone=Tone.MUTED), *map(_tricks, sheets)])
        rows.append(line("Contract", lambda s: None if s.contract is None else s.contract_points))
        if rules.partners:
            for nil in (nil for sheet in sheets for nil in sheet.nils):
                points = (_points(nil.points if nil in sheet.nils else None) for sheet in sheets)
                rows.append([Label(nil_caption(nil, people), tone=Tone.MUTED), *points])
        elif any(sheet.nils for sheet in sheets):
            rows.append(line("Nil", lambda sheet: sheet.nils[0].points if sheet.nils else None))
        rows.append(line("Bags", lambda sheet: sheet.bag_points if sheet.bags else None))
    if any(sheet.penalty for sheet in sheets):
        caption = f"Penalty for {rules.bag_limit} bags" if rules.partners else "Bag penalty"
        rows.append(line(caption, lambda sheet: sheet.penalty or None))
    large = Style.FIGURE if rules.partners else Style.HEADING
    scores = (Label(figure(result.totals[s].score), large, tones[s], "right") for s in tones)
    bags = (Label(str(sheet.total.bags), Style.SMALL, Tone.MUTED, "right") for sheet in sheets)
    rows += [
        [Label("This hand", Style.STRONG), *(_points(sheet.points) for sheet in sheets)],
        [Divider()],
        [Label("Score", Style.HEADING), *scores],
        [Label("Bags held", Style.SMALL, Tone.MUTED), *bags],
    ]
    return Grid(rows, gap=36 if rules.partners else 18, row_gap=12)


def score_sheet(game: Game, people: People) -> Widget:
    """Three columns for a team; and for each of four seats, one."""
    tones, partners = side_tones(game.record.rules, people), game.record.rules.partners
    head: list[Widget] = [Label("Hand", Style.CAPTION, Tone.MUTED)]
    for name, tone in zip(_headings(tones, people, Style.CAPTION), tones.values(), strict=True):
        captions = ("Took / bid", "Points") if partners else ()
        head += [*(Label(words, Style.CAPTION, tone, "right") for words in captions), name]
    rows: list[list[Widget]] = [head, [Divider()]]
    for number, result in enumerate(game.results, start=1):
        row: list[Widget] = [Label(str(number), tone=Tone.MUTED, spoken=f"Hand {number}")]
        for side, tone in tones.items():
            sheet = result.sheets[side]
            total = Label(figure(sheet.total.score), Style.STRONG, tone, "right")
            if partners:
                row += [_tricks_and_nils(sheet), _points(sheet.points, Style.BODY), total]
            else:
                row.append(Column(total, _solo_line(sheet), gap=0))
        rows.append(row)
    return Grid(rows, gap=14, stretch=None)


def _headings(tones: dict[Side, Tone], people: People, style: Style) -> list[Widget]:
    return [
        ShortLabel(people.side_name(side), style, tone, "right") for side, tone in tones.items()
    ]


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


def _points(points: int | None, style: Style = Style.STRONG) -> Widget:
    if points is None:
        return Label("–", style, Tone.MUTED, "right", spoken="none")
    return Label(signed(points), style, align="right")
