"""Running the ``spades`` command as a user would."""

import json
import shlex
import subprocess
import sys

from spades_desktop.formats.record import record_to_json

SPADES = [sys.executable, "-m", "spades_desktop"]


def spades(*arguments, **options):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 120, **options}
    return subprocess.run([*SPADES, *map(str, arguments)], check=False, **options)


def saved(path, game):
    path.write_text(json.dumps(record_to_json(game.record)))
    return path


def outside_bot(folder, source):
    """An ``exec:`` bot made of some lines of Python."""
    script = folder / "my bot, v2.py"
    script.write_text(f"import json, os, sys, time\n{source}\n")
    quoted = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return f"exec:{quoted([sys.executable, str(script)])}"
