"""The one place that says why a move is illegal."""

from itertools import combinations

from spades_desktop.engine.cards import HAND_SIZE, Card, Suit
from spades_desktop.engine.moves import Bid, BlindNil, Call, Look, Move, Nil, Pass, Play
from spades_desktop.engine.seats import Seat
from spades_desktop.engine.table import Phase, Table

Hand = tuple[Card, ...]

_CALLS: tuple[Move, ...] = (Look(), BlindNil(), Nil(), *map(Bid, range(HAND_SIZE + 1)))
_ASKED_TO = {Phase.BIDDING: "bid", Phase.EXCHANGE: "pass cards", Phase.PLAY: "play a card"}


def why_illegal(table: Table, seat: Seat, hand: Hand | None, move: Move) -> str | None:
    """The reason, or None for a legal move. ``hand`` is None while the cards are face down."""
    phase, turn = table.phase, table.turn
    if turn is None:
        return "The hand is over"
    if isinstance(move, Look):
        return None if hand is None else f"{seat.title} has no Blind Nil to give up"
    if seat is not turn:
        return f"It is {turn.title}'s turn"
    if phase is Phase.PLAY and isinstance(move, Play):
        return _why_not_play(table, seat, hand or (), move.card)
    if phase is Phase.BIDDING and isinstance(move, Call):
        return _why_not_bid(table, seat, hand is None, move)
    if phase is Phase.EXCHANGE and isinstance(move, Pass):
        return _why_not_pass(table, seat, hand or (), move.cards)
    return f"{seat.title} must {_ASKED_TO[phase]}"


def legal_moves(table: Table, seat: Seat, hand: Hand | None) -> tuple[Move, ...]:
    """What the seat can do on its turn; nothing at other times, though it may still look."""
    if table.turn is not seat:
        return ()
    held = hand or ()
    if table.phase is Phase.PLAY:
        return tuple(Play(card) for card in held if not _why_not_play(table, seat, held, card))
    if table.phase is Phase.EXCHANGE:
        return tuple(map(Pass, combinations(held, table.rules.exchange)))
    return tuple(move for move in _CALLS if not why_illegal(table, seat, hand, move))


def why_no_blind_nil(table: Table, seat: Seat) -> str | None:
    """Why the seat could not bid Blind Nil even if it had not looked."""
    rules = table.rules
    if rules.blind_nil is None:
        return "These rules have no Blind Nil"
    if table.bids[seat] is not None:
        return f"{seat.title} has already bid"
    behind = table.points_behind(seat.team)
    if rules.blind_nil_behind is not None and behind < rules.blind_nil_behind:
        return f"Only a team {rules.blind_nil_behind} or more behind may bid Blind Nil"
    one_a_team = rules.blind_nils_per_team == 1 or rules.exchange
    if one_a_team and isinstance(table.bids[seat.partner], BlindNil):
        return "Only one player in a team may bid Blind Nil"
    return None


def _why_not_bid(table: Table, seat: Seat, face_down: bool, call: Call) -> str | None:
    rules = table.rules
    if isinstance(call, BlindNil):
        looked = None if face_down else f"{seat.title} has seen the cards, so cannot bid Blind Nil"
        return why_no_blind_nil(table, seat) or looked
    if face_down:
        return f"{seat.title} must look at the cards first"
    if isinstance(call, Nil):
        return "These rules have no Nil" if rules.nil is None else None
    partners = table.bids[seat.partner]
    summed = rules.contract == "sum"
    room = HAND_SIZE - (partners.tricks if summed and isinstance(partners, Bid) else 0)
    no_other_bid_left = room < rules.min_bid and rules.nil is None
    if no_other_bid_left and call.tricks == 0:
        return None
    if not rules.min_bid <= call.tricks <= HAND_SIZE:
        return f"A bid must be from {rules.min_bid} to {HAND_SIZE}"
    if call.tricks > room:
        return f"A team cannot bid more than {HAND_SIZE} tricks"
    return None


def _why_not_pass(table: Table, seat: Seat, hand: Hand, cards: Hand) -> str | None:
    count = table.rules.exchange
    if len(cards) != count or len(set(cards)) != count:
        return f"{seat.title} must pass {'1 card' if count == 1 else f'{count} different cards'}"
    missing = next((card for card in cards if card not in hand), None)
    return missing and f"{seat.title} does not hold {missing.code}"


def _why_not_play(table: Table, seat: Seat, hand: Hand, card: Card) -> str | None:
    if card not in hand:
        return f"{seat.title} does not hold {card.code}"
    led = table.trick.led
    if card.suit is led:
        return None
    if led and any(held.suit is led for held in hand):
        return f"{seat.title} must follow {led.plural}"
    if card.suit is not Suit.SPADES or all(held.suit is Suit.SPADES for held in hand):
        return None
    if not table.tricks and not table.rules.first_trick_spades:
        return "No spade may be played on the first trick"
    if not led and table.rules.must_break_spades and not table.spades_broken:
        return "Spades cannot be led until they are broken"
    return None
