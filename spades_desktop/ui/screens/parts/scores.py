"""Scores as tables: one hand item by item, and a game hand by hand."""

from collections.abc import Callable

from spades_desktop.engine import Game, HandResult, NilLine, Rules, SideSheet
from spades_desktop.play.sides import TEAM_NAMES, THEM, US
from spades_desktop.storage import Names
from spades_desktop.text.wording import figure, signed, whose
from spades_desktop.ui.toolkit.widgets import Divider, Grid, Label, Style, Tone, Widget

TEAM_TONES = {US: Tone.US, THEM: Tone.THEM}


def hand_items(result: HandResult, rules: Rules, names: Names) -> Widget:
    """The lines from "Contract" to the penalty add up to "This hand"."""
    sheets = [result.sheets[team] for team in (US, THEM)]

    def line(caption: str, points: Callable[[SideSheet], int | None]) -> list[Widget]:
        return [Label(caption, tone=Tone.MUTED), *(_points(points(sheet)) for sheet in sheets)]

    rows: list[list[Widget]] = [
        [Label(""), *_headings()],
        [Label("Tricks / contract", tone=Tone.MUTED), *map(_tricks, sheets)],
        line("Contract", lambda sheet: None if sheet.contract is None else sheet.contract_points),
    ]
    for nil in (nil for sheet in sheets for nil in sheet.nils):
        caption = f"{whose(nil.seat, names)} {_nil_name(nil)}"
        points = (_points(nil.points if nil in sheet.nils else None) for sheet in sheets)
        rows.append([Label(caption, tone=Tone.MUTED), *points])
    rows.append(line("Bags", lambda sheet: sheet.bags or None))
    if any(sheet.penalty for sheet in sheets):
        rows.append(
            line(f"Penalty for {rules.bag_limit} bags", lambda sheet: sheet.penalty or None)
        )
    scores = (
        Label(figure(result.totals[team].score), Style.FIGURE, TEAM_TONES[team], "right")
        for team in (US, THEM)
    )
    bags = (Label(str(sheet.total.bags), Style.SMALL, Tone.MUTED, "right") for sheet in sheets)
    rows += [
        [Label("This hand", Style.STRONG), *(_points(sheet.points) for sheet in sheets)],
        [Divider()],
        [Label("Score", Style.HEADING), *scores],
        [Label("Bags held", Style.SMALL, Tone.MUTED), *bags],
    ]
    return Grid(rows, gap=36, row_gap=12)


def score_sheet(game: Game) -> Widget:
    head: list[Widget] = [Label("Hand", Style.CAPTION, Tone.MUTED)]
    for team in (US, THEM):
        captions = ("Took / bid", "Points", TEAM_NAMES[team])
        head += [Label(words, Style.CAPTION, TEAM_TONES[team], "right") for words in captions]
    rows: list[list[Widget]] = [head, [Divider()]]
    for number, result in enumerate(game.results, start=1):
        row: list[Widget] = [Label(str(number), tone=Tone.MUTED, spoken=f"Hand {number}")]
        for team in (US, THEM):
            sheet = result.sheets[team]
            nils = "".join(
                f"\n{'Blind' if nil.blind else 'Nil'} {'✓' if nil.made else '✗'}"
                for nil in sheet.nils
            )
            tricks = _tricks(sheet)
            said = "".join(
                f", {_nil_name(nil)} {'made' if nil.made else 'failed'}" for nil in sheet.nils
            )
            row += [
                Label(
                    tricks.content + nils,
                    Style.SMALL,
                    Tone.MUTED,
                    "right",
                    spoken=tricks.spoken + said,
                ),
                _points(sheet.points, Style.BODY),
                Label(figure(sheet.total.score), Style.STRONG, TEAM_TONES[team], "right"),
            ]
        rows.append(row)
    return Grid(rows, gap=14, stretch=None)


def _nil_name(nil: NilLine) -> str:
    return "Blind Nil" if nil.blind else "Nil"


def _headings() -> list[Widget]:
    return [Label(TEAM_NAMES[team], Style.STRONG, TEAM_TONES[team], "right") for team in (US, THEM)]


def _tricks(sheet: SideSheet) -> Label:
    contract = "–" if sheet.contract is None else sheet.contract
    spoken = f"{sheet.tricks} of {sheet.contract or 0}"
    return Label(
        f"{sheet.tricks}\u00a0/\u00a0{contract}", Style.STRONG, align="right", spoken=spoken
    )


def _points(points: int | None, style: Style = Style.STRONG) -> Widget:
    if points is None:
        return Label("–", style, Tone.MUTED, "right", spoken="none")
    return Label(signed(points), style, align="right")
