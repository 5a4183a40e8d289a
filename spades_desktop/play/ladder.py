"""The ladder's twelve matches, and the honours."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from enum import Enum, auto

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import (
    JOKERS_AND_DEUCES,
    MIRROR,
    RULES_250,
    RULES_500,
    SOLO,
    SUICIDE,
    WHIZ,
    Rules,
)
from spades_desktop.storage import Summary
from spades_desktop.storage.feats import Feat
from spades_desktop.storage.occasions import Rung

LADDER_HANDS = 4  # so that each seat deals once

# Easiest first. The first seven tour the rule sets, and the rest return to them.
RUNG_RULES = {
    Character.RABBIT: RULES_500,
    Character.DUCK: RULES_250,
    Character.PIG: WHIZ,
    Character.BEAR: JOKERS_AND_DEUCES,
    Character.CAT: SUICIDE,
    Character.BULL: SOLO,
    Character.FOX: MIRROR,
    Character.BADGER: JOKERS_AND_DEUCES,
    Character.TORTOISE: WHIZ,
    Character.OWL: RULES_250,
    Character.RAVEN: SUICIDE,
    Character.TIGER: RULES_500,
}


def shortened_rules(rules: Rules) -> Rules:
    return replace(rules, hand_limit=LADDER_HANDS)


def rung_lineup(rival: Character) -> Lineup:
    """The rival is on the left, and the other opponents are of its level. A partner is ``hard``."""
    peers = BY_LEVEL[rival.level]
    place = peers.index(rival)
    second, third = (peers[(place + step) % len(peers)] for step in (1, 2))
    if rival.level is Level.HARD or not RUNG_RULES[rival].partners:
        return Lineup(rival, third, second)
    return Lineup(rival, BY_LEVEL[Level.HARD][place], second)


def next_rival(beaten: Collection[Character]) -> Character | None:
    return next((rival for rival in RUNG_RULES if rival not in beaten), None)


class Summit(Enum):
    """The one honour that takes more than one game."""

    TOP_OF_THE_LADDER = auto()


Honour = Feat | Summit
HONOURS: tuple[Honour, ...] = (*Feat, *Summit)


def honours(games: Sequence[Summary]) -> dict[Honour, list[Summary]]:
    """Each that was won, with the games that won it, oldest first. Assisted games win none."""
    unassisted = [game for game in games if game.won is not None and not game.assisted]
    won: dict[Honour, list[Summary]] = {}
    first_wins: dict[Character, Summary] = {}
    for game in sorted(unassisted, key=lambda game: game.updated):
        for feat in game.feats:
            won.setdefault(feat, []).append(game)
        if game.won and isinstance(game.occasion, Rung):
            first_wins.setdefault(game.occasion.rival, game)
    if len(first_wins) == len(RUNG_RULES):
        won[Summit.TOP_OF_THE_LADDER] = list(first_wins.values())[-1:]
    return won
