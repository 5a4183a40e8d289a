import configparser
import os
import platform
import re
import subprocess
import sys

import pytest
from PyInstaller.archive.readers import CArchiveReader

from spades_desktop import __version__
from tests.support.installed import DIST

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="is for Linux")

STATED_GLIBC = (2, 35)  # in docs/installing.md


def test_it_installs_for_the_user_in_one_step_and_is_removed_in_another(tmp_path, home):
    [archive] = DIST.glob(f"spades-{__version__}-linux-*.tar.gz")
    subprocess.run(["tar", "xf", archive], cwd=tmp_path, check=True)
    [installer] = tmp_path.glob("spades-*/install.sh")
    assert os.access(installer.with_name("spades"), os.X_OK)
    assert "pygame-ce" in installer.with_name("LICENCES.txt").read_text("utf-8")
    environment = {"HOME": str(home), "PATH": os.defpath}
    subprocess.run([installer], env=environment, check=True)

    entry = home / ".local/share/applications/spades.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    keys = configparser.ConfigParser(interpolation=None)
    keys.read(entry, "utf-8")
    launch = f"{keys['Desktop Entry']['Exec']} --version"
    assert subprocess.check_output(launch, shell=True, text=True) == f"Spades {__version__}\n"
    assert (home / keys["Desktop Entry"]["Icon"]).read_bytes().startswith(b"\x89PNG")

    subprocess.run([installer, "--remove"], env=environment, check=True)
    assert not [path for path in home.rglob("*") if path.is_file()]


@pytest.mark.skipif(platform.libc_ver()[1] > "2.36", reason="releases are built on Debian 12")
def test_nothing_in_it_needs_a_newer_glibc_than_stated(tmp_path):
    bundle, files = CArchiveReader(str(DIST / "spades")), [DIST / "spades"]
    for number, name in enumerate(name for name in bundle.toc if ".so" in name):
        if (content := bundle.extract(name)).startswith(b"\x7fELF"):
            files.append(tmp_path / str(number))
            files[-1].write_bytes(content)
    headers = subprocess.check_output(["objdump", "--private-headers", *files], text=True)
    needed = {tuple(map(int, each)) for each in re.findall(r"GLIBC_(\d+)\.(\d+)", headers)}
    assert len(files) > 50
    assert max(needed) <= STATED_GLIBC
