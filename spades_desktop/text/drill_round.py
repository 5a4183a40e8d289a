"""What is said while a round of drills is played."""

from spades_desktop.engine import Call, Phase, Trick, View
from spades_desktop.progress import daily
from spades_desktop.progress.drill_round import MarkedAnswer, PosedDrill, Round
from spades_desktop.progress.drills import OwnMistake
from spades_desktop.text.catalogue import _, plural, sentences
from spades_desktop.text.narration import read_plays
from spades_desktop.text.people import People
from spades_desktop.text.review import judgement, move_phrase
from spades_desktop.text.summaries import date_words


def word_place(drills: Round) -> str:
    return _("Drill {place} of {count}.", place=len(drills.shown), count=drills.length)


def word_onward(drills: Round) -> str:
    return _("Next") if drills.has_more else _("Finish")


def word_question(seen: View) -> str:
    if seen.phase is Phase.BIDDING:
        return _("What do you bid?")
    if seen.phase is Phase.EXCHANGE:
        return _("Which cards do you pass?")
    return _("Which card do you play?") if seen.trick.cards else _("Which card do you lead?")


def word_origin(posed: PosedDrill, rules_name: str) -> str:
    if not isinstance(source := posed.drill.source, OwnMistake):
        return rules_name
    when = date_words(source.game.updated, clock=False)
    if posed.is_swapped:
        origin = _("From your game of {date}, with the side suits swapped", date=when)
    else:
        origin = _("From your game of {date}", date=when)
    return f"{rules_name} · {origin}"


def word_trick(place: int, trick: Trick, people: People) -> str:
    taken = people.about(trick.winner, "You took it.", "{name} took it.")
    return sentences(_("Trick {number}.", number=place), read_plays(trick, people), taken)


def word_opinion(marked: MarkedAnswer) -> str:
    verdict = marked.verdict
    best = verdict.analysis.best
    if not marked.right:
        return judgement(verdict)
    if verdict.move == best:
        return _("The best move.")
    move = move_phrase(best)
    if best in verdict.option.moves:
        return _("{Move} does the same.", move=move)
    if verdict.cost:
        return _("{Move} is a little better, but yours is no error.", move=move)
    return _("{Move} is the coach’s choice, but yours is not clearly worse.", move=move)


def word_old_mistake(posed: PosedDrill) -> str:
    """What the player chose in the game. Empty for a position that is not from their games."""
    if not posed.drill.is_own:
        return ""
    move = move_phrase(posed.puzzle.mistake)
    if posed.is_swapped and not isinstance(posed.puzzle.mistake, Call):
        return _("Your choice in the game, in these suits, was {move}.", move=move)
    return _("Your choice in the game was {move}.", move=move)


def word_standing(posed: PosedDrill, marked: MarkedAnswer) -> str:
    """The drill's theme, and when it comes back."""
    days = posed.learning.days_left(daily.today())
    if not marked.counted:
        standing = _("Only your first answer counts.")
    elif days is None:
        standing = _("Solved.")
    elif days <= 1:
        standing = _("It comes back tomorrow.")
    else:
        standing = plural("It comes back in {count} day.", "It comes back in {count} days.", days)
    return f"{posed.drill.lesson.title()} · {standing}"


def word_score(answers: list[MarkedAnswer]) -> str:
    right = sum(marked.right for marked in answers)
    return _("{right} of {all} right", right=right, all=len(answers))


def word_nothing_set(drills: Round) -> str:
    if drills.failed:
        return _("The coach could not set up a position.")
    return _("On a second look, none of these was a clear mistake. There is nothing to solve.")
