"""Reasons for looking, bidding and passing, and what one such move had over another."""

from spades_desktop.bots.forecast import Forecast
from spades_desktop.engine import ACE, KING, SEATS, Bid, BlindNil, Look, Move, Nil, Pass, Suit, View
from spades_desktop.engine.scoring import contract_of, score_side
from spades_desktop.text.cards import Reason, card_name, listed, percent, spelt, the_cards


def call_reason(view: View, move: Move, forecast: Forecast) -> Reason:
    holds = f"holds {percent(forecast.nil_chance)} of the time"
    stake = view.rules.blind_nil
    if isinstance(move, Look):
        return Reason("look", f"A Blind Nil {holds} and a broken one costs {stake}, so look first.")
    if isinstance(move, BlindNil):
        behind = view.points_behind(view.seat.team)
        start = f"You are {behind} behind, and a" if behind > 0 else "A"
        return Reason("blind_nil", f"{start} Blind Nil, worth {stake} either way, {holds}.")
    start = f"With {_strengths(view)},"
    tricks = f"about {forecast.tricks:.1f} tricks"
    if not isinstance(move, Bid):
        text = (
            f"{start} a nil {holds} for {view.rules.nil} points; "
            f"played to win, the hand takes {tricks}."
        )
        return Reason("nil", text)
    kind, clause = _contract_clause(view, move)
    nil = f"; a nil {holds}" if Nil() in view.legal else ""
    if forecast.tricks >= view.share(view.seat, move) + 1 and kind != "bid_for_game":
        clause += ", keeping a margin for safety"
    return Reason(kind, f"{start} expect {tricks}{clause}{nil}.")


def call_fault(view: View, played: Move, better: Move) -> str:
    rules = view.rules
    if isinstance(played, BlindNil):
        return f"The score did not call for staking {rules.blind_nil} points on unseen cards."
    if isinstance(better, BlindNil):
        return (
            "At this score, the chance of a Blind Nil's "
            f"{rules.blind_nil} points was worth more than a look."
        )
    if not isinstance(played, Bid):
        return f"With {_strengths(view)}, a nil was too likely to cost {rules.nil} points."
    if not isinstance(better, Bid):
        return f"With {_strengths(view)}, the hand was worth more as a nil, for {rules.nil} points."
    start = f"A bid of {played.tricks}"
    if _wins_game(view, better) and not _wins_game(view, played):
        return (
            f"{start} fell short of winning the game on this hand, "
            f"where {better.tricks} was enough."
        )
    partners = view.bids[view.seat.partner]
    if view.names_total(view.seat) and isinstance(partners, Bid):
        start = (
            f"A team total of {played.tricks}, "
            f"with {view.seat.partner.title}'s {partners.tricks} in it,"
        )
    if played.tricks > better.tricks:
        return f"{start} put the contract at more risk than {better.tricks}, for too little gain."
    return (
        f"{start} was too modest: "
        f"bidding {better.tricks} scores ten for tricks that would otherwise be bags."
    )


def pass_reason(view: View, move: Pass) -> Reason:
    cards, partner = the_cards(move.cards), view.seat.partner.title
    if not isinstance(view.bids[view.seat], BlindNil):
        kept = [card for card in view.hand or () if card not in move.cards]
        best = card_name(max(kept, key=lambda card: (card.suit is Suit.SPADES, card.rank)))
        text = (
            f"Give {partner} {cards} to lose tricks with, "
            f"and keep your {best} for covering the nil."
        )
        return Reason("pass_to_nil", text)
    spades = [card for card in view.hand or () if card.suit is Suit.SPADES]
    if spades and spades[0] in move.cards:
        text = (
            f"Pass {cards}: your highest spade can only be covered by a higher one, "
            f"so it is safer with {partner}."
        )
        return Reason("pass_top_spade", text)
    them = "it" if len(move.cards) == 1 else "them"
    return Reason(
        "pass_from_nil", f"Pass {cards}, so that {partner} holds {them} instead of your nil."
    )


def pass_fault(view: View, played: Pass, better: Pass) -> str:
    kept = the_cards(card for card in better.cards if card not in played.cards)
    given = the_cards(card for card in played.cards if card not in better.cards)
    if isinstance(view.bids[view.seat], BlindNil):
        return f"Your nil had more to fear from {kept} than from {given}."
    return (
        f"{view.seat.partner.title}'s nil would have been better off with {kept} than with {given}."
    )


def _strengths(view: View) -> str:
    """``four spades up to the king, one side ace and no clubs``."""
    hand = view.hand or ()
    spades = [card for card in hand if card.suit is Suit.SPADES]
    parts = [spelt(len(spades), "spade")]
    if spades:
        top = card_name(spades[0], Suit.SPADES)
        parts[0] += f" up to the {top}" if len(spades) > 1 else f" (the {top})"
    for rank, noun in ((ACE, "side ace"), (KING, "side king")):
        if count := sum(card.rank == rank and card not in spades for card in hand):
            parts.append(spelt(count, noun))
    held = {Suit.SPADES, *(card.suit for card in hand)}
    return listed([*parts, *(f"no {suit.plural}" for suit in Suit if suit not in held)])


def _contract_clause(view: View, bid: Bid) -> tuple[str, str]:
    partner, partners = view.seat.partner.title, view.bids[view.seat.partner]
    if partners is None:
        return "bid", f", and bid {bid.tricks}"
    contract = contract_of(view.rules, [partners, bid])
    if _wins_game(view, bid) and not _wins_game(view, Bid(bid.tricks - 1)):
        return (
            "bid_for_game",
            f", and it takes a contract of {contract} to win the game without bags, "
            "if every bid is made",
        )
    if not isinstance(partners, Bid):
        return (
            "bid_alone",
            f", and with {partner} on nil the contract of {contract} is yours to make",
        )
    if view.names_total(view.seat):
        return (
            "bid_total",
            f", and name {bid.tricks} as the team's total, {partner}'s {partners.tricks} included",
        )
    return (
        "bid_sum",
        f", and {bid.tricks} with {partner}'s {partners.tricks} makes a contract of {contract}",
    )


def _wins_game(view: View, bid: Bid) -> bool:
    """Whether the last bid of all wins the game, if each team takes exactly its contract."""
    if view.seat is not view.dealer:
        return False
    scores = []
    for team in (view.seat.team, view.seat.team.other):
        calls = [*view.calls(team), (view.seat, bid)][:2]
        contract = contract_of(view.rules, [call for _, call in calls]) or 0
        taker = next((seat for seat, call in calls if isinstance(call, Bid)), None)
        taken = [contract * (seat is taker) for seat in SEATS]
        scores.append(score_side(view.rules, view.totals[team], calls, taken).total.score)
    return scores[0] >= view.rules.win_at and scores[0] > scores[1]
