"""What is said of the daily deal."""

from collections.abc import Mapping, Sequence
from datetime import date

from spades_desktop.bots.characters import BY_LEVEL, Character
from spades_desktop.bots.levels import Level
from spades_desktop.play.standings import Rank, Standings
from spades_desktop.text.wording import signed

HOW_IT_WORKS = (
    "Five hands, the same for everyone. One attempt, with no hints or undo.",
    "The twelve characters play your cards at the same table, and you are ranked among them.",
    "Your margin counts: your side’s points, less theirs. The 500 rules apply, but there is no "
    "Blind Nil, and each bag costs 10 at once.",
)
WAITING = "The characters are playing your cards…"
ASSISTED = "These deals have been shown before, so this attempt counts as assisted."

_ENDINGS = {1: "st", 2: "nd", 3: "rd"}  # right up to the twentieth


def day_words(day: date) -> str:
    return f"{day.day} {day:%b} {day.year}"


def full_day_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B} {day.year}"


def month_words(day: date) -> str:
    return f"{day:%B} {day.year}"


def place_words(rank: Rank) -> str:
    return f"{rank.place}{_ENDINGS.get(rank.place, 'th')}"


def rank_words(rank: Rank) -> str:
    """
    >>> rank_words(Rank(3, shared=False)), rank_words(Rank(11, shared=True))
    ('3rd of 13', 'Joint 11th of 13')
    """
    words = "Joint {place} of {size}" if rank.shared else "{place} of {size}"
    return words.format(place=place_words(rank), size=len(Character) + 1)


def hand_and_overall(standings: Standings) -> str:
    """The player's place in the latest hand and, after the first, in all so far."""
    index = standings.hands[-1]
    in_hand = f"Hand {index + 1}: {rank_words(standings.placings(index)[None].rank)}"
    return (
        f"{in_hand} · Overall: {rank_words(standings.placings()[None].rank)}" if index else in_hand
    )


def streak_words(days: int) -> str:
    return f"{days}-day streak."


def levels_beaten(margin: int, margins: Mapping[Character, int]) -> str:
    """The player's result, beside the strongest level that it matches."""
    if margin > max(margins.values()):
        return "You did better than all twelve."
    if margin == max(margins.values()):
        return "Nobody did better with these cards."
    for level in reversed(Level):
        passed = sum(margin > margins[character] for character in BY_LEVEL[level])
        if passed:
            how_many = ("one of the", "two of the", "all three")[passed - 1]
            return f"You finished ahead of {how_many} {level} players."
    return "Open a character’s hand to see where the points went."


def result_to_share(
    day: date, overall: Rank, margin: int, by_hand: Sequence[Rank], *, assisted: bool
) -> str:
    """It gives away no card."""
    hands = ", ".join(map(place_words, by_hand))
    result = f"{rank_words(overall)}, margin {signed(margin)}"
    if assisted:
        result += ", assisted"
    return f"Spades daily deal, {day_words(day)}: {result}. By hand: {hands}."
