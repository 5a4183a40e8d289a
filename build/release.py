"""Builds the download for this system, tests it, and writes its checksum."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from spades_desktop import __version__

ROOT = Path(__file__).resolve().parent.parent
DIST, WORK = ROOT / "dist", ROOT / "build" / "spades"
SYSTEM = {"linux": "linux", "win32": "windows", "darwin": "macos"}[sys.platform]
NAME = f"spades-{__version__}-{SYSTEM}-{platform.machine().lower()}"
IMAGE_ATTEMPTS, SECONDS_BETWEEN_ATTEMPTS = 10, 10


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, cwd=ROOT).returncode:
        sys.exit(status)


def gathered(*files: Path) -> Path:
    """A new folder with these files and the licences."""
    folder = WORK / NAME
    folder.mkdir()
    for file in (*files, WORK / "LICENCES.txt"):
        shutil.copy(file, folder)
    return folder


def linux_archive() -> Path:
    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        runs = member.isdir() or member.name.endswith(("/spades", ".sh"))
        member.mode = 0o755 if runs else 0o644
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return member

    icon = ROOT / "assets" / "icon" / "spades.png"
    folder = gathered(DIST / "spades", icon, *(ROOT / "build" / "linux").iterdir())
    path = DIST / f"{NAME}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        archive.add(folder, NAME, filter=for_anyone)
    return path


def windows_archive() -> Path:
    folder = gathered(DIST / "spades.exe", DIST / "spades-console.exe")
    return Path(shutil.make_archive(str(DIST / NAME), "zip", folder))


def macos_image() -> Path:
    folder, path = gathered(), DIST / f"{NAME}.dmg"
    run("ditto", DIST / "Spades.app", folder / "Spades.app")  # keeps its links and signature
    (folder / "Applications").symlink_to("/Applications")
    create_image(folder, path)
    return path


def create_image(folder: Path, path: Path) -> None:
    """Makes the disk image. It retries, as that fails while macOS scans the new files."""
    options = ["-ov", "-volname", "Spades", "-srcfolder", folder, "-format", "UDZO"]
    for _ in range(IMAGE_ATTEMPTS):
        if subprocess.run(["hdiutil", "create", *options, path]).returncode == 0:
            return
        time.sleep(SECONDS_BETWEEN_ATTEMPTS)
    sys.exit(f"hdiutil failed {IMAGE_ATTEMPTS} times")


def main() -> None:
    for stale in DIST.glob(f"{NAME}.*"):
        stale.unlink()
    shutil.rmtree(WORK, ignore_errors=True)
    run(sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "spades.spec")
    download = {"linux": linux_archive, "windows": windows_archive, "macos": macos_image}[SYSTEM]()
    run(sys.executable, "-m", "pytest", "tests/packaged", "--ignore=tests/packaged/test_wheel.py")
    line = f"{hashlib.sha256(download.read_bytes()).hexdigest()}  {download.name}\n"
    (DIST / f"{download.name}.sha256").write_bytes(line.encode())
    print(line, end="")


if __name__ == "__main__":
    main()
