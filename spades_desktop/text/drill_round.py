"""What is said while a round of drills is played."""

from spades_desktop.engine import Bid, Call, Pass, Phase, Play, Seat, Trick, View
from spades_desktop.progress import daily
from spades_desktop.progress.drill_round import Marked, Round, Showing
from spades_desktop.progress.drills import OwnMistake
from spades_desktop.text.cards import card_name, spelt, the_cards
from spades_desktop.text.catalogue import _
from spades_desktop.text.drills import word_return
from spades_desktop.text.narration import read_plays
from spades_desktop.text.people import People
from spades_desktop.text.review import judgement, move_words
from spades_desktop.text.summaries import date_words
from spades_desktop.text.topics import TOPIC_NAMES
from spades_desktop.text.wording import call_name

_QUESTIONS = {Phase.BIDDING: "What do you bid?", Phase.EXCHANGE: "Which cards do you pass?"}


def word_place(drills: Round) -> str:
    return _("Drill {place} of {count}.", place=len(drills.shown), count=drills.length)


def word_onward(drills: Round) -> str:
    return "Next" if drills.has_more else "Finish"


def word_question(seen: View) -> str:
    if seen.phase is not Phase.PLAY:
        return _QUESTIONS[seen.phase]
    return "Which card do you play?" if seen.trick.cards else "Which card do you lead?"


def word_origin(showing: Showing, rules_name: str) -> str:
    if not isinstance(source := showing.drill.source, OwnMistake):
        return f"{rules_name}."
    when = date_words(source.game.updated, clock=False)
    swapped = ", with the side suits swapped" if showing.is_swapped else ""
    return f"{rules_name}. From your game of {when}{swapped}."


def word_bid_and_tricks(seen: View, seat: Seat) -> str:
    call, taken = seen.bids[seat], seen.taken[seat]
    if call is None:
        return f"Has {taken}"
    if isinstance(call, Bid) and seen.names_total(seat):
        return f"Total {call.tricks}, has {taken}"
    return f"Bid {call_name(call)}, has {taken}"


def word_trick(place: int, trick: Trick, people: People) -> str:
    taken = people.about(trick.winner, "You took it.", "{name} took it.")
    return f"Trick {place}. {read_plays(trick, people)} {taken}"


def word_opinion(marked: Marked) -> str:
    verdict = marked.verdict
    best = verdict.analysis.best
    if not marked.right:
        return judgement(verdict)
    if verdict.move == best:
        return "The best move."
    if best in verdict.option.moves:
        return f"{move_words(best)} does the same."
    if verdict.option.clearly_worse:
        return f"{move_words(best)} is a little better, but yours is no error."
    return f"{move_words(best)} is the coach’s choice, but yours is not clearly worse."


def word_old_mistake(showing: Showing) -> str:
    """Empty for a position that is not from the player's games."""
    if not showing.drill.is_own:
        return ""
    move = showing.puzzle.mistake
    suits = ", in these suits," if showing.is_swapped else ""
    if isinstance(move, Play):
        return f"Your card in the game{suits} was the {card_name(move.card)}."
    if isinstance(move, Pass):
        return f"Your pass in the game{suits} was {the_cards(move.cards)}."
    assert isinstance(move, Call)
    return f"Your bid in the game was {call_name(move)}."


def word_standing(showing: Showing, marked: Marked) -> str:
    topic = TOPIC_NAMES[showing.drill.topic]()
    if not marked.counted:
        return f"{topic}. Only your first answer counts."
    return f"{topic}. {word_return(showing.learning, daily.today())}"


def word_score(answers: list[Marked]) -> str:
    right = sum(marked.right for marked in answers)
    if right == len(answers) > 2:
        return f"All {spelt(right)} right"
    return f"{right} of {len(answers)} right"


def word_nothing_set(drills: Round) -> str:
    if drills.failed:
        return "The coach could not set up a position."
    return "On a second look, none of these was a clear mistake. There is nothing to solve."
