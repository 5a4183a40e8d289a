"""Many hands in lockstep, each with its own rules and score.

Seats are counted from the first bidder, so team 0 is seats 0 and 2. Every array has the hand on its
last axis. The tests hold the legal moves and the scores to the engine's.
"""

from __future__ import annotations

from dataclasses import dataclass, fields

import numpy as np

from spades_desktop.bots.neural.masks import SPADES, Array, suit_of
from spades_desktop.bots.neural.scores import RuleColumns, Standing, prospects, scored
from spades_desktop.engine import HAND_SIZE

# A number bid is kept as the seat's share of the contract. Where the second bidder names the
# total, that is the total less the partner's number, so it can be negative.
SHARES = np.arange(-2, HAND_SIZE + 1)
NIL, BLIND_NIL, LOOK = range(len(SHARES), len(SHARES) + 3)
BID_ACTIONS = LOOK + 1
ACTION_SHARE = np.concatenate([SHARES, [0, 0, 0]])

CARDS_IN_A_DEAL = 4 * HAND_SIZE
AROUND = np.arange(4)[:, None]  # added to a seat: itself, and those left, opposite and right
_TEAM_TRICKS = np.arange(HAND_SIZE + 1)[:, None]
_ONE_NIL_FAILS = np.eye(4, dtype=bool)[:, :, None]


@dataclass(slots=True)
class Simulator:
    rules: RuleColumns
    standing: Standing  # before the hand
    held: Array  # [seat] cards
    live: Array  # cards that are not in a finished trick
    looked: Array  # [seat]
    share: Array  # [seat]
    nil: Array  # [seat] bid Nil or Blind Nil
    blind: Array  # [seat]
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
    trick_worth: Array  # [team 0's final tricks] worth to team 0, if no more nils fail
    nil_worth: Array  # [seat] what team 0 gains if the seat's nil fails
    bids_made: int = 0
    passing: bool = False  # between the last bid and the first lead
    cards_played: int = 0

    @staticmethod
    def dealt(rules: RuleColumns, standing: Standing, held: Array) -> Simulator:
        count = held.shape[1]

        def zeros(kind: type, *shape: int) -> Array:
            return np.zeros((*shape, count), kind)

        return Simulator(
            rules=rules,
            standing=standing,
            held=held.copy(),
            live=np.bitwise_or.reduce(held),
            looked=zeros(bool, 4),
            share=zeros(np.int8, 4),
            nil=zeros(bool, 4),
            blind=zeros(bool, 4),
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
            trick_worth=zeros(np.float32, HAND_SIZE + 1),
            nil_worth=zeros(np.float32, 4),
        )

    def __len__(self) -> int:
        return len(self.live)

    @property
    def tricks_left(self) -> int:
        """The one in progress included."""
        return HAND_SIZE - self.cards_played // 4

    def take(self, rows: Array) -> Simulator:
        """A copy of some hands; a row may be named more than once."""
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        arrays = {name: v for name, v in values.items() if isinstance(v, np.ndarray)}
        values |= {name: array.take(rows, axis=-1) for name, array in arrays.items()}
        values.update(rules=self.rules.take(rows), standing=self.standing.take(rows))
        return Simulator(**values)

    # Bidding

    def face_down(self) -> Array:
        """The hands in which Blind Nil is still open to the bidder."""
        seat, score = self.bids_made, self.standing.score
        behind = score[1 - seat % 2] - score[seat % 2]
        closed = self.looked[seat] | (self.blind[seat - 2] & (self.rules.one_blind_nil > 0))
        face_down: Array = (behind >= self.rules.blind_nil_behind) & ~closed
        return face_down

    def names_total(self) -> Array:
        seat = self.bids_made
        names_total: Array = (self.rules.team_total > 0) & ~self.nil[seat - 2] & (seat >= 2)
        return names_total

    def legal_bids(self) -> Array:
        """``[action, hand]``"""
        partners = self.share[self.bids_made - 2]
        said = SHARES[:, None] + partners * self.names_total()
        numbers = (said >= self.rules.min_bid) & (SHARES[:, None] + partners <= HAND_SIZE)
        nil = self.rules.has_nil > 0
        numbers |= (said == 0) & ~numbers.any(axis=0) & ~nil
        face_down = self.face_down()
        return np.vstack([numbers & ~face_down, nil & ~face_down, face_down, face_down])

    def bid(self, action: Array) -> None:
        seat = self.bids_made
        self.share[seat] = ACTION_SHARE[action]
        self.nil[seat] = action >= NIL
        self.blind[seat] = action == BLIND_NIL
        self.bids_made += 1
        if self.bids_made == 4:
            self.passing = True
            self.reckon_stakes()

    def judge_first_bid_as_binding(self) -> None:
        """A first bid that partner can overrule would drift into a private code. Sum the bids."""
        if self.bids_made < 2:
            self.rules = self.rules._replace(team_total=self.rules.team_total * 0)

    def contracts(self) -> Array:
        """``[team, hand]``; zero after a double nil."""
        raised = np.maximum(self.share[:2] + self.share[2:], self.rules.min_contract)
        return np.where(self.nil[:2] & self.nil[2:], 0, raised).astype(np.int16)

    # The exchange. Nobody sees a card before passing, so the order of the passes is of no account.

    def cards_to_pass(self) -> Array:
        """``[seat, hand]``"""
        exchanging = np.tile(self.blind[:2] | self.blind[2:], (2, 1))
        owed: Array = exchanging * self.rules.exchange - np.bitwise_count(self.passed)
        return owed

    def pass_cards(self, seat: int, rows: Array, cards: Array) -> None:
        self.held[seat, rows] ^= cards
        self.passed[seat, rows] |= cards

    def pick_up_passes(self) -> None:
        self.held |= np.roll(self.passed, 2, axis=0)
        self.passing = False

    # Play

    def legal_cards(self) -> Array:
        hand = self.held[self.turn, np.arange(len(self))]
        leading = self.cards_played % 4 == 0
        allowed = hand
        if leading or self.cards_played < 4:
            barred = ((hand & ~SPADES) != 0) & self._spades_barred(leading)
            allowed = np.where(barred, hand & ~SPADES, hand)
        following = hand & self.led
        return allowed if leading else np.where(following, following, allowed)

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
        self.taken[at] += 1
        self.live ^= self.on_table
        self.on_table, self.led, self.best = np.zeros((3, len(self)), np.uint64)
        self.turn = self.winner
        moves_stakes = (self.taken[at] == 1) | (self.rules.nil_tricks_count == 0)
        rows = np.flatnonzero(self.nil[at] & moves_stakes)
        if len(rows) and self.cards_played < CARDS_IN_A_DEAL - 4:
            changed = self.take(rows)
            changed.reckon_stakes()
            self.trick_worth[:, rows] = changed.trick_worth
            self.nil_worth[:, rows] = changed.nil_worth

    # Scoring

    def wasted_tricks(self) -> Array:
        """``[team, hand]``: tricks that do not count toward the contract."""
        wasted = self.taken * (self.nil & (self.rules.nil_tricks_count == 0))
        by_team: Array = wasted[:2] + wasted[2:]
        return by_team

    def nil_prices(self) -> Array:
        """``[seat, hand]``"""
        return np.where(self.blind, self.rules.blind_nil, self.rules.nil * self.nil)

    def outcome(self) -> Standing:
        """The standing after the last trick."""
        tricks = (self.taken[0] + self.taken[2])[None]
        score, bags, hands_played = self._standing_after(tricks, self.taken[:, None] > 0)
        return Standing(score[:, 0], bags[:, 0], hands_played)

    def reckon_stakes(self) -> None:
        """Work out what each trick and each nil is worth, given the rules and the score."""
        contracts = self.contracts()
        par = np.clip((HAND_SIZE + contracts[0] - contracts[1]) // 2, 0, HAND_SIZE)
        each_count = np.broadcast_to(_TEAM_TRICKS, self.trick_worth.shape)
        tricks = np.vstack([each_count, np.broadcast_to(par, self.nil_worth.shape)])
        failed = np.repeat(self.taken[:, None] > 0, len(tricks), axis=1)
        failed[:, -4:] |= _ONE_NIL_FAILS
        worth = prospects(self.rules, self._standing_after(tricks, failed)).worth.astype(np.float32)
        self.trick_worth = worth[:-4]
        self.nil_worth = worth[-4:] - worth[par, np.arange(len(self))]

    def _standing_after(self, tricks: Array, failed: Array) -> Standing:
        """``tricks`` are team 0's by ``[outcome]``; ``failed`` is by ``[seat, outcome]``."""
        contracts, wasted = self.contracts()[:, None], self.wasted_tricks()[:, None]
        spare = np.stack([tricks, HAND_SIZE - tricks]) - wasted - contracts
        nils = np.where(failed, -1, 1) * self.nil_prices()[:, None]
        return scored(self.rules, self.standing, contracts, spare, wasted, nils[:2] + nils[2:])
