"""Turns the match's steps into pictures that follow one another in time."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

from spades_desktop.engine import SEATS, Card, Seat, Suit, Totals, Trick, View, events
from spades_desktop.play.moments import Moment, MomentKind, moments_of_a_trick
from spades_desktop.play.watcher import Step
from spades_desktop.storage import Speed
from spades_desktop.ui.platform.sound import Cue

# Seconds at normal speed.
DEAL, REVEAL, SORT = 1.45, 0.7, 0.35
THINK, BID, PASS, RECEIVE, PLAY = 0.22, 0.55, 0.6, 1.6, 0.3
HOLD, SWEEP, COUNT = 0.75, 0.36, 0.9
MOMENT, SPADES_BROKEN = 2.0, 1.0
STRETCH = {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}
_CLAIM_STRETCH = 0.25
SHORTEST_HOLD = 0.3  # even at no other delay, a whole trick must be seen
_MOMENT_CUES = {
    MomentKind.SPADES_BROKEN: Cue.SPADES_BROKEN,
    MomentKind.NIL_BROKEN: Cue.NIL_BROKEN,
    MomentKind.NIL_MADE: Cue.NIL_MADE,
    MomentKind.SET: Cue.SET,
    MomentKind.BAG_PENALTY: Cue.BAG_PENALTY,
}


@dataclass(frozen=True)
class Picture:
    """What is on the table at one moment. It holds nothing that the player may not know."""

    view: View
    held: tuple[int, ...]  # the number of cards in each hand
    totals: Totals
    turn: Seat | None = None
    unsorted: bool = False  # the watcher's hand has just been turned up
    marked: tuple[Card, ...] = ()  # just received from the partner

    @classmethod
    def at_rest(cls, view: View) -> Self:
        totals = result.totals if (result := view.result) else view.totals
        return cls(view, tuple(map(view.cards_held, SEATS)), totals, view.turn)


@dataclass(frozen=True)
class Beat:
    """A picture, how long it is shown, and what is heard as it starts."""

    picture: Picture
    seconds: float = 0
    cue: Cue | None = None
    event: events.Event | None = None  # what to narrate as it starts
    moment: Moment | None = None
    jump: bool = False  # the picture does not follow from the one before


def beats(before: Picture, step: Step) -> Iterator[Beat]:
    """The beats that lead from one resting picture to the next."""
    end = Picture.at_rest(step.view)
    if step.jump:
        yield Beat(end, jump=True)
        return
    picture = before
    for event in step.events:
        moved = isinstance(event, events.BidMade | events.Passed | events.Played)
        if moved and before.turn is not step.view.seat and not step.by_a_person:
            yield Beat(before, THINK)
        for beat in _show(event, picture, replace(end, turn=None)):
            picture = beat.picture
            yield beat
    yield Beat(end)


def _show(event: events.Event, now: Picture, end: Picture) -> Iterator[Beat]:
    match event:
        case events.Dealt():
            yield Beat(_with(end, hand=None), DEAL, Cue.SHUFFLE, event)
        case events.Revealed():
            yield Beat(replace(end, unsorted=True), REVEAL, Cue.FLIP, event)
            yield Beat(end, SORT)
        case events.BidMade():
            yield Beat(_with(end, hand=now.view.hand), BID, Cue.BID, event)
        case events.Passed(seat, cards):
            kept = tuple(card for card in now.view.hand or () if card not in cards)
            left = now.held[seat] - now.view.cards_to_pass(seat)
            held = tuple(left if each is seat else now.held[each] for each in SEATS)
            yield Beat(replace(_with(now, hand=kept), held=held, turn=None), PASS, Cue.SWEEP, event)
        case events.Received(_, cards) if cards:
            yield Beat(replace(end, marked=cards), RECEIVE, Cue.FLIP, event)
        case events.Played(_, card):
            trick = Trick(now.view.trick.leader, (*now.view.trick.cards, card))
            trumps = (
                card.suit is Suit.SPADES and trick.led is not Suit.SPADES and trick.best == card
            )
            cue = Cue.TRUMP if trumps else Cue.PLAY
            played = _with(now, hand=end.view.hand, trick=trick)
            yield Beat(replace(played, held=end.held, turn=None), PLAY, cue, event)
        case events.SpadesBroken() if now.view.rules.must_break_spades:
            seat, _ = now.view.trick.plays[-1]
            moment = Moment(MomentKind.SPADES_BROKEN, now.view.rules.side_of(seat), seat)
            yield _staged(_with(now, spades_broken=True), moment, SPADES_BROKEN)
        case events.TrickWon(seat):
            yield Beat(replace(now, turn=seat), HOLD, None, event)
            won = replace(_with(now, taken=end.view.taken), turn=seat)
            for moment in moments_of_a_trick(now.view, end.view):
                yield _staged(won, moment, MOMENT)
            yield Beat(_with(won, trick=Trick(seat)), SWEEP, Cue.SWEEP)
        case events.HandScored():
            yield Beat(end, COUNT, Cue.SCORE, event)


def _staged(picture: Picture, moment: Moment, seconds: float) -> Beat:
    return Beat(picture, seconds, _MOMENT_CUES[moment.kind], moment=moment)


def _with(picture: Picture, **facts: Any) -> Picture:
    return replace(picture, view=replace(picture.view, **facts))


class Timeline:
    """Shows a match's steps in turn. It trails the match, and shows no step before it is saved."""

    def __init__(self, picture: Picture) -> None:
        self.beat = Beat(picture)
        self._seconds_left = self._seconds = 0.0
        self._steps: deque[Step] = deque()
        self._beats: deque[Beat] = deque()
        self._claimed = False

    @property
    def picture(self) -> Picture:
        return self.beat.picture

    @property
    def still(self) -> bool:
        return not (self._steps or self._beats or self._seconds_left > 0)

    @property
    def progress(self) -> float:
        """How much of the present beat has passed, from 0 to 1."""
        return 1 - max(0.0, self._seconds_left) / self._seconds if self._seconds else 1.0

    def pace(self, speed: Speed) -> float:
        """What the times at normal speed are multiplied by. A claim is played out quickly."""
        return STRETCH[speed] * (_CLAIM_STRETCH if self._claimed else 1)

    def add(self, step: Step) -> None:
        if step.jump:
            self._steps.clear()
            self._beats.clear()
            self._seconds_left = 0
        self._steps.append(step)

    def skip_moment(self) -> None:
        if self.beat.moment:
            self._seconds_left = 0

    def advance(self, dt: float, speed: Speed, *, hurry: bool = False) -> Iterator[Beat]:
        """Lets time pass, and yields each beat that starts. With ``hurry`` it waits for none."""
        self._seconds_left -= dt
        while hurry or self._seconds_left <= 0:
            if not self._beats:
                if not (self._steps and self._steps[0].saved):
                    self._seconds_left = 0
                    return
                step = self._steps.popleft()
                self._claimed = step.claimed
                self._beats.extend(beats(self.picture, step))
            self.beat = self._beats.popleft()
            self._seconds = self.beat.seconds * self.pace(speed)
            if isinstance(self.beat.event, events.TrickWon):
                self._seconds = max(self._seconds, SHORTEST_HOLD)
            self._seconds_left = self._seconds
            yield self.beat
