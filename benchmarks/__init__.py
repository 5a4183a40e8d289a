"""Speed, strength and endurance. Run each as ``python -m benchmarks.NAME``."""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the game; NumPy reads it once
