"""Writes files on a thread of its own, and keeps trying when the disk refuses."""

import errno
import os
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue

from spades_desktop.storage.atomic import FileHeld
from spades_desktop.storage.reports import News, NewsKind, SaveTrouble

_RETRY_SECONDS = 2.0
_TROUBLES = {
    errno.ENOSPC: SaveTrouble.DISK_FULL,
    errno.EDQUOT: SaveTrouble.DISK_FULL,
    errno.EROFS: SaveTrouble.READ_ONLY,
    errno.EACCES: SaveTrouble.READ_ONLY,
    errno.EPERM: SaveTrouble.READ_ONLY,
    errno.ENOENT: SaveTrouble.FOLDER_MISSING,
    errno.ENOTDIR: SaveTrouble.FOLDER_MISSING,
    errno.EEXIST: SaveTrouble.FOLDER_MISSING,  # a link to a drive that is gone
    errno.EFBIG: SaveTrouble.TOO_LARGE,
}


def _trouble_of(error: Exception) -> SaveTrouble:
    if isinstance(error, FileHeld):
        return SaveTrouble.FILE_HELD
    return _TROUBLES.get(getattr(error, "errno", 0), SaveTrouble.DISK_ERROR)


@dataclass
class Receipt:
    """What has become of one save. The saver's thread fills it in."""

    durable: bool = False  # it is on disk
    settled: bool = False  # it is on disk or the disk refused it: either way, play can go on


@dataclass(frozen=True)
class _Job:
    write: Callable[[], object]
    receipts: tuple[Receipt, ...]
    essential: bool


class Saver:
    """A queue of writes, which keeps only the newest for each file and so builds no backlog."""

    def __init__(self, folder: Path) -> None:
        self.trouble: SaveTrouble | None = None
        self.news: SimpleQueue[News] = SimpleQueue()
        self._folder = folder
        self._jobs: dict[Hashable, _Job] = {}
        self._changed = threading.Condition()
        self._fresh = False
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="saver", daemon=True)
        self._thread.start()

    def submit(
        self, file: Hashable, write: Callable[[], object], *, essential: bool = True
    ) -> Receipt:
        """Queues a write. One that is not essential is tried once, and may fail unnoticed."""
        receipt = Receipt()
        with self._changed:
            earlier = self._jobs[file].receipts if file in self._jobs else ()
            waiting = (other for other in earlier if not other.settled)
            self._jobs[file] = _Job(write, (*waiting, receipt), essential)
            self._fresh = True
            self._changed.notify()
        return receipt

    def close(self) -> None:
        """Tries everything that is waiting once more, then stops."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._fresh or self._closing,
                    _RETRY_SECONDS if self._jobs else None,
                )
                self._fresh, closing, jobs = False, self._closing, dict(self._jobs)
            self._work_through(jobs)

    def _work_through(self, jobs: dict[Hashable, _Job]) -> None:
        trouble = None
        for file, job in jobs.items():
            was_missing = not os.path.lexists(self._folder)
            try:
                job.write()
                durable = True
            except (OSError, UnicodeError, RecursionError) as error:
                durable = False
                if job.essential:
                    trouble = self.trouble = _trouble_of(error)
            if was_missing and os.path.lexists(self._folder):
                self.news.put(News(NewsKind.FOLDER_REMADE))
            with self._changed:
                if self._jobs[file] is job and (durable or not job.essential):
                    del self._jobs[file]
            for receipt in job.receipts:
                receipt.durable = durable
                receipt.settled = True  # last, as the other thread waits on it
        self.trouble = trouble
