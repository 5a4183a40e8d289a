"""The game record as JSON."""

from collections import Counter
from typing import Any

from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Deal,
    Deck,
    HandRecord,
    IllegalRecord,
    Move,
    Record,
    Rules,
    Seat,
    in_order,
)
from spades_desktop.formats.notation import parse_card, parse_seat, parse_seated_move, seated_move
from spades_desktop.formats.reading import (
    Unreadable,
    convert,
    fold_keys,
    reading,
    refuse_other_keys,
    required,
    shortened,
)
from spades_desktop.formats.rules import rules_from_json, rules_to_json
from spades_desktop.formats.stray_keys import (
    refuse_stray_rules,
    refuse_stray_scores,
    refuse_strays_in_a_hand,
)
from spades_desktop.formats.totals import totals_from_json, totals_to_json
from spades_desktop.text.catalogue import _, plural

FORMAT = 1  # of a plain record
LATEST_FORMAT = 2  # a saved game's, which has the same record and more keys beside it

# A file is not a record, or its game breaks the rules.
BAD_RECORD = (Unreadable, IllegalRecord)


def record_from_json(value: object, *, one_hand_will_do: bool = False) -> Record:
    """Reads a record, without checking its moves against the rules: ``replay`` does that.

    With ``one_hand_will_do``, a deal may leave three seats' cards out. See ``one_hand.py``.
    """
    keys = fold_keys(value, _("a record"))
    version = convert(keys.get("format", FORMAT), int, "format")
    if version > LATEST_FORMAT:
        raise Unreadable(
            _("format {number} needs a newer version of Spades", number=shortened(str(version)))
        )
    if version < 1:
        raise Unreadable(_("format must be 1 or more"))
    rules = rules_from_json(required(keys, "rules"))
    refuse_stray_rules(keys, rules)
    refuse_stray_scores(keys, rules, "start")
    start = totals_from_json(keys.get("start") or {}, rules, "start")
    hands = convert(required(keys, "hands"), list[Any], "hands")
    numbered = enumerate(hands, start=1)
    return Record(rules, start, tuple(_hand(h, rules, n, one_hand_will_do) for n, h in numbered))


def record_to_json(record: Record) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "rules": rules_to_json(record.rules),
        "start": totals_to_json(record.start, record.rules),
        "hands": [hand_to_json(hand) for hand in record.hands],
    }


def hand_to_json(hand: HandRecord) -> dict[str, Any]:
    return {
        "dealer": hand.dealer.name,
        "deal": {seat.name: [card.code for card in hand.deal[seat]] for seat in SEATS},
        "moves": [seated_move(seat, move) for seat, move in hand.moves],
    }


def _hand(value: object, rules: Rules, number: int, one_will_do: bool) -> HandRecord:
    place = _("hand {number}", number=number)
    keys = fold_keys(value, place)
    others = {key: item for key, item in keys.items() if key not in ("dealer", "deal", "moves")}
    moves: list[tuple[Seat, Move]] = []
    with reading(place):
        dealer = parse_seat(convert(required(keys, "dealer"), str, "dealer"))
        deal = _deal(required(keys, "deal"), rules.deck, one_will_do)
        lines = convert(keys.get("moves") or [], list[str], "moves")
    try:
        for line in lines:
            moves.append(parse_seated_move(line, rules.deck))
    except Unreadable as error:
        raise error.at(place_of_a_move(number, len(moves) + 1, shortened(line))) from None
    with reading(place):
        refuse_strays_in_a_hand(others, moves, rules)
    return HandRecord(dealer, deal, tuple(moves))


def place_of_a_move(hand: int, number: int, move: str) -> str:
    return _("hand {hand}, move {number} ({move})", hand=hand, number=number, move=move)


def _deal(value: object, deck: Deck, one_will_do: bool) -> Deal:
    by_seat = fold_keys(value, _("the deal"))
    if any(seat.name.lower() not in by_seat for seat in SEATS):
        refuse_other_keys(value, [seat.name for seat in SEATS], _("the deal"))
    hands = []
    is_one_hand = one_will_do and sum(bool(by_seat.get(seat.name.lower())) for seat in SEATS) == 1
    for seat in SEATS:
        place = _("{seat}'s cards", seat=seat.title)
        codes = convert(by_seat.get(seat.name.lower()) or [], list[str], place)
        if len(codes) != HAND_SIZE and (codes or not is_one_hand):
            raise Unreadable(
                plural(
                    "the deal gives {seat} {count} card, not 13",
                    "the deal gives {seat} {count} cards, not 13",
                    len(codes),
                    seat=seat.title,
                )
            )
        hands.append(in_order(parse_card(code, deck) for code in codes))
    [(card, times)] = Counter(card for hand in hands for card in hand).most_common(1)
    if times > 1:
        raise Unreadable(_("the deal has {card} more than once", card=card.code))
    return tuple(hands)
