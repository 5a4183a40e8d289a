"""A match without a window: seats, modes, turns, undo, hints and workers."""
