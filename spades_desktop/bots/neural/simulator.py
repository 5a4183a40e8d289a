"""Many hands in lockstep, each with its own rules and score.

Seats are counted from the first bidder, so team 0 is seats 0 and 2. The hands of one simulator all
have partners, or none has. Every array has the hand on its last axis. The tests hold the legal
moves and the scores to the engine's.
"""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

from spades_desktop.bots.neural.masks import CLUBS, SPADES, Array, count, suit_of, weakest
from spades_desktop.bots.neural.rule_columns import RuleColumns
from spades_desktop.bots.neural.scores import (
    Contracts,
    Standing,
    Terms,
    bids_itself,
    by_side,
    contracts_of,
    made_and_bags,
)
from spades_desktop.bots.neural.stakes import TRICK_COUNTS, expected_tricks, reckon_stakes
from spades_desktop.engine import HAND_SIZE

# A number bid is kept as the seat's share of the contract. Where the second bidder names the
# total, that is the total less the partner's number, so it can be negative.
SHARES = np.arange(-2, HAND_SIZE + 1)
NIL, BLIND_NIL, LOOK = range(len(SHARES), len(SHARES) + 3)
BID_ACTIONS = LOOK + 1  # those that the network chooses among
BLIND_SIX = BID_ACTIONS

# In a hand that bids itself every seat is given this bid, which the scoring then ignores. It is
# also each partner's share of a Blind Six.
USUAL_BID = 3
ACTION_SHARE = np.concatenate([SHARES, [0, 0, 0, USUAL_BID]])

CARDS_IN_A_DEAL = 4 * HAND_SIZE
AROUND = np.arange(4)[:, None]  # added to a seat: itself, and those left, opposite and right
UNTOLD = -1  # a count of trumps that the bids do not give


@dataclass(slots=True)
class Simulator:
    rules: RuleColumns
    standing: Standing  # before the hand
    held: Array  # [seat] cards
    live: Array  # cards that are not in a finished trick
    looked: Array  # [seat]
    share: Array  # [seat]
    nil: Array  # [seat] bid Nil or Blind Nil
    blind: Array  # [seat] bid Blind Nil
    blind_six: Array  # [seat]
    passed: Array  # [seat] cards
    played: Array  # [seat] cards
    latest: Array  # [seat] the last card that it played in each suit
    lacking: Array  # [seat] whole suits that it has shown to be void in
    leads: Array  # cards that opened a trick
    discards: Array  # cards that did not follow suit
    taken: Array  # [seat] tricks
    spades_broken: Array
    turn: Array  # the seat to play a card
    on_table: Array  # cards
    led: Array  # the whole suit
    best: Array  # the card that is winning the trick
    winner: Array  # the seat that played it
    trick_worth: Array  # see ``StakeTables``
    nil_worth: Array
    bids_made: int = 0
    passing: bool = False  # between the last bid and the first lead
    cards_played: int = 0

    @staticmethod
    def dealt(rules: RuleColumns, standing: Standing, held: Array) -> Simulator:
        hands, sides = held.shape[1], len(standing.score)

        def zeros(kind: type, *shape: int) -> Array:
            return np.zeros((*shape, hands), kind)

        return Simulator(
            rules=rules,
            standing=standing,
            held=held.copy(),
            live=np.bitwise_or.reduce(held),
            looked=zeros(bool, 4),
            share=zeros(np.int8, 4),
            nil=zeros(bool, 4),
            blind=zeros(bool, 4),
            blind_six=zeros(bool, 4),
            passed=zeros(np.uint64, 4),
            played=zeros(np.uint64, 4),
            latest=zeros(np.uint64, 4),
            lacking=zeros(np.uint64, 4),
            leads=zeros(np.uint64),
            discards=zeros(np.uint64),
            taken=zeros(np.int8, 4),
            spades_broken=zeros(bool),
            turn=zeros(np.intp),
            on_table=zeros(np.uint64),
            led=zeros(np.uint64),
            best=zeros(np.uint64),
            winner=zeros(np.intp),
            trick_worth=zeros(np.float32, sides, sides, len(TRICK_COUNTS)),
            nil_worth=zeros(np.float32, sides, 4),
        )

    def __len__(self) -> int:
        return len(self.live)

    @property
    def sides(self) -> int:
        return len(self.standing.score)

    @property
    def partners(self) -> bool:
        return self.sides == 2

    @property
    def tricks_left(self) -> int:
        """How many tricks are unfinished, the one in progress included."""
        return HAND_SIZE - self.cards_played // 4

    def take(self, rows: Array) -> Simulator:
        """A copy of some hands; a row may be named more than once."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {name: v for name, v in values.items() if isinstance(v, np.ndarray)}
        values |= {name: array.take(rows, axis=-1) for name, array in arrays.items()}
        values.update(rules=self.rules.take(rows), standing=self.standing.take(rows))
        return Simulator(**values)

    # Bidding

    def bids_itself(self) -> Array:
        return bids_itself(self.rules, self.standing)

    def face_down(self) -> Array:
        """The hands in which Blind Nil is still open to the bidder."""
        seat, score = self.bids_made, self.standing.score
        behind = np.delete(score, seat % self.sides, axis=0).max(axis=0) - score[seat % self.sides]
        closed = self.looked[seat] | (self.blind[seat - 2] & (self.rules.one_blind_nil > 0))
        face_down: Array = (behind >= self.rules.blind_nil_behind) & ~closed
        face_down &= ~self._bid_is_given()
        return face_down

    def _bid_is_given(self) -> Array:
        """The hands in which the bidder has no say, and is given the usual bid."""
        given: Array = self.bids_itself() | self.blind_six[self.bids_made - 2]
        return given

    def names_total(self) -> Array:
        seat = self.bids_made
        names_total: Array = (self.rules.team_total > 0) & ~self.nil[seat - 2] & (seat >= 2)
        return names_total

    def legal_bids(self) -> Array:
        """Whether each ``[action, hand]`` is legal for the bidder."""
        seat, rules, shares = self.bids_made, self.rules, SHARES[:, None]
        partners = self.share[seat - 2] * self.partners
        said = shares + partners * self.names_total()
        numbers = (said >= rules.min_bid) & (shares + partners <= HAND_SIZE)
        nil = rules.has_nil > 0
        numbers |= (said == 0) & ~numbers.any(axis=0) & ~nil

        if seat >= 2:
            suicide, partner_nil = rules.suicide > 0, self.nil[seat - 2]
            numbers &= ~suicide | partner_nil
            nil &= ~(suicide & partner_nil)
        trumps = count(self.held[seat] & SPADES)
        numbers = np.where(rules.bids_count_trumps, (shares == trumps) & (trumps > 0), numbers)
        nil &= (rules.mirror == 0) | (trumps == 0)

        given, face_down = self._bid_is_given(), self.face_down()
        numbers = np.where(given, shares == USUAL_BID, numbers)
        nil &= ~given
        return np.vstack([numbers & ~face_down, nil & ~face_down, face_down, face_down])

    def bid(self, action: Array) -> None:
        seat = self.bids_made
        self.share[seat] = ACTION_SHARE[action]
        self.blind[seat] = action == BLIND_NIL
        self.nil[seat] = (action == NIL) | self.blind[seat]
        self.blind_six[seat] = (action == BLIND_SIX) | self.blind_six[seat - 2]
        self.bids_made += 1
        if self.bids_made == 4:
            self.passing = True
            self.reckon_stakes()

    def judge_first_bid_as_binding(self) -> None:
        """Sums the bids, as a first bid that partner can overrule would drift into a code."""
        if self.bids_made < 2:
            self.rules = self.rules._replace(team_total=self.rules.team_total * 0)

    def contracts(self) -> Array:
        """The tricks that are owed, by ``[side, hand]``."""
        return self._contracts().tricks

    def _contracts(self) -> Contracts:
        return contracts_of(self.rules, self.share, self.nil, self.blind_six, self.sides)

    # The exchange. Nobody sees a card before passing, so the order of the passes is of no account.

    def cards_exchanged(self) -> Array:
        """How many cards are passed in all, by ``[seat, hand]``."""
        blind = self.blind[:2] | self.blind[2:]
        nil_beside_a_number = (self.nil[:2] ^ self.nil[2:]) & ~blind
        cards = blind * self.rules.exchange + nil_beside_a_number * self.rules.nil_exchange
        return np.concatenate([cards, cards])

    def cards_to_pass(self) -> Array:
        """How many cards are still to be passed, by ``[seat, hand]``."""
        owed: Array = self.cards_exchanged() - count(self.passed)
        return owed

    def pass_cards(self, seat: int | Array, rows: Array, cards: Array) -> None:
        self.held[seat, rows] ^= cards
        self.passed[seat, rows] |= cards

    def pick_up_passes(self) -> None:
        self.held |= np.roll(self.passed, 2, axis=0)
        self.passing = False
        holder = ((self.held & self._lowest_club()) > 0).argmax(axis=0)
        self.turn = np.where(self.rules.low_club_leads, holder, 0)

    # Play

    def trumps_held(self) -> Array:
        """``[seat, hand]``: the count where a bid tells it to everyone, or else ``UNTOLD``."""
        rules = self.rules
        if not rules.bids_count_trumps.any():
            return np.full(self.share.shape, UNTOLD, np.int8)
        told = (rules.bids_count_trumps > 0) & (~self.nil | (rules.mirror > 0))
        told &= (self.cards_exchanged() == 0) & ~self.bids_itself()
        return np.where(told, self.share - count(self.played & SPADES).view(np.int8), UNTOLD)

    def _lowest_club(self) -> Array:
        return weakest(self.live & CLUBS)

    def legal_cards(self) -> Array:
        hand = self.held[self.turn, np.arange(len(self))]
        leading = self.cards_played % 4 == 0
        allowed = hand
        if leading or self.cards_played < 4:
            barred = ((hand & ~SPADES) != 0) & self._spades_barred(leading)
            allowed = np.where(barred, hand & ~SPADES, hand)
        if self.cards_played == 0:
            return np.where(self.rules.low_club_leads, self._lowest_club(), allowed)
        if leading:
            return allowed
        following = hand & self.led
        if self.cards_played < 4:
            following = np.where(self.rules.all_low_clubs, weakest(following), following)
        allowed = np.where(following, following, allowed)
        return self._under_the_duty(allowed) if self.rules.must_beat.any() else allowed

    def _under_the_duty(self, allowed: Array) -> Array:
        """Narrows the cards that may follow a lead, in the hands with a duty to win the trick."""
        winners = allowed & (self.best - 1) & (self.led | SPADES)
        trumps = allowed & SPADES * (self.rules.always_trump > 0)
        due = np.where(winners, winners, trumps) * (self.rules.must_beat > 0)
        return np.where(due, due, allowed)

    def _spades_barred(self, leading: bool) -> Array:
        unbroken = (self.rules.must_break_spades > 0) & ~self.spades_broken & leading
        barred: Array = unbroken | (self.rules.first_trick_spades == 0) & (self.cards_played < 4)
        return barred

    def play(self, card: Array) -> None:
        """Play one card in every hand."""
        place = self.cards_played % 4
        at = self.turn, np.arange(len(self))
        suit = suit_of(card)
        spade = suit == SPADES
        if place == 0:
            self.led, self.best, self.winner = suit, card, self.turn
            self.leads |= card
        else:
            wins = (card < self.best) & ((suit == self.led) | spade)
            self.best = np.where(wins, card, self.best)
            self.winner = np.where(wins, self.turn, self.winner)
        off_suit = suit != self.led
        shown_void = self.led * off_suit
        if self.rules.must_beat.any():
            any_trump_was_due = ((self.best & SPADES) == 0) | (self.rules.always_trump > 0)
            shown_void |= SPADES * (
                off_suit & ~spade & any_trump_was_due & (self.rules.must_beat > 0)
            )
        if place == 0 or self.cards_played < 4:
            only_spades = spade & self._spades_barred(place == 0) & (off_suit | (place == 0))
            shown_void |= ~SPADES * only_spades
            if self.cards_played < 4:
                spade &= ~only_spades | (self.rules.first_trick_spades > 0)
        self.spades_broken |= spade
        self.discards |= card * off_suit
        self.on_table |= card
        self.held[at] ^= card
        self.played[at] |= card
        self.latest[at] = self.latest[at] & ~suit | card
        self.lacking[at] |= shown_void
        self.cards_played += 1
        self.turn = (self.turn + 1) % 4
        if place == 3:
            self._finish_trick()

    def _finish_trick(self) -> None:
        at = self.winner, np.arange(len(self))
        taken_before = self.taken.copy()
        self.taken[at] += 1
        self.live ^= self.on_table
        self.on_table, self.led, self.best = np.zeros((3, len(self)), np.uint64)
        self.turn = self.winner
        if self.tricks_left > 1:
            self._update_stakes(taken_before)

    # Scoring

    def wasted_tricks(self) -> Array:
        """``[side, hand]``: tricks that do not count toward the contract."""
        return by_side(self.taken * (self.nil & (self.rules.nil_tricks_count == 0)), self.sides)

    def nil_prices(self) -> Array:
        """The points that a nil wins or loses, by ``[seat, hand]``."""
        return np.where(self.blind, self.rules.blind_nil, self.rules.nil * self.nil)

    def made_and_bags(self) -> tuple[Array, Array]:
        """``[side, hand]``, after the last trick: whether each contract is made, and its bags."""
        contracts, wasted = self._contracts(), self.wasted_tricks()
        spare = by_side(self.taken, self.sides) - wasted - contracts.tricks
        made, bags = made_and_bags(self.rules, contracts.named, spare, wasted)
        return made | self.bids_itself(), bags * ~self.bids_itself()

    def outcome(self) -> Standing:
        """The standing after the last trick."""
        taken = self.taken[:, None]
        score, bags, hands_played = self._terms().after(by_side(taken, self.sides), taken > 0)
        return Standing(score[:, 0], bags[:, 0], hands_played)

    def reckon_stakes(self) -> None:
        stakes = reckon_stakes(self._terms(), self.taken, self.tricks_left)
        self.trick_worth, self.nil_worth = stakes

    def _update_stakes(self, taken_before: Array) -> None:
        """Works out the stakes again in the hands where the last trick has changed them."""
        nil_scored = (taken_before == 0) | (self.rules.nil_tricks_count == 0)
        changes = self.nil & (self.taken > taken_before) & nil_scored
        if not self.partners:
            terms, left = self._terms(), self.tricks_left
            expected_before = expected_tricks(terms, taken_before, left + 1)
            changes |= expected_tricks(terms, self.taken, left) != expected_before
        if len(rows := np.flatnonzero(changes.any(axis=0))):
            changed = self.take(rows)
            changed.reckon_stakes()
            self.trick_worth[..., rows] = changed.trick_worth
            self.nil_worth[..., rows] = changed.nil_worth

    def _terms(self) -> Terms:
        contracts, wasted = self._contracts(), self.wasted_tricks()
        return Terms(self.rules, self.standing, contracts, wasted, self.nil_prices())
