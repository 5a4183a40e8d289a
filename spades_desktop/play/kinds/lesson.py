"""A lesson: one hand, in which a script makes the others' moves and checks the learner's."""

from spades_desktop.bots.lineup import Lineup
from spades_desktop.play.kinds.kind import Kind
from spades_desktop.play.lessons import Lesson
from spades_desktop.storage import SavedGame, Seating


class LessonHand(Kind, frozen=True):
    taught: Lesson

    kept = helps = shortcuts = reviewed = False

    def new_game(self, lineup: Lineup) -> SavedGame:
        return SavedGame.new(self.taught.game.record, Seating.alone(lineup, self.taught.learner))

    @property
    def lesson(self) -> Lesson:
        return self.taught
