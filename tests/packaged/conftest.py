import shutil
import sys
from pathlib import Path

import pytest

from tests.support.desktop import desktop
from tests.support.installed import DIST, ODD_NAME, Installed


@pytest.fixture
def copied(tmp_path):
    """Copies a built program to a folder with an awkward name."""

    def copy(name):
        folder = tmp_path / ODD_NAME
        folder.mkdir(exist_ok=True)
        if sys.platform == "darwin":
            app = shutil.copytree(DIST / "Spades.app", folder / "Spades.app", symlinks=True)
            return app / "Contents" / "MacOS" / "spades-app"
        return Path(shutil.copy(DIST / name, folder))

    return copy


@pytest.fixture
def home(tmp_path):
    return tmp_path / "Zoë’s home"


@pytest.fixture
def console(copied, home):
    """The executable that has the text commands, with no display."""
    return Installed(copied("spades-console.exe" if sys.platform == "win32" else "spades"), home)


@pytest.fixture
def screen():
    """On Linux a private display. Elsewhere the system's own is used, without a keyboard."""
    if sys.platform == "linux":
        with desktop() as private:
            yield private
    else:
        yield None


@pytest.fixture
def app(copied, home, screen):
    return Installed(copied("spades.exe" if sys.platform == "win32" else "spades"), home, screen)
