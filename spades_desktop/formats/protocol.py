"""The bot protocol: a ``View`` as one line of JSON, and back."""

import json
from collections.abc import Sequence
from dataclasses import replace

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Bid,
    BlindSix,
    Deal,
    Deck,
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
    view,
)
from spades_desktop.engine.game import after_implied_look
from spades_desktop.formats.notation import (
    parse_card,
    parse_move,
    parse_seat,
    parse_seated_move,
    seated_move,
)
from spades_desktop.formats.possible import is_possible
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

_Moves = Sequence[tuple[Seat, Move]]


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

    lent = _lowest_club_with_the_leader(rules.deck, seat, moves)
    opening = begin(rules, dealer, lent, totals, hand_number)[0]
    state = _replayed(opening, seat, hand or (), moves, lent)
    if hand is not None and seat in state.face_down:
        state = apply(state, seat, Look())[0]
    elif _partner_has_looked(view(state, seat), keys.get("legal")):
        state = apply(state, seat.partner, Look())[0]
    seen = replace(view(state, seat), hand=hand)
    if state.turn is not seat:
        raise Unreadable(_("it is not {seat}'s turn", seat=seat.title))
    if (hand is None) != (seat in state.face_down) or not is_possible(seen):
        raise Unreadable(_("the hand and the moves do not fit any deal"))
    return seen


def _partner_has_looked(seen: View, listed: object) -> bool:
    """A line has no looks. One by the partner shows as a Blind Six that ``legal`` leaves out."""
    if listed is None or not {Look(), BlindSix()} <= set(seen.legal):
        return False
    moves = [parse_move(text, seen.rules.deck) for text in convert(listed, list[str], "legal")]
    return BlindSix() not in moves


def _replayed(state: State, viewer: Seat, hand: Hand, moves: _Moves, lent: Deal) -> State:
    """Replay without the deal: on top of ``lent``, a seat is lent what its move shows it held."""
    deck = state.rules.deck
    for index, (seat, move) in enumerate(moves):
        held: Hand = ()
        if isinstance(move, Bid) and state.rules.bids_count_trumps:
            held = deck.cards[: min(move.tricks, HAND_SIZE)]  # a deck begins with its trumps
        elif isinstance(move, Pass):
            move = move if move.cards else Pass(deck.cards[: state.cards_to_pass(seat)])
            held = move.cards
        elif isinstance(move, Play):
            held = tuple(m.card for s, m in moves[index:] if s is seat and isinstance(m, Play))
            held += hand if seat is viewer else ()
        hands = (held,) * len(SEATS) if isinstance(move, Play) else _with(lent, seat, held)
        try:
            state = replace(state, hands=hands)
            state = apply(after_implied_look(state, seat, move), seat, move)[0]
        except IllegalMove as error:
            raise IllegalRecord(
                error.refusal, state.hand_number, (index + 1, *moves[index])
            ) from None
    return state


def _lowest_club_with_the_leader(deck: Deck, viewer: Seat, moves: _Moves) -> Deal:
    """Where that card leads, the engine looks for its holder as the play begins."""
    leader = next((seat for seat, move in moves if isinstance(move, Play)), viewer)
    return _with(((),) * len(SEATS), leader, (deck.lowest_club,))


def _with(hands: Deal, seat: Seat, cards: Hand) -> Deal:
    return tuple(hands[other] + cards if other is seat else hands[other] for other in SEATS)
