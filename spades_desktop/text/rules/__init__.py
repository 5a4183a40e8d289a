"""A set of rules in plain words: its name, its summary and its page."""

from spades_desktop.text.rules.names import UNNAMED, rules_name, rules_names, shipped_sets
from spades_desktop.text.rules.page import sections
from spades_desktop.text.rules.summary import highlights, length, summary
from spades_desktop.text.rules.variants import INTRODUCED, in_three_lines

__all__ = [
    "INTRODUCED",
    "UNNAMED",
    "highlights",
    "in_three_lines",
    "length",
    "rules_name",
    "rules_names",
    "sections",
    "shipped_sets",
    "summary",
]
