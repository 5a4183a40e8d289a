import threading
from pathlib import Path

import pytest
from filelock import Timeout

from spades_desktop.storage import lock
from spades_desktop.storage.lock import AlreadyRunning, lock_folder


def test_a_lock_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE_SECONDS", 30)
    threading.Timer(0.1, lock_folder(tmp_path).close).start()
    with lock_folder(tmp_path):
        monkeypatch.setattr(lock, "_PATIENCE_SECONDS", 0)
        with pytest.raises(AlreadyRunning):
            lock_folder(tmp_path)


def test_a_scanner_that_keeps_the_file_to_itself_is_not_a_second_copy(tmp_path, monkeypatch):
    """On Windows, filelock then times out, and opening the file is refused."""
    attempts = []

    def acquire(self, timeout):
        raise Timeout(self.lock_file)

    def refuse(path, mode):
        attempts.append(path.name)
        raise PermissionError

    monkeypatch.setattr(lock.FileLock, "acquire", acquire)
    monkeypatch.setattr(Path, "open", refuse)
    lock_folder(tmp_path).close()
    assert attempts == ["spades.lock"]
