"""Work for a worker process, which must be able to import it."""

import time


def count_for_ever(progress):
    while True:
        progress(0.5)
        time.sleep(0.01)
