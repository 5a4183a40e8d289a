"""How far the player has come on the ladder, and the honours won."""

from collections.abc import Collection, Iterable

from spades_desktop.bots.characters import Character
from spades_desktop.play.kinds.ladder import RIVALS
from spades_desktop.progress.honours import Honour
from spades_desktop.progress.summary import Summary


def matches(games: Iterable[Summary]) -> list[tuple[Character, Summary]]:
    return [(rival, game) for game in games if (rival := game.kind.ladder_rival) and game.is_own]


def best_wins(games: Iterable[Summary]) -> dict[Character, Summary]:
    """The best win against each rival: unassisted if there is one, and then by the most points."""
    ranked = sorted(games, key=lambda game: (not game.assisted, game.us - game.them))
    return {rival: game for rival, game in matches(ranked) if game.won}


def next_rival(beaten: Collection[Character]) -> Character | None:
    return next((rival for rival in RIVALS if rival not in beaten), None)


def honours_won(games: Iterable[Summary]) -> dict[Honour, list[Summary]]:
    """Each honour that was won, with the games that won it, oldest first."""
    eligible = sorted((game for game in games if not game.kept_apart), key=lambda g: g.updated)
    won: dict[Honour, list[Summary]] = {}
    for game in eligible:
        for honour in game.honours:
            won.setdefault(honour, []).append(game)
    first_wins = {rival: game for rival, game in matches(reversed(eligible)) if game.won}
    if len(first_wins) == len(RIVALS):
        won[Honour.TOP_OF_THE_LADDER] = [max(first_wins.values(), key=lambda game: game.updated)]
    return won
