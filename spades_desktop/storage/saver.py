"""Writes files on a thread of its own, and keeps trying when the disk refuses."""

import errno
import os
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from spades_desktop.storage.atomic import write_atomically

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the data folder is read-only",
    errno.EACCES: "the data folder is read-only",
    errno.EPERM: "the data folder is read-only",
    errno.ENOENT: "the data folder is missing",
    errno.ENOTDIR: "the data folder is missing",
    errno.EEXIST: "the data folder is missing",  # a link to a drive that is gone
}


@dataclass
class Receipt:
    """What has become of one save."""

    durable: bool = False
    _tried: threading.Event = field(default_factory=threading.Event)

    @property
    def settled(self) -> bool:
        """It is on disk, or the disk refused it: either way, play can go on."""
        return self._tried.is_set()

    def wait(self, seconds: float | None = None) -> bool:
        return self._tried.wait(seconds)

    def settle(self, *, durable: bool) -> None:
        self.durable = durable
        self._tried.set()


@dataclass(frozen=True)
class _Job:
    encode: Callable[[], bytes] | None  # None deletes the file
    receipts: tuple[Receipt, ...]
    essential: bool


class Saver:
    """Only the newest content of each file is kept waiting, so a slow disk builds no backlog."""

    def __init__(self, folder: Path, retry_seconds: float = 2) -> None:
        self.trouble: str | None = None
        self.folder_remade = False  # a write found ``folder`` missing, and made it again
        self._folder, self._retry_seconds = folder, retry_seconds
        self._jobs: dict[Path, _Job] = {}
        self._changed = threading.Condition()
        self._fresh = False
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="saver", daemon=True)
        self._thread.start()

    def write(self, path: Path, encode: Callable[[], bytes], *, essential: bool = True) -> Receipt:
        """Returns at once: ``encode`` too runs on the saver's thread.

        A file that is not essential is tried once, and its failure is no trouble.
        """
        return self._queue(path, encode, essential)

    def delete(self, path: Path) -> Receipt:
        return self._queue(path, None, essential=True)

    def close(self) -> None:
        """Tries everything that is waiting once more, then stops."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _queue(self, path: Path, encode: Callable[[], bytes] | None, essential: bool) -> Receipt:
        receipt = Receipt()
        with self._changed:
            earlier = self._jobs[path].receipts if path in self._jobs else ()
            waiting = (other for other in earlier if not other.settled)
            self._jobs[path] = _Job(encode, (*waiting, receipt), essential)
            self._fresh = True
            self._changed.notify()
        return receipt

    def _run(self) -> None:
        closing = False
        while not closing:
            with self._changed:
                self._changed.wait_for(
                    lambda: self._fresh or self._closing,
                    self._retry_seconds if self._jobs else None,
                )
                self._fresh, closing, jobs = False, self._closing, dict(self._jobs)
            self._work_through(jobs)

    def _work_through(self, jobs: dict[Path, _Job]) -> None:
        trouble, was_missing = None, not os.path.lexists(self._folder)
        for path, job in jobs.items():
            try:
                if job.encode is None:
                    path.unlink(missing_ok=True)
                else:
                    write_atomically(path, job.encode())
                durable = True
            except (OSError, UnicodeError) as error:
                durable = False
                if job.essential:
                    trouble = self.trouble = _explain(error)
            with self._changed:
                if self._jobs[path] is job and (durable or not job.essential):
                    del self._jobs[path]
            for receipt in job.receipts:
                receipt.settle(durable=durable)
        self.trouble = trouble
        if was_missing and os.path.lexists(self._folder):
            self.folder_remade = True


def _explain(error: Exception) -> str:
    cause = _CAUSES.get(getattr(error, "errno", 0), "the disk reports an error")
    return f"Not saved: {cause}. Play on, and saving will catch up when it can."
