"""What really happens: what a weaker South loses, and how often the stated chances come true."""

import random
from collections import defaultdict

import numpy as np

from benchmarks.coach.games import bot, hands_of, hard, played, rule_set_of
from spades_desktop.bots.levels import Level, seed_for
from spades_desktop.bots.neural.positions import sides_in_order
from spades_desktop.bots.neural.ranking import ranked_moves
from spades_desktop.bots.neural.weights import shipped_network
from spades_desktop.coach.candidates import candidates
from spades_desktop.coach.deals import deals_for
from spades_desktop.coach.judge import chances_of
from spades_desktop.coach.outcomes import play_out
from spades_desktop.coach.reasons import Measure
from spades_desktop.coach.review import turns
from spades_desktop.engine import Phase, Seat, apply, view
from spades_desktop.play.reviews import margin_of

WEAKER = (Level.MEDIUM, Level.EASY)
POSITIONS_A_HAND = 3  # at which the move that was made is checked, as its outcome is known
WITH_ANOTHER_MOVE = 0.4  # the share of the hands in which any one row of the board is checked too
DEALS = 80  # the fewest that an analysis uses
EARLY_TRICKS = 8  # the deals are drawn in another way after these


def one_game(number):
    found, rng = defaultdict(list), random.Random(number)
    for index, (dealt, game) in enumerate(hands_of(number)):
        for level in WEAKER:
            again = played(dealt, {Seat.S: bot(level)})
            lost = margin(game) - margin(again)
            found[f"really loses {level}"].append((rule_set_of(number), lost))
        with_a_choice = [turn for turn in turns(game, -1) if turn.is_a_choice]
        chosen = rng.sample(with_a_choice, POSITIONS_A_HAND)
        checked = [(turn.seen, turn.move, game.state) for turn in chosen]
        if rng.random() < WITH_ANOTHER_MOVE:
            checked.append(any_row(rng.choice(with_a_choice), rng))
        for each in checked:
            note_chances(found, *each, f"{number}/{index}", rule_set_of(number))
    return found


def margin(game):
    points = [sheet.points for sheet in game.state.result.sheets]
    return margin_of(game.record.rules, points, Seat.S)


def any_row(turn, rng):
    """A move from the analysis board, and the end to which ``hard`` then plays the real cards."""
    seen = turn.seen
    move = rng.choice(candidates(seen, ranked_moves(shipped_network(seen.rules), seen)))
    state, _ = apply(turn.state, seen.seat, move)
    while (seat := state.turn) is not None:
        state, _ = apply(state, seat, hard(view(state, seat)))
    return seen, move, state


def note_chances(found, seen, move, state, deal, rule_set):
    """Notes the chances stated for a move, beside the ``state`` in which its hand really ended."""
    outcomes = stated_outcomes(seen, move)
    chances = chances_of(seen, move, outcomes, 0, outcomes.win.mean(axis=2))
    for kind, chance, came_true in statements(seen, chances, state):
        found["hand chances"].append((kind, stage_of(seen), deal, chance, came_true))
    note_endings(found, seen, outcomes, state, deal)
    own, (first, *rest) = seen.rules.side_of(seen.seat), sides_in_order(state)
    next_order = [*rest, first]
    totals = [state.result.sheets[side].total for side in next_order]
    standing = [each.score for each in totals], [each.bags for each in totals], state.hand_number
    found["game chances"].append(
        (deal, rule_set, chances.win[own], next_order.index(own), standing)
    )


def stated_outcomes(seen, move):
    network = shipped_network(seen.rules)
    held = deals_for(network, seen, DEALS, np.random.default_rng(seed_for(seen)))
    return play_out(network, seen, [move], held)


def note_endings(found, seen, outcomes, state, deal):
    own, winner = seen.rules.side_of(seen.seat), state.result.winner
    endings = {Measure.WINS: winner is own, Measure.LOSES: winner not in (None, own)}
    for measure, came_true in endings.items():
        if share := float(outcomes.measured(measure, own, outcomes.lead).mean()):
            found["ending chances"].append((deal, share, came_true))


def stage_of(seen):
    if seen.phase is not Phase.PLAY:
        return "before play"
    return "early" if len(seen.tricks) < EARLY_TRICKS else "late"


def statements(seen, chances, end):
    """Each chance and whether it came true, as the coach words it: a rival is set, or breaks."""
    own = seen.rules.side_of(seen.seat)
    for side in seen.rules.sides:
        sheet, made = end.result.sheets[side], chances.made[side]
        if sheet.contract and (seen.tricks_needed(side) or not seen.contract(side)):
            yield ("make", made, sheet.made) if side is own else ("set", 1 - made, not sheet.made)
        if chances.penalty[side]:
            yield "penalty", chances.penalty[side], sheet.penalty < 0
    for seat, holds in chances.nils.items():
        if not seen.taken[seat]:
            held = not end.taken[seat]
            yield ("nil", holds, held) if seat in own.seats else ("break", 1 - holds, not held)
