"""From how often a thing happened in the sampled deals, to the chance that the coach states.

The deals allow for players who bid and play oddly, so they vary more than real ones, and what is
likely in them is likelier still. ``python -m benchmarks.coach`` prints the power that fits best.
"""

ODDS_POWER = 1.11


def stated_chance(share: float, power: float = ODDS_POWER) -> float:
    """
    >>> [round(stated_chance(share, 1.15), 2) for share in (0, 0.25, 0.5, 0.9, 1)]
    [0.0, 0.22, 0.5, 0.93, 1.0]
    """
    happens, fails = float(share) ** power, float(1 - share) ** power
    return float(happens / (happens + fails))
