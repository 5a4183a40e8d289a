"""Times the home screen and the statistics with no kept games and with many.

Run ``python -m benchmarks.history``. Times are CPU time, on SDL's dummy drivers.
"""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import Path

import msgspec

from spades_desktop.engine import RULES_250, RULES_500, SEATS, Deck, HandRecord, Play, in_order
from spades_desktop.storage import Paths, Store
from spades_desktop.storage.decisions import StoredHand
from spades_desktop.storage.games import encode_game
from spades_desktop.ui import pages
from tests.support.drills import error
from tests.support.saved_games import bots_record, put_game, saved_game, scanned
from tests.support.window import Driver, opened

RUNS, FEWER_RUNS = 7, 3
PLAYED_GAMES = 40


@contextmanager
def timed(seconds: list[float]) -> Iterator[None]:
    start = time.process_time()
    yield
    seconds.append(time.process_time() - start)


def finish_scan(app: Driver) -> None:
    while app.top.animating:
        app.frame()


def fill(folder: Path, games: int) -> None:
    """Fills a data folder with whole games between ``medium`` bots."""
    (folder / "games").mkdir()
    for number in range(games):
        played = number % PLAYED_GAMES
        record = bots_record((RULES_250, RULES_500)[played % 2], played)
        first = with_cards_swapped(record.hands[0], number // PLAYED_GAMES)
        record = replace(record, hands=(first, *record.hands[1:]))
        saved = saved_game(f"game-{number}", record=record)
        path = folder / "games" / f"{saved.id}.json"
        path.write_bytes(encode_game(replace(saved, seed=number)))


def with_cards_swapped(hand: HandRecord, choice: int) -> HandRecord:
    """Another deal with the same tricks, as copies of one game would count once.

    Each bit of ``choice`` swaps two cards of touching rank that fell to different tricks.
    """
    plays = [(seat, move.card) for seat, move in hand.moves if isinstance(move, Play)]
    trick_of = {card: index // len(SEATS) for index, (_, card) in enumerate(plays)}
    holder = {card: seat for seat, card in plays}
    cards, swaps = Deck.STANDARD.cards, {}
    for high, low in pairwise(cards):
        apart = trick_of[high] != trick_of[low] and holder[high] is not holder[low]
        if apart and high.suit is low.suit and high not in swaps and choice:
            choice, swap = divmod(choice, 2)
            swaps |= {high: low, low: high} if swap else {high: high, low: low}
    assert not choice, "too many games for one deal"
    deal = tuple(in_order(swaps.get(card, card) for card in held) for held in hand.deal)
    moves = tuple(
        (seat, Play(swaps.get(move.card, move.card)) if isinstance(move, Play) else move)
        for seat, move in hand.moves
    )
    return HandRecord(hand.dealer, deal, moves)


def leave_unfinished(folder: Path, more_moves: int) -> None:
    """Adds an unfinished game as the oldest, which is read last, and deletes the cache."""
    moves = sum(len(hand.moves) for hand in bots_record(RULES_500, -1).hands[:3]) + more_moves
    os.utime(put_game(folder, "unfinished", RULES_500, -1, moves, updated=1e9), (1e9, 1e9))
    shutil.rmtree(folder / "cache", ignore_errors=True)


@contextmanager
def without_a_coach(folder: Path) -> Iterator[Driver]:
    """The game with its coach idle, as work meant for another process must not be timed here."""
    with opened(folder) as app:
        app.program.review_worker.idle = True
        yield app


def analyse_all(folder: Path) -> None:
    """Stores a review for every hand: nine decisions, one of them a mistake."""
    hand = StoredHand((error(10), *(error(place, 1, clear=False) for place in range(8))))
    paths = Paths.under(folder)
    with closing(Store(paths)) as store:
        keys = sorted(key for game in scanned(store).summaries() for key in game.hand_keys)
    (decisions := paths.games / "reviews" / "decisions").mkdir(parents=True)
    for name, alike in groupby(keys, key=lambda key: key[:2]):
        (decisions / f"{name}.json").write_bytes(msgspec.json.encode(dict.fromkeys(alike, hand)))


def new_runs(folder: Path, games: int) -> dict[str, list[float]]:
    home, figures, slowest = [], [], []
    for _ in range(RUNS):
        start = time.process_time()
        with without_a_coach(folder) as app:
            home.append(time.process_time() - start)
            assert "Continue" in app.words()
            with timed(figures):
                app.context.open(pages.STATISTICS)
                finish_scan(app)
            assert not games or f"{games:,} games" in app.words()
    for _ in range(FEWER_RUNS):
        with without_a_coach(folder) as app:
            frames: list[float] = []
            while not app.context.ratings.ready:
                with timed(frames):
                    app.frame()
            slowest.append(max(frames))
    return {
        "home screen, from opening the store": home,
        "its slowest frame, until the rating and the drills are worked out": slowest,
        "statistics, in a new run": figures,
    }


def measure(games: int) -> dict[str, list[float]]:
    read = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        fill(folder, games)
        leave_unfinished(folder, more_moves=20)
        with without_a_coach(folder) as app, timed(read):
            finish_scan(app)
        plain = new_runs(folder, games)
        analyse_all(folder)
        analysed = new_runs(folder, games)
    return {
        **plain,
        **{f"every hand analysed: {what}": seconds for what, seconds in analysed.items()},
        "no cache: until every game is read": read,
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, nargs="+", default=[0, 10_000])
    for games in parser.parse_args().games:
        print(f"{games:,} finished games")
        for what, seconds in measure(games).items():
            print(f"  {what}: {1000 * statistics.median(seconds):,.0f} ms")
