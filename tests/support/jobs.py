"""Work for a worker process, which must be able to import it."""

import importlib
import sys
import time


def count_for_ever(progress):
    while True:
        progress(0.5)
        time.sleep(0.01)


_turns = 0


def spin_until(file):
    """Never reports, and never waits."""
    global _turns
    while not file.exists():
        _turns += 1
    return _turns


def turns_spun_in(seconds):
    """By ``spin_until``: before now, and in that time."""
    before = _turns
    time.sleep(seconds)
    return before, _turns - before


def value_in(folder, module):
    sys.path.insert(0, str(folder))
    return importlib.import_module(module).VALUE
