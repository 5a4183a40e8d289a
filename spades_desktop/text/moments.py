"""A moment's ribbon, and the warning that comes before a bag penalty."""

from typing import NamedTuple

from spades_desktop.engine import Seat, Side, Table
from spades_desktop.play.moments import NEAR_THE_PENALTY, Moment, MomentKind, bags_to_the_penalty
from spades_desktop.text.people import People


class Headline(NamedTuple):
    title: str
    detail: str


def word_moment(moment: Moment, table: Table, people: People) -> Headline:
    side, seat, points = moment.side, moment.seat, abs(moment.points)
    if moment.kind is MomentKind.SET:
        title = about_side(side, people, "You are set", "They are set!", "{name} is set!")
        contract = f"The contract of {table.contract(side)} is out of reach."
        return Headline(title, f"{contract} {_loss(side, points, people)}".strip())
    if moment.kind is MomentKind.BAG_PENALTY:
        return Headline("Bag penalty!", f"One bag too many. {_loss(side, points, people)}")
    assert seat is not None
    if moment.kind is MomentKind.NIL_BROKEN:
        taken = people.about(seat, "You took a trick.", "{name} took a trick.")
        return Headline("Nil broken!", f"{taken} {_loss(side, points, people)}".strip())
    if moment.kind is MomentKind.NIL_MADE:
        forms = "You took no trick, and win {points}.", "{name} took no trick, and wins {points}."
        return Headline("Nil made!", people.about(seat, *forms, points=points))
    return Headline("Spades are broken", "They may now be led.")


def bag_warning(table: Table, side: Side) -> str:
    """Empty unless the side's next trick is a bag, and the penalty is near."""
    left = bags_to_the_penalty(table, side)
    if left is None or left > NEAR_THE_PENALTY or table.tricks_needed(side) or table.bids_itself:
        return ""
    cost = table.rules.bag_penalty
    return f"One more bag costs you {cost}." if left == 1 else f"{left} more bags cost you {cost}."


def about_side(
    side: Side, people: People, to_you: str, of_them: str, of_a_seat: str, /, **details: object
) -> str:
    """One of three whole sentences. The last, for Solo, has the seat's ``{name}``."""
    if isinstance(side, Seat):
        return people.about(side, to_you, of_a_seat, **details)
    return (to_you if people.is_yours(side) else of_them).format(**details)


def _loss(side: Side, points: int, people: People) -> str:
    forms = "You lose {points}.", "They lose {points}.", "{name} loses {points}."
    return about_side(side, people, *forms, points=points) if points else ""
