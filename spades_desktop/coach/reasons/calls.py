"""Reasons for looking and bidding, and what one such move had over another."""

from spades_desktop.bots.forecast import Forecast
from spades_desktop.coach.reasons.values import CallFault, CallReason, Ground, Holding, Misbid
from spades_desktop.engine import (
    ACE,
    KING,
    SEATS,
    SUITS,
    Bid,
    BlindNil,
    Look,
    Move,
    Nil,
    Suit,
    View,
    count_trumps,
)
from spades_desktop.engine.scoring import (
    BIG_CONTRACT,
    BIG_CONTRACT_POINTS,
    contract_of,
    game_winner,
    score_side,
)


def call_reason(view: View, move: Move, forecast: Forecast) -> CallReason:
    rules = view.rules
    if isinstance(move, Look | BlindNil):
        behind = view.points_behind(rules.side_of(view.seat))
        kind = Ground.LOOK if isinstance(move, Look) else _blind_nil_ground(view, behind)
        return CallReason(kind, forecast, points=rules.blind_nil or 0, behind=behind)
    partner = rules.partner_of(view.seat)
    if not isinstance(move, Bid):
        return CallReason(
            _nil_ground(view), forecast, _holding(view), partner=partner, points=rules.nil or 0
        )
    kind = _number_ground(view, move, forecast)
    return CallReason(
        kind,
        forecast,
        _holding(view),
        bid=move.tricks,
        contract=_contract(view, move),
        partner=partner,
        partners_bid=_partners_number(view),
        cautious=kind is not Ground.BID_FOR_GAME and _is_cautious(view, move, forecast),
        may_bid_nil=Nil() in view.legal,
    )


def call_fault(view: View, played: Move, better: Move) -> CallFault:
    rules = view.rules
    partner = rules.partner_of(view.seat)
    if isinstance(played, BlindNil):
        return CallFault(Misbid.NEEDLESS_BLIND_NIL, points=rules.blind_nil or 0)
    if isinstance(better, BlindNil):
        return CallFault(Misbid.MISSED_BLIND_NIL, points=rules.blind_nil or 0)
    if isinstance(played, Bid) and isinstance(better, Bid):
        return CallFault(
            _wrong_number(view, played, better),
            bid=played.tricks,
            better=better.tricks,
            contract=_contract(view, better),
            partner=partner,
            partners_bid=_partners_number(view),
            points=BIG_CONTRACT_POINTS if rules.ten_for_200 else 0,
        )
    if rules.bidding == "suicide":
        kind = Misbid.LEFT_TEAMS_NIL if isinstance(played, Bid) else Misbid.TOOK_TEAMS_NIL
    else:
        kind = Misbid.MISSED_NIL if isinstance(played, Bid) else Misbid.RISKY_NIL
    return CallFault(kind, _holding(view), partner=partner, points=rules.nil or 0)


def _blind_nil_ground(view: View, behind: int) -> Ground:
    if behind <= 0:
        return Ground.BLIND_NIL
    return Ground.BLIND_NIL_BEHIND if view.rules.partners else Ground.BLIND_NIL_BEHIND_LEADER


def _nil_ground(view: View) -> Ground:
    forced = len(view.legal) == 1
    if view.rules.bids_count_trumps:
        return (
            Ground.NIL_OVER_TRUMPS if count_trumps(view.hand or ()) else Ground.NIL_WITHOUT_TRUMPS
        )
    if view.rules.bidding == "suicide":
        return Ground.NIL_AFTER_NUMBER if forced else Ground.NIL_FOR_TEAM
    return Ground.ONLY_NIL_LEFT if forced else Ground.NIL


def _number_ground(view: View, bid: Bid, forecast: Forecast) -> Ground:
    rules, partners = view.rules, view.partners_call(view.seat)
    if rules.bids_count_trumps:
        return Ground.TRUMPS_OVER_NIL if Nil() in view.legal else Ground.MUST_BID_TRUMPS
    if rules.bidding == "suicide" and partners is None:
        return Ground.BID_LEAVES_NIL
    if bid.tricks == rules.min_bid > 1 and round(forecast.tricks) < view.share(view.seat, bid):
        return Ground.LOWEST_BID
    if _wins_game(view, bid) and not _wins_game(view, Bid(bid.tricks - 1)):
        return Ground.BID_FOR_GAME
    if partners is None:
        raised = not rules.partners and bid.tricks < rules.min_contract
        return Ground.BID_RAISED if raised else Ground.BID
    if not isinstance(partners, Bid):
        return Ground.BID_ALONE
    return Ground.BID_TOTAL if view.names_total(view.seat) else Ground.BID_SUM


def _is_cautious(view: View, bid: Bid, forecast: Forecast) -> bool:
    """Whether the hand should take a trick more, and the seat was free to stake it."""
    one_more = Bid(bid.tricks + 1)
    free = one_more in view.legal and not _same_contract(view, bid, one_more)
    return free and forecast.tricks >= view.share(view.seat, one_more)


def _wrong_number(view: View, played: Bid, better: Bid) -> Misbid:
    if _wins_game(view, better) and not _wins_game(view, played):
        return Misbid.SHORT_OF_GAME
    if _same_contract(view, played, better):
        return Misbid.SAME_CONTRACT
    too_low = played.tricks < better.tricks
    if too_low and view.rules.ten_for_200 and _contract(view, better) >= BIG_CONTRACT:
        had_it = _contract(view, played) >= BIG_CONTRACT
        return Misbid.SAME_BONUS if had_it else Misbid.SHORT_OF_BONUS
    if view.names_total(view.seat):
        return Misbid.TOTAL_TOO_LOW if too_low else Misbid.TOTAL_TOO_HIGH
    return Misbid.TOO_LOW if too_low else Misbid.TOO_HIGH


def _holding(view: View) -> Holding:
    hand = view.hand or ()
    spades = [card for card in hand if card.suit is Suit.SPADES]
    side_ranks = [card.rank for card in hand if card.suit is not Suit.SPADES]
    held = {Suit.SPADES, *(card.suit for card in hand)}
    return Holding(
        spades=len(spades),
        top_spade=max(spades, default=None),
        side_aces=side_ranks.count(ACE),
        side_kings=side_ranks.count(KING),
        side_voids=tuple(suit for suit in SUITS if suit not in held),
    )


def _partners_number(view: View) -> int:
    call = view.partners_call(view.seat)
    return call.tricks if isinstance(call, Bid) else 0


def _contract(view: View, bid: Bid) -> int:
    earlier = (call for _, call in view.calls(view.rules.side_of(view.seat)))
    return contract_of(view.rules, [*earlier, bid]) or 0


def _same_contract(view: View, one: Bid, other: Bid) -> bool:
    """Whether the side bids no more after this seat, and board raises both numbers alike."""
    is_final = not view.rules.partners or view.partners_call(view.seat) is not None
    return is_final and _contract(view, one) == _contract(view, other)


def _wins_game(view: View, bid: Bid) -> bool:
    """Whether the last bid of all wins the game, if each side takes exactly its contract."""
    if view.seat is not view.dealer:
        return False
    rules, own_side = view.rules, view.rules.side_of(view.seat)
    totals = []
    for side in rules.sides:
        calls = list(view.calls(side))
        if side is own_side:
            calls.append((view.seat, bid))
        contract = contract_of(rules, [call for _, call in calls]) or 0
        taker = next((seat for seat, call in calls if isinstance(call, Bid)), None)
        taken = [contract if seat is taker else 0 for seat in SEATS]
        totals.append(score_side(rules, view.totals[side], calls, taken).total)
    return game_winner(rules, tuple(totals), view.hand_number) is own_side
