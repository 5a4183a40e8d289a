"""Daily deals and ladder matches, played quickly."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random
from unittest import mock

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import Game, Phase, Record, view
from spades_desktop.play.daily import daily_lineup
from spades_desktop.play.ladder import RUNG_RULES, shortened_rules
from spades_desktop.storage.occasions import DAILY_HANDS, DAILY_RULES, Daily, Rung, daily_number
from tests.support.saved_games import put_game

TODAY = date(2026, 12, 31)


def by_rule_of_thumb(character, seen, seed):
    """A sound bid, and then cards at random: quick, and different for each character and seed."""
    if seen.phase is Phase.PLAY:
        return Random(f"{character}/{seed}").choice(seen.legal)
    return decide(Level.EASY, seen, seed)


@contextmanager
def quick_characters():
    with (
        mock.patch("spades_desktop.play.turns.decide_as", by_rule_of_thumb),
        mock.patch("spades_desktop.play.duplicate.decide_as", by_rule_of_thumb),
    ):
        yield


@contextmanager
def on(day):
    with mock.patch("spades_desktop.play.daily.today", lambda: day):
        yield


@cache
def daily_record(day, hands=DAILY_HANDS, level=Level.EASY):
    game = Game(Record(DAILY_RULES))
    for _ in range(hands):
        game, _ = game.deal_next(daily_number(day))
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(level, view(game.state, seat), 0))
    return game.record


def put_daily(folder, day, hands=DAILY_HANDS, name=None, **fields):
    lineup = daily_lineup(day)
    partner, opponents = lineup.levels()
    table = {"characters": lineup, "partner": partner, "opponents": opponents}
    fields = {"record": daily_record(day, hands), "occasion": Daily(day), **table, **fields}
    return put_game(folder, name or f"daily-{day}", seed=daily_number(day), moves=0, **fields)


def put_rung(folder, rival, seed, **fields):
    """One hand stands for the match."""
    rules = replace(shortened_rules(RUNG_RULES[rival]), hand_limit=1)
    return put_game(folder, f"{rival}-{seed}", rules, seed, occasion=Rung(rival), **fields)
