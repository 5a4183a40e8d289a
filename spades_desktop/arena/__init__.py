"""Duplicate matches between bots, our own or outside programs."""

from spades_desktop.arena.match import DuplicateMatch, play_pairs
from spades_desktop.arena.outside import BotFailure
from spades_desktop.arena.players import parse_team
from spades_desktop.arena.summary import MatchFigures, SideFigures, summarise

__all__ = [
    "BotFailure",
    "DuplicateMatch",
    "MatchFigures",
    "SideFigures",
    "parse_team",
    "play_pairs",
    "summarise",
]
