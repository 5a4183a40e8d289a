"""What the characters are called, and what is said of each."""

from spades_desktop.bots.characters import Character
from spades_desktop.bots.habits import Habit
from spades_desktop.bots.levels import Level
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import Rules, Seat
from spades_desktop.storage import USUAL_SEAT

NAMES = {
    Character.RABBIT: "Rabbit",
    Character.DUCK: "Duck",
    Character.PIG: "Pig",
    Character.BEAR: "Bear",
    Character.CAT: "Cat",
    Character.BULL: "Bull",
    Character.FOX: "Fox",
    Character.BADGER: "Badger",
    Character.TORTOISE: "Tortoise",
    Character.OWL: "Owl",
    Character.RAVEN: "Raven",
    Character.TIGER: "Tiger",
}

HABITS = {  # short enough for a name plate
    Habit.CAREFUL_BIDS: "Bids with care",
    Habit.BOLD_BIDS: "Bids boldly",
    Habit.FOND_OF_NIL: "Fond of Nil",
    Habit.LEADS_TRUMPS: "Leads spades",
    Habit.OUT_TO_SET: "Out to set",
}
STYLES = {
    Character.RABBIT: "Timid: bids one fewer when in doubt.",
    Character.DUCK: "Loves to duck, and jumps at a Nil.",
    Character.PIG: "Greedy: cannot wait to lead spades.",
    Character.BEAR: "Plays it head-on, and leads spades.",
    Character.CAT: "Tries a Nil that others would pass up.",
    Character.BULL: "Charges in with the higher bid.",
    Character.FOX: "Leads spades, to draw them out.",
    Character.BADGER: "Digs in for every trick, out to set a rival.",
    Character.TORTOISE: "Slow and sure: takes the lower bid.",
    Character.OWL: "Weighs it all, then bids on the safe side.",
    Character.RAVEN: "Sees a Nil where few would dare.",
    Character.TIGER: "Pounces on the higher bid.",
}
PLACES = {
    USUAL_SEAT.left: "on your left",
    USUAL_SEAT.partner: "opposite you",
    USUAL_SEAT.right: "on your right",
}


def role(seat: Seat, rules: Rules) -> str:
    return "Partner" if seat is rules.partner_of(USUAL_SEAT) else "Opponent"


def describe_seat(seat: Seat, name: str, character: Character, rules: Rules) -> str:
    style = STYLES[character]
    return f"{role(seat, rules)} {PLACES[seat]}: {name}, {character.level}. {style}"


def opponents_words(lineup: Lineup, rules: Rules) -> str:
    """Their level, or their range of levels.

    >>> opponents_words(Lineup(), Rules()), opponents_words(Lineup(), Rules(partners=False))
    ('medium opponents', 'medium to hard opponents')
    """
    seated = {rival.level for rival in lineup.rivals(partners=rules.partners)}
    weakest, *stronger = (level for level in Level if level in seated)
    return f"{weakest} to {stronger[-1]} opponents" if stronger else f"{weakest} opponents"
