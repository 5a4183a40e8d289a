"""The lesson that teaches each topic."""

from spades_desktop.coach.topics import Topic
from spades_desktop.play.lessons import Lesson, lessons

_LESSON_IDS = {
    Topic.BIDDING: "bidding",
    Topic.TRICKS: "counting",
    Topic.NIL: "nil",
    Topic.COVERING: "covering",
    Topic.SETTING: "setting",
    Topic.BAGS: "bags",
    Topic.LAST_HAND: "last-hand",
}


def lesson_on(topic: Topic) -> Lesson:
    return next(lesson for lesson in lessons() if lesson.id == _LESSON_IDS[topic])
