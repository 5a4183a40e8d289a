"""The bot protocol: a ``View`` as one line of JSON, and back."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    SUITS,
    Hand,
    IllegalMove,
    IllegalRecord,
    Look,
    Move,
    Pass,
    Play,
    Seat,
    State,
    View,
    apply,
    begin,
    in_order,
    unseen_cards,
    view,
    voids,
)
from spades_desktop.engine.game import after_implied_look
from spades_desktop.formats.notation import parse_card, parse_seat, parse_seated_move, seated_move
from spades_desktop.formats.reading import Unreadable, convert, fold_keys, parse_json, required
from spades_desktop.formats.rules import rules_from_json, rules_to_json, standard_name
from spades_desktop.formats.totals import MAX_NUMBER, totals_from_json, totals_to_json

_Moves = Sequence[tuple[Seat, Move]]


def view_to_line(seen: View) -> str:
    return json.dumps(
        {
            "rules": standard_name(seen.rules) or rules_to_json(seen.rules),
            "seat": seen.seat.name,
            "dealer": seen.dealer.name,
            "hand_number": seen.hand_number,
            "totals": totals_to_json(seen.totals),
            "hand": None if seen.hand is None else [card.code for card in seen.hand],
            "moves": [seated_move(seat, move) for seat, move in seen.moves],
            "legal": [str(move) for move in seen.legal],
        }
    )


def view_from_line(line: bytes | str) -> View:
    """The view of a seat on turn. Raises one of ``BAD_RECORD``, also if no deal leads to it."""
    keys = fold_keys(parse_json(line), "a line")
    rules = rules_from_json(required(keys, "rules"))
    seat, dealer = (parse_seat(convert(required(keys, k), str, k)) for k in ("seat", "dealer"))
    totals = totals_from_json(keys.get("totals") or {}, rules, "totals")
    number = required(keys, "hand_number") if rules.hand_limit else keys.get("hand_number", 1)
    hand_number = convert(number, int, "hand_number")
    if not 1 <= hand_number <= MAX_NUMBER:
        raise Unreadable(f"hand_number must be from 1 to {MAX_NUMBER}")
    hand = None
    if (codes := required(keys, "hand")) is not None:
        hand = in_order(parse_card(code, rules.deck) for code in convert(codes, list[str], "hand"))
    lines = convert(required(keys, "moves"), list[str], "moves")
    moves = [parse_seated_move(text, rules.deck) for text in lines]

    opening, _ = begin(rules, dealer, ((),) * 4, totals, hand_number)
    state = _replayed(opening, seat, hand or (), moves)
    if hand is not None and seat in state.face_down:
        state, _ = apply(state, seat, Look())
    seen = replace(view(state, seat), hand=hand)
    if state.turn is not seat:
        raise Unreadable(f"it is not {seat.title}'s turn")
    if (hand is None) != (seat in state.face_down) or not _is_possible(seen):
        raise Unreadable("the hand and the moves do not fit any deal")
    return seen


def _replayed(state: State, viewer: Seat, hand: Hand, moves: _Moves) -> State:
    """Replay without the deal: each seat is lent the cards that it is known to hold."""
    deck, exchange = state.rules.deck, state.rules.exchange
    for index, (seat, move) in enumerate(moves):
        held: Hand = ()
        if isinstance(move, Pass):
            move = move if move.cards else Pass(deck.cards[:exchange])
            held = move.cards
        elif isinstance(move, Play):
            held = tuple(m.card for s, m in moves[index:] if s is seat and isinstance(m, Play))
            held += hand if seat is viewer else ()
        try:
            state = replace(state, hands=(held,) * 4)
            state, _ = apply(after_implied_look(state, seat, move), seat, move)
        except IllegalMove as error:
            raise IllegalRecord(
                error.refusal, state.hand_number, (index + 1, *moves[index])
            ) from None
    return state


def _is_possible(seen: View) -> bool:
    """Whether the cards that the seat cannot see can be shared among the others."""
    if seen.hand is None:
        return True
    played = {card: seat for seat, card in seen.plays}
    known = [*seen.hand, *played]
    partner = seen.seat.partner
    if (
        len(seen.hand) != seen.cards_held(seen.seat)
        or len(set(known)) != len(seen.hand) + 4 * len(seen.tricks) + len(seen.trick.cards)
        or any(card in seen.hand or played.get(card, partner) != partner for card in seen.passed)
        or any(card not in seen.hand and played.get(card) != seen.seat for card in seen.received)
    ):
        return False
    lacking, unseen = voids(seen), unseen_cards(seen)
    with_partner = [card for card in seen.passed if card in unseen]
    room = {seat: HAND_SIZE - list(played.values()).count(seat) for seat in SEATS}
    room[seen.seat] = 0
    room[partner] -= len(with_partner)
    if room[partner] < 0 or any(card.suit in lacking[partner] for card in with_partner):
        return False
    # Hall's condition: every set of suits has room with the seats that may hold one of them.
    return all(
        sum(card.suit in suits for card in unseen if card not in with_partner)
        <= sum(room[seat] for seat in SEATS if not lacking[seat].issuperset(suits))
        for size in range(1, len(SUITS) + 1)
        for suits in combinations(SUITS, size)
    )
