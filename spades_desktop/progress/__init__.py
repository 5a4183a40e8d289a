"""All that is worked out from the games: the history, rating, statistics, honours and drills."""
