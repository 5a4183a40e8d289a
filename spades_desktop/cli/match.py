"""``spades match``: duplicate games between bots."""

import json
import os
import secrets
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict

from spades_desktop.arena import (
    BotFailure,
    DuplicateMatch,
    MatchFigures,
    SideFigures,
    play_pairs,
    summarise,
)
from spades_desktop.cli.output import Failure, progress_bar, rules_named

_FRESH_SEEDS = 10**9
_LABEL_WIDTH = 16
_ROWS: dict[str, Callable[[SideFigures], str]] = {
    "Games won": lambda side: f"{side.wins:g}",
    "Contracts made": lambda side: _rate(side.contracts_made, side.contracts),
    "Nils made": lambda side: _rate(side.nils_made, side.nils),
    "Blind Nils made": lambda side: _rate(side.blind_nils_made, side.blind_nils),
    "Bags a hand": lambda side: f"{side.bags_per_hand:.2f}",
    "Mean ms a move": lambda side: f"{side.move_ms_mean:.2f}",
    "p99 ms a move": lambda side: f"{side.move_ms_p99:.2f}",
}


def run(options: Namespace) -> int:
    seed = secrets.randbelow(_FRESH_SEEDS) if options.seed is None else options.seed
    pairs = (options.games + 1) // 2
    match = DuplicateMatch(
        rules_named(options.rules), options.ns, options.ew, pairs, seed, options.timeout
    )
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # leave tidily
    try:
        with closing(play_pairs(match, options.jobs or os.cpu_count() or 1)) as results:
            bar = progress_bar(results, total=pairs, unit=" games", unit_scale=2)
            summary = summarise(list(bar))
    except BotFailure as failure:
        raise Failure(str(failure)) from None
    if options.json:
        figures = asdict(summary)
        figures["ns"]["bots"], figures["ew"]["bots"] = match.ns, match.ew
        print(json.dumps({"seed": seed, **figures}))
    else:
        print(_report(match, summary))
    return 0


def _report(match: DuplicateMatch, summary: MatchFigures) -> str:
    ns, ew = (",".join(dict.fromkeys(team)) for team in (match.ns, match.ew))
    wins, margin = summary.win_rate, summary.margin_per_hand
    interval = "" if margin.low is None else f" ({margin.low:+.1f} to {margin.high:+.1f})"
    width = max(len(ns), _LABEL_WIDTH) + 2
    return "\n".join(
        [
            f"{ns} against {ew}: {summary.games} games, {summary.hands} hands, seed {match.seed}",
            f"Win rate        {wins.value:.1%} (95% interval {wins.low:.1%} to {wins.high:.1%})",
            f"Points a hand   {margin.value:+.1f}{interval}",
            "",
            f"{'':<{_LABEL_WIDTH}}{ns:<{width}}{ew}",
            *(
                f"{name:<{_LABEL_WIDTH}}{f(summary.ns):<{width}}{f(summary.ew)}"
                for name, f in _ROWS.items()
            ),
        ]
    )


def _rate(made: int, bid: int) -> str:
    return f"{made / bid:.1%} of {bid}" if bid else "none bid"
