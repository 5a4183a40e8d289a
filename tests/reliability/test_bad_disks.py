"""The whole program on a data folder that lets it down."""

import errno
import os
import subprocess

import pytest

from spades_desktop.engine import Seat, view
from tests.support.commands import spades
from tests.support.desktop import NO_BUS
from tests.support.games import load_game
from tests.support.saved_games import put_game
from tests.support.witness import progress, witnessed

NEW_GAME = ("--rules", "500", "--seed", 1)


@pytest.fixture
def small_disk(tmp_path):
    """Mounts a file system of 256 kB on a folder."""
    mounted = []

    def mount(folder, options="rw"):
        folder.mkdir()
        command = ["mount", "-t", "tmpfs", "-o", f"size=256k,{options}", "spades-test", folder]
        if subprocess.run(command, capture_output=True).returncode:
            pytest.skip("needs the right to mount a file system")
        mounted.append(folder)
        return folder

    yield mount
    for folder in mounted:
        subprocess.run(["umount", "--lazy", folder], check=True)


def remount(folder, mode):
    subprocess.run(["mount", "-o", f"remount,{mode}", folder], check=True)


def fill(disk):
    with pytest.raises(OSError, match=os.strerror(errno.ENOSPC)):
        (disk / "ballast").write_bytes(bytes(1_000_000))


def at_rest(program):
    return program.watch_until(lambda seen: seen.game and seen.waiting)


def on_disk(folder):
    [file] = folder.glob("games/*.json")
    return progress(view(load_game(file).state, Seat.S))


def plays_on_and_catches_up(program, folder, cause, mend):
    assert cause in program.play_until(lambda seen: seen.banner).banner
    program.play(6)
    shown = at_rest(program)
    assert shown.banner
    mend()
    program.watch_until(lambda seen: not seen.banner)  # with no further move
    assert on_disk(folder) == shown.progress
    program.quit()


def test_a_disk_that_fills_up(tmp_path, small_disk):
    disk = small_disk(tmp_path / "disk")
    with witnessed(disk, *NEW_GAME) as program:
        program.play(6)
        before = at_rest(program).progress
        fill(disk)

        def mend():
            assert on_disk(disk) == before
            (disk / "ballast").unlink()

        plays_on_and_catches_up(program, disk, "the disk is full", mend)


def test_a_disk_that_is_full_from_the_start(tmp_path, small_disk):
    disk = small_disk(tmp_path / "disk")
    fill(disk)
    with witnessed(disk, *NEW_GAME) as program:
        plays_on_and_catches_up(program, disk, "the disk is full", (disk / "ballast").unlink)


def test_a_folder_that_is_read_only_from_the_start(tmp_path, small_disk):
    disk = small_disk(tmp_path / "disk", "ro")
    with witnessed(disk, *NEW_GAME) as program:
        plays_on_and_catches_up(program, disk, "read-only", lambda: remount(disk, "rw"))


def test_a_folder_that_turns_read_only(tmp_path, small_disk):
    games = small_disk(tmp_path / "games")
    with witnessed(tmp_path, *NEW_GAME) as program:
        at_rest(program)
        remount(games, "ro")
        plays_on_and_catches_up(program, tmp_path, "read-only", lambda: remount(games, "rw"))


def test_a_folder_that_is_deleted_is_made_again(tmp_path):
    with witnessed(tmp_path / "data", *NEW_GAME) as program:
        program.play(6)
        at_rest(program)
        (tmp_path / "data").rename(tmp_path / "bin")  # at one stroke, as the app may be writing
        program.play(1)
        assert at_rest(program).progress == on_disk(tmp_path / "data")


def test_a_folder_on_a_drive_that_is_unplugged(tmp_path):
    drive, data = tmp_path / "drive", tmp_path / "data"
    drive.mkdir()
    data.symlink_to(drive)
    with witnessed(data, *NEW_GAME) as program:
        at_rest(program)
        away = drive.rename(tmp_path / "away")
        plays_on_and_catches_up(program, data, "missing", lambda: away.rename(drive))


@pytest.mark.parametrize(
    "damage",
    [lambda whole: b"", lambda whole: whole[:-9], lambda whole: b'{"format": 9}'],
    ids=["empty", "cut", "newer"],
)
def test_damaged_files_are_named_kept_and_skipped(tmp_path, damage):
    put_game(tmp_path, "sound", moves=12)
    game, settings = put_game(tmp_path, "hurt", moves=20), tmp_path / "settings.json"
    settings.write_text('{"format": 1, "muted": true}')
    damaged = {path: damage(path.read_bytes()) for path in (game, settings)}
    for path, content in damaged.items():
        path.write_bytes(content)
    with witnessed(tmp_path) as program:
        program.watch_until(lambda seen: "Some data could not be read" in seen.home)
        program.watch_until(lambda seen: "Continue" in seen.home)
        assert program.play(2).game == "sound"
        program.quit()
    assert {path: path.read_bytes() for path in damaged} == damaged


def test_a_second_copy_is_refused_even_with_no_screen(tmp_path):
    with witnessed(data := tmp_path / "data", *NEW_GAME) as first:
        at_rest(first)
        second = spades(env={"SPADES_DATA_DIR": str(data), "SDL_VIDEODRIVER": "dummy"} | NO_BUS)
    assert (second.returncode, second.stderr) == (1, "Spades is already running.\n")
