"""The players' faces and words. They follow public facts only, and so give nothing away."""

from collections import Counter

from spades_desktop.engine import SEATS, Bid, Call, Seat, Table, clockwise, events
from spades_desktop.play.moments import Moment, MomentKind
from spades_desktop.text.people import People
from spades_desktop.text.table_talk import LINES, TalkingPoint
from spades_desktop.ui.render.art.portraits import Expression
from spades_desktop.ui.table.timeline import Beat

_MOST_REMARKS_A_HAND = 3
_HANDS_BETWEEN_WORDS_ON_A_BID = 3


class Reactions:
    """The characters' faces and remarks. None repeats a line while the table is open."""

    def __init__(self, people: People) -> None:
        self._characters = people.characters
        self.faces: dict[Seat, Expression] = {}
        self.remarks: dict[Seat, str] = {}
        self._said: Counter[tuple[Seat, TalkingPoint]] = Counter()
        self._remarks_by_hand: Counter[int] = Counter()

    def follow(self, beat: Beat) -> dict[Seat, str]:
        """Reacts to a beat, and returns the remarks that are new.

        Faces last until the next trick is won, and remarks until the next card.
        """
        table, event, said = beat.picture.view, beat.event, dict(self.remarks)
        if beat.jump or isinstance(event, events.Dealt | events.TrickWon):
            self.calm_down()
        elif isinstance(event, events.Played):
            self.remarks = {}
        elif isinstance(event, events.BidMade):
            self._to_bid(table, event.seat, event.call)
        elif beat.moment and beat.moment.kind is not MomentKind.SPADES_BROKEN:
            self._to_moment(table, beat.moment)
        return {seat: line for seat, line in self.remarks.items() if said.get(seat) != line}

    def calm_down(self) -> None:
        self.faces, self.remarks = {}, {}

    def _to_bid(self, table: Table, seat: Seat, call: Call) -> None:
        if not isinstance(call, Bid):
            self._say(table, seat, TalkingPoint.NIL)
        elif type(call) is Bid and (table.hand_number + seat) % _HANDS_BETWEEN_WORDS_ON_A_BID == 0:
            self._say(table, seat, TalkingPoint.BID)

    def _to_moment(self, table: Table, moment: Moment) -> None:
        """Changes every face at a turning point, and lets one gainer and one loser speak."""
        glad = {
            seat for seat in SEATS if (seat in moment.side.seats) == moment.is_good_for_its_side
        }
        self.faces = {s: Expression.GLAD if s in glad else Expression.DISMAYED for s in SEATS}
        self.remarks = {}
        nearest_first = clockwise(moment.seat_to_show)
        for topic in (TalkingPoint.DISMAYED, TalkingPoint.GLAD):
            for seat in nearest_first:
                if (seat in glad) == (topic is TalkingPoint.GLAD) and self._say(table, seat, topic):
                    break

    def _say(self, table: Table, seat: Seat, topic: TalkingPoint) -> bool:
        """Has the seat make its next remark on the topic, and returns whether it had one left."""
        character = self._characters[seat]
        unsaid = LINES[character][topic][self._said[seat, topic] :] if character else ()
        if not unsaid or self._remarks_by_hand[table.hand_number] >= _MOST_REMARKS_A_HAND:
            return False
        self._said[seat, topic] += 1
        self._remarks_by_hand[table.hand_number] += 1
        self.remarks[seat] = unsaid[0]()
        return True
