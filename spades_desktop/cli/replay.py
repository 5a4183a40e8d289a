"""``spades replay``: check records and print their score sheets."""

import json
from argparse import Namespace

from spades_desktop.cli.output import for_each_game
from spades_desktop.engine import SEATS, TEAMS, Game, Move, Seat, TeamSheet, view
from spades_desktop.formats.rules import standard_name
from spades_desktop.formats.totals import totals_to_json

_TEAM_NAMES = ("North-South", "East-West")
_COLUMNS = "  {:<20}{:>7}{:>8}{:>7}{:>6}"


def run(options: Namespace) -> int:
    return for_each_game(options.files, _as_json if options.json else _as_sheet)


def _on_turn(game: Game) -> tuple[Seat | None, tuple[Move, ...]]:
    turn = game.state.turn if game.states else None
    return turn, () if turn is None else view(game.state, turn).legal


def _as_json(file: str, game: Game) -> str:
    turn, legal = _on_turn(game)
    hands = [
        {
            "tricks": {seat.name: result.tricks[seat] for seat in SEATS},
            "totals": totals_to_json(result.totals),
        }
        for result in game.results
    ]
    return json.dumps(
        {
            "hands": hands,
            "winner": None if game.winner is None else game.winner.name,
            "turn": None if turn is None else turn.name,
            "legal": [str(move) for move in legal],
        }
    )


def _as_sheet(file: str, game: Game) -> str:
    heading = _COLUMNS.format("Bid", "Tricks", "Points", "Score", "Bags")
    lines = [
        f"{file}: {standard_name(game.record.rules) or 'house'} rules",
        "    " + "".join(f"  {name:<{len(heading) - 2}}" for name in _TEAM_NAMES).rstrip(),
        "Hand" + 2 * heading,
    ]
    if any(total.score or total.bags for total in game.record.start):
        start = (_COLUMNS.format("", "", "", t.score, t.bags) for t in game.record.start)
        lines.append("From" + "".join(start))
    for number, result in enumerate(game.results, start=1):
        lines.append(f"{number:>4}" + "".join(_columns(sheet) for sheet in result.sheets))
    return "\n".join([*lines, _standing(game)])


def _columns(sheet: TeamSheet) -> str:
    bids = [("blind" if nil.blind else "nil") + ("" if nil.made else " set") for nil in sheet.nils]
    if sheet.contract is not None:
        bids.insert(0, f"{sheet.contract}" + ("" if sheet.made else " set"))
    total = sheet.total
    return _COLUMNS.format(
        ", ".join(bids), sheet.tricks, f"{sheet.points:+}", total.score, total.bags
    )


def _standing(game: Game) -> str:
    if game.winner is not None:
        high, low = sorted((game.totals[team].score for team in TEAMS), reverse=True)
        return f"{_TEAM_NAMES[game.winner]} win, {high} to {low}."
    turn, _ = _on_turn(game)
    if turn is None:
        return f"Unfinished: hand {len(game.states) + 1} is still to be dealt."
    return f"Unfinished: it is {turn.title}'s turn in hand {len(game.states)}."
