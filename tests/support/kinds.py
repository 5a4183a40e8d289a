"""Daily deals and ladder matches, played quickly."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random
from unittest import mock

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import Game, Phase, Record, view
from spades_desktop.play.kinds import Daily, LadderMatch
from spades_desktop.play.kinds.daily import DAILY_HANDS, DAILY_RULES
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
    with mock.patch("spades_desktop.progress.daily.today", lambda: day):
        yield


@cache
def daily_record(day, hands=DAILY_HANDS, level=Level.EASY):
    game = Game(Record(DAILY_RULES))
    for _ in range(hands):
        game, _ = game.deal_next(Daily(day).number)
        while (seat := game.state.turn) is not None:
            game, _ = game.apply(seat, decide(level, view(game.state, seat), 0))
    return game.record


def put_daily(folder, day, hands=DAILY_HANDS, name=None, **fields):
    new, record = Daily(day).new_game(), daily_record(day, hands)
    fields = {"record": record, "kind_json": new.kind_json, "seating": new.seating, **fields}
    return put_game(folder, name or f"daily-{day}", seed=new.seed, moves=0, **fields)


def put_ladder_match(folder, rival, seed, **fields):
    """One hand stands for the match."""
    rules = replace(LadderMatch(rival).rules, hand_limit=1)
    return put_game(folder, f"{rival}-{seed}", rules, seed, kind_json={"ladder": rival}, **fields)
