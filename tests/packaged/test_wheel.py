"""The package, installed outside the checkout."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.desktop import needs
from tests.support.installed import ODD_NAME, Installed

pytestmark = needs("uv", "git", "Xvfb", "xdotool")

ROOT = Path(__file__).parents[2]


def uv(*arguments):
    """Run in the checkout, whose constraints choose the versions."""
    subprocess.run([shutil.which("uv"), "--quiet", *arguments], cwd=ROOT, check=True)


def wheel(folder):
    uv("build", "--out-dir", folder)  # by way of the source archive, which is so checked too
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_it_has_every_asset_and_plays_a_game(source, tmp_path, home, screen):
    venv = tmp_path / ODD_NAME
    uv("venv", "--no-project", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, source(tmp_path))
    [package] = venv.glob("lib/*/site-packages/spades_desktop")
    assets = subprocess.check_output(["git", "ls-files", "assets"], cwd=ROOT, text=True).split()
    assert assets
    assert [name for name in assets if not (package / name).is_file()] == []

    app = Installed(venv / "bin" / "spades", home, screen)
    app.configure()
    (home / "short.json").write_text('{"hand_limit": 1}')
    with app.opened("--rules", "short.json", "--seed", 1) as process:
        screen.focus()
        app.play_until(lambda game: game.winner is not None)
        app.quit(process)
