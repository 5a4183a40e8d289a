"""A moment's ribbon, and the warning that comes before a bag penalty."""

from typing import NamedTuple

from spades_desktop.engine import Side, Table
from spades_desktop.play.moments import NEAR_THE_PENALTY, Moment, MomentKind, bags_to_the_penalty
from spades_desktop.text.catalogue import _, plural, sentences
from spades_desktop.text.people import BySide, People


class Headline(NamedTuple):
    title: str
    detail: str


def word_moment(moment: Moment, table: Table, people: People) -> Headline:
    side, seat, points = moment.side, moment.seat, abs(moment.points)
    losses = BySide("You lose {points}.", "They lose {points}.", "{name} loses {points}.")
    loss = losses.of(side, people, points=points) if points else ""
    if moment.kind is MomentKind.SET:
        title = BySide("You are set", "They are set!", "{name} is set!").of(side, people)
        contract = _("The contract of {tricks} is out of reach.", tricks=table.contract(side))
        if table.tricks_to_overshoot(side) == 0:
            contract = _("Too many tricks for a contract of {tricks}.", tricks=table.contract(side))
        return Headline(title, sentences(contract, loss))
    if moment.kind is MomentKind.BAG_PENALTY:
        return Headline(_("Bag penalty!"), sentences(_("One bag too many."), loss))
    assert seat is not None
    if moment.kind is MomentKind.NIL_BROKEN:
        taken = people.about(seat, "You took a trick.", "{name} took a trick.")
        return Headline(_("Nil broken!"), sentences(taken, loss))
    if moment.kind is MomentKind.NIL_MADE:
        won = people.about(
            seat,
            "You took no trick, and win {points}.",
            "{name} took no trick, and wins {points}.",
            points=points,
        )
        return Headline(_("Nil made!"), won)
    return Headline(_("Spades are broken"), _("They may now be led."))


def bag_warning(table: Table, side: Side) -> str:
    """A warning if the side's next trick would lose its contract, or bring a bag penalty near."""
    if table.tricks_to_overshoot(side) == 1 and not table.tricks_needed(side):
        return _("Careful: one more trick is too many, and loses your contract.")
    if table.is_set(side):
        return ""
    left = bags_to_the_penalty(table, side)
    if left is None or left > NEAR_THE_PENALTY or table.tricks_needed(side) or table.bids_itself:
        return ""
    cost = table.rules.bag_penalty
    return plural(
        "One more bag costs you {cost}.", "{count} more bags cost you {cost}.", left, cost=cost
    )
