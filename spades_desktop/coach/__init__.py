"""The analysis of a decision, and the hints and reviews that are made from it."""
