"""What is said of the daily deal."""

from collections.abc import Mapping, Sequence
from datetime import date

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.play.standings import Rank, Standings
from spades_desktop.text.catalogue import Message, _, plural, with_commas
from spades_desktop.text.dates import short_date
from spades_desktop.text.settings import LEVEL_WORDS
from spades_desktop.text.wording import signed

HOW_IT_WORKS = (
    Message("Five hands, the same for everyone. One attempt, with no hints or undo."),
    Message(
        "The twelve characters play your cards at the same table, and you are ranked among them."
    ),
    Message(
        "Your margin counts: your side’s points, less theirs. The 500 rules apply, but there is no "
        "Blind Nil, and each bag costs 10 at once."
    ),
)
WAITING = Message("The characters are playing your cards…")
ASSISTED = Message("These deals have been shown before, so this attempt counts as assisted.")
_AHEAD_OF = (
    Message("You finished ahead of one of the {level} players."),
    Message("You finished ahead of two of the {level} players."),
    Message("You finished ahead of all three {level} players."),
)


def place_words(rank: Rank) -> str:
    places = _("1st|2nd|3rd|4th|5th|6th|7th|8th|9th|10th|11th|12th|13th")
    return places.split("|")[rank.place - 1]


def rank_words(rank: Rank) -> str:
    """A place in the field.

    >>> rank_words(Rank(3, shared=False)), rank_words(Rank(11, shared=True))
    ('3rd of 13', 'Joint 11th of 13')
    """
    words = Message("Joint {place} of {size}") if rank.shared else Message("{place} of {size}")
    return words(place=place_words(rank), size=len(Character) + 1)


def hand_and_overall(standings: Standings) -> str:
    """The player's place in the latest hand and, after the first, in all so far."""
    index = standings.hands[-1]
    place, overall = (rank_words(standings.placings(each)[None].rank) for each in (index, None))
    in_hand = _("Hand {number}: {place}", number=index + 1, place=place)
    return " · ".join([in_hand, _("Overall: {place}", place=overall)]) if index else in_hand


def streak_words(days: int) -> str:
    return plural("{count}-day streak.", "{count}-day streak.", days)


def levels_beaten(margin: int, margins: Mapping[Character, int]) -> str:
    """A sentence on the strongest level of character that the player finished ahead of."""
    if margin > max(margins.values()):
        return _("You did better than all twelve.")
    if margin == max(margins.values()):
        return _("Nobody did better with these cards.")
    for level in reversed(Level):
        passed = sum(margin > margins[character] for character in BY_LEVEL[level])
        if passed:
            return _AHEAD_OF[passed - 1](level=LEVEL_WORDS[level]())
    return _("Open a character’s hand to see where the points went.")


def result_to_share(
    day: date, overall: Rank, margin: int, by_hand: Sequence[Rank], *, assisted: bool
) -> str:
    """The result as a line to send to a friend, which gives away no card."""
    facts = [rank_words(overall), _("margin {points}", points=signed(margin))]
    return _(
        "Spades daily deal, {date}: {result}. By hand: {places}.",
        date=short_date(day),
        result=with_commas([*facts, _("assisted")] if assisted else facts),
        places=with_commas(map(place_words, by_hand)),
    )
