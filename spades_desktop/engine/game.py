"""A whole game: its record, and the states that the record leads to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from spades_desktop.engine.dealing import Deal, first_dealer, shuffled_deal
from spades_desktop.engine.events import Event
from spades_desktop.engine.moves import Bid, Look, Move, Nil
from spades_desktop.engine.refusals import Cause, IllegalMove, Refusal
from spades_desktop.engine.rules import Rules
from spades_desktop.engine.scoring import HandResult, Totals, no_score
from spades_desktop.engine.seats import Seat, Side
from spades_desktop.engine.state import State, apply, begin


class IllegalRecord(ValueError):
    """A record breaks the rules: at a deal, or at the ``move`` given as (number, seat, move)."""

    def __init__(
        self, refusal: Refusal, hand_number: int, move: tuple[int, Seat, Move] | None = None
    ) -> None:
        super().__init__(refusal, hand_number, move)
        self.refusal, self.hand_number, self.move = refusal, hand_number, move


@dataclass(frozen=True, slots=True)
class HandRecord:
    dealer: Seat
    deal: Deal
    moves: tuple[tuple[Seat, Move], ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """All that is needed to rebuild a game, and nothing derived."""

    rules: Rules
    start: Totals = ()  # left out, every side is at zero
    hands: tuple[HandRecord, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "start", self.start or no_score(self.rules))

    def has_deals_of(self, seed: int) -> bool:
        """Whether every deal is the one that the game numbered ``seed`` has."""
        return all(
            hand.deal == shuffled_deal(self.rules.deck, seed, number)
            for number, hand in enumerate(self.hands, start=1)
        )


@dataclass(frozen=True, slots=True)
class Game:
    """A record, and the state that each of its hands has reached.

    >>> game, _ = Game(Record(Rules())).deal_next(seed=7)
    >>> game, events = game.apply(game.state.turn, Look())
    >>> [type(event).__name__ for event in events]
    ['Revealed']
    """

    record: Record
    states: tuple[State, ...] = ()  # where each hand of the record stands

    @property
    def state(self) -> State:
        """The latest hand. There must be one."""
        return self.states[-1]

    @property
    def results(self) -> tuple[HandResult, ...]:
        return tuple(result for state in self.states if (result := state.result))

    @property
    def winner(self) -> Side | None:
        result = self.state.result if self.states else None
        return result.winner if result else None

    @property
    def totals(self) -> Totals:
        """The score after the last finished hand."""
        if not self.states:
            return self.record.start
        result = self.state.result
        return result.totals if result else self.state.totals

    def deal(self, dealer: Seat, deal: Deal) -> tuple[Game, tuple[Event, ...]]:
        """Start the next hand. Raises ``IllegalMove``."""
        if self.states:
            if self.state.result is None:
                raise IllegalMove(Refusal(Cause.HAND_UNFINISHED))
            if self.winner is not None:
                raise IllegalMove(Refusal(Cause.GAME_OVER))
            if dealer is not self.state.dealer.left:
                raise IllegalMove(Refusal(Cause.WRONG_DEALER, self.state.dealer.left))
        state, events = begin(self.record.rules, dealer, deal, self.totals, len(self.states) + 1)
        record = replace(self.record, hands=(*self.record.hands, HandRecord(dealer, deal)))
        return Game(record, (*self.states, state)), events

    def deal_next(self, seed: int) -> tuple[Game, tuple[Event, ...]]:
        """Start the next hand of the game numbered ``seed``."""
        dealer = self.state.dealer.left if self.states else first_dealer(seed)
        return self.deal(dealer, shuffled_deal(self.record.rules.deck, seed, len(self.states) + 1))

    def apply(self, seat: Seat, move: Move) -> tuple[Game, tuple[Event, ...]]:
        """Make and record a move. Raises ``IllegalMove``."""
        state, events = apply(self.state, seat, move)
        return self._with_last_hand((*self.record.hands[-1].moves, (seat, move)), state), events

    def with_moves(self, moves: Iterable[tuple[Seat, Move]]) -> Game:
        """The game with other moves in its last hand. Raises ``IllegalRecord``."""
        moves = tuple(moves)
        *_, state = _states(self.opening(-1), moves)
        return self._with_last_hand(moves, state)

    def opening(self, index: int) -> State:
        """A hand as it was dealt."""
        hand, state = self.record.hands[index], self.states[index]
        return begin(state.rules, hand.dealer, hand.deal, state.totals, state.hand_number)[0]

    def steps(self, index: int) -> Iterator[tuple[State, Seat, Move]]:
        """Each recorded move of a hand, with the state in which it was made."""
        moves = self.record.hands[index].moves
        for state, (seat, move) in zip(_states(self.opening(index), moves), moves, strict=False):
            yield after_implied_look(state, seat, move), seat, move

    def _with_last_hand(self, moves: tuple[tuple[Seat, Move], ...], state: State) -> Game:
        *earlier, last = self.record.hands
        record = replace(self.record, hands=(*earlier, replace(last, moves=moves)))
        return Game(record, (*self.states[:-1], state))


def replay(record: Record) -> Game:
    """Rebuild a game, checking every move. Raises ``IllegalRecord``."""
    game = Game(replace(record, hands=()))
    for number, hand in enumerate(record.hands, start=1):
        try:
            game, _ = game.deal(hand.dealer, hand.deal)
        except IllegalMove as error:
            raise IllegalRecord(error.refusal, number) from None
        game = game.with_moves(hand.moves)
    return game


def _states(state: State, moves: Iterable[tuple[Seat, Move]]) -> Iterator[State]:
    """The opening state, then the state after each move."""
    yield state
    for number, (seat, move) in enumerate(moves, start=1):
        try:
            state, _ = apply(after_implied_look(state, seat, move), seat, move)
        except IllegalMove as error:
            raise IllegalRecord(error.refusal, state.hand_number, (number, seat, move)) from None
        yield state


def after_implied_look(state: State, seat: Seat, move: Move) -> State:
    """The state after the ``look`` that a record may leave out: a plain bid or Nil implies it."""
    if seat in state.face_down and type(move) in (Bid, Nil):
        return apply(state, seat, Look())[0]
    return state
