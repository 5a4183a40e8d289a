"""Remakes the weights in ``assets``. The game never imports this package, nor torch."""

import os

# Each process keeps to one core; this must be set before NumPy and torch load.
os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"
os.environ["LRU_CACHE_CAPACITY"] = "8192"  # room for torch's plan of every matmul shape
