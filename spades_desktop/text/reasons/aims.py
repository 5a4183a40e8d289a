"""A reason's aim, in a few words."""

from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Stake, Way
from spades_desktop.coach.verdicts import Grade
from spades_desktop.engine import Call, Look, Play, Seat
from spades_desktop.text.catalogue import Message, _
from spades_desktop.text.people import BySide, People
from spades_desktop.text.reasons.blanks import nil_of

_PLAIN = {
    Aim.MAKE: Message("Make the contract"),
    Aim.FEWER_BAGS: Message("Take fewer bags"),
    Aim.WIN: Message("Play for the win"),
    Aim.STOP: Message("Stay in the game"),
    Aim.POINTS: Message("Score more"),
    Aim.FORCED: Message("No choice"),
}
_BY_RULE_OF_THUMB = Message("It is close, so go by rule of thumb")
_SET = BySide("Set you", "Set them", "Set {name}")
_BAGS = BySide("Give you bags", "Give them bags", "Give {name} bags")
_PENALTY = BySide(
    "Give you the bag penalty", "Give them the bag penalty", "Give {name} the bag penalty"
)
_FOR_THE_GAME = {  # {aim} is a whole heading, such as "Set them"
    Aim.WIN: Message("{aim} to win the game"),
    Aim.STOP: Message("{aim} to stay in the game"),
}


def word_aim(reason: Reason, people: People) -> str:
    """A heading such as ``Set them``, or nothing for a move that was not analysed."""
    if reason.aim is None:
        return ""
    if reason.means.way is Way.TOUCHING:
        return _("Any card will do")
    if reason.aim is Aim.EVEN:
        if not isinstance(reason.move, Play):
            return _("A close call")
        if reason.stake is Stake.NOTHING:
            return _("Nothing hangs on it, so go by rule of thumb")
        return _BY_RULE_OF_THUMB()
    if reason.route:
        return _FOR_THE_GAME[reason.aim](aim=_served_by(reason.route, reason, people))
    return _served_by(reason.evidence, reason, people) if reason.evidence else _PLAIN[reason.aim]()


def _served_by(evidence: Evidence, reason: Reason, people: People) -> str:
    subject = evidence.subject
    match evidence.aim, evidence.measure:
        case Aim.SET, _:
            return _SET.of(subject, people)
        case Aim.MAKE, _ if reason.seen.must_duck(subject):
            return _("Stay under the overtrick limit")
        case Aim.BAG_THEM, measure:
            return (_PENALTY if measure is Measure.PENALTY else _BAGS).of(subject, people)
        case Aim.FEWER_BAGS, Measure.PENALTY:
            return _("Dodge the bag penalty")
        case Aim.POINTS, _ if reason.move == Look():
            return _("Look first")
        case Aim.POINTS, _ if not (isinstance(reason.move, Call) or reason.seen.bids_itself):
            return _BY_RULE_OF_THUMB() if evidence.chosen < Grade.SLIP else _("Better all round")
        case Aim.NIL, Measure.POINTS:
            return _("Go for the nil")
        case Aim.NIL, _ if subject is reason.seen.seat:
            return _("Keep the nil")
        case Aim.NIL | Aim.BREAK_NIL as aim, _ if isinstance(subject, Seat):
            nil = nil_of(subject, reason.seen.rules, people)
            return _("Cover {nil}", nil=nil) if aim is Aim.NIL else _("Break {nil}", nil=nil)
    return _PLAIN[evidence.aim]()
