"""``python -m spades_desktop``, and the executable's entry point."""

import sys

from spades_desktop.cli import main

if __name__ == "__main__":
    sys.exit(main())
