"""Advice, the reasons for a move as values, and the review of a hand."""
