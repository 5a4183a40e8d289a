"""Widgets, the focus and the stack of screens."""
