"""The daily deal, the ladder and challenges."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from spades_desktop.bots.characters import Character
from spades_desktop.engine import Game, replay
from spades_desktop.play.ladder import RUNG_RULES
from spades_desktop.storage import PERSON_SEAT, SavedGame
from spades_desktop.ui.navigation.tables import TableNavigation

if TYPE_CHECKING:
    from spades_desktop.play.challenges import Invitation
    from spades_desktop.play.match import Match


class OccasionNavigation(TableNavigation):
    def show_daily(self, day: date | None = None) -> None:
        from spades_desktop.ui.screens.daily import DailyScreen

        self.shell.go_home(
            DailyScreen(self.shell, self, self.preferences, self.store, self.lines, day)
        )

    def show_standings(self, saved: SavedGame, just_ended: Match | None = None) -> None:
        from spades_desktop.play.standings import Standings
        from spades_desktop.ui.screens.parts.your_play import YourPlay
        from spades_desktop.ui.screens.standings import StandingsScreen

        standings = Standings(self.lines, saved, replay(saved.record))
        your_play = YourPlay(self.reviews, self.ratings, just_ended) if just_ended else None
        self.shell.push(
            StandingsScreen(self.shell, self, self.preferences, self.sounds, standings, your_play)
        )

    def show_line(self, day: date, hand_index: int, character: Character, line: Game) -> None:
        from spades_desktop.play.new_games import line_game
        from spades_desktop.ui.screens.review import ReviewScreen

        saved = line_game(day, line)
        services = (self.shell, self, self.preferences, self.reviews)
        self.shell.push(
            ReviewScreen(*services, saved, 0, PERSON_SEAT, character, first_hand=hand_index + 1)
        )

    def show_ladder(self) -> None:
        from spades_desktop.ui.screens.ladder import LadderScreen

        self.shell.go_home(LadderScreen(self.shell, self, self.preferences, self.store))

    def play_rung(self, rival: Character) -> None:
        from spades_desktop.play.new_games import ladder_game

        self.play(ladder_game(rival))
        self._introduce(RUNG_RULES[rival])

    def send_challenge(self, invitation: Invitation, *, reply: bool) -> None:
        from spades_desktop.ui.screens.challenge import SendChallenge

        self.shell.push(SendChallenge(self.shell, invitation, reply=reply))

    def ask_for_challenge(self, *, paste: bool = False) -> None:
        from spades_desktop.ui.screens.challenge import TakeChallenge

        screen = TakeChallenge(self.shell, self, self.preferences, self.store)
        self.shell.push(screen)
        if paste:
            screen.paste()

    def play_challenge(self, invitation: Invitation) -> None:
        from spades_desktop.play.new_games import challenge_game

        self.play(challenge_game(invitation))
        self._introduce(invitation.rules)
