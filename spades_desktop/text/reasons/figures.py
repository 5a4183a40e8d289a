"""The figures behind a reason: what happened when two moves were played out."""

from collections.abc import Iterator

from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Stake, Way
from spades_desktop.engine import Seat
from spades_desktop.text.catalogue import Message, _, number, percent, plural, sentences
from spades_desktop.text.people import BySide, People
from spades_desktop.text.reasons.blanks import move_name, nil_of

_WITHOUT_EVIDENCE = {
    Stake.NOTHING: Message("Every choice scored the same in all the deals tried."),
    Stake.LITTLE: Message("Every other choice comes within a few points of it."),
    Stake.UNCLEAR: Message("There is no clear gain over {move}."),
}
_MADE = BySide(
    "You make it {chosen} of the time, against {other} with {move}.",
    "They make it {chosen} of the time, against {other} with {move}.",
    "{name} makes it {chosen} of the time, against {other} with {move}.",
)
_SET = BySide(
    "You are set {chosen} of the time, against {other} with {move}.",
    "They are set {chosen} of the time, against {other} with {move}.",
    "{name} is set {chosen} of the time, against {other} with {move}.",
)
_PENALTY = BySide(
    "You pay the penalty {chosen} of the time, against {other} with {move}.",
    "They pay the penalty {chosen} of the time, against {other} with {move}.",
    "{name} pays the penalty {chosen} of the time, against {other} with {move}.",
)
_BAGS = BySide(
    "You take {chosen} bags on average, against {other} with {move}.",
    "They take {chosen} bags on average, against {other} with {move}.",
    "{name} takes {chosen} bags on average, against {other} with {move}.",
)
_WINS = BySide(
    "You win the game this hand {chosen} of the time, against {other} with {move}.",
    "They win the game this hand {chosen} of the time, against {other} with {move}.",
    "{name} wins the game this hand {chosen} of the time, against {other} with {move}.",
)
_LOSES = BySide(
    "You lose the game this hand {chosen} of the time, against {other} with {move}.",
    "They lose the game this hand {chosen} of the time, against {other} with {move}.",
    "{name} loses the game this hand {chosen} of the time, against {other} with {move}.",
)
_NIL_HOLDS = Message("{Nil} holds {chosen} of the time, against {other} with {move}.")
_NIL_BREAKS = Message("{Nil} breaks {chosen} of the time, against {other} with {move}.")


def word_figures(reason: Reason, people: People) -> str:
    return sentences(*_outlook(reason), _evidence(reason, people))


def _outlook(reason: Reason) -> Iterator[str]:
    if (outlook := reason.outlook) is None or len(reason.seen.legal) == 1:
        return
    if outlook.tricks is not None and reason.means.way is Way.COUNT:
        yield _("The hand takes {tricks} tricks on average.", tricks=number(outlook.tricks, 1))
    if outlook.nil_holds is not None:
        yield _("A nil holds {often} of the time.", often=percent(outlook.nil_holds))


def _evidence(reason: Reason, people: People) -> str:
    if reason.against is None:
        return ""
    move, evidence = move_name(reason.against, reason.seen), reason.evidence
    if evidence is None:
        return _WITHOUT_EVIDENCE[reason.stake](move=move)
    if evidence.measure is Measure.POINTS:
        return _gain(reason, evidence, move)
    subject, chosen, other = evidence.subject, evidence.chosen, evidence.other
    if evidence.measure is Measure.BAGS:
        return _BAGS.of(
            subject, people, chosen=number(chosen, 1), other=number(other, 1), move=move
        )
    if evidence.aim in (Aim.SET, Aim.BREAK_NIL):
        chosen, other = 1 - chosen, 1 - other
    blanks = {"chosen": percent(chosen), "other": percent(other), "move": move}
    if evidence.measure is Measure.NIL_HOLDS and isinstance(subject, Seat):
        message = _NIL_HOLDS if evidence.aim is Aim.NIL else _NIL_BREAKS
        return message(nil=nil_of(subject, reason.seen.rules, people), **blanks)
    events = {
        Measure.MADE: _SET if evidence.aim is Aim.SET else _MADE,
        Measure.PENALTY: _PENALTY,
        Measure.WINS: _WINS,
        Measure.LOSES: _LOSES,
    }
    return events[evidence.measure].of(subject, people, **blanks)


def _gain(reason: Reason, evidence: Evidence, move: str) -> str:
    points = round(evidence.chosen - evidence.other)
    if reason.outlook and reason.outlook.made is not None:
        return plural(
            "The contract is made {made} of the time, for about {count} point more than {move}.",
            "The contract is made {made} of the time, for about {count} points more than {move}.",
            points,
            made=percent(reason.outlook.made),
            move=move,
        )
    return plural(
        "All told it is worth about {count} point more than {move}.",
        "All told it is worth about {count} points more than {move}.",
        points,
        move=move,
    )
