"""A set of rules in plain words: its name, its summary and its page."""

from spades_desktop.text.rules.names import SHIPPED_SETS, UNNAMED, rules_name, rules_names
from spades_desktop.text.rules.page import ORIGIN, sections
from spades_desktop.text.rules.summary import highlights, summary
from spades_desktop.text.rules.variants import in_three_lines, tagline

__all__ = [
    "ORIGIN",
    "SHIPPED_SETS",
    "UNNAMED",
    "highlights",
    "in_three_lines",
    "rules_name",
    "rules_names",
    "sections",
    "summary",
    "tagline",
]
