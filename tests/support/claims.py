"""What each kind of reason asserts, worked out afresh from the full deal."""

from spades_desktop.engine import SEATS, Play, Suit, Trick, apply, view

WORDS = "no one two three four five six seven eight nine ten eleven twelve thirteen".split()  # noqa: SIM905
SPADES = Suit.SPADES


class Truth:
    """A card about to be played, seen with all four hands face up."""

    def __init__(self, state, card, text=""):
        self.state, self.card, self.text = state, card, text
        self.me = me = state.turn
        self.partner, self.opponents = me.partner, (me.left, me.right)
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
        return self.state.bid_nil(seat) and self.state.taken[seat] == 0

    def holds(self, seat, suit):
        return any(card.suit is suit for card in self.state.hands[seat])

    def need(self, seat):
        return max((self.state.contract(seat.team) or 0) - self.state.contract_tricks(seat.team), 0)

    def says(self, count, noun):
        return f" {WORDS[count]} {noun}" in self.text

    def named(self, seats):
        return [seat for seat in seats if seat.title in self.text]

    @property
    def bag(self):
        idle = self.state.bid_nil(self.me) and not self.state.rules.nil_tricks_count
        return idle or self.need(self.me) == 0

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
        ours, theirs = self.need(self.me), self.need(self.me.left)
        checks = {
            "your side need": lambda: self.says(ours, "more trick") and not self.bag,
            "sets the opponents": lambda: theirs == self.left,
            "set the opponents": lambda: theirs == self.left,
            "opponents still need": lambda: self.says(theirs, "trick"),
        }
        return all(check() for phrase, check in checks.items() if phrase in self.text)


def _named_void(t, seats):
    [seat] = t.named(seats)
    return not t.holds(seat, t.led)


def _named_nil_to_come(t):
    return any(t.nil(seat) and seat in t.behind for seat in t.named(t.opponents))


def _ducks_by_choice(t):
    return not t.ahead and bool(t.winners)


def _higher_out(t):
    return bool(t.higher) and t.says(len(t.higher), "higher")


CLAIMS = {
    "forced": lambda t: t.legal == [t.card],
    "nil_discard": lambda t: t.nil(t.me) and not t.ahead,
    "nil_duck": lambda t: t.nil(t.me) and not t.ahead,
    "nil_shed": lambda t: t.nil(t.me) and t.card == max({*t.legal} - {*t.winners}),
    "nil_lost": lambda t: t.nil(t.me) and t.sure,
    "nil_at_risk": lambda t: (
        t.nil(t.me)
        and t.ahead
        and t.named(t.behind) == t.behind != []
        and ("cannot get under" in t.text) == (t.winners == t.legal)
    ),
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
    "sets": lambda t: t.sure and t.need(t.me.left) == t.left,
    "cheapest_winner": lambda t: t.sure and t.card == min(t.winners),
    "wins": lambda t: t.sure and t.before in t.opponents,
    "cannot_duck": lambda t: t.winners == t.legal,
    "spend_winner": lambda t: t.ahead and t.bag,
    "take_lead": lambda t: t.last and t.ahead and t.before is t.partner,
    "trump": lambda t: t.ahead and t.card.suit is SPADES and not t.holds(t.me, t.led),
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

# A phrase of a fault, and what it says of the card played and the better one.
FAULTS = {
    "broke your nil": lambda p, b: p.nil(p.me) and p.sure and not b.ahead,
    "risked your nil": lambda p, b: p.nil(p.me) and p.ahead and not b.ahead,
    "just as safe": lambda p, b: not p.ahead and not b.ahead,
    "More cards were out": lambda p, b: len(b.higher) > len(p.higher),
    "uncovered": lambda p, b: p.nil(p.partner) and p.before is p.partner and b.ahead > p.ahead,
    "rescued the nil": lambda p, b: (
        p.nil(p.before) and p.before in p.opponents and p.ahead > b.ahead
    ),
    "more room": lambda p, b: p.nil(p.partner) and p.partner in p.behind and b.ahead,
    "needed no more tricks": lambda p, b: p.need(p.me) == 0,
    "ready to cash": lambda p, b: not b.higher and bool(p.higher),
    "won the trick too": lambda p, b: b.sure and b.card < p.card,
    "easier to beat": lambda p, b: len(p.higher) > len(b.higher) and not p.last,
    "already winning": lambda p, b: p.before is p.partner and p.ahead > b.ahead,
    "took a bag": lambda p, b: p.sure and not b.ahead,
    "would have won,": lambda p, b: b.sure and not p.ahead,
    "passed up a trick": lambda p, b: b.ahead > p.ahead and p.before in p.opponents,
    "Neither card could win": lambda p, b: not p.ahead and not b.ahead,
}
