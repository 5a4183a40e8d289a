"""``spades replay``: check records and print their score sheets."""

import json
from argparse import Namespace
from collections.abc import Iterator

from spades_desktop.cli.records import RecordFile, for_each_record
from spades_desktop.engine import SEATS, TEAMS, Side, SideSheet, no_score, view
from spades_desktop.formats.rules import shipped_name
from spades_desktop.formats.totals import totals_to_json

_Cells = tuple[str, object, object, object, object]
_Rows = list[tuple[str, list[_Cells]]]  # a label, and the cells by side
_HEADINGS: _Cells = ("Bid", "Tricks", "Points", "Score", "Bags")


def run(options: Namespace) -> int:
    return for_each_record(options.files, _as_json if options.json else _as_sheet)


def _as_json(file: RecordFile) -> str:
    game, turn = file.game, file.turn
    winner = _winner(file)
    legal = () if turn is None else view(game.state, turn).legal
    hands = [
        {
            "tricks": {seat.name: result.tricks[seat] for seat in SEATS},
            "totals": totals_to_json(result.totals, game.record.rules),
        }
        for result in game.results
    ]
    line: dict[str, object] = {
        "hands": hands,
        "winner": None if winner is None else winner.name,
        "turn": None if turn is None else turn.name,
        "legal": [str(move) for move in legal],
    }
    if file.conceded:
        line["conceded"] = True
    return json.dumps(line)


def _as_sheet(file: RecordFile) -> str:
    game, rules = file.game, file.game.record.rules
    rows: _Rows = []
    if game.record.start != no_score(rules):
        rows.append(("From", [("", "", "", t.score, t.bags) for t in game.record.start]))
    for number, result in enumerate(game.results, start=1):
        rows.append((str(number), [_cells(sheet) for sheet in result.sheets]))
    width = max(len(cells[0]) for _, row in [("", [_HEADINGS]), *rows] for cells in row)
    lines = _teams_side_by_side(rows, width) if rules.partners else _a_line_a_seat(rows, width)
    if day := file.kind.daily_date:
        title = f"the daily deal of {day}"
    else:
        title = f"{shipped_name(rules) or 'house'} rules"
    return "\n".join([f"{file.name}: {title}", *lines, _standing(file)])


def _teams_side_by_side(rows: _Rows, bid_width: int) -> Iterator[str]:
    team_width = len(_columns(_HEADINGS, bid_width))
    yield "    " + "".join(f"   {_title(team)}".ljust(team_width) for team in TEAMS).rstrip()
    for label, row in [("Hand", [_HEADINGS] * len(TEAMS)), *rows]:
        yield f"{label:>4}" + "".join(_columns(cells, bid_width) for cells in row)


def _a_line_a_seat(rows: _Rows, bid_width: int) -> Iterator[str]:
    """The sheet without partners, as four seats side by side would not fit a terminal."""
    yield f"Hand   Seat {_columns(_HEADINGS, bid_width)}"
    for label, row in rows:
        for seat, cells in zip(SEATS, row, strict=True):
            shown = label if seat is SEATS[0] else ""
            yield f"{shown:>4}   {seat.title:<5}{_columns(cells, bid_width)}"


def _columns(cells: _Cells, bid_width: int) -> str:
    return f"   {cells[0]:<{bid_width}}" + "{:>7}{:>7}{:>7}{:>5}".format(*cells[1:])


def _title(side: Side) -> str:
    return "-".join(seat.title for seat in side.seats)


def _cells(sheet: SideSheet) -> _Cells:
    bids = [("blind" if nil.blind else "nil") + ("" if nil.made else " set") for nil in sheet.nils]
    if sheet.contract is not None:
        bids.insert(
            0, f"{'blind ' * sheet.blind_six}{sheet.contract}" + ("" if sheet.made else " set")
        )
    return ", ".join(bids), sheet.tricks, f"{sheet.points:+}", sheet.total.score, sheet.total.bags


def _standing(file: RecordFile) -> str:
    game = file.game
    if file.conceded:
        return f"{_title(game.record.rules.side_of(file.own_seat))} conceded the game."
    if file.kind.duplicate and file.kind.is_over(game):
        return "The daily deal is over, {} to {}.".format(*(total.score for total in game.totals))
    if game.winner is not None:
        high, *others = sorted((total.score for total in game.totals), reverse=True)
        if game.record.rules.partners:
            return f"{_title(game.winner)} win, {high} to {others[0]}."
        return "{} wins, {} to {}, {} and {}.".format(_title(game.winner), high, *others)
    if file.turn is None:
        return f"Unfinished: hand {len(game.states) + 1} is still to be dealt."
    return f"Unfinished: it is {file.turn.title}'s turn in hand {len(game.states)}."


def _winner(file: RecordFile) -> Side | None:
    """The winner. After a concession it is the best other side, unless two of them are level."""
    game, rules = file.game, file.game.record.rules
    if not file.conceded:
        return None if file.kind.duplicate else game.winner
    rivals = rules.rivals_of(rules.side_of(file.own_seat))
    best = max(game.totals[side].score for side in rivals)
    leaders = [side for side in rivals if game.totals[side].score == best]
    return leaders[0] if len(leaders) == 1 else None
