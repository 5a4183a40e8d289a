"""What a learner is told outside the lessons' own files."""

from spades_desktop.engine import Rules


def blind_nil_in_three_lines(rules: Rules) -> tuple[str, str, str]:
    """For a learner who starts a game before the lesson that teaches it."""
    return (
        "“Nil” is a bid to take no trick at all. “Blind Nil” is that bid, made before you see "
        "your cards.",
        f"It wins {rules.blind_nil} points if it holds, and loses as many if you take a trick.",
        "It usually fails. When you are asked, look at your cards unless you are far behind.",
    )
