"""The graph of a game's score."""

import math

import pygame
from pygame import Rect, Surface

from spades_desktop.app.narration import TEAM_NAMES, THEM, US
from spades_desktop.engine import Game
from spades_desktop.ui import shapes, text
from spades_desktop.ui.scores import TEAM_TONES
from spades_desktop.ui.theme import Colour, Style, Theme, Tone, mix
from spades_desktop.ui.widgets import Canvas, Panel, Widget

_MOST_DOTS = 30


def score_graph(game: Game, height: float = 170) -> Widget:
    totals = [game.record.start, *(result.totals for result in game.results)]
    scores = {team: [each[team].score for each in totals] for team in (THEM, US)}
    target = game.record.rules.win_at
    low = min(0, *scores[US], *scores[THEM])
    high = max(target, *scores[US], *scores[THEM])

    def paint(surface: Surface, theme: Theme) -> None:
        face = theme.typeface(Style.SMALL)
        plot = Rect(text.width(str(target), face) + theme.px(12), face.line // 2, 0, 0)
        plot.width = surface.width - plot.left - text.width("Them", face) - theme.px(12)
        plot.height = surface.height - 2 * face.line - theme.px(2)
        hands = len(totals) - 1

        def at(hand: int, score: int) -> tuple[float, float]:
            x = plot.left + plot.width * hand / max(1, hands)
            return x, plot.bottom - plot.height * (score - low) / (high - low)

        def write(words: str, colour: Colour, **anchor: tuple[float, float]) -> None:
            image = text.render(words, face, colour)
            surface.blit(image, image.get_rect(**anchor))

        gold, muted = theme.colour(Tone.GOLD), theme.colour(Tone.MUTED)
        for level, line in ((target, mix(gold, theme.inset, 0.4)), (0, theme.rule)):
            y = at(0, level)[1]
            surface.fill(line, (plot.left, y, plot.width, theme.px(1)))
            if level or y - at(0, target)[1] > face.size:
                write(str(level), gold if level else muted, midright=(plot.left - theme.px(10), y))
        every = math.ceil(hands * 1.8 * text.width(str(hands), face) / plot.width) or 1
        for hand in range(every, hands + 1, every):
            write(str(hand), muted, midbottom=(at(hand, 0)[0], surface.height))
        ends = {team: at(hands, scores[team][-1])[1] for team in scores}
        crowding = max(0.0, face.size - abs(ends[US] - ends[THEM]))
        for team, series in scores.items():
            colour = theme.colour(TEAM_TONES[team])
            points = [at(hand, score) for hand, score in enumerate(series)]
            shapes.polyline(surface, points, colour, theme.px(3))
            for point in points if hands <= _MOST_DOTS else ():
                pygame.draw.aacircle(surface, colour, point, theme.px(4.5))
            lower = (ends[team], team) > (ends[team.other], team.other)
            y = ends[team] + crowding * lower
            write(TEAM_NAMES[team], colour, midleft=(plot.right + theme.px(10), y))

    def tall(theme: Theme, width: int) -> int:
        return theme.px(height - 38) + 2 * theme.typeface(Style.SMALL).line

    return Panel(Canvas(paint, tall), inset=True, padding=16)
