"""The bot protocol: a ``View`` as one line of JSON, and back."""

import json
from dataclasses import replace

from spades_desktop.engine import BlindSix, Look, View, apply, in_order, view
from spades_desktop.formats.notation import (
    parse_card,
    parse_move,
    parse_seat,
    parse_seated_move,
    seated_move,
)
from spades_desktop.formats.possible import NoSuchDeal, is_possible, replay_without_a_deal
from spades_desktop.formats.reading import (
    Unreadable,
    convert,
    fold_keys,
    parse_json,
    refuse_outside,
    required,
)
from spades_desktop.formats.rules import rules_from_json, rules_to_json, standard_name
from spades_desktop.formats.stray_keys import refuse_stray_rules, refuse_stray_scores
from spades_desktop.formats.totals import MAX_NUMBER, totals_from_json, totals_to_json
from spades_desktop.text.catalogue import _


def view_to_line(seen: View) -> str:
    return json.dumps(
        {
            "rules": standard_name(seen.rules) or rules_to_json(seen.rules),
            "seat": seen.seat.name,
            "dealer": seen.dealer.name,
            "hand_number": seen.hand_number,
            "totals": totals_to_json(seen.totals, seen.rules),
            "hand": None if seen.hand is None else [card.code for card in seen.hand],
            "moves": [seated_move(seat, move) for seat, move in seen.moves],
            "legal": [str(move) for move in seen.legal],
        }
    )


def view_from_line(line: bytes | str) -> View:
    """The view of a seat on turn. Raises one of ``BAD_RECORD``, also if no deal leads to it."""
    keys = fold_keys(parse_json(line), _("a line"))
    rules = rules_from_json(required(keys, "rules"))
    seat, dealer = (parse_seat(convert(required(keys, k), str, k)) for k in ("seat", "dealer"))
    refuse_stray_rules(keys, rules)
    refuse_stray_scores(keys, rules, "totals")
    totals = totals_from_json(keys.get("totals") or {}, rules, "totals")
    number_matters = rules.hand_limit or rules.first_hand_bids_itself
    number = required(keys, "hand_number") if number_matters else keys.get("hand_number", 1)
    hand_number = convert(number, int, "hand_number")
    refuse_outside("hand_number", hand_number, 1, MAX_NUMBER)
    hand = None
    if (codes := required(keys, "hand")) is not None:
        hand = in_order(parse_card(code, rules.deck) for code in convert(codes, list[str], "hand"))
    lines = convert(required(keys, "moves"), list[str], "moves")
    moves = [parse_seated_move(text, rules.deck) for text in lines]

    state = replay_without_a_deal(rules, dealer, totals, hand_number, seat, hand or (), moves)
    if hand is not None and seat in state.face_down:
        state = apply(state, seat, Look())[0]
    elif _partner_has_looked(view(state, seat), keys.get("legal")):
        state = apply(state, seat.partner, Look())[0]
    seen = replace(view(state, seat), hand=hand)
    if state.turn is not seat:
        raise Unreadable(_("it is not {seat}'s turn", seat=seat.title))
    if (hand is None) != (seat in state.face_down) or not is_possible(seen):
        raise NoSuchDeal
    return seen


def _partner_has_looked(seen: View, listed: object) -> bool:
    """Whether the partner has looked, which shows only as Blind Six missing from ``legal``."""
    if listed is None or not {Look(), BlindSix()} <= set(seen.legal):
        return False
    moves = [parse_move(text, seen.rules.deck) for text in convert(listed, list[str], "legal")]
    return BlindSix() not in moves
