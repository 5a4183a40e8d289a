"""``hard`` and ``expert``: a self-taught network, and search with it over sampled deals."""
