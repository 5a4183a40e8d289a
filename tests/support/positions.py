"""Views written out by hand, and positions from games between bots."""

import json
import random
from functools import cache

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_500, SEATS, Game, Record, Seat, Trick, view
from spades_desktop.formats.notation import parse_card
from spades_desktop.formats.protocol import view_from_line
from spades_desktop.formats.rules import rules_to_json
from spades_desktop.formats.totals import totals_to_json


def position(hand, bids, cards="", *, passes=(), rules=RULES_500, start=()):
    """The view of the seat on turn, which holds ``hand``. North bids and leads first."""
    calls = bids.split()
    moves = [f"{seat.name} bid {call}" for seat, call in zip(SEATS, calls, strict=False)]
    moves += passes
    trick = Trick(Seat.N)
    for code in cards.replace(",", " ").split():
        trick = Trick(trick.leader, (*trick.cards, parse_card(code, rules.deck)))
        moves.append(f"{trick.plays[-1][0].name} play {code}")
        trick = Trick(trick.winner) if len(trick.cards) == 4 else trick
    turn = SEATS[(trick.leader + len(trick.cards) + len(calls)) % 4]
    if rules.exchange and "blind" in calls and len(calls) == 4 and len(passes) < 2:
        turn = SEATS[(calls.index("blind") + 2 * len(passes)) % 4]
    line = {
        "rules": rules_to_json(rules),
        "seat": turn.name,
        "dealer": "W",
        "hand_number": 1,
        "totals": totals_to_json(Record(rules, start).start),
        "hand": hand and hand.split(),
        "moves": moves,
    }
    return view_from_line(json.dumps(line))


@cache
def bot_turns(rules, seed, start=(), slips=0.0):
    """Each state of one hand between ``medium`` bots with its move; a share of them are random."""
    rng = random.Random(seed)
    game, _ = Game(Record(rules, start)).deal_next(seed)
    turns = []
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        slipped = rng.random() < slips
        move = rng.choice(seen.legal) if slipped else decide(Level.MEDIUM, seen, seed)
        turns.append((game.state, move))
        game, _ = game.apply(seat, move)
    return tuple(turns)
