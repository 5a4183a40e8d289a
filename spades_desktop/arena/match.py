"""Shares a match's pairs of games among worker processes."""

import multiprocessing
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from random import Random

from spades_desktop.arena.games import PairResult, play_pair
from spades_desktop.arena.outside import BotFailure
from spades_desktop.arena.players import BotSpec, seat_player
from spades_desktop.arena.processes import starting_a_worker
from spades_desktop.engine import Rules
from spades_desktop.play.worker_process import exit_with_parent


@dataclass(frozen=True, slots=True)
class DuplicateMatch:
    rules: Rules
    ns: tuple[BotSpec, BotSpec]
    ew: tuple[BotSpec, BotSpec]
    pairs: int
    seed: int
    timeout: float  # seconds that an outside bot has for a move


def play_pairs(match: DuplicateMatch, jobs: int) -> Generator[PairResult, None, None]:
    """Yields each pair's result. Raises ``BotFailure``. Closing the generator ends every worker."""
    jobs = min(jobs, match.pairs)
    if jobs == 1:
        yield from _play_share(match, 0, 1)
        return
    context = multiprocessing.get_context("spawn")
    with ExitStack() as cleanup:
        pipes = []
        for share in range(jobs):
            receiver, sender = context.Pipe(duplex=False)
            worker = context.Process(target=_work, args=(match, share, jobs, sender), daemon=True)
            with starting_a_worker():
                worker.start()
                cleanup.callback(worker.join)
                cleanup.callback(worker.kill)
            sender.close()
            pipes.append(receiver)
        yield from _gather(pipes)


def _gather(pipes: list[Connection]) -> Iterator[PairResult]:
    while pipes:
        ready = wait(pipes)
        for pipe in [pipe for pipe in pipes if pipe in ready]:
            try:
                message = pipe.recv()
            except EOFError:
                raise BotFailure("a worker process of the match was ended") from None
            if isinstance(message, BotFailure):
                raise message
            if message is None:
                pipes.remove(pipe)
            else:
                yield message


def _work(match: DuplicateMatch, share: int, jobs: int, results: Connection) -> None:
    """Sends each pair and then None, or a failure. A broken pipe means that the match is over."""
    exit_with_parent()
    with suppress(BrokenPipeError):
        try:
            for pair in _play_share(match, share, jobs):
                results.send(pair)
            results.send(None)
        except BotFailure as failure:
            results.send(failure)


def _play_share(match: DuplicateMatch, share: int, jobs: int) -> Iterator[PairResult]:
    with ExitStack() as cleanup:
        specs = match.ns[0], match.ew[0], match.ns[1], match.ew[1]
        players = {spec: seat_player(spec, match.timeout, cleanup) for spec in dict.fromkeys(specs)}
        for pair in range(share, match.pairs, jobs):
            game_number = Random(f"{match.seed}/{pair}").getrandbits(63)
            yield play_pair(match.rules, [players[spec] for spec in specs], game_number)
