"""The players' faces and words. They are told public facts only, so they can give nothing away."""

from collections import Counter

from spades_desktop.engine import SEATS, Bid, Call, Seat, Table, clockwise
from spades_desktop.play.moments import Moment
from spades_desktop.text.people import People
from spades_desktop.text.table_talk import LINES, Topic
from spades_desktop.ui.render.art.portraits import Expression

_MOST_REMARKS_A_HAND = 3
_HANDS_BETWEEN_WORDS_ON_A_BID = 3


class Reactions:
    """Each character says each of its lines at most once at a sitting."""

    def __init__(self, people: People) -> None:
        self._characters = people.characters
        self.faces: dict[Seat, Expression] = {}
        self.remarks: dict[Seat, str] = {}
        self._said: Counter[tuple[Seat, Topic]] = Counter()
        self._remarks_by_hand: Counter[int] = Counter()

    def calm_down(self) -> None:
        self.faces, self.remarks = {}, {}

    def fall_silent(self) -> None:
        self.remarks = {}

    def to_bid(self, table: Table, seat: Seat, call: Call) -> str | None:
        """What the bidder says, if anything."""
        if not isinstance(call, Bid):
            return self._say(table, seat, Topic.NIL)
        in_the_mood = (table.hand_number + seat) % _HANDS_BETWEEN_WORDS_ON_A_BID == 0
        return self._say(table, seat, Topic.BID) if in_the_mood else None

    def to_moment(self, table: Table, moment: Moment) -> None:
        """Everyone's face shows it, and one player on each side of it may speak."""
        glad = {
            seat for seat in SEATS if (seat in moment.side.seats) == moment.is_good_for_its_side
        }
        self.faces = {s: Expression.GLAD if s in glad else Expression.DISMAYED for s in SEATS}
        self.remarks = {}
        nearest_first = clockwise(moment.side.seats[0] if moment.seat is None else moment.seat)
        for topic in (Topic.DISMAYED, Topic.GLAD):
            for seat in nearest_first:
                if (seat in glad) == (topic is Topic.GLAD) and self._say(table, seat, topic):
                    break

    def _say(self, table: Table, seat: Seat, topic: Topic) -> str | None:
        character = self._characters[seat]
        unsaid = LINES[character][topic][self._said[seat, topic] :] if character else ()
        if not unsaid or self._remarks_by_hand[table.hand_number] >= _MOST_REMARKS_A_HAND:
            return None
        self._said[seat, topic] += 1
        self._remarks_by_hand[table.hand_number] += 1
        self.remarks[seat] = unsaid[0]
        return unsaid[0]
