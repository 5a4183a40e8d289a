"""What happened when two moves were played out."""

from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Stake
from spades_desktop.engine import Seat
from spades_desktop.text.people import People
from spades_desktop.text.reasons.blanks import BySide, move_name, seat_blanks
from spades_desktop.text.wording import counted

_WITHOUT_EVIDENCE = {
    Stake.NOTHING: "Every choice scored the same in all the deals tried.",
    Stake.LITTLE: "Every other choice comes within a few points of it.",
    Stake.UNCLEAR: "There is no clear gain over {against}.",
}
_HOW_OFTEN = "{chosen} of the time, against {other} with {against}."
_HOW_MANY = "{chosen} bags on average, against {other} with {against}."
_MADE = BySide("You make it ", "They make it ", "{name} makes it ")
_SET = BySide("You are set ", "They are set ", "{name} is set ")
_PENALTY = BySide("You pay the penalty ", "They pay the penalty ", "{name} pays the penalty ")
_BAGS = BySide("You take ", "They take ", "{name} takes ")
_WINS = BySide(
    "You win the game this hand ", "They win the game this hand ", "{name} wins the game this hand "
)
_LOSES = BySide(
    "You lose the game this hand ",
    "They lose the game this hand ",
    "{name} loses the game this hand ",
)


def word_evidence(reason: Reason, people: People) -> str:
    if reason.against is None:
        return ""
    against, evidence = move_name(reason.against, reason.seen), reason.evidence
    if evidence is None:
        return _WITHOUT_EVIDENCE[reason.stake].format(against=against)
    if evidence.measure is Measure.POINTS:
        return _gain(reason, evidence, against)
    if evidence.measure is Measure.BAGS:
        chosen, other = f"{evidence.chosen:.1f}", f"{evidence.other:.1f}"
        figures = _HOW_MANY.format(chosen=chosen, other=other, against=against)
        return _BAGS.of(evidence.subject, people) + figures
    chances = evidence.chosen, evidence.other
    if evidence.aim in (Aim.SET, Aim.BREAK_NIL):
        chances = 1 - evidence.chosen, 1 - evidence.other
    chosen, other = (f"{chance:.0%}" for chance in chances)
    figures = _HOW_OFTEN.format(chosen=chosen, other=other, against=against)
    return _event(reason, evidence, people) + figures


def _event(reason: Reason, evidence: Evidence, people: People) -> str:
    subject = evidence.subject
    if evidence.measure is Measure.NIL_HOLDS and isinstance(subject, Seat):
        words = "{Whose} nil holds " if evidence.aim is Aim.NIL else "{Whose} nil breaks "
        return words.format(**seat_blanks(subject, reason.seen.rules, people))
    events = {
        Measure.MADE: _SET if evidence.aim is Aim.SET else _MADE,
        Measure.PENALTY: _PENALTY,
        Measure.WINS: _WINS,
        Measure.LOSES: _LOSES,
    }
    return events[evidence.measure].of(subject, people)


def _gain(reason: Reason, evidence: Evidence, against: str) -> str:
    points = counted(round(evidence.chosen - evidence.other), "point")
    if reason.outlook and reason.outlook.made is not None:
        made = f"{reason.outlook.made:.0%}"
        return f"The contract is made {made} of the time, for about {points} more than {against}."
    return f"All told it is worth about {points} more than {against}."
