"""A private Wayland desktop: sway, with no screen and no GPU."""

import getpass
import io
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame

from tests.support.desktop import eventually, running

_NOBODY = 65534
_SETTINGS = """
xwayland {xwayland}
output HEADLESS-1 mode {width}x{height} scale {scale}
for_window [title=".*"] floating enable, border normal
"""


class Sway:
    def __init__(self, folder):
        self._folder = folder
        self.variables = {
            "XDG_RUNTIME_DIR": str(folder),
            "XDG_CURRENT_DESKTOP": "sway",
            "WAYLAND_DISPLAY": eventually(
                lambda: next(folder.glob("wayland-?"), None), "sway"
            ).name,
            "SWAYSOCK": str(eventually(lambda: next(folder.glob("sway-ipc.*"), None), "sway")),
        }

    def tell(self, *words):
        return json.loads(self._run("swaymsg", "--raw", *words))

    def windows(self):
        outputs = self.tell("--type", "get_tree")["nodes"]
        spaces = [space for output in outputs for space in output["nodes"]]
        return [window for space in spaces for window in space["floating_nodes"]]

    def x11_display(self):
        """sway may run as another user, who then has to admit this one."""
        note, admit = self._folder / "display", f"xhost +si:localuser:{getpass.getuser()}"
        self.tell("exec", f"{admit} && printenv DISPLAY > {note}")
        return eventually(lambda: note.exists() and note.read_text().strip(), "XWayland")

    def screenshot(self):
        return pygame.image.load(io.BytesIO(self._run("grim", "-t", "ppm", "-")))

    def _run(self, program, *words):
        command = [shutil.which(program), *words]
        return subprocess.run(command, env=self.variables, capture_output=True, check=True).stdout


@contextmanager
def sway(size, scale, *, xwayland=False):
    with tempfile.TemporaryDirectory() as name:
        folder, (width, height) = Path(name), size
        choice = "force" if xwayland else "disable"
        settings = _SETTINGS.format(width=width, height=height, scale=scale, xwayland=choice)
        (folder / "settings").write_text(settings)
        options = {"stderr": subprocess.DEVNULL, "cwd": folder}
        if os.getuid() == 0:  # sway refuses to run as root
            os.chown(folder, _NOBODY, _NOBODY)
            options |= {"user": _NOBODY, "group": _NOBODY}
        environment = {"XDG_RUNTIME_DIR": name, "HOME": name, "PATH": os.defpath}
        environment |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        environment |= {"WLR_LIBINPUT_NO_DEVICES": "1"}
        command = [shutil.which("sway"), "--config", folder / "settings"]
        with running(command, env=environment, **options) as server:
            try:
                yield Sway(folder)
            finally:
                server.terminate()
                server.wait()
