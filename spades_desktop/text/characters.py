"""What the characters are called, and what is said of each."""

from spades_desktop.bots.characters import Character
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Rules, Seat
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.text.catalogue import Message, _, sentences
from spades_desktop.text.settings import LEVEL_WORDS, LEVELS

NAMES = {
    Character.RABBIT: Message("Rabbit"),
    Character.DUCK: Message("Duck"),
    Character.PIG: Message("Pig"),
    Character.BEAR: Message("Bear"),
    Character.CAT: Message("Cat"),
    Character.BULL: Message("Bull"),
    Character.FOX: Message("Fox"),
    Character.BADGER: Message("Badger"),
    Character.TORTOISE: Message("Tortoise"),
    Character.OWL: Message("Owl"),
    Character.RAVEN: Message("Raven"),
    Character.TIGER: Message("Tiger"),
}

STYLES = {
    Character.RABBIT: Message("Timid: bids one fewer when in doubt."),
    Character.DUCK: Message("Loves to duck, and jumps at a Nil."),
    Character.PIG: Message("Greedy: cannot wait to lead spades."),
    Character.BEAR: Message("Plays it head-on, and leads spades."),
    Character.CAT: Message("Tries a Nil that others would pass up."),
    Character.BULL: Message("Charges in with the higher bid."),
    Character.FOX: Message("Leads spades, to draw them out."),
    Character.BADGER: Message("Digs in for every trick, out to set a rival."),
    Character.TORTOISE: Message("Slow and sure: takes the lower bid."),
    Character.OWL: Message("Weighs it all, then bids on the safe side."),
    Character.RAVEN: Message("Sees a Nil where few would dare."),
    Character.TIGER: Message("Pounces on the higher bid."),
}
PLACES = {
    USUAL_SEAT.left: Message("on your left"),
    USUAL_SEAT.partner: Message("opposite you"),
    USUAL_SEAT.right: Message("on your right"),
}
_SEAT_TITLES = {
    USUAL_SEAT.left: Message("Rival on your left"),
    USUAL_SEAT.partner: Message("Partner opposite you"),
    USUAL_SEAT.right: Message("Rival on your right"),
}


def seat_title(seat: Seat) -> str:
    return _SEAT_TITLES[seat]()


def role_and_level(seat: Seat, character: Character) -> str:
    role = _("Partner") if seat is USUAL_SEAT.partner else _("Rival")
    return f"{role} · {LEVELS[character.level]()}"


def describe_seat(seat: Seat, name: str, character: Character) -> str:
    level = LEVEL_WORDS[character.level]()
    who = _("{seat}: {name}, {level}.", seat=seat_title(seat), name=name, level=level)
    return sentences(who, STYLES[character]())


def opponents_words(lineup: Lineup, rules: Rules) -> str:
    """The opponents' level, or their range of levels.

    >>> opponents_words(Lineup(), Rules()), opponents_words(Lineup(), Rules(partners=False))
    ('medium opponents', 'medium to hard opponents')
    """
    seated = {rival.level for rival in lineup.rivals(partners=rules.partners)}
    weakest, *stronger = (LEVEL_WORDS[level]() for level in Level if level in seated)
    if stronger:
        return _("{weakest} to {strongest} opponents", weakest=weakest, strongest=stronger[-1])
    return _("{level} opponents", level=weakest)
