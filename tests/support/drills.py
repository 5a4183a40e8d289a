"""Data folders with mistakes in them."""

from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.review import choices
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Phase, replay
from spades_desktop.storage import USUAL_SEAT
from spades_desktop.storage.decisions import StoredDecision, StoredHand
from spades_desktop.storage.hand_keys import hand_keys


def error(place, cost=20.0, topic=Topic.BAGS, best="play AS", *, clear=True):
    return StoredDecision(place, cost, Aim.FEWER_BAGS, clear, best, topic)


def note_errors(store, game_id, index, *decisions):
    """As a review of that hand would."""
    key = list(hand_keys(store.games.read(game_id)[0].record))[index]
    store.decisions.note(key, StoredHand(decisions))
    return key


def fussy_places(record, index=0):
    """The player's decisions in a hand at which ``fussy_analysis`` finds a mistake."""
    return [
        turn.place
        for turn in choices(replay(record), index, USUAL_SEAT)
        if turn.seen.phase is Phase.PLAY and len(turn.seen.tricks) % 3 == 0
    ]
