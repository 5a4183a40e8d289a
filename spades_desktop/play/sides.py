"""Where the player sits."""

from spades_desktop.engine import Seat

PLAYER = Seat.S
US, THEM = PLAYER.team, PLAYER.team.other
TEAM_NAMES = {US: "Us", THEM: "Them"}
