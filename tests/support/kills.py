"""Kills the program again and again in one data folder, and checks what survives."""

import random
import time
from collections import Counter

from spades_desktop.engine import Seat, view
from spades_desktop.storage.games import read_game
from tests.support.witness import progress, witnessed


def kill_repeatedly(folder, seed):
    """Yields a tally after each kill. Raises ``AssertionError`` at the first loss."""
    rng, tally = random.Random(seed), Counter()
    (folder / "settings.json").write_text('{"partner": "medium"}')  # NumPy is slow to start
    unfinished = None  # the game and the progress that Continue must return to
    while True:
        started = time.time()
        new_game = () if unfinished else ("--rules", rng.choice(("250", "500")))
        options = (*new_game, "--seed", rng.randrange(10**6))
        with witnessed(folder, *options, slow_disk=rng.random() < 0.5) as program:
            if unfinished and rng.random() < 0.1:
                tally["while starting"] += 1
            else:
                resumed = program.play_until(lambda seen: seen.game)
                if unfinished:
                    assert resumed.game == unfinished[0], f"Continue did not open {unfinished[0]}"
                    assert resumed.progress >= unfinished[1], f"{resumed} is before {unfinished}"
                    tally["resumed"] += 1
                program.play(rng.randrange(8))
            time.sleep(rng.uniform(0, 0.05))
            assert not program.kill(), "a worker was left behind"
        assert not (folder / "logs").exists(), "an error was logged"
        tally["kills"] += 1
        tally["with a worker"] += bool(program.latest and program.latest.worker)
        drafts = folder.glob("games/.*")  # a save's temporary files
        tally["in mid-save"] += any(draft.stat().st_mtime >= started for draft in drafts)
        for game_id, shown in program.furthest.items():
            _, game = read_game(folder / "games" / f"{game_id}.json")
            assert progress(view(game.state, Seat.S)) >= shown, f"{game_id} lost {shown}"
            unfinished = (game_id, shown) if game.winner is None else None
            tally["games finished"] += game.winner is not None
        yield tally
