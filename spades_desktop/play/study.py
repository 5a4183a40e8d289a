"""A hand from a real table, as it is entered to be studied."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Self

from spades_desktop.bots.lineup import Lineup
from spades_desktop.coach.plain_count import counted_cards
from spades_desktop.engine import (
    HAND_SIZE,
    SEATS,
    Bid,
    BlindNil,
    BlindSix,
    Call,
    Card,
    Cause,
    Hand,
    HandRecord,
    IllegalRecord,
    Look,
    Move,
    Nil,
    Pass,
    Phase,
    Play,
    Record,
    Refusal,
    Rules,
    Seat,
    Side,
    Table,
    Total,
    Totals,
    View,
    clockwise,
    in_order,
    no_score,
    replay,
    view,
)
from spades_desktop.engine.scoring import game_winner
from spades_desktop.formats.one_hand import OneHand
from spades_desktop.formats.possible import replay_without_a_deal
from spades_desktop.formats.reading import Unreadable
from spades_desktop.formats.record import BAD_RECORD
from spades_desktop.storage import USUAL_SEAT, SavedGame, Seating
from spades_desktop.text.catalogue import _

CALLS: tuple[Call, ...] = (Nil(), BlindNil(), BlindSix(), *map(Bid, range(HAND_SIZE + 1)))

_SEAT = USUAL_SEAT
_DEALS_TRIED = 40  # for one that suits the bids
_NIL_MISFIT = 3  # what each counted trick in a nil's hand weighs, beside one in a number's


@dataclass(frozen=True)
class Study:
    """What has been entered so far.

    Each change gives a new study, or raises one of ``BAD_RECORD`` if no deal allows it.
    """

    rules: Rules
    totals: Totals
    dealer: Seat = _SEAT.right
    cards: Hand = ()
    bids: tuple[Call | None, ...] = (None,) * len(SEATS)
    passed: Hand = ()
    received: Hand = ()
    plays: tuple[tuple[Seat, Move], ...] = ()
    leader: Seat = _SEAT.left  # where the lowest club leads, and another seat has it

    @classmethod
    def under(cls, rules: Rules, cards: Hand = ()) -> Self:
        """A fresh study under these rules, with those of ``cards`` that their deck has."""
        kept = filter(None, (rules.deck.by_code.get(card.code) for card in cards))
        rules = replace(rules, first_hand_bids_itself=False)
        return cls(rules, no_score(rules), cards=in_order(kept))

    @cached_property
    def seen(self) -> View | None:
        """The position, once the hand is whole."""
        return self._one_hand.seen() if len(self.cards) == HAND_SIZE else None

    @property
    def is_a_question(self) -> bool:
        """Whether it is the player's turn, and so there is something for the coach to answer."""
        return self.seen is not None and bool(self.seen.legal)

    @property
    def is_past_the_bids(self) -> bool:
        return self.seen is not None and self.seen.phase is not Phase.BIDDING

    @property
    def needs_a_leader(self) -> bool:
        is_anothers = self.rules.low_club_leads and not self.is_a_question
        return is_anothers and self.is_past_the_bids and not self.plays

    @property
    def can_be_played(self) -> bool:
        phase = self.seen and self.seen.phase
        return self.is_a_question or phase in (Phase.BIDDING, Phase.PLAY)

    @property
    def picked(self) -> Hand:
        """The cards of a pass that is half entered."""
        if self.seen is None or self.seen.phase is not Phase.EXCHANGE:
            return ()
        return self.passed if self.is_a_question else self.received

    def with_card(self, card: Card) -> Self:
        """Adds a card to the hand or takes it out. After the bids, it is passed or played."""
        if self.seen is None or not self.is_past_the_bids:
            if card not in self.cards and len(self.cards) == HAND_SIZE:
                raise Unreadable(_("A hand has 13 cards. Take one out first"))
            return self._changed(cards=_toggled(self.cards, card))
        if (seat := self.seen.turn) is None:
            raise IllegalRecord(Refusal(Cause.HAND_OVER), 1)
        if self.seen.phase is Phase.PLAY:
            return self._changed(plays=(*self.plays, (seat, Play(card))))
        if (card in self.cards) != (seat is _SEAT):
            raise IllegalRecord(Refusal(Cause.NOT_HELD, seat, card=card), 1)
        picked = _toggled(self.picked, card)
        return self._changed(passed=picked) if seat is _SEAT else self._changed(received=picked)

    def with_bid(self, seat: Seat, call: Call | None) -> Self:
        """Sets or clears a bid. Until the player has bid, the dealer moves to put it earlier."""
        bids = tuple(call if each is seat else self.bids[each] for each in SEATS)
        dealer = self.dealer
        if seat is not _SEAT and bids[_SEAT] is None:
            dealer = next((each for each in clockwise(_SEAT.left) if bids[each]), _SEAT).right
        is_whole = all(bids)
        rest = {} if is_whole else {"passed": (), "received": (), "plays": ()}
        return self._changed(bids=bids, dealer=dealer, **rest)

    def allows_bid(self, seat: Seat, call: Call) -> bool:
        try:
            changed = self.with_bid(seat, call)
            if (seat, call) not in changed._calls:  # an earlier bid is still to be entered
                alone = ((seat, call),)
                replay_without_a_deal(self.rules, seat.right, self.totals, 1, _SEAT, (), alone)
        except BAD_RECORD:
            return False
        return True

    def with_dealer(self, dealer: Seat) -> Self:
        """Sets the dealer, and forgets the play and any bid that would now be out of turn."""
        earlier = list(takewhile(lambda seat: seat is not _SEAT, clockwise(dealer.left)))
        bids = tuple(self.bids[s] if self.bids[_SEAT] or s in earlier else None for s in SEATS)
        return self._changed(dealer=dealer, bids=bids, passed=(), received=(), plays=())

    def with_leader(self, leader: Seat) -> Self:
        return self._changed(leader=leader)

    def with_total(self, side: Side, total: Total) -> Self:
        totals = (*self.totals[:side], total, *self.totals[side + 1 :])
        limit, goal, floor = self.rules.bag_limit, self.rules.win_at, self.rules.lose_at
        if limit and total.bags >= limit:
            raise Unreadable(_("Bags start again from 0 at {limit}", limit=limit))
        if (goal or floor) and game_winner(self.rules, totals, 0) is not None:
            raise Unreadable(_("At that score the game is already over"))
        return self._changed(totals=totals)

    def taken_back(self) -> Self:
        """The study without the last card played, or else the passes, or else the player's bid."""
        if self.plays:
            return replace(self, plays=self.plays[:-1])
        if self.passed:
            return replace(self, passed=(), received=())
        return self.with_bid(_SEAT, None).with_dealer(self.dealer)

    def new_game(self, lineup: Lineup, rng: Random) -> SavedGame:
        """A game from here, with made-up cards for the others that fit their play and bids."""
        known = self._one_hand
        hand = min((known.dealt_out(rng) for _try in range(_DEALS_TRIED)), key=self._misfit)
        game = replay(Record(self.rules, self.totals, (hand,)))
        if Look() in view(game.state, _SEAT).legal:
            game, _events = game.apply(_SEAT, Look())
        return SavedGame.new(game.record, Seating.alone(lineup))

    def _misfit(self, hand: HandRecord) -> int:
        assert self.seen
        gaps = 0
        for seat, call in self._calls:
            count = len(counted_cards(hand.deal[seat], self.rules.deck))
            gaps += abs(count - self.seen.share(seat, call)) if type(call) is Bid else 0
            gaps += _NIL_MISFIT * count if call == Nil() else 0
        return gaps

    def _changed(self, **fields: object) -> Self:
        changed = replace(self, **fields)  # type: ignore[arg-type]
        if changed.seen is None:
            changed._after_the_bids()
        return changed

    @property
    def _calls(self) -> tuple[tuple[Seat, Call], ...]:
        """The bids in their order, up to the first that is missing."""
        made = takewhile(lambda seat: self.bids[seat], clockwise(self.dealer.left))
        return tuple((seat, call) for seat in made if (call := self.bids[seat]))

    @property
    def _one_hand(self) -> OneHand:
        moves = (*self._calls, *self._passes(), *self.plays)
        held = {*self.cards, *self.received}.difference(self.passed)
        leader = None if self.rules.deck.lowest_club in held else self.leader
        return OneHand(self.rules, self.totals, 1, self.dealer, _SEAT, self.cards, moves, leader)

    def _after_the_bids(self) -> Table:
        return replay_without_a_deal(
            self.rules, self.dealer, self.totals, 1, _SEAT, (), self._calls
        )

    def _passes(self) -> list[tuple[Seat, Move]]:
        """The passes entered so far. The partner's cards are not seen until the player passes."""
        passes: list[tuple[Seat, Move]] = []
        after_the_bids = self._after_the_bids()
        count = after_the_bids.cards_to_pass(_SEAT)
        for seat in after_the_bids.to_pass:
            is_due = seat is _SEAT or (seat is _SEAT.partner and len(self.passed) == count)
            cards = (self.passed if seat is _SEAT else self.received) if is_due else ()
            if is_due and len(cards) < count:
                break
            passes.append((seat, Pass(cards)))
        return passes


def _toggled(cards: Hand, card: Card) -> Hand:
    return in_order(set(cards) ^ {card})
