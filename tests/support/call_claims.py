"""What each reason for a look, a bid or a pass asserts, worked out afresh from the full deal."""

import re
from dataclasses import replace

from spades_desktop.engine import Bid, BlindNil, Look, Nil, Suit, apply, view
from tests.support.claims import WORDS


class CallTruth:
    """A move that is explained, or one that was ``played`` beside a ``better`` one."""

    def __init__(self, state, played, better, text):
        self.state, self.played, self.better, self.text = state, played, better, text
        self.me, self.rules = state.turn, state.rules
        self.side = self.rules.side_of(self.me)
        self.spades = [card for card in state.hands[self.me] if card.suit is Suit.SPADES]
        self.partners = state.bids[self.me.partner] if self.rules.partners else None
        self.nil, self.partner_nil = state.bid_nil(self.me), state.bid_nil(self.me.partner)
        rivals = (total.score for side, total in enumerate(state.totals) if side != self.side)
        self.behind = max(rivals) - state.totals[self.side].score

    @property
    def legal(self):
        return set(view(self.state, self.me).legal)

    def contract(self, move):
        return apply(self.state, self.me, move)[0].contract(self.side)

    def outcome(self, move):
        """The hand's result if the bidding ends with the move, and every side takes its bid."""
        state, _ = apply(self.state, self.me, move)
        taken = [0] * 4
        for side in self.rules.sides:
            for seat in [seat for seat in side.seats if isinstance(state.bids[seat], Bid)][:1]:
                taken[seat] = state.contract(side)
        return replace(state, to_pass=(), tricks=(None,) * 13, taken=tuple(taken)).result

    def wins(self, move):
        return self.outcome(move).winner is self.side

    def figures_are_right(self):
        figures = {
            r"[Ww]ith (\w+) spade": lambda: WORDS[len(self.spades)],
            r"contract of (\d+)": lambda: self.contract(self.better),
            r"’s (\d+) (?:included|makes|in it)": lambda: self.partners.tricks,
            r"You are (\d+) behind": lambda: self.behind,
            r"(?:for|to cost) (\d+) point": lambda: self.rules.nil,
            r"(?:one costs|worth|staking|Nil’s) (\d+)": lambda: self.rules.blind_nil,
            r"(?:choice is|must bid) (\d+)": lambda: len(self.spades),
            r"(North|East|South|West)": lambda: (
                self.me.partner.title if self.rules.partners else ""
            ),
        }
        return all(
            found == str(figure())
            for pattern, figure in figures.items()
            for found in re.findall(pattern, self.text.replace(",", ""))
        )

    @property
    def opens_suicide(self):
        return self.rules.bidding == "suicide" and self.partners is None

    @property
    def too_low(self):
        """Whether the better number is higher, in a contract that scores by the trick."""
        flat = self.rules.ten_for_200 and self.contract(self.better) >= 10
        return self.played.tricks < self.better.tricks and not flat


def _chooses_nil_or_spades(t):
    return t.legal == {Nil(), Bid(len(t.spades))}


def _earns_200(t, move):
    return t.rules.ten_for_200 and t.contract(move) >= 10


CALL_CLAIMS = {
    "look": lambda t: t.played == Look(),
    "blind_nil": lambda t: t.played == BlindNil() and t.behind <= 0,
    "blind_nil_behind": lambda t: t.played == BlindNil() and t.rules.partners,
    "blind_nil_behind_leader": lambda t: t.played == BlindNil() and t.behind > 0,
    "nil": lambda t: t.played == Nil() and len(t.legal) > 1,
    "bid": lambda t: t.partners is None and f"bid {t.played.tricks}" in t.text,
    "bid_for_game": lambda t: (
        t.wins(t.played)
        and not any(t.wins(Bid(n)) for n in range(t.played.tricks) if Bid(n) in t.legal)
    ),
    "bid_alone": lambda t: t.rules.partners and t.partner_nil,
    "bid_total": lambda t: t.rules.contract == "total" and isinstance(t.partners, Bid),
    "bid_sum": lambda t: t.rules.contract == "sum" and isinstance(t.partners, Bid),
    "bid_raised": lambda t: not t.rules.partners and t.contract(t.played) > t.played.tricks,
    "lowest_bid": lambda t: not any(Bid(n) in t.legal for n in range(t.played.tricks)),
    "nil_for_team": lambda t: t.opens_suicide and t.played == Nil(),
    "bid_leaves_nil": lambda t: t.opens_suicide and t.played != Nil(),
    "nil_after_number": lambda t: t.legal == {Nil()} and isinstance(t.partners, Bid),
    "nil_over_trumps": _chooses_nil_or_spades,
    "trumps_over_nil": _chooses_nil_or_spades,
    "must_bid_trumps": lambda t: t.legal == {Bid(len(t.spades))},
    "nil_without_trumps": lambda t: t.legal == {Nil()} and not t.spades,
    "only_nil_left": lambda t: t.legal == {Nil()} and t.partners.tricks + t.rules.min_bid > 13,
    "needless_blind_nil": lambda t: t.played == BlindNil(),
    "missed_blind_nil": lambda t: t.better == BlindNil(),
    "risky_nil": lambda t: t.played == Nil(),
    "missed_nil": lambda t: t.better == Nil(),
    "took_teams_nil": lambda t: t.opens_suicide and t.played == Nil(),
    "left_teams_nil": lambda t: t.opens_suicide and t.better == Nil(),
    "short_of_game": lambda t: t.wins(t.better) and not t.wins(t.played),
    "short_of_bonus": lambda t: _earns_200(t, t.better) and not _earns_200(t, t.played),
    "same_bonus": lambda t: _earns_200(t, t.played) and t.played.tricks < t.better.tricks,
    "same_contract": lambda t: t.contract(t.played) == t.contract(t.better),
    "too_high": lambda t: t.played.tricks > t.better.tricks,
    "too_low": lambda t: t.too_low,
    "total_too_high": lambda t: t.contract(t.played) > t.contract(t.better),
    "total_too_low": lambda t: t.too_low and t.rules.contract == "total",
    "to_nil": lambda t: t.partner_nil and not t.nil,
    "top_spade": lambda t: t.nil and not t.partner_nil and max(t.spades) in t.played.cards,
    "from_nil": lambda t: t.nil and not t.partner_nil,
    "between_nils": lambda t: t.nil and t.partner_nil,
    "kept_danger": lambda t: t.nil,
    "gave_danger": lambda t: t.partner_nil and not t.nil,
}
