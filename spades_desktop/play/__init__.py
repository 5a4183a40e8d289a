"""A match without a window: seats, kinds, turns, undo, hints and workers."""
