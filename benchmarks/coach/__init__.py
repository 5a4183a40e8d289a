"""Checks the coach and the rating against play. Run it as ``python -m benchmarks.coach``."""
