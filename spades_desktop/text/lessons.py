"""What a learner is told outside the lessons' own files."""

from spades_desktop.engine import Rules
from spades_desktop.text.catalogue import (
    _,
    plural,
)


def blind_nil_in_three_lines(rules: Rules) -> tuple[str, str, str]:
    """Explains Blind Nil to a learner who starts a game before the lesson that teaches it."""
    return (
        _(
            "“Nil” is a bid to take no trick at all. “Blind Nil” is that bid, made before you see "
            "your cards."
        ),
        plural(
            "It wins {count} point if it holds, and loses as many if you take a trick.",
            "It wins {count} points if it holds, and loses as many if you take a trick.",
            rules.blind_nil or 0,
        ),
        _("It usually fails. When you are asked, look at your cards unless you are far behind."),
    )
