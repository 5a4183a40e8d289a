"""What the values of the settings are called."""

from spades_desktop.bots.levels import Level
from spades_desktop.storage import Back, BlindNilQuestion, Felt, Speed
from spades_desktop.storage.settings import PartnerBlind
from spades_desktop.text.catalogue import Message

LEVELS = {
    Level.EASY: Message("Easy"),
    Level.MEDIUM: Message("Medium"),
    Level.HARD: Message("Hard"),
    Level.EXPERT: Message("Expert"),
}
LEVEL_WORDS = {  # inside a sentence
    Level.EASY: Message("easy"),
    Level.MEDIUM: Message("medium"),
    Level.HARD: Message("hard"),
    Level.EXPERT: Message("expert"),
}
LEVEL_NOTES = {
    Level.EASY: Message("A beginner who makes mistakes"),
    Level.MEDIUM: Message("A sound club player"),
    Level.HARD: Message("A very strong player"),
    Level.EXPERT: Message("Thinks ahead; the best there is here"),
}
SPEEDS = {
    Speed.SLOW: Message("Slow"),
    Speed.NORMAL: Message("Normal"),
    Speed.FAST: Message("Fast"),
    Speed.INSTANT: Message("Instant"),
}
FELTS = {
    Felt.GREEN: Message("Green"),
    Felt.BLUE: Message("Blue"),
    Felt.WINE: Message("Wine"),
    Felt.SLATE: Message("Slate"),
}
BACKS = {
    Back.NAVY: Message("Navy"),
    Back.CRIMSON: Message("Crimson"),
    Back.FOREST: Message("Forest"),
    Back.PLUM: Message("Plum"),
}
BLIND_NIL_QUESTIONS = {
    BlindNilQuestion.QUIET: Message("Quietly"),
    BlindNilQuestion.ALWAYS: Message("Always"),
    BlindNilQuestion.WHEN_BEHIND: Message("If {points} behind"),
    BlindNilQuestion.NEVER: Message("Never"),
}
PARTNER_BLIND = {
    PartnerBlind.FREELY: Message("Freely"),
    PartnerBlind.WHEN_NEARLY_LOST: Message("If nearly lost"),
    PartnerBlind.NEVER: Message("Never"),
}
