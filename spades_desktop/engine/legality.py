"""The one place that says why a move is illegal."""

from itertools import combinations

from spades_desktop.engine.cards import HAND_SIZE, Card, Suit, count_trumps
from spades_desktop.engine.moves import Bid, BlindNil, BlindSix, Call, Look, Move, Nil, Pass, Play
from spades_desktop.engine.refusals import Cause, Refusal
from spades_desktop.engine.seats import Seat
from spades_desktop.engine.table import Phase, Table
from spades_desktop.engine.tricks import beats

Hand = tuple[Card, ...]

_CALLS: tuple[Move, ...] = (Look(), BlindNil(), BlindSix(), Nil(), *map(Bid, range(HAND_SIZE + 1)))
_TO_DO = {
    Phase.BIDDING: Cause.MUST_BID,
    Phase.EXCHANGE: Cause.MUST_PASS,
    Phase.PLAY: Cause.MUST_PLAY,
}
# Listing the legal cards meets these at every turn, so they are made once.
_MUST_FOLLOW = {
    (seat, suit): Refusal(Cause.MUST_FOLLOW, seat, suit=suit) for seat in Seat for suit in Suit
}


def why_illegal(
    table: Table, seat: Seat, hand: Hand | None, move: Move, *, partner_looked: bool
) -> Refusal | None:
    """Why the move is illegal, or None. ``hand`` is None while the cards are face down."""
    phase, turn = table.phase, table.turn
    if turn is None:
        return Refusal(Cause.HAND_OVER)
    if isinstance(move, Look):
        if hand is not None:
            return Refusal(Cause.NOTHING_TO_LOOK_AT, seat)
        return _why_bound_to_blind_six(table, seat)
    if seat is not turn:
        return Refusal(Cause.OUT_OF_TURN, turn)
    if phase is Phase.PLAY and isinstance(move, Play):
        return _why_not_play(table, seat, hand or (), move.card)
    if phase is Phase.BIDDING and isinstance(move, BlindSix):
        looked = Refusal(Cause.TEAM_HAS_LOOKED) if hand is not None or partner_looked else None
        return why_no_blind_six(table, seat) or looked
    if phase is Phase.BIDDING and isinstance(move, Call):
        return _why_not_bid(table, seat, hand, move)
    if phase is Phase.EXCHANGE and isinstance(move, Pass):
        return _why_not_pass(table, seat, hand or (), move.cards)
    if table.bids_itself and isinstance(move, Call):
        return Refusal(Cause.NO_BIDS)
    return Refusal(_TO_DO[phase], seat)


def legal_moves(
    table: Table, seat: Seat, hand: Hand | None, *, partner_looked: bool
) -> tuple[Move, ...]:
    """What the seat can do on its turn; nothing at other times, though it may still look."""
    if table.turn is not seat:
        return ()
    held = hand or ()
    if table.phase is Phase.PLAY:
        return tuple(Play(card) for card in held if not _why_not_play(table, seat, held, card))
    if table.phase is Phase.EXCHANGE:
        return tuple(map(Pass, combinations(held, table.cards_to_pass(seat))))
    return tuple(
        move
        for move in _CALLS
        if not why_illegal(table, seat, hand, move, partner_looked=partner_looked)
    )


def why_no_blind_nil(table: Table, seat: Seat) -> Refusal | None:
    """Why the seat could not bid Blind Nil even if it had not looked."""
    rules = table.rules
    if rules.blind_nil is None:
        return Refusal(Cause.NO_BLIND_NIL)
    if table.bids_itself:
        return Refusal(Cause.NO_BIDS)
    if table.bids[seat] is not None:
        return Refusal(Cause.HAS_BID, seat)
    gap = rules.blind_nil_behind
    if gap is not None and table.points_behind(rules.side_of(seat)) < gap:
        cause = Cause.NOT_FAR_BEHIND if rules.partners else Cause.NOT_FAR_BEHIND_THE_LEADER
        return Refusal(cause, number=gap)
    one_a_team = rules.blind_nils_per_team == 1 or rules.exchange
    if one_a_team and isinstance(table.partners_call(seat), BlindNil):
        return Refusal(Cause.PARTNER_IS_BLIND)
    return None


def why_no_blind_six(table: Table, seat: Seat) -> Refusal | None:
    """Why the seat could not call Blind Six in its turn even if neither partner had looked."""
    gap = table.rules.blind_six
    if gap is None:
        return Refusal(Cause.NO_BLIND_SIX)
    if table.bids_itself:
        return Refusal(Cause.NO_BIDS)
    if table.bids[seat] is not None:
        return Refusal(Cause.HAS_BID, seat)
    if table.points_behind(seat.team) < gap:
        return Refusal(Cause.NOT_FAR_BEHIND_FOR_SIX, number=gap)
    if table.partners_call(seat) not in (None, BlindSix()):
        return Refusal(Cause.SIX_IS_THE_FIRST_BIDDERS)
    return None


def _why_bound_to_blind_six(table: Table, seat: Seat) -> Refusal | None:
    bound = isinstance(table.partners_call(seat), BlindSix)
    return Refusal(Cause.MUST_JOIN_BLIND_SIX, seat) if bound else None


def _why_not_bid(table: Table, seat: Seat, hand: Hand | None, call: Call) -> Refusal | None:
    if refusal := _why_bound_to_blind_six(table, seat):
        return refusal
    rules, partners = table.rules, table.partners_call(seat)
    if isinstance(call, BlindNil):
        looked = None if hand is None else Refusal(Cause.HAS_LOOKED, seat)
        return why_no_blind_nil(table, seat) or looked
    if hand is None:
        return Refusal(Cause.MUST_LOOK, seat)
    if rules.bids_count_trumps:
        return _why_not_bid_trumps(table, seat, count_trumps(hand), call)
    if rules.bidding == "suicide" and type(call) is type(partners):
        return Refusal(
            Cause.MUST_BID_NIL if isinstance(call, Bid) else Cause.MUST_BID_A_NUMBER, seat
        )
    if isinstance(call, Nil):
        return Refusal(Cause.NO_NIL) if rules.nil is None else None
    summed = rules.contract == "sum"
    room = HAND_SIZE - (partners.tricks if summed and isinstance(partners, Bid) else 0)
    no_other_bid_left = room < rules.min_bid and rules.nil is None
    if no_other_bid_left and call.tricks == 0:
        return None
    if not rules.min_bid <= call.tricks <= HAND_SIZE:
        return Refusal(Cause.BID_OUT_OF_RANGE, number=rules.min_bid)
    return Refusal(Cause.TEAM_OVERBIDS) if call.tricks > room else None


def _why_not_bid_trumps(table: Table, seat: Seat, trumps: int, call: Bid | Nil) -> Refusal | None:
    if not trumps:
        return None if isinstance(call, Nil) else Refusal(Cause.NO_TRUMPS_TO_BID, seat)
    if call == Bid(trumps):
        return None
    if table.rules.bidding == "mirror":
        return Refusal(Cause.MUST_BID_TRUMPS, seat, trumps)
    return None if isinstance(call, Nil) else Refusal(Cause.MUST_BID_TRUMPS_OR_NIL, seat, trumps)


def _why_not_pass(table: Table, seat: Seat, hand: Hand, cards: Hand) -> Refusal | None:
    count = table.cards_to_pass(seat)
    if len(cards) != count or len(set(cards)) != count:
        return Refusal(Cause.WRONG_NUMBER_PASSED, seat, count)
    missing = next((card for card in cards if card not in hand), None)
    return missing and Refusal(Cause.NOT_HELD, seat, card=missing)


def _why_not_play(table: Table, seat: Seat, hand: Hand, card: Card) -> Refusal | None:
    if card not in hand:
        return Refusal(Cause.NOT_HELD, seat, card=card)
    rules, led = table.rules, table.trick.led
    if led and card.suit is not led and any(held.suit is led for held in hand):
        return _MUST_FOLLOW[seat, led]
    if led and rules.has_duty:
        return _why_short_of_duty(table, seat, hand, card)
    if card.suit is led:
        if rules.first_lead != "all-low-clubs" or table.tricks:
            return None
        club = min(held for held in hand if held.suit is led)
        return None if card == club else Refusal(Cause.MUST_PLAY_LOW_CLUB, seat, card=club)
    if rules.low_club_leads and not (led or table.tricks):
        club = rules.deck.lowest_club
        return None if card == club else Refusal(Cause.MUST_LEAD_LOW_CLUB, seat, card=club)
    if card.suit is not Suit.SPADES or all(held.suit is Suit.SPADES for held in hand):
        return None
    if not table.tricks and not rules.first_trick_spades:
        return Refusal(Cause.SPADE_ON_FIRST_TRICK)
    if not led and rules.must_break_spades and not table.spades_broken:
        return Refusal(Cause.SPADES_UNBROKEN)
    return None


def _why_short_of_duty(table: Table, seat: Seat, hand: Hand, card: Card) -> Refusal | None:
    """Judges a card that follows suit if the hand can, under a duty to win the trick."""
    led, best = table.trick.led, table.trick.best
    if beats(card, best):
        return None
    if card.suit is led:
        can_beat = any(held.suit is led and beats(held, best) for held in hand)
        return Refusal(Cause.MUST_BEAT, seat, card=best) if can_beat else None
    if best.suit is Suit.SPADES and any(beats(held, best) for held in hand):
        return Refusal(Cause.MUST_OVERTRUMP, seat, card=best)
    any_trump_is_due = best.suit is not Suit.SPADES or table.rules.must_beat == "always-trump"
    if any_trump_is_due and card.suit is not Suit.SPADES and count_trumps(hand):
        return Refusal(Cause.MUST_TRUMP, seat, suit=led)
    return None
