"""Duplicate matches between bots, our own or outside programs."""

from spades_desktop.arena.match import Match, play_pairs
from spades_desktop.arena.outside import BotFailure
from spades_desktop.arena.players import BotSpec, parse_team
from spades_desktop.arena.summary import Estimate, SideSummary, Summary, summarise

__all__ = [
    "BotFailure",
    "BotSpec",
    "Estimate",
    "Match",
    "SideSummary",
    "Summary",
    "parse_team",
    "play_pairs",
    "summarise",
]
