"""How a reason refers to seats, sides and moves."""

from typing import NamedTuple

from spades_desktop.engine import Call, Move, Pass, Play, Rules, Seat, Side, View
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.people import People
from spades_desktop.text.wording import call_name


class BySide(NamedTuple):
    """What is said of the reader's side, of the other team, and of one ``{name}``."""

    yours: str
    theirs: str
    named: str

    def of(self, side: Side, people: People, **blanks: str) -> str:
        if people.is_yours(side):
            return self.yours.format(**blanks)
        if isinstance(side, Seat):
            return self.named.format(name=people.name(side), **blanks)
        return self.theirs.format(**blanks)


def seat_blanks(seat: Seat, rules: Rules, people: People) -> dict[str, str]:
    """``whose`` goes inside a sentence. ``Whose`` and ``Who_has`` open one."""
    if people.is_reader(seat):
        return {"whose": "your", "Whose": "Your", "Who_has": "You have"}
    if people.you is not None and seat is rules.partner_of(people.you):
        return {"whose": "your partner’s", "Whose": "Your partner’s", "Who_has": "Your partner has"}
    name = people.name(seat)
    return {"whose": f"{name}’s", "Whose": f"{name}’s", "Who_has": f"{name} has"}


def move_name(move: Move, seen: View) -> str:
    """As it follows "with": ``the king``, ``a bid of 3``."""
    if isinstance(move, Play):
        return f"the {card_name(move.card, seen.trick.led)}"
    if isinstance(move, Pass):
        return f"a pass of {the_cards(move.cards)}"
    if isinstance(move, Call):
        name = call_name(move)
        return f"a bid of {name}" if name.isdigit() else name
    return "a look"
