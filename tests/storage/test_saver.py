import errno
import os
import shutil
import sys
import threading
import time

import pytest

from spades_desktop.storage import SaveTrouble, atomic
from spades_desktop.storage.atomic import write_atomically
from spades_desktop.storage.saver import Saver
from tests.support.saved_games import settled


@pytest.fixture
def saver(tmp_path, monkeypatch):
    monkeypatch.setattr("spades_desktop.storage.saver._RETRY_SECONDS", 0.01)
    saver = Saver(tmp_path)
    yield saver
    saver.close()


def write(saver, path, content, **options):
    return saver.submit(path, lambda: write_atomically(path, content), **options)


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
        return saver.submit(
            path, lambda: written.append(content) or write_atomically(path, content)
        )

    receipts = [save(b"1")]
    assert busy.wait(5)
    receipts += [save(b"2"), save(b"3")]
    assert not any(receipt.settled for receipt in receipts)
    free.set()
    assert all(settled(receipt).durable for receipt in receipts)
    assert written == [b"1", b"3"]
    assert path.read_bytes() == b"3"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (errno.ENOSPC, SaveTrouble.DISK_FULL),
        (errno.EROFS, SaveTrouble.READ_ONLY),
        (errno.EIO, SaveTrouble.DISK_ERROR),
    ],
)
def test_a_refusal_is_told_and_saving_catches_up_unasked(saver, tmp_path, monkeypatch, code, cause):
    path = tmp_path / "game.json"
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse(code))
        receipt = write(saver, path, b"move")
        settled(receipt)
        assert not receipt.durable
        assert saver.trouble is cause
    deadline = time.monotonic() + 5
    while saver.trouble and time.monotonic() < deadline:
        time.sleep(0.005)
    assert (saver.trouble, receipt.durable, path.read_bytes()) == (None, True, b"move")


def test_a_vanished_folder_is_made_again(saver, tmp_path):
    path = tmp_path / "data" / "games" / "game.json"
    settled(write(saver, path, b"1"))
    shutil.rmtree(tmp_path / "data")
    settled(write(saver, path, b"2"))
    assert path.read_bytes() == b"2"


def test_a_cache_that_cannot_be_written_is_no_trouble(saver, tmp_path):
    (tmp_path / "cache").touch()
    receipt = write(saver, tmp_path / "cache" / "index", b"", essential=False)
    settled(receipt)
    assert (receipt.durable, saver.trouble) == (False, None)


def test_closing_writes_what_is_waiting(tmp_path):
    saver = Saver(tmp_path)
    for number in range(5):
        write(saver, tmp_path / str(number), b"x")
    saver.close()
    assert len(list(tmp_path.iterdir())) == 5


def test_a_file_that_will_not_be_replaced_in_a_sound_folder_is_held(saver, tmp_path, monkeypatch):
    def denied(*paths):
        raise PermissionError(errno.EACCES, "Access is denied")

    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    monkeypatch.setattr(atomic, "_SECONDS_BETWEEN_TRIES", 0)
    monkeypatch.setattr(os, "replace", denied)
    settled(write(saver, path, b"new"))
    assert saver.trouble is SaveTrouble.FILE_HELD


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere an open file can be replaced")
def test_a_save_that_a_scanner_has_open_waits_for_it(saver, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    with path.open("rb"):
        settled(write(saver, path, b"new"))
        assert saver.trouble is SaveTrouble.FILE_HELD
    saver.close()
    assert (saver.trouble, path.read_bytes()) == (None, b"new")


@pytest.mark.skipif(sys.platform != "win32", reason="elsewhere a read-only file can be replaced")
def test_a_file_marked_read_only_is_not_called_held(saver, tmp_path):
    path = tmp_path / "game.json"
    path.write_bytes(b"old")
    path.chmod(0o444)
    settled(write(saver, path, b"new"))
    assert saver.trouble is SaveTrouble.READ_ONLY
    path.chmod(0o666)
