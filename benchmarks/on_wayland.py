"""Another benchmark under headless sway: ``python -m benchmarks.on_wayland memory``."""

import os
import subprocess
import sys

from tests.support.wayland import sway


def main() -> None:
    name, *arguments = sys.argv[1:]
    with sway((2000, 1200), 1) as screen:
        command = [sys.executable, "-m", f"benchmarks.{name}", *arguments]
        subprocess.run(command, env=os.environ | screen.variables, check=True)


if __name__ == "__main__":
    main()
