"""A reason's aim, in a few words."""

from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Stake, Way
from spades_desktop.engine import Call, Look, Seat
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import BySide, seat_blanks

_PLAIN = {
    Aim.MAKE: "Make the contract",
    Aim.FEWER_BAGS: "Take fewer bags",
    Aim.WIN: "Win the game now",
    Aim.STOP: "Stay in the game",
    Aim.POINTS: "Score more",
    Aim.FORCED: "No choice",
}
_WITHOUT_AN_AIM = {
    Stake.NOTHING: "It makes no difference",
    Stake.LITTLE: "Little hangs on it",
    Stake.UNCLEAR: "A close call",
}
_SMALL_GAIN = 5  # points
_SET = BySide("Set you", "Set them", "Set {name}")
_BAGS = BySide("Give you bags", "Give them bags", "Give {name} bags")
_PENALTY = BySide(
    "Give you the bag penalty", "Give them the bag penalty", "Give {name} the bag penalty"
)
_FOR_THE_GAME = {Aim.WIN: "{route} to win the game", Aim.STOP: "{route} to stay in the game"}


def word_aim(reason: Reason, people: People) -> str:
    """Such as ``Set them``. It is empty for a move that was not analysed."""
    if reason.aim is None:
        return ""
    if reason.means.way is Way.TOUCHING:
        return "Any card will do"
    if reason.aim is Aim.EVEN:
        is_routine = reason.means.way is Way.LOSES_CHEAPLY and reason.stake is Stake.UNCLEAR
        return "Play low" if is_routine else _WITHOUT_AN_AIM[reason.stake]
    if reason.route:
        return _FOR_THE_GAME[reason.aim].format(route=_served_by(reason.route, reason, people))
    return _served_by(reason.evidence, reason, people) if reason.evidence else _PLAIN[reason.aim]


def _served_by(evidence: Evidence, reason: Reason, people: People) -> str:
    subject = evidence.subject
    match evidence.aim, evidence.measure:
        case Aim.SET, _:
            return _SET.of(subject, people)
        case Aim.BAG_THEM, measure:
            return (_PENALTY if measure is Measure.PENALTY else _BAGS).of(subject, people)
        case Aim.FEWER_BAGS, Measure.PENALTY:
            return "Dodge the bag penalty"
        case Aim.POINTS, _ if reason.move == Look():
            return "Look first"
        case Aim.POINTS, _ if not (isinstance(reason.move, Call) or reason.seen.bids_itself):
            return "Small gains add up" if evidence.chosen < _SMALL_GAIN else "Better all round"
        case Aim.NIL, Measure.POINTS:
            return "Go for the nil"
        case Aim.NIL, _ if subject is reason.seen.seat:
            return "Keep the nil"
        case Aim.NIL | Aim.BREAK_NIL as aim, _ if isinstance(subject, Seat):
            words = "Cover {whose} nil" if aim is Aim.NIL else "Break {whose} nil"
            return words.format(**seat_blanks(subject, reason.seen.rules, people))
    return _PLAIN[evidence.aim]
