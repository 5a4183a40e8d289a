"""The themes of errors and drills, in words."""

from spades_desktop.coach.topics import Topic
from spades_desktop.text.catalogue import Message

TOPIC_NAMES = {
    Topic.BIDDING: Message("Bidding"),
    Topic.TRICKS: Message("Winning tricks"),
    Topic.NIL: Message("Nil"),
    Topic.COVERING: Message("Covering"),
    Topic.SETTING: Message("Setting"),
    Topic.BAGS: Message("Bags"),
    Topic.LAST_HAND: Message("The last hand"),
}
