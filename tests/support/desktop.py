"""A private X display with a real keyboard, for the program as a separate process."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest

# Keeps the real desktop's services, its screen reader among them, out of a test's reach.
NO_BUS = {f"DBUS_{bus}_BUS_ADDRESS": "disabled:" for bus in ("SESSION", "SYSTEM")}
_OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <margins><bottom>{task_bar}</bottom></margins>
</openbox_config>"""


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return pytest.mark.skipif(bool(missing), reason=f"needs {', '.join(missing)}")


def eventually(look, what, seconds=60, pause=0.05):
    """The first true thing that ``look`` gives."""
    deadline = time.monotonic() + seconds
    while not (seen := look()):
        assert time.monotonic() < deadline, f"waited {seconds} s for {what}"
        time.sleep(pause)
    return seen


def alive(processes):
    """A zombie has ended, though in a container nothing may ever collect it."""
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


@contextmanager
def running(command, **options):
    """A process that is killed at the end, with all that it started."""
    process = psutil.Popen([str(word) for word in command], **options)
    try:
        yield process
    finally:
        if process.poll() is None:
            for each in [*process.children(recursive=True), process]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
        process.communicate()


class Desktop:
    def __init__(self, display):
        self.display = display

    def xdotool(self, *words):
        command = [shutil.which("xdotool"), *map(str, words)]
        environment = {"DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def windows(self, program="^spades$"):
        return self.xdotool("search", "--onlyvisible", "--class", program).split()

    def message_boxes(self):
        """The windows that are lower than the game's can be. xdotool cannot read their title."""
        every = self.xdotool("search", "--onlyvisible", "--class", ".*").split()
        sizes = {each: self.xdotool("getwindowgeometry", each).split() for each in every}
        return [each for each, size in sizes.items() if int(size[-1].split("x")[1]) < 600]

    def focus(self):
        """Wait for the game's window and give it the keyboard, as no window manager does here."""
        self.xdotool("windowfocus", "--sync", eventually(self.windows, "a window")[0])

    def press(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)

    @contextmanager
    def managed(self, task_bar=0):
        """With a window manager, which keeps that many pixels free at the bottom."""
        with tempfile.TemporaryDirectory() as home:
            settings = Path(home, "openbox.xml")
            settings.write_text(_OPENBOX.format(task_bar=task_bar))
            command = [shutil.which("openbox"), "--config-file", settings]
            environment = {"DISPLAY": self.display, "HOME": home}
            with running(command, env=environment, stderr=subprocess.DEVNULL):
                eventually(lambda: self.xdotool("get_num_desktops"), "the window manager")
                yield


@contextmanager
def desktop(*options, size=(1280, 800)):
    reader, writer = os.pipe()
    screen = "{}x{}x24".format(*size)
    command = ["Xvfb", "-displayfd", writer, "-screen", 0, screen, "-nolisten", "tcp"]
    quiet = {"stderr": subprocess.DEVNULL, "pass_fds": [writer]}
    with running([*command, "-noreset", *options], **quiet) as server, os.fdopen(reader) as number:
        os.close(writer)
        try:
            yield Desktop(f":{int(number.readline())}")
        finally:
            server.terminate()  # so that it removes its socket
            server.wait()
