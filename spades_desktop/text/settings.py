"""What the values of the settings are called."""

from spades_desktop.bots.levels import Level
from spades_desktop.storage import Back, BlindNilQuestion, Felt, Speed
from spades_desktop.storage.settings import FAR_BEHIND

LEVELS = {Level.EASY: "Easy", Level.MEDIUM: "Medium", Level.HARD: "Hard", Level.EXPERT: "Expert"}
LEVEL_NOTES = {
    Level.EASY: "A beginner who makes mistakes",
    Level.MEDIUM: "A sound club player",
    Level.HARD: "A very strong player",
    Level.EXPERT: "Thinks ahead; the best there is here",
}
SPEEDS = {Speed.SLOW: "Slow", Speed.NORMAL: "Normal", Speed.FAST: "Fast", Speed.INSTANT: "Instant"}
FELTS = {Felt.GREEN: "Green", Felt.BLUE: "Blue", Felt.WINE: "Wine", Felt.SLATE: "Slate"}
BACKS = {Back.NAVY: "Navy", Back.CRIMSON: "Crimson", Back.FOREST: "Forest", Back.PLUM: "Plum"}
BLIND_NIL_QUESTIONS = {
    BlindNilQuestion.ALWAYS: "Always",
    BlindNilQuestion.WHEN_BEHIND: f"If {FAR_BEHIND} behind",
    BlindNilQuestion.NEVER: "Never",
}
