"""Partnership Spades for the desktop."""

__version__ = "1.3.0"
