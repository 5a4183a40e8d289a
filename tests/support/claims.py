"""What each kind of reason asserts, worked out afresh from the full deal."""

import re
from functools import partial

from spades_desktop.engine import SEATS, Play, Suit, Trick, apply, view
from spades_desktop.engine.scoring import score_side
from spades_desktop.text.people import COMPASS
from spades_desktop.text.reasons import word_reason

WORDS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
SPADES = Suit.SPADES
OF_A_TEAM = re.compile(r"\b(partners?|teams?|your side|opponents|us|we|our|they|their)\b", re.I)


class Truth:
    """A card about to be played, seen with all four hands face up."""

    def __init__(self, state, card, text=""):
        self.state, self.card, self.text = state, card, text
        self.me = me = state.turn
        self.rules = rules = state.rules
        self.partner = me.partner if rules.partners else None
        self.opponents = [seat for seat in SEATS if seat not in (me, self.partner)]
        self.leads = not state.trick.cards
        self.last = len(state.trick.cards) == 3
        self.led = state.trick.led or card.suit
        self.before = None if self.leads else state.trick.winner
        self.legal = [move.card for move in view(state, me).legal]
        self.winners = [held for held in self.legal if self._tops(held)]
        self.ahead = card in self.winners
        self.behind = [SEATS[(me + n) % 4] for n in range(1, 4 - len(state.trick.cards))]
        self.mates = [c for c in state.hands[me] if c.suit is card.suit and c != card]
        self.others = [c for seat in SEATS if seat is not me for c in state.hands[seat]]
        self.higher = [c for c in self.others if c.suit is card.suit and c.rank > card.rank]
        self.lower = [c for c in self.others if c.suit is card.suit and c.rank < card.rank]
        self.left = 13 - len(state.tricks)

    def _tops(self, card):
        return Trick(self.state.trick.leader, (*self.state.trick.cards, card)).winner is self.me

    def nil(self, seat):
        return seat is not None and self.state.bid_nil(seat) and self.state.taken[seat] == 0

    def holds(self, seat, suit):
        return any(card.suit is suit for card in self.state.hands[seat])

    def need(self, seat):
        side = self.rules.side_of(seat)
        return max((self.state.contract(side) or 0) - self.state.contract_tricks(side), 0)

    def says(self, count, noun):
        return f" {WORDS[count]} {noun}" in self.text

    def named(self, seats):
        return [seat for seat in seats if seat.title in self.text]

    @property
    def bag(self):
        idle = self.state.bid_nil(self.me) and not self.rules.nil_tricks_count
        return not self.state.bids_itself and (idle or self.need(self.me) == 0)

    @property
    def unwanted(self):
        """Whether the trick would be a bag, under rules by which many bags lose points."""
        rules = self.rules
        return self.bag and (rules.bag_points < 0 or bool(rules.bag_limit and rules.bag_penalty))

    def price_of_a_bag(self):
        """What the engine's scoring charges for one more trick: at once, and as a penalty."""
        side, taken = self.rules.side_of(self.me), list(self.state.taken)
        sheet = partial(score_side, self.rules, self.state.totals[side], self.state.calls(side))
        before = sheet(taken)
        taken[self.me] += 1
        after = sheet(taken)
        return before.bag_points - after.bag_points, before.penalty - after.penalty

    @property
    def takers(self):
        """Every seat that could end up with the trick, however the rest play."""

        def finish(state):
            if len(state.tricks) > len(self.state.tricks):
                return {state.tricks[-1].winner}
            legal = view(state, state.turn).legal
            highest = {move.card.suit: move for move in reversed(legal)}
            extremes = {*highest.values(), legal[-1]}
            return set().union(*(finish(apply(state, state.turn, m)[0]) for m in extremes))

        return finish(apply(self.state, self.me, Play(self.card))[0])

    @property
    def sure(self):
        return self.takers == {self.me}

    def stakes_are_right(self):
        ours, partners = self.need(self.me), self.rules.partners
        rival = self.me.left
        for seat in self.opponents:
            if re.search(f"sets? {seat.title}|{seat.title} (still )?(needs|could)", self.text):
                rival = seat
        theirs = self.need(rival)
        checks = {
            "your side need": lambda: partners and self.says(ours, "more trick") and not self.bag,
            "you need": lambda: not partners and self.says(ours, "more trick"),
            "every trick( of this hand)? scores": lambda: self.state.bids_itself,
            "miss cheaper": lambda: self.rules.missed_contract == "short" and ours > self.left,
            "sets? (the opp|[NESW])|needs? every trick": lambda: theirs == self.left,
            "still need": lambda: self.says(theirs, "trick") and 0 < theirs <= self.left,
            "could still be set": lambda: 0 < theirs <= self.left,
            "bag": lambda: self.unwanted,
        }
        return all(check() for phrase, check in checks.items() if re.search(phrase, self.text))


def _named_void(t, seats):
    [seat] = t.named(seats)
    return not t.holds(seat, t.led)


def _named_nil_to_come(t):
    return any(t.nil(seat) and seat in t.behind for seat in t.named(t.opponents))


def _nil_in_others_hands(t):
    return t.nil(t.me) and t.ahead and t.named(t.behind) == t.behind != []


def _trumps(t):
    return t.ahead and t.card.suit is SPADES and not t.holds(t.me, t.led)


def _ducks_by_choice(t):
    return not t.ahead and bool(t.winners)


def _higher_out(t):
    return bool(t.higher) and t.says(len(t.higher), "higher")


CLAIMS = {
    "forced": lambda t: t.legal == [t.card],
    "low_club": lambda t: t.legal == [t.card] and t.card.suit == "C" and not t.lower,
    "nil_discard": lambda t: t.nil(t.me) and not t.ahead,
    "nil_duck": lambda t: t.nil(t.me) and not t.ahead,
    "nil_shed": lambda t: t.nil(t.me) and t.card == max({*t.legal} - {*t.winners}),
    "nil_lost": lambda t: t.nil(t.me) and t.sure,
    "nil_at_risk": lambda t: _nil_in_others_hands(t) and t.winners != t.legal,
    "nil_cannot_duck": lambda t: _nil_in_others_hands(t) and t.winners == t.legal,
    "nil_needs_trump": lambda t: t.nil(t.me) and not t.higher and t.led is not SPADES,
    "nil_lead": lambda t: t.nil(t.me) and t.leads and _higher_out(t),
    "cover": lambda t: t.nil(t.partner) and t.before is t.partner and t.partner not in t.takers,
    "cannot_cover": lambda t: t.nil(t.partner) and t.before is t.partner and not t.winners,
    "nil_free_discard": lambda t: t.nil(t.partner) and not t.holds(t.partner, t.led),
    "shield": lambda t: (
        t.nil(t.partner)
        and t.ahead
        and (t.card.suit is not t.led or not {*t.higher} & {*t.state.hands[t.partner]})
    ),
    "room_for_nil": lambda t: t.nil(t.partner) and t.ahead and t.says(len(t.lower), "lower"),
    "keep_cover": lambda t: t.nil(t.partner) and t.partner not in t.takers and not t.ahead,
    "trust_cover": lambda t: t.nil(t.partner) and t.partner in t.behind and _ducks_by_choice(t),
    "break_nil": lambda t: t.before in t.opponents and t.nil(t.before) and t.takers == {t.before},
    "leave_nil": lambda t: t.before in t.opponents and t.nil(t.before) and not t.ahead,
    "lead_at_nil": lambda t: t.leads and _named_nil_to_come(t) and _higher_out(t),
    "keep_low": lambda t: _named_nil_to_come(t) and _ducks_by_choice(t),
    "sure_lead": lambda t: t.leads and t.sure,
    "master_lead": lambda t: t.leads and not t.higher,
    "last_of_suit": lambda t: t.leads and not t.higher and not t.lower,
    "lead_for_ruff": lambda t: t.leads and bool(t.higher) and _named_void(t, [t.partner]),
    "force_trump": lambda t: t.leads and _named_void(t, t.opponents),
    "exit": lambda t: t.leads and t.bag and _higher_out(t),
    "drive_out": lambda t: len(t.higher) == 1 and all(max(t.mates) > c for c in t.lower),
    "draw_trumps": lambda t: (
        t.led is SPADES
        and t.says(len(t.mates) + 1, "spade")
        and t.text.endswith(f"has {(WORDS + ['14', '15'])[len(t.higher + t.lower)]}.")  # noqa: RUF005
    ),
    "make_void": lambda t: t.leads and not t.mates and t.holds(t.me, SPADES),
    "shorten": lambda t: t.leads and len(t.mates) == 1 and t.holds(t.me, SPADES),
    "lead_low": lambda t: t.leads and max(t.mates) > t.card,
    "safe_lead": lambda t: t.leads and _higher_out(t) and all(c < t.card for c in t.mates),
    "makes_contract": lambda t: t.sure and t.need(t.me) == 1 and not t.bag,
    "sets_team": lambda t: t.sure and t.rules.partners and t.need(t.me.left) == t.left,
    "sets_player": lambda t: t.sure and [t.need(seat) for seat in t.named(SEATS)] == [t.left],
    "cheapest_winner": lambda t: t.sure and t.card == min(t.winners),
    "wins": lambda t: t.sure and t.before in t.opponents,
    "must_spend_winner": lambda t: t.winners == t.legal and t.unwanted,
    "must_overtake": lambda t: t.winners == t.legal and t.sure and t.before is t.partner,
    "spend_winner": lambda t: t.ahead and t.bag,
    "take_lead": lambda t: t.last and t.ahead and t.before is t.partner,
    "trump": lambda t: _trumps(t) and t.state.trick.best.suit is not SPADES,
    "overtrump": lambda t: _trumps(t) and t.state.trick.best.suit is SPADES,
    "master": lambda t: t.ahead and t.card.suit is t.led and not t.higher,
    "over_void": lambda t: t.ahead and not t.holds(t.me.left, t.led) and not t.last,
    "raise": lambda t: t.ahead and not t.last and t.me.left.title in t.text,
    "duck_bag": lambda t: t.bag and _ducks_by_choice(t),
    "shed": lambda t: t.bag and not t.ahead,
    "partner_wins": lambda t: t.takers == {t.partner},
    "partner_ahead": lambda t: t.before is t.partner and _ducks_by_choice(t),
    "second_hand_low": lambda t: t.partner in t.behind and _ducks_by_choice(t),
    "hold_up": _ducks_by_choice,
    "discard_last": lambda t: not t.winners and not t.mates,
    "lowest": lambda t: not t.winners and all(mate > t.card for mate in t.mates),
    "keep_exit": lambda t: not t.winners and t.says(sum(c < t.card for c in t.mates), "lower"),
}


def _takes_a_bag(played, better):
    return played.sure and not better.ahead and played.need(played.me) == 0


def _both_ahead(played, better):
    return played.ahead and better.ahead


def _neither_ahead(played, better):
    return not played.ahead and not better.ahead


def _quotes(t, points):
    return points > 0 and f" {points} point" in t.text


# What each kind of fault says of the card played and the better one.
FAULTS = {
    "broke_nil": lambda p, b: p.nil(p.me) and p.sure and not b.ahead,
    "risked_nil": lambda p, b: p.nil(p.me) and p.ahead and not b.ahead,
    "kept_danger": lambda p, b: p.nil(p.me) and _neither_ahead(p, b),
    "too_high_for_nil": lambda p, b: len(b.higher) > len(p.higher),
    "left_uncovered": lambda p, b: p.nil(p.partner) and p.before is p.partner and b.ahead > p.ahead,
    "rescued_nil": lambda p, b: p.nil(p.before) and p.before in p.opponents and p.ahead > b.ahead,
    "cramped_nil": lambda p, b: p.nil(p.partner) and p.partner in p.behind and b.ahead,
    "kept_the_lead": lambda p, b: p.leads and p.unwanted and bool(b.higher) and not p.higher,
    "did_not_cash": lambda p, b: p.leads and not b.higher and bool(p.higher),
    "won_too_high": lambda p, b: b.sure and b.card < p.card,
    "beat_too_high": lambda p, b: _both_ahead(p, b) and b.card < p.card,
    "easy_to_beat": lambda p, b: len(p.higher) > len(b.higher) and not p.last,
    "spent_exit": lambda p, b: _both_ahead(p, b) and p.card < b.card,
    "trumped_partner": lambda p, b: p.before is p.partner and _trumps(p) and not b.ahead,
    "overtook_partner": lambda p, b: p.before is p.partner and p.ahead > b.ahead,
    "spent_too_soon": lambda p, b: p.ahead > b.ahead,
    "risked_bag": lambda p, b: p.ahead > b.ahead and p.need(p.me) == 0,
    "took_bag": lambda p, b: _takes_a_bag(p, b) and max(p.price_of_a_bag()) <= 0,
    "took_priced_bag": lambda p, b: _takes_a_bag(p, b) and _quotes(p, sum(p.price_of_a_bag())),
    "took_last_bag": lambda p, b: (
        _takes_a_bag(p, b) and p.price_of_a_bag()[0] <= 0 and _quotes(p, p.price_of_a_bag()[1])
    ),
    "took_last_priced_bag": lambda p, b: (
        _takes_a_bag(p, b) and p.price_of_a_bag()[0] > 0 and _quotes(p, p.price_of_a_bag()[1])
    ),
    "left_partner_exposed": lambda p, b: p.before is p.partner and not p.last and b.ahead > p.ahead,
    "passed_up_win": lambda p, b: b.sure and not p.ahead and p.before in p.opponents,
    "passed_up_chance": lambda p, b: b.ahead > p.ahead and p.before in p.opponents,
    "kept_high_loser": lambda p, b: _neither_ahead(p, b) and len(b.higher) < len(p.higher),
    "threw_useful_card": _neither_ahead,
}


def said(reason):
    return word_reason(reason, COMPASS)
