"""Views written out by hand, and positions from games between bots."""

import json
import random
from dataclasses import replace
from functools import cache

from spades_desktop.bots.levels import Level, decide
from spades_desktop.engine import RULES_500, SEATS, Seat, Trick, begin, shuffled_deal, view
from spades_desktop.formats.notation import parse_card, parse_move, parse_seat, seated_move
from spades_desktop.formats.protocol import view_from_line
from spades_desktop.formats.rules import rules_to_json
from spades_desktop.formats.totals import totals_to_json
from tests.support.games import new_game


def position(
    hand, bids, cards="", *, passes=(), rules=RULES_500, start=(), leader="N", hand_number=1
):
    """The view of the seat on turn, which holds ``hand``.

    North bids first. It leads too, unless the lowest club does: then ``leader`` names its holder.
    """
    calls = [parse_move(f"bid {call}", rules.deck) for call in bids.split()]
    moves = [*map(seated_move, SEATS, calls), *passes]
    trick = Trick(parse_seat(leader))
    for code in cards.replace(",", " ").split():
        trick = Trick(trick.leader, (*trick.cards, parse_card(code, rules.deck)))
        moves.append(f"{trick.plays[-1][0].name} play {code}")
        trick = Trick(trick.winner) if len(trick.cards) == 4 else trick
    totals = new_game(rules, start).totals
    table, _ = begin(rules, Seat.W, shuffled_deal(rules.deck, 0, 1), totals, hand_number)
    table = replace(table, bids=(*calls, *table.bids[len(calls) :]), trick=trick)
    table = replace(table, to_pass=table.passing_order[len(passes) :])
    line = {
        "rules": rules_to_json(rules),
        "seat": table.turn.name,
        "dealer": "W",
        "hand_number": hand_number,
        "totals": totals_to_json(totals, rules),
        "hand": hand and hand.split(),
        "moves": moves,
    }
    return view_from_line(json.dumps(line))


@cache
def bot_turns(rules, seed, start=(), slips=0.0):
    """Each state of one hand between ``medium`` bots with its move; a share of them are random."""
    rng = random.Random(seed)
    game, _ = new_game(rules, start).deal_next(seed)
    turns = []
    while (seat := game.state.turn) is not None:
        seen = view(game.state, seat)
        slipped = rng.random() < slips
        move = rng.choice(seen.legal) if slipped else decide(Level.MEDIUM, seen, seed)
        turns.append((game.state, move))
        game, _ = game.apply(seat, move)
    return tuple(turns)
