import errno
import os
import shutil
import threading
import time

import pytest

from spades_desktop.storage.atomic import write_atomically
from spades_desktop.storage.saver import Saver


@pytest.fixture
def saver(tmp_path):
    saver = Saver(tmp_path, retry_seconds=0.01)
    yield saver
    saver.close()


def refuse(code):
    def fsync(descriptor):
        raise OSError(code, os.strerror(code))

    return fsync


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", refuse(errno.ENOSPC))
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [
        ("game.json", b"old")
    ]


def test_a_slow_disk_blocks_nobody_and_only_the_newest_content_waits(saver, tmp_path, monkeypatch):
    busy, free, written = threading.Event(), threading.Event(), []
    monkeypatch.setattr(os, "fsync", lambda descriptor: busy.set() or free.wait(5))
    path = tmp_path / "game.json"

    def save(content):
        return saver.write(path, lambda: written.append(content) or content)

    receipts = [save(b"1")]
    assert busy.wait(5)
    receipts += [save(b"2"), save(b"3")]
    assert not any(receipt.settled for receipt in receipts)
    free.set()
    assert all(receipt.wait(5) and receipt.durable for receipt in receipts)
    assert written == [b"1", b"3"]
    assert path.read_bytes() == b"3"


@pytest.mark.parametrize(
    ("code", "cause"),
    [(errno.ENOSPC, "disk is full"), (errno.EROFS, "read-only"), (errno.EIO, "reports an error")],
)
def test_a_refusal_is_told_and_saving_catches_up_unasked(saver, tmp_path, monkeypatch, code, cause):
    path = tmp_path / "game.json"
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse(code))
        receipt = saver.write(path, lambda: b"move")
        assert receipt.wait(5)
        assert not receipt.durable
        assert cause in saver.trouble
    deadline = time.monotonic() + 5
    while saver.trouble and time.monotonic() < deadline:
        time.sleep(0.005)
    assert (saver.trouble, receipt.durable, path.read_bytes()) == (None, True, b"move")


def test_a_vanished_folder_is_made_again(saver, tmp_path):
    path = tmp_path / "data" / "games" / "game.json"
    saver.write(path, lambda: b"1").wait(5)
    shutil.rmtree(tmp_path / "data")
    saver.write(path, lambda: b"2").wait(5)
    assert path.read_bytes() == b"2"


def test_a_cache_that_cannot_be_written_is_no_trouble(saver, tmp_path):
    (tmp_path / "cache").touch()
    receipt = saver.write(tmp_path / "cache" / "index", lambda: b"", essential=False)
    assert receipt.wait(5)
    assert (receipt.durable, saver.trouble) == (False, None)


def test_closing_writes_what_is_waiting(tmp_path):
    saver = Saver(tmp_path)
    for number in range(5):
        saver.write(tmp_path / str(number), lambda: b"x")
    saver.close()
    assert len(list(tmp_path.iterdir())) == 5
