"""The themes of errors and drills, in words."""

from spades_desktop.coach.topics import Topic
from spades_desktop.text.catalogue import (
    Message,
)

TOPIC_NAMES = {
    Topic.BIDDING: Message("Bidding"),
    Topic.TRICKS: Message("Winning tricks"),
    Topic.NIL: Message("Nil"),
    Topic.COVERING: Message("Covering"),
    Topic.SETTING: Message("Setting"),
    Topic.BAGS: Message("Bags"),
    Topic.LAST_HAND: Message("The last hand"),
}
TOPIC_SUMMARIES = {
    Topic.BIDDING: Message("Say what the hand is worth"),
    Topic.TRICKS: Message("Bring your own contract home"),
    Topic.NIL: Message("When to bid it, and how to keep it"),
    Topic.COVERING: Message("Protect your partner’s nil"),
    Topic.SETTING: Message("Defeat their contract or their nil"),
    Topic.BAGS: Message("Leave the spare tricks to them"),
    Topic.LAST_HAND: Message("Play to the score, to end the game"),
}
