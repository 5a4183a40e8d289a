"""Data folders with mistakes in them."""

from spades_desktop.coach.reasons import Aim
from spades_desktop.coach.review import choices
from spades_desktop.coach.topics import Topic
from spades_desktop.engine import Phase, replay
from spades_desktop.storage import PERSON_SEAT
from spades_desktop.storage.course import hand_keys
from spades_desktop.storage.decisions import StoredDecision, StoredHand


def error(place, cost=20.0, topic=Topic.BAGS, best="play AS", *, clear=True):
    return StoredDecision(place, cost, Aim.FEWER_BAGS, clear, best, topic)


def note_errors(store, game_id, index, *decisions):
    """As a review of that hand would."""
    key = list(hand_keys(store.games.record(game_id)))[index]
    store.decisions.note(key, StoredHand(decisions))
    store.note_points_lost(game_id, index, sum(each.cost for each in decisions if each.is_error))
    return key


def fussy_places(record, index=0):
    """The player's decisions in a hand at which ``fussy_analysis`` finds a mistake."""
    return [
        turn.place
        for turn in choices(replay(record), index, PERSON_SEAT)
        if turn.seen.phase is Phase.PLAY and len(turn.seen.tricks) % 3 == 0
    ]
