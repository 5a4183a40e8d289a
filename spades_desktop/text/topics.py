"""The themes of errors and drills, in words."""

from spades_desktop.coach.topics import Topic

TOPIC_NAMES = {
    Topic.BIDDING: "Bidding",
    Topic.TRICKS: "Winning tricks",
    Topic.NIL: "Nil",
    Topic.COVERING: "Covering",
    Topic.SETTING: "Setting",
    Topic.BAGS: "Bags",
    Topic.LAST_HAND: "The last hand",
}
TOPIC_SUMMARIES = {
    Topic.BIDDING: "Say what the hand is worth",
    Topic.TRICKS: "Bring your own contract home",
    Topic.NIL: "When to bid it, and how to keep it",
    Topic.COVERING: "Protect your partner’s nil",
    Topic.SETTING: "Defeat their contract or their nil",
    Topic.BAGS: "Leave the spare tricks to them",
    Topic.LAST_HAND: "Play to the score, to end the game",
}
